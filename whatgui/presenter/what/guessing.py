"""The guesses at who wrote the picked response, and the reveal."""

from dataclasses import replace

import msgspec

from whatgui.presenter.language import Language
from whatgui.presenter.model import ButtonState, Scene
from whatgui.presenter.what.reading import ResponseGroup
from whatgui.presenter.what.turns import is_your_move, name_of
from whatgui.rules.what.actions import Guess, Next
from whatgui.rules.what.view import View


def drum_roll_seconds(view: View) -> float:
    """From the start of the reveal to the name. A questioner who held it has had their suspense."""
    return 0.5 if view.hold else 1.7


def picked(view: View) -> ResponseGroup:
    assert view.picked is not None
    return ResponseGroup(view.picked, (view.responses[view.picked],))


def guesses(view: View) -> list[tuple[int, int]]:
    """Each guesser and whom they named, in the order of guessing."""
    players = len(view.guesses)
    order = ((view.questioner + turn) % players for turn in range(1, players))
    return [(seat, named) for seat in order if (named := view.guesses[seat]) is not None]


def guess_text(scene: Scene[View], guesser: int, named: int, language: Language) -> str:
    said = language.translate("What", "{guesser} says {name}")
    return said.format(guesser=name_of(scene, guesser), name=name_of(scene, named))


def main_button(scene: Scene[View], suspect: int | None, language: Language) -> ButtonState | None:
    """For whoever is awaited. `suspect` is the seat that a guesser has selected so far."""
    view, allowed = scene.view, is_your_move(scene)
    if scene.you not in view.waiting_on:
        return None
    if view.phase == "reveal":
        label = language.translate("What", "Next round")
        if view.final:
            label = language.translate("What", "See who won")
        return ButtonState(label, Next() if allowed else None)
    if view.reveal_is_held:
        label = language.translate("What", "Reveal the author")
        return ButtonState(label, Next() if allowed else None)
    if suspect is None:
        return ButtonState(language.translate("What", "Choose a player"))
    label = language.translate("What", "I say {name}").format(name=name_of(scene, suspect))
    return ButtonState(label, Guess(suspect) if allowed else None)


def without_points(scene: Scene[View]) -> Scene[View]:
    """A reveal as it is shown until its points reach the score pad."""
    return replace(scene, view=scene.view.before_the_reveal())


def without_author(scene: Scene[View]) -> Scene[View]:
    """A reveal as it is shown until the author is named."""
    return replace(scene, view=msgspec.structs.replace(without_points(scene).view, author=None))


def verdict(scene: Scene[View], language: Language) -> str:
    """Who guessed right, once the author is named."""
    view = scene.view
    right = [seat for seat, guess in enumerate(view.guesses) if guess == view.author]
    if not right:
        return language.translate("What", "Fooled the whole table!")
    if len(right) == 1:
        return language.translate("What", "Only {name} knew").format(name=name_of(scene, right[0]))
    return language.plural("What", "%n player knew", "%n players knew", len(right))
