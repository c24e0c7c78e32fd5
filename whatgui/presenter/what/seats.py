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
    if (guess := view.guesses[seat]) is not None:
        name, said = scene.players[guess].name, language.translate("What", "Said {name}")
        short = first_name(name, (each.name for each in scene.players))
        names = isolate(name), isolate(short), ""
        return SeatNote(tuple(said.format(name=each).strip() for each in names), guess)
    if seat == view.questioner:
        return SeatNote((language.translate("What", "Questioner"),))
    return SeatNote()


def is_ticked(view: View, seat: int) -> bool:
    """Whether they have handed in a response or, at the reveal, guessed right."""
    if view.phase == "write":
        return seat not in view.waiting_on
    return view.phase == "reveal" and view.author is not None and view.guesses[seat] == view.author


def can_be_named(scene: Scene[View], seat: int) -> bool:
    """Whether you may now guess that this player wrote the picked response."""
    return scene.view.phase == "guess" and is_your_move(scene) and seat != scene.you


def scores_text(scene: Scene[View]) -> str:
    """Everybody's score, one to a line."""
    scores = enumerate(scene.view.scores)
    return "\n".join(f"{name_of(scene, seat)}: {score}" for seat, score in scores)
