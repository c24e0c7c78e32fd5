"""What a narrator says to the whole table.

A game's `narration.py` has `lines(scene, language)`: all that can be said of the round so far, from
a watcher's view. The narrator says those that are new, so a scene that repeats or skips moves
needs no special care. A game without that file has only its winner read out.
"""

from typing import Any, NamedTuple

from whatgui.decks.languages import own_name, without_region
from whatgui.presenter.album import Album
from whatgui.presenter.game_module import game_module
from whatgui.presenter.language import NAMES, Language, preferred
from whatgui.presenter.model import Scene
from whatgui.presenter.passing import passing_rules
from whatgui.table.keepsake import Keepsake
from whatgui.table.session import SeatSession


class NarrationLine(NamedTuple):
    key: object
    """Tells it from the round's other lines, even from one with the same words."""
    text: str
    is_result: bool = False
    """If so, it is held back until the screen has shown the result."""


def narration(scene: Scene[Any], language: Language, *, in_suspense: bool) -> list[NarrationLine]:
    """Raises ValueError for a player's own scene, which may hold secrets."""
    if scene.you is not None:
        raise ValueError("only the public view may be narrated")
    game = game_module(scene.match.game, "narration")
    return [
        line._replace(key=(scene.match.id, scene.view.round, line.key))
        for line in (game.lines(scene, language) if game else ())
        if not (line.is_result and in_suspense)
    ]


def watchers_view(guest: SeatSession) -> Any:
    """None before the deal, and on a guest's laptop if the game cannot leave out its secrets."""
    if guest.seat is None or guest.view is None:
        return guest.view
    without_secrets = passing_rules(guest.game.id).without_secrets
    return without_secrets(guest.view) if without_secrets else guest.public_view


def language_played(tag: str, window: Language) -> Language:
    """The language for a `Match.language`. If we have no translation, only the voice changes."""
    if not tag:
        return window
    translated = preferred([tag])
    same = without_region(translated.tag) == without_region(tag)
    return translated if same else Language(tag.replace("-", "_"))


def winner_line(keepsake: Keepsake, language: Language) -> NarrationLine:
    return NarrationLine("winner", Album(keepsake, None, language).result)


def no_voice_note(language: Language, spoken: Language) -> str:
    """Tells the player, in their `language`, that nothing can be said in `spoken`."""
    note = language.translate(
        "Narrator", "This laptop has no voice for {language}. Add one in the system’s settings."
    )
    return note.format(language=NAMES.get(spoken.code) or own_name(spoken.tag))
