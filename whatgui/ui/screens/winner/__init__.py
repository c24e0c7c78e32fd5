"""The end of a game: the celebration, and the keepsake."""
