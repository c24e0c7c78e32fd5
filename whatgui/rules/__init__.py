"""The rules of the games, as pure functions: no I/O, no clock and no Qt.

Each game is a folder whose `game.py` fills in the `Game` of `contract`, and `catalog` finds them.
A game draws its random numbers from a seed through `chance`, so that any laptop can replay it, and
rejects a move by raising `refusal.Refused`. `questions` and `words` are for games that use text.
"""
