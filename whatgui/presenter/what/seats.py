"""What is said of each player at their seat."""

from typing import NamedTuple

from whatgui.presenter.language import Language
from whatgui.presenter.model import Scene
from whatgui.presenter.names import first_name, isolate
from whatgui.presenter.what.turns import is_your_move, name_of
from whatgui.rules.what.view import View


class SeatNote(NamedTuple):
    """A word or two under a player's name."""

    wordings: tuple[str, ...] = ("",)
    """The fullest first. Show the first that fits."""
    about: int | None = None
    """The seat that the note names, whose token may follow the words."""

    @property
    def text(self) -> str:
        return self.wordings[0]


def note(scene: Scene[View], seat: int, language: Language) -> SeatNote:
    view = scene.view
    if view.phase == "over":
        return SeatNote()
    if seat == view.author:
        return SeatNote((language.translate("What", "Wrote it!"),))
    if seat in view.out:
        return SeatNote((language.translate("What", "Not playing"),))
    if (guess := view.guesses[seat]) is not None:
        name, said = scene.players[guess].name, language.translate("What", "Said {name}")
        short = first_name(name, (each.name for each in scene.players))
        names = isolate(name), isolate(short), ""
        return SeatNote(tuple(said.format(name=each).strip() for each in names), guess)
    if seat == view.questioner:
        return SeatNote((language.translate("What", "Questioner"),))
    return SeatNote()


def is_ticked(view: View, seat: int) -> bool:
    """Whether they have handed in a response or a hidden guess or, at the reveal, guessed right."""
    if view.phase == "write":
        return seat not in (*view.waiting_on, *view.out)
    if view.guesses_are_hidden:
        return seat not in (*view.waiting_on, *view.out, view.questioner)
    return view.phase == "reveal" and view.author is not None and view.guesses[seat] == view.author


def can_be_named(scene: Scene[View], seat: int) -> bool:
    """Whether you may now guess that this player wrote the picked response."""
    view = scene.view
    guessing = view.phase == "guess" and is_your_move(scene) and not view.reveal_is_held
    return guessing and seat != scene.you and seat in view.writers


def scores_text(scene: Scene[View]) -> str:
    """Everybody's score, one to a line."""
    scores = enumerate(scene.view.scores)
    return "\n".join(f"{name_of(scene, seat)}: {score}" for seat, score in scores)


def pad_text(scene: Scene[View], language: Language) -> str:
    """The whole score pad: the totals, and then who scored in each round, the latest first."""
    lines = [language.translate("What", "Score pad"), scores_text(scene)]
    for round, row in reversed(list(enumerate(scene.view.points, 1))):
        won = [f"{name_of(scene, seat)} +{points}" for seat, points in enumerate(row) if points]
        line = language.translate("What", "Round {round}: {points}")
        lines.append(line.format(round=round, points=language.listed(won)))
    return "\n".join(lines)
