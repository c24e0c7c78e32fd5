"""Which dice a player may see, and when."""

from whatgui.presenter.cup.log import secret_line
from whatgui.presenter.cup.marks import NO_PEEKS, Peeks, die_marks
from whatgui.presenter.cup.names import names_of
from whatgui.presenter.language import Language
from whatgui.presenter.model import Scene, Secret
from whatgui.rules.cup.view import View


def can_peek(view: View) -> bool:
    return view.die is not None and view.dice is None


def spotlit_dice(view: View) -> dict[int, int]:
    """By seat, the die that everybody sees: Spotlight's, until the next turn is made."""
    latest = view.log[-1] if view.log and view.dice is None else None
    return {latest.seats[0]: latest.die} if latest and latest.card == "show" and latest.die else {}


def secret_dice(scene: Scene[View], peeks: Peeks = NO_PEEKS) -> dict[int, int]:
    """By seat, the dice that a peek shows: the player's own, and each that they have followed."""
    return {
        seat: mark.private
        for seat, mark in enumerate(die_marks(scene, peeks))
        if mark.private and (seat == scene.you or mark.is_secret)
    }


def peek_text(scene: Scene[View], language: Language, peeks: Peeks = NO_PEEKS) -> Secret:
    """All that a peek shows, in words: the dice as they lie now, and then the log's secrets."""
    translate, names, dice = language.translate, names_of(scene), secret_dice(scene, peeks)
    lines = [translate("Cup", "Your die shows {die}").format(die=scene.view.die)]
    lines += [
        translate("Cup", "{name}’s die shows {die}").format(name=names[seat], die=die)
        for seat, die in dice.items()
        if seat != scene.you
    ]
    for turn in scene.view.log:
        already_said = dice.get(turn.seats[0] if turn.seats else turn.seat) == turn.die
        if not already_said and (line := secret_line(turn, names, language)):
            lines.append(line.text)
    return Secret("\n".join(lines))


def revealed_dice(scene: Scene[View], language: Language) -> list[str]:
    """By seat, whose die shows what. Empty until the lids are off."""
    line = language.translate("Cup", "{name}’s die shows {die}")
    dice = zip(names_of(scene), scene.view.dice or (), strict=False)
    return [line.format(name=name, die=die) for name, die in dice]


def reveal_order(view: View) -> list[int]:
    """Clockwise from the starter, so that the order does not give the winner away."""
    seats = len(view.chips)
    return [(view.starter + step) % seats for step in range(seats)]
