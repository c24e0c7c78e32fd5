"""Every game: each folder here whose game.py has a GAME."""

import importlib
import pkgutil
from functools import cache

from whatgui import rules
from whatgui.rules.contract import AnyGame


@cache
def games() -> dict[str, AnyGame]:
    """By id. The game that seats the most comes first, and a new table starts with it."""
    folders = [found.name for found in pkgutil.iter_modules(rules.__path__) if found.ispkg]
    found = [importlib.import_module(f"{rules.__name__}.{name}.game").GAME for name in folders]
    return {game.id: game for game in sorted(found, key=lambda game: -game.players[-1])}
