"""The network check, “Why can’t I see the table?”.

`net` tests the network, and `findings` turns its report into advice. Only `page` has widgets, so
`whatgui doctor` shares the rest.
"""
