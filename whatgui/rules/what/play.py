"""The course of a round."""

from operator import add

from msgspec.structs import replace

from whatgui.rules.chance import Chance
from whatgui.rules.contract import Box, with_item
from whatgui.rules.questions import BLANK, CATEGORIES, PERSONAL
from whatgui.rules.refusal import Refused, Why
from whatgui.rules.what.actions import (
    MAX_NAME,
    MAX_RESPONSE,
    MIN_PLAYERS,
    Action,
    Ask,
    DealIn,
    Guess,
    Next,
    Pick,
    Reopen,
    Strike,
    Swap,
    TakeOut,
    WhyNot,
    Write,
)
from whatgui.rules.what.options import Options
from whatgui.rules.what.pile import check_box, draw_card
from whatgui.rules.what.state import (
    MAX_SWAPS,
    State,
    Submission,
    awaited,
    kept_responses,
    responses,
)
from whatgui.rules.what.state import standing as standing_of
from whatgui.rules.what.view import Attempt, Response, Standing, totals
from whatgui.rules.words import gist, inline, is_blank, tidy

FOR_A_RIGHT_GUESS = 1
FOR_FOOLING_ALL = 3
FOR_FOOLING_ALL_AS_QUESTIONER = 1
KEPT_ATTEMPTS = 2
"""How many of a round's failed readings its recap keeps. Every update carries the last recap."""


def opening(players: int, options: Options, first: int) -> Standing:
    return Standing(round=1, players=players, questioner=first, pad=("",) * players)


def deal(standing: Standing, options: Options, box: Box) -> State:
    if standing.round > options.rounds:
        raise Refused(Why.GAME_OVER)
    check_box(box, options.rounds)
    blank = State(
        round=standing.round,
        step=0,
        options=options,
        phase="ask",
        questioner=standing.questioner,
        pad=standing.pad,
        scores=totals(standing.pad),
        sheets=((None,) * options.rounds,) * standing.players,
        guesses=(None,) * standing.players,
        out=standing.out,
    )
    return draw_card(blank, box)


def admit(state: State) -> State:
    return replace(
        state,
        pad=(*state.pad, "0" * (state.round - 1)),
        scores=(*state.scores, 0),
        sheets=(*state.sheets, (None,) * state.options.rounds),
        guesses=(*state.guesses, None),
    )


def apply(state: State, seat: int, action: Action, box: Box) -> State:
    if seat in state.out:
        raise Refused(WhyNot.TAKEN_OUT, seat=seat)
    # Moves that several players make at once answer the same prompt, so `step` stays.
    match state.phase, action:
        case "write", Write():
            return _write(state, seat, action, box)
        case "write", Reopen() if state.line(seat):
            return replace(state, reopened=_with(state.reopened, seat))
        case "guess", Guess(named) if state.hides_guesses and seat in state.yet_to_guess:
            after = _guess(state, seat, named)
            return after if after.hides_guesses else replace(after, step=state.step + 1)
    if state.phase != "write" and seat not in awaited(state):
        raise Refused(Why.NOT_YOUR_TURN, seat=awaited(state)[0])
    match state.phase, action:
        case "ask", Ask(category, name):
            after = _ask(state, category, name)
        case "ask", Swap():
            after = _swap(state, box)
        case "read", Next():
            after = _read_on(state, box)
        case "pick", Pick(id, hold):
            after = replace(_pick(state, id), hold=hold)
        # A program that takes over the seat and knows nothing of holding will send a guess.
        case "guess", Next() | Guess() if not state.yet_to_guess:
            after = _reveal(state)
        case "guess", Guess(named):
            after = _guess(state, seat, named)
        case "reveal", Next():
            after = _next_round(state, box)
        case _:
            raise Refused(Why.WRONG_PHASE)
    return replace(after, step=state.step + 1)


def overrule(state: State, ruling: Strike | TakeOut | DealIn, box: Box) -> State:
    if isinstance(ruling, Strike):
        return _strike(state, ruling, box)
    if ruling.seat not in state.seats:
        raise Refused(Why.NO_SUCH_SEAT)
    if isinstance(ruling, TakeOut):
        return _take_out(state, ruling.seat, box)
    if ruling.seat not in state.out:
        raise Refused(WhyNot.NOT_TAKEN_OUT, seat=ruling.seat)
    return replace(state, returning=_with(state.returning, ruling.seat))


def _take_out(state: State, seat: int, box: Box) -> State:
    if seat in state.out:
        raise Refused(WhyNot.TAKEN_OUT, seat=seat)
    if len(state.clockwise_from(0)) <= MIN_PLAYERS:
        raise Refused(WhyNot.TOO_FEW_LEFT, fewest=MIN_PLAYERS)
    after = replace(state, out=_with(state.out, seat), began=standing_of(state))
    if state.picked is None:
        after = replace(after, questioner=after.clockwise_from(state.questioner)[0])
    if state.phase == "write":
        return _collect_if_complete(_with_line(after, seat, None), box)
    if state.phase == "guess" and state.yet_to_guess:
        after = _reveal_if_due(after)
    # A new prompt would clear what the others have half chosen, so there is one only if needed.
    same_prompt = after.phase == state.phase and set(awaited(after)) <= set(awaited(state))
    return after if same_prompt else replace(after, step=state.step + 1)


def _with(seats: tuple[int, ...], seat: int, included: bool = True) -> tuple[int, ...]:
    return tuple(sorted({*seats, seat} if included else set(seats) - {seat}))


def _strike(state: State, strike: Strike, box: Box) -> State:
    kind = state.slips[_response(state, strike.id).id].kind
    slips = tuple(replace(slip, text="") if slip.kind == kind else slip for slip in state.slips)
    struck = replace(state, slips=slips)
    if state.phase == "pick" and not _any_pickable(struck):
        return replace(_start_again(struck, box), step=state.step + 1)
    return struck


