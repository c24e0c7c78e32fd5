"""The `Look` of What?: all that the shared pages need to show it."""

from whatgui.presenter.what.text import lessons, text
from whatgui.rules.what.view import View
from whatgui.ui.games.contract import Controls, GameScreen, Lesson, Look
from whatgui.ui.games.what import illustrations
from whatgui.ui.translation import WINDOW_LANGUAGE, language


def _screen(controls: Controls) -> GameScreen[View]:
    # Imported late, so that Home and the lobby do not pay for loading the game's widgets.
    from whatgui.ui.games.what.screen import WhatScreen

    return WhatScreen(controls)


def _lessons() -> list[Lesson]:
    texts = lessons(language())
    return [Lesson(*text, art) for text, art in zip(texts, illustrations.LESSONS, strict=True)]


LOOK = Look(
    **vars(text(WINDOW_LANGUAGE)), cover=illustrations.cover, screen=_screen, lessons=_lessons
)
