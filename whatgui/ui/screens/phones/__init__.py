"""How the host's screens invite phones: the QR code, the short address, and the switch.

`panel` is in the lobby and on the big screen. `dialog` has the code at its largest, and opens from
the lobby's panel and from the menu. Both follow a `BrowserAccess`.
"""
