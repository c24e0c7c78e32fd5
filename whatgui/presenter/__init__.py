"""What to say to one player, and what they can do.

Functions here take a `Scene` (a seat's view, with the table round it) and a `Language`, and return
the plain data of `model`. They draw nothing and keep no state, so every front end says the same
things. Words that only their player may see come back as a `Secret`, never as a bare string.

Each game has a folder, named as in rules/.
"""
