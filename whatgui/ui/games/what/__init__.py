"""The screen of What?.

`screen` draws the seats and the headline, and shows one panel in the middle: `ask_panel`,
`write_panel`, `read_panel` or `guess_panel`. The panels take their words and moves from
presenter/what, and keep only half-made choices and animations. `table_layout` says where things
go, the `_art` modules draw them, and `look` offers the game to the rest of the window.
"""
