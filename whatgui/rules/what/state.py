"""Everything on the table, secrets included, and what each seat is told of it."""

from functools import lru_cache

from msgspec import Struct
from msgspec.structs import replace

from whatgui.rules.chance import Chance
from whatgui.rules.contract import BaseState, Outcome
from whatgui.rules.questions import Category
from whatgui.rules.what.options import Options
from whatgui.rules.what.view import (
    Attempt,
    KeptResponse,
    Owner,
    Pad,
    Phase,
    Recap,
    Response,
    Standing,
    View,
)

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
    from_table: bool = False
    reopened: tuple[int, ...] = ()
    """The seats that have handed in a response, and are changing it."""
    written_by_bot: tuple[int, ...] = ()
    hold: bool = False
    """Whether the questioner asked to reveal the author with a move of their own."""
    out: tuple[int, ...] = ()
    returning: tuple[int, ...] = ()
    began: Standing | None = None
    """The round's standing, kept if a seat has been taken out since the round began."""
    likes: tuple[tuple[str, int], ...] = ()
    """Each like: who gave it (a seat's number or a watcher's id), and the response's id."""
    owners: tuple[Owner, ...] = ()
    waiting_owners: tuple[Owner, ...] = ()
    """Those who have owned up, and cannot be named yet."""
    attempts: tuple[Attempt, ...] = ()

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

    def line(self, seat: int) -> str | None:
        """What that seat has handed in this round."""
        return self.sheets[seat][self.round - 1]

    def clockwise_from(self, first: int) -> list[int]:
        """The seats that are in the game, from that one on."""
        seats = [*self.seats[first:], *self.seats[:first]]
        return [seat for seat in seats if seat not in self.out] if self.out else seats

    @property
    def yet_to_guess(self) -> list[int]:
        """In the order of their turns."""
        seats = self.clockwise_from(self.questioner)
        return [seat for seat in seats if seat != self.questioner and self.guesses[seat] is None]

    @property
    def hides_guesses(self) -> bool:
        return self.options.guess_at_once and self.phase == "guess" and bool(self.yet_to_guess)

    def knows_authors(self, seat: int | None) -> bool:
        return seat == self.questioner and not self.options.blind_questioner


def awaited(state: State) -> tuple[int, ...]:
    match state.phase:
        case "write":
            playing = state.clockwise_from(0)
            return tuple(seat for seat in playing if not state.line(seat) or seat in state.reopened)
        case "guess" if guessers := state.yet_to_guess:
            return tuple(sorted(guessers)) if state.options.guess_at_once else (guessers[0],)
        case "over":
            return ()
    # The questioner or, if they were taken out after picking, the next player.
    return (state.clockwise_from(state.questioner)[0],)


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
    guesses = state.guesses
    if state.hides_guesses:
        guesses = tuple(guess if owner == seat else None for owner, guess in enumerate(guesses))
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
        guesses=guesses,
        final=state.final,
        from_table=state.from_table,
        written_by_bot=seat in state.written_by_bot,
        guess_at_once=state.options.guess_at_once,
        hold=state.hold,
        out=state.out,
        skipped=tuple(each for each in state.out if not state.line(each)),
        returning=state.returning,
    )


def standing(state: State) -> Standing:
    return state.began or Standing(
        round=state.round,
        players=len(state.seats),
        questioner=state.questioner,
        pad=tuple(column[: state.round - 1] for column in state.pad),
        out=state.out,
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
        responses=kept_responses(state),
        attempts=state.attempts,
    )


def kept_responses(state: State) -> tuple[KeptResponse, ...]:
    likes = like_counts(state)
    return tuple(
        KeptResponse(
            slip.text,
            likes[id],
            authors=(slip.author,)
            if id == state.picked
            else tuple(owner.seat for owner in state.owners if owner.id == id),
            picked=id == state.picked,
        )
        for id, slip in enumerate(state.slips[: state.read])
        if slip.text and slip.kind == id
    )


def like_counts(state: State) -> tuple[int, ...]:
    counts = [0] * state.read
    for _, id in state.likes:
        counts[id] += 1
    return tuple(counts)


def outcome(state: State) -> Outcome | None:
    return Outcome.highest_wins(state.scores) if state.phase == "over" else None


def question(state: State) -> str | None:
    return state.asked[-1] if state.question else None


def spent_questions(state: State) -> tuple[str, ...]:
    return state.asked + state.declined


def reimagine(state: State, seat: int | None, chance: Chance) -> State:
    """Change all that the seat may not know.

    That is the card, others' sheets, unread responses, authors, hidden guesses, who gave each like,
    and who is waiting to own up.
    """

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
    guesses = tuple(
        chance.choice(state.seats)
        if state.hides_guesses and owner != seat and guess is not None
        else guess
        for owner, guess in enumerate(state.guesses)
    )
    others = [other for other in state.seats if other != seat]
    return replace(
        state,
        guesses=guesses,
        likes=tuple((who if who == str(seat) else nonsense(), id) for who, id in state.likes),
        written_by_bot=(
            *(each for each in state.written_by_bot if each == seat),
            chance.choice(others),
        ),
        waiting_owners=(
            *(each for each in state.waiting_owners if each.seat == seat),
            Owner(chance.choice(others), 0),
        ),
        sheets=sheets,
        slips=tuple(slips),
        card=card,
        shown=(chance.below(99),),
        declined=card,
    )
