"""The end of a game: the best-liked responses, the podium with its awards, and the keepsake.

Everything here draws an `Album` (presenter/album.py). History and the saved picture reuse the
keepsake's view and its art.
"""
