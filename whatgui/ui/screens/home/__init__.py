"""The first page: who you are, and where to play."""