def _ask(state: State, chosen: int | None, name: str | None) -> State:
    if state.category and chosen not in (None, state.category):
        raise Refused(WhyNot.WRONG_CATEGORY, category=state.category)
    category = state.category or next((each for each in CATEGORIES if each == chosen), None)
    if category is None:
        raise Refused(WhyNot.NEEDS_CATEGORY)
    printed = state.card[category - 1]
    has_blank = category == PERSONAL and BLANK in printed
    question = printed.replace(BLANK, _name(name or "")) if has_blank else printed
    asked = (*state.asked, printed)
    return replace(state, phase="write", category=category, question=question, asked=asked)


def _name(given: str) -> str:
    name = inline(given)
    if is_blank(name):
        raise Refused(WhyNot.NEEDS_NAME)
    if len(name) > MAX_NAME:
        raise Refused(WhyNot.LONG_NAME, limit=MAX_NAME)
    return name


def _swap(state: State, box: Box) -> State:
    if state.swaps >= MAX_SWAPS:
        raise Refused(WhyNot.NO_MORE_SWAPS, limit=MAX_SWAPS)
    offered = (state.card[state.category - 1],) if state.category else state.card
    declined = (*state.declined, *offered)
    return draw_card(replace(state, swaps=state.swaps + 1, declined=declined), box)


def _write(state: State, seat: int, write: Write, box: Box) -> State:
    text = tidy(write.text)
    if is_blank(text):
        raise Refused(WhyNot.BLANK_RESPONSE)
    if len(text) > MAX_RESPONSE:
        raise Refused(WhyNot.LONG_RESPONSE, limit=MAX_RESPONSE)
    if text != state.line(seat):
        state = replace(state, written_by_bot=_with(state.written_by_bot, seat, write.by_bot))
    return _collect_if_complete(_with_line(state, seat, text), box)


def _with_line(state: State, seat: int, text: str | None) -> State:
    sheets = with_item(state.sheets, seat, with_item(state.sheets[seat], state.round - 1, text))
    return replace(state, sheets=sheets, reopened=_with(state.reopened, seat, False))


def _collect_if_complete(state: State, box: Box) -> State:
    if awaited(state):
        return state
    chance = Chance(box.seed, "reading", state.round, state.restarts)
    authors = chance.shuffled(state.clockwise_from(0))
    texts = [state.line(author) or "" for author in authors]
    gists = [gist(text) for text in texts]
    slips = tuple(map(Submission, authors, texts, map(gists.index, gists)))
    return replace(state, phase="read", slips=slips, read=1, step=state.step + 1)


def _read_on(state: State, box: Box) -> State:
    if state.read < len(state.slips):
        return replace(state, read=state.read + 1)
    return replace(state, phase="pick") if _any_pickable(state) else _start_again(state, box)


def _any_pickable(state: State) -> bool:
    return any(response.pickable for response in responses(state))


def _response(state: State, id: int) -> Response:
    if id not in range(state.read):
        raise Refused(WhyNot.NO_SUCH_RESPONSE)
    return responses(state)[id]


def _pick(state: State, id: int) -> State:
    if not _response(state, id).pickable:
        raise Refused(WhyNot.UNPICKABLE)
    return replace(state, phase="guess", picked=id)


def _guess(state: State, seat: int, named: int) -> State:
    if named not in state.seats:
        raise Refused(Why.NO_SUCH_SEAT)
    if named == seat:
        raise Refused(Why.NOT_YOURSELF)
    if not state.line(named):
        raise Refused(WhyNot.TAKEN_OUT, seat=named)
    return _reveal_if_due(replace(state, guesses=with_item(state.guesses, seat, named)))


def _reveal_if_due(state: State) -> State:
    return state if state.yet_to_guess or state.hold else _reveal(state)


def _reveal(state: State) -> State:
    author = state.favourite.author
    row = tuple(FOR_A_RIGHT_GUESS * (guess == author) for guess in state.guesses)
    if not any(row):
        own = author == state.questioner
        row = with_item(row, author, FOR_FOOLING_ALL_AS_QUESTIONER if own else FOR_FOOLING_ALL)
    pad = tuple(f"{column}{won}" for column, won in zip(state.pad, row, strict=True))
    return replace(state, phase="reveal", pad=pad, scores=tuple(map(add, state.scores, row)))


def _start_again(state: State, box: Box) -> State:
    sheets = tuple(with_item(sheet, state.round - 1, None) for sheet in state.sheets)
    attempts = (*state.attempts, Attempt(state.question or "", kept_responses(state)))
    again = replace(
        state, sheets=sheets, restarts=state.restarts + 1, attempts=attempts[-KEPT_ATTEMPTS:]
    )
    return _clear_table(again, box)


def _next_round(state: State, box: Box) -> State:
    if state.final:
        return replace(state, phase="over")
    out = tuple(seat for seat in state.out if seat not in state.returning)
    after = replace(
        state, round=state.round + 1, restarts=0, attempts=(), out=out, returning=(), began=None
    )
    left = after.clockwise_from(state.questioner + 1)[0]
    return _clear_table(replace(after, questioner=left), box)


def _clear_table(state: State, box: Box) -> State:
    cleared = replace(
        state,
        phase="ask",
        question=None,
        swaps=0,
        written_by_bot=(),
        slips=(),
        read=0,
        picked=None,
        hold=False,
        guesses=(None,) * len(state.seats),
        likes=(),
        owners=(),
        waiting_owners=(),
    )
    return draw_card(cleared, box)
