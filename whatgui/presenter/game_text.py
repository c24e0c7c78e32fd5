"""What the lobby and the keepsake say about a game, without knowing which game it is."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from whatgui.presenter.game_module import game_module
from whatgui.presenter.language import Language
from whatgui.presenter.model import Award, RoundStory, Scene


@dataclass(frozen=True)
class Dial:
    """A whole-number option. `key` is as on the command line, such as `cards.spy`."""

    key: str
    label: str
    least: int
    most: int
    usual: int | None
    off: str = ""
    """What to call None, where that is allowed."""
    group: str = ""
    """Options of one group are shown together, under this heading."""
    hint: str = ""
    """What it is or does, in a short sentence. Shown for the options of a group."""


@dataclass(frozen=True)
class Switch:
    """An option that is usually off."""

    key: str
    label: str


class Tip(NamedTuple):
    """One step of the coaching in a first practice game."""

    key: str
    """A tip with this key is given only once."""
    text: str


@dataclass(frozen=True, kw_only=True)
class GameText:
    """One game's settings and results, in one language. The window's `Look` adds the pictures."""

    tagline: Callable[[], str]
    settings: Callable[[], Sequence[Dial | Switch]]
    first_label: Callable[[], str]
    """What the option `first` is called in this game."""
    short_game: Mapping[str, Any]
    """The options of a short game."""
    minutes: Callable[[int, Any], int]
    """(players, options)"""
    score_text: Callable[[int], str]
    """Such as "12 chips"."""
    story: Callable[[Any, Sequence[str]], RoundStory]
    """(recap, names)"""
    awards: Callable[[Sequence[Any], int], Sequence[Award]]
    """(recaps, players)"""
    minutes_range: Callable[[int, Any], tuple[int, int]] | None = None
    """(players, options): what most games last, for a game whose length is left to chance."""
    options_lasting: Callable[[int, Any], Mapping[str, Any]] | None = None
    """(minutes, options): the options to change, for a game of about that length."""
    signals_name: Callable[[], str] = lambda: ""
    """What a laptop misses if it is too old for the game's signals, such as "Likes"."""
    tips: Callable[[Scene[Any]], Sequence[Tip]] = lambda scene: ()
    """What to tell a first-time player at this moment, the most pressing first."""


def game_text(game: str, language: Language) -> GameText | None:
    """From `text(language)` in presenter/GAME/text.py. None for a game that has no such file."""
    if not (module := game_module(game, "text")):
        return None
    text: GameText = module.text(language)
    return text
