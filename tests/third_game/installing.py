"""Adds the game to the running program, as if its folders had been copied into the package."""

import sys
from contextlib import contextmanager
from pathlib import Path

import whatgui.presenter
import whatgui.rules
import whatgui.ui.games
from whatgui.presenter.game_page import game_page
from whatgui.rules.catalog import games
from whatgui.table.protocol.refusals import sentences

FOLDER = Path(__file__).parent


def _forget_games():
    for cached in (games, sentences, game_page):
        cached.cache_clear()


@contextmanager
def coin_installed(presenter=None):
    folders = {whatgui.rules: FOLDER / "rules", whatgui.ui.games: FOLDER / "ui"}
    folders |= {whatgui.presenter: presenter} if presenter else {}
    for package, folder in folders.items():
        package.__path__.append(str(folder))
    _forget_games()
    try:
        yield
    finally:
        for package, folder in folders.items():
            package.__path__.remove(str(folder))
            prefix = f"{package.__name__}.coin"
            for name in [name for name in sys.modules if name.startswith(prefix)]:
                del sys.modules[name]
        _forget_games()
