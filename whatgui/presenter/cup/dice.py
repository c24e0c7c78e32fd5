"""Which dice a player may see, and when."""

from whatgui.presenter.cup.log import secret_line
from whatgui.presenter.cup.names import names_of
from whatgui.presenter.language import Language
from whatgui.presenter.model import Scene, Secret
from whatgui.rules.cup.view import View


def can_peek(view: View) -> bool:
    return view.die is not None and view.dice is None


def open_dice(view: View, you: int | None, *, peeking: bool) -> dict[int, int]:
    """By seat, the dice under tilted lids. What a card found shows until the next turn is made."""
    if view.dice is not None:
        return {}
    dice = {}
    latest = view.log[-1] if view.log else None
    if latest and latest.die and (latest.card == "show" or (latest.card == "spy" and peeking)):
        dice[latest.seats[0]] = latest.die
    if peeking and you is not None and view.die:
        dice[you] = view.die
    return dice


def told_range(view: View, seat: int) -> tuple[int, int] | None:
    """The range that the latest turn announced for that seat's die, if it did."""
    if view.dice is None and view.log and view.log[-1].seats == (seat,):
        return view.log[-1].range
    return None


def peek_text(scene: Scene[View], language: Language) -> Secret:
    """All that a peek shows, in words: the player's own die, and what they have spied or set."""
    own = language.translate("Cup", "Your die shows {die}").format(die=scene.view.die)
    found = (secret_line(turn, names_of(scene), language) for turn in scene.view.log)
    return Secret("\n".join([own, *(line.text for line in found if line)]))


def revealed_dice(scene: Scene[View]) -> str:
    """Each player's name and die, once the lids are off."""
    dice = zip(names_of(scene), scene.view.dice or (), strict=True)
    return ", ".join(f"{name} {die}" for name, die in dice)


def reveal_order(view: View) -> list[int]:
    """Clockwise from the starter, so that the order does not give the winner away."""
    seats = len(view.chips)
    return [(view.starter + step) % seats for step in range(seats)]
