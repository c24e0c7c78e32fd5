"""What the shared pages know of this game."""

from whatgui.presenter.cup.text import text
from whatgui.rules.cup.view import View
from whatgui.ui.games.contract import Controls, GameScreen, Look
from whatgui.ui.games.cup.lessons import cover, lessons
from whatgui.ui.translation import WINDOW_LANGUAGE


def _screen(controls: Controls) -> GameScreen[View]:
    # Imported late, so that Home and the lobby open without loading the whole screen.
    from whatgui.ui.games.cup.screen import CupScreen

    return CupScreen(controls)


LOOK = Look(
    **vars(text(WINDOW_LANGUAGE)),
    cover=cover,
    screen=_screen,
    lessons=lessons,
    hushed=("reveal",),  # The winner is awaited, so a chime would give them away.
)
