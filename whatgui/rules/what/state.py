"""Everything on the table, secrets included, and what each seat is told of it."""

from functools import lru_cache

from msgspec import Struct
from msgspec.structs import replace

from whatgui.rules.chance import Chance
from whatgui.rules.contract import BaseState, Outcome
from whatgui.rules.questions import Category
from whatgui.rules.what.options import Options
from whatgui.rules.what.view import Pad, Phase, Recap, Response, Standing, View

MAX_SWAPS = 5


class Submission(Struct, frozen=True):
    """A response that has been handed in, with its author."""

    author: int
    text: str
    kind: int
    """The index of the first submission that says the same, which may be this one."""


class State(BaseState, frozen=True, kw_only=True):
    """A whole game. Only the host has it, and its field names are the keys of a save."""

    options: Options
    phase: Phase
    questioner: int
    pad: Pad
    scores: tuple[int, ...]
    sheets: tuple[tuple[str | None, ...], ...]
    guesses: tuple[int | None, ...]
    category: Category | None = None
    card: tuple[str, str, str] = ("", "", "")
    shown: tuple[int, ...] = ()
    """Every question that has been on a card in this game, by a checksum that is short to save."""
    asked: tuple[str, ...] = ()
    """Every question that has been asked in this game, its blank unfilled."""
    declined: tuple[str, ...] = ()
    """Every question that a questioner has swapped away in this game."""
    swaps: int = 0
    restarts: int = 0
    question: str | None = None
    slips: tuple[Submission, ...] = ()
    read: int = 0
    picked: int | None = None

    @property
    def seats(self) -> range:
        return range(len(self.sheets))

    @property
    def revealed(self) -> bool:
        return self.phase in ("reveal", "over")

    @property
    def final(self) -> bool:
        return self.last_round or self.round >= self.options.rounds

    @property
    def favourite(self) -> Submission:
        assert self.picked is not None
        return self.slips[self.picked]

    def knows_authors(self, seat: int | None) -> bool:
        return seat == self.questioner and not self.options.blind_questioner


def awaited(state: State) -> tuple[int, ...]:
    match state.phase:
        case "write":
            return tuple(seat for seat in state.seats if not state.sheets[seat][state.round - 1])
        case "guess":
            guessed = sum(guess is not None for guess in state.guesses)
            return ((state.questioner + 1 + guessed) % len(state.seats),)
        case "over":
            return ()
    return (state.questioner,)


def responses(state: State, *, with_authors: bool = False) -> tuple[Response, ...]:
    # Count twins only among those read. Marking one sooner would give away an unread response.
    return _responses(state.slips[: state.read], with_authors)


@lru_cache(maxsize=2)  # The questioner's, and everybody else's.
def _responses(read: tuple[Submission, ...], with_authors: bool) -> tuple[Response, ...]:
    kinds = [slip.kind for slip in read]
    return tuple(
        Response(
            id=place,
            text=slip.text,
            pickable=bool(slip.text) and kinds.count(slip.kind) == 1,
            author=slip.author if with_authors else None,
            twin_of=slip.kind if kinds.count(slip.kind) > 1 else None,
        )
        for place, slip in enumerate(read)
    )


def view(state: State, seat: int | None) -> View:
    return View(
        round=state.round,
        phase=state.phase,
        waiting_on=awaited(state),
        rounds=state.options.rounds,
        questioner=state.questioner,
        scores=state.scores,
        pad=state.pad,
        category=state.category,
        card=state.card if seat == state.questioner else None,
        swaps_left=MAX_SWAPS - state.swaps,
        restarts=state.restarts,
        question=state.question,
        sheet=None if seat is None else state.sheets[seat],
        responses=responses(state, with_authors=state.knows_authors(seat)),
        picked=state.picked,
        author=state.favourite.author if state.revealed else None,
        guesses=state.guesses,
        final=state.final,
    )


def standing(state: State) -> Standing:
    return Standing(
        round=state.round,
        players=len(state.seats),
        questioner=state.questioner,
        pad=tuple(column[: state.round - 1] for column in state.pad),
    )


def recap(state: State) -> Recap:
    return Recap(
        round=state.round,
        scores=state.scores,
        questioner=state.questioner,
        question=state.question or "",
        response=state.favourite.text,
        author=state.favourite.author,
        guesses=state.guesses,
    )


def outcome(state: State) -> Outcome | None:
    return Outcome.highest_wins(state.scores) if state.phase == "over" else None


def question(state: State) -> str | None:
    return state.asked[-1] if state.question else None


def reimagine(state: State, seat: int | None, chance: Chance) -> State:
    """Change all that the seat may not know: the card, sheets, unread responses and authors."""

    def nonsense() -> str:
        return "x" * (1 + chance.below(140))

    sheets = tuple(
        sheet if owner == seat else tuple(line and nonsense() for line in sheet)
        for owner, sheet in enumerate(state.sheets)
    )
    slips = []
    for place, slip in enumerate(state.slips):
        if place >= state.read:
            slip = Submission(chance.choice(state.seats), nonsense(), chance.below(place + 1))
        elif not state.knows_authors(seat) and not (state.revealed and place == state.picked):
            slip = replace(slip, author=chance.choice(state.seats))
        slips.append(slip)
    card = state.card if seat == state.questioner else (nonsense(), nonsense(), nonsense())
    return replace(
        state,
        sheets=sheets,
        slips=tuple(slips),
        card=card,
        shown=(chance.below(99),),
        declined=card,
    )
