"""What the Cup!? in the window.

`screen.CupScreen` is given each scene and passes it on: to `board`, which holds a widget for each
thing on the table, to `animator`, which animates what has changed, and to `moves` and `peek`, which
take the player's input. The words and the choices come from presenter/cup, and `art` paints.
"""
