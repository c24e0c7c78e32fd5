"""One reader a format. Each finds entries and their places; `gathering` makes them a deck."""
