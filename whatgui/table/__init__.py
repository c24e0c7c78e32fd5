"""Who sits where and who is told what. No sockets, no files, and no game by name."""
