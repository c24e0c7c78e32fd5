"""From a file to a deck."""

from pathlib import Path

from whatgui.decks import deckfile
from whatgui.decks.model import Progress, Reading
from whatgui.decks.problems import DeckError

__all__ = ["DeckError", "Reading", "read_file"]


def read_file(path: Path, progress: Progress | None = None) -> Reading:
    reading = Reading(deckfile.load(path))
    if progress:
        progress(1)
    return reading
