"""What a player has learnt about each die, followed from cup to cup through the round's log."""

from typing import NamedTuple

from whatgui.presenter.cup.names import cup_name
from whatgui.presenter.language import Language
from whatgui.presenter.model import Scene
from whatgui.rules.contract import with_item
from whatgui.rules.cup.cards import moved, rerolled
from whatgui.rules.cup.view import Turn, View


class Peeks(NamedTuple):
    """The player's looks at their own die.

    A view holds only the present die, so the front end keeps these and passes them back in.
    """

    deal: tuple[str, int | None] = ("", None)
    """The `deal_id`, and the seat."""
    dice: tuple[tuple[int, int], ...] = ()
    """How many turns had been played, and the die that was seen."""


NO_PEEKS = Peeks()


class DieMark(NamedTuple):
    """What is known of the die that is in one cup now."""

    public: tuple[int, int] | None = None
    """The lowest and highest that it can be, as the whole table was told."""
    private: int | None = None
    """Its number, if this player has seen it. Show it only during a peek."""
    unseen: bool = False
    """A peek would show the player something new here."""

    @property
    def is_shown(self) -> bool:
        """Whether the whole table knows its very number."""
        return self.public is not None and self.public[0] == self.public[1]

    @property
    def is_secret(self) -> bool:
        """Whether the player knows more of it than the table does."""
        return self.private is not None and not self.is_shown


def after_peek(peeks: Peeks, scene: Scene[View]) -> Peeks:
    """`peeks`, and a look at the die that is in the player's cup now."""
    if scene.view.die is None:
        return peeks
    dice = _seen(peeks, scene) | {len(scene.view.log): scene.view.die}
    return Peeks((deal_id(scene), scene.you), tuple(dice.items()))


def die_marks(scene: Scene[View], peeks: Peeks = NO_PEEKS) -> tuple[DieMark, ...]:
    """By seat. They are all blank once the lids are off."""
    view, you, seen = scene.view, scene.you, _seen(peeks, scene)
    marks = (DieMark(),) * len(view.chips)
    if view.dice is not None:
        return marks
    last_peek = max(seen, default=-1)
    for played, turn in enumerate((None, *view.log)):
        if turn and turn.did == "follow":
            marks = _after(marks, turn, unseen=played > last_peek)
        if you is not None and played in seen:
            marks = with_item(marks, you, marks[you]._replace(private=seen[played]))
    if you is None or view.die is None:
        return marks
    unseen = last_change(view, you) > last_peek
    return with_item(marks, you, DieMark(marks[you].public, view.die, unseen))


def last_change(view: View, seat: int) -> int:
    """How many turns had been played when the seat's cup got the die that it has now."""
    changes = (
        at for at, turn in enumerate(view.log, 1) if changes_cup(turn, seat, len(view.chips))
    )
    return max(changes, default=0)


def die_ids(scene: Scene[View]) -> tuple[str, ...]:
    """By seat, a public name for each die, which it keeps until it is shaken or set."""
    deal, players = deal_id(scene), len(scene.view.chips)
    ids = tuple(f"{deal}/0.{seat}" for seat in range(players))
    for played, turn in enumerate(scene.view.log, 1):
        if turn.did == "follow":
            for seat in rerolled(turn.card, turn.seat, turn.seats, players):
                ids = with_item(ids, seat, f"{deal}/{played}.{seat}")
            ids = moved(ids, turn.card, turn.seats)
    return ids


def deal_id(scene: Scene[View]) -> str:
    """Differs from round to round, and when a take-over deals the same round again."""
    return f"{scene.match.id}.{scene.match.deal}.{scene.view.round}"


def changes_cup(turn: Turn, seat: int, players: int) -> bool:
    """Whether that turn may have left another number in the seat's cup."""
    if turn.did == "flip":
        return False
    arrived_from = moved(tuple(range(players)), turn.card, turn.seats)[seat]
    return arrived_from != seat or seat in rerolled(turn.card, turn.seat, turn.seats, players)


def new_die_line(language: Language) -> str:
    return language.translate("Cup", "You have a new die. Peek to see it.")


def public_tag(mark: DieMark) -> str:
    """Such as "5–8" or "11". Empty if the table knows nothing."""
    if mark.public is None:
        return ""
    low, high = mark.public
    return str(low) if mark.is_shown else f"{low}–{high}"


def peek_prompt(mark: DieMark, language: Language, *, own: bool) -> str:
    """The few words on a cup that asks to be looked under."""
    if not mark.unseen:
        return ""
    if own:
        return language.translate("Cup", "New die! Peek")
    return language.translate("Cup", "Hold to see") if mark.is_secret else ""


def mark_line(scene: Scene[View], seat: int, mark: DieMark, language: Language) -> str:
    """All that a cup shows without a peek, as a sentence. Empty if it shows nothing."""
    translate, lines = language.translate, []
    cup = cup_name(scene, seat, language)
    if mark.public:
        low, high = mark.public
        line = (
            translate("Cup", "{cup}: everybody knows that the die is {low}.")
            if low == high
            else translate("Cup", "{cup}: everybody knows that the die is from {low} to {high}.")
        )
        lines.append(line.format(cup=cup, low=low, high=high))
    if seat == scene.you and mark.unseen:
        lines.append(new_die_line(language))
    elif seat != scene.you and mark.is_secret:
        lines.append(translate("Cup", "{cup}: peek to see this die.").format(cup=cup))
    return " ".join(lines)


def _after(marks: tuple[DieMark, ...], turn: Turn, *, unseen: bool) -> tuple[DieMark, ...]:
    """The marks once a card has been followed."""
    for seat in rerolled(turn.card, turn.seat, turn.seats, len(marks)):
        marks = with_item(marks, seat, DieMark())
    seat = turn.seats[0] if turn.seats else turn.seat
    mark = marks[seat]
    if turn.card == "show" and turn.die:
        mark = mark._replace(public=(turn.die, turn.die))
    elif turn.die:
        mark = mark._replace(private=turn.die, unseen=unseen and turn.card == "spy")
    elif turn.range and not mark.public:  # A number that was shown says more than its range.
        mark = mark._replace(public=turn.range)
    return moved(with_item(marks, seat, mark), turn.card, turn.seats)


def _seen(peeks: Peeks, scene: Scene[View]) -> dict[int, int]:
    # A view without the player's die may be on show to the whole table, on a shared laptop.
    dice = peeks.dice if peeks.deal == (deal_id(scene), scene.you) and scene.view.die else ()
    return {played: die for played, die in dice if played <= len(scene.view.log)}
