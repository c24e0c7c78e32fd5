"""Finds the optional files in a game's own folder of the presenter."""

import importlib
from types import ModuleType


def game_module(game: str, file: str) -> ModuleType | None:
    """presenter/GAME/FILE.py, or None if the game has no such file."""
    name = f"{__package__}.{game}.{file}"
    try:
        return importlib.import_module(name)
    except ModuleNotFoundError as missing:
        if not f"{name}.".startswith(f"{missing.name}."):
            raise  # The file is there, and one of its own imports is missing.
        return None
