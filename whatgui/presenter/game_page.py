"""Finds a game's page for browsers, in presenter/GAME/page.py."""

from collections.abc import Sequence
from functools import cache
from typing import Any, Protocol, cast

from whatgui.presenter.game_module import game_module
from whatgui.presenter.language import Language
from whatgui.presenter.model import LessonText, Scene
from whatgui.presenter.page import Page, Part, Parts, Picture, Text


class GamePage(Protocol):
    """What that module must define."""

    def page(self, scene: Scene[Any], language: Language) -> Page: ...

    def how_to_play(self, language: Language) -> Parts: ...


def illustrated(game: str, lessons: Sequence[LessonText]) -> Parts:
    """Each under the picture that the window's lesson of the same number has."""
    parts: list[Part] = []
    for number, (title, text) in enumerate(lessons, 1):
        parts += [Picture(f"{game}-lesson-{number}"), Text(title, "heading"), Text(text)]
    return tuple(parts)


@cache
def game_page(game: str) -> GamePage | None:
    """None for a game that can be played only in the window."""
    return cast(GamePage | None, game_module(game, "page"))
