"""The widgets and drawing helpers that every screen is built from.

Screens do not use Qt's layouts or styles. A `stage.Stage` places its children in `arrange` and
paints in `draw`, both in "stage units": the coordinates of a 1280x720 window, scaled to the real
one. All drawing is vectors, so a screen is written once for every window size. Controls are real
Qt widgets that paint themselves, so the keyboard and screen readers work as usual.

Start with `stage`, then `theme` and `text`. The kit knows nothing of games, tables or the network.
Games written elsewhere import it, so its public names must keep working.
"""
