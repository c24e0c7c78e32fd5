"""A keepsake in the window's language."""

from whatgui.presenter.album import Album
from whatgui.rules.catalog import games
from whatgui.table.keepsake import Keepsake
from whatgui.ui.games.contract import look_of
from whatgui.ui.translation import language


def album_of(keepsake: Keepsake) -> Album:
    look = look_of(keepsake.game) if keepsake.game in games() else None
    return Album(keepsake, look, language())
