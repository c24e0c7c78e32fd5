"""What to tell a player of What the Cup!?, and what they can do.

Everything is worked out from one seat's view and the public log in it. `captions` says whose move
it is, `log` what each turn did, `choices` which moves are on offer, and `dice` which dice may be
shown. `marks` follows each die from cup to cup, `discards` lists the cards that have gone, and
`story` tells how the round was won. `changes` compares two scenes, so that a front end can animate
the difference. `names`, `lessons`, `keepsake` and `text` hold the words used away from the table.
`page` puts all this together for a browser, and `narration` for the narrator.
"""
