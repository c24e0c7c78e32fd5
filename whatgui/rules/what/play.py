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
    Action,
    Ask,
    Guess,
    Next,
    Pick,
    Strike,
    Swap,
    WhyNot,
    Write,
)
from whatgui.rules.what.options import Options
from whatgui.rules.what.pile import check_box, draw_card
from whatgui.rules.what.state import MAX_SWAPS, State, Submission, awaited, responses
from whatgui.rules.what.view import Response, Standing, totals
from whatgui.rules.words import gist, inline, is_blank, tidy

FOR_A_RIGHT_GUESS = 1
FOR_FOOLING_ALL = 3
FOR_FOOLING_ALL_AS_QUESTIONER = 1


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
    if state.phase == "write" and isinstance(action, Write):
        return _write(state, seat, action.text, box)
    if state.phase != "write" and seat not in awaited(state):
        raise Refused(Why.NOT_YOUR_TURN, seat=awaited(state)[0])
    match state.phase, action:
        case "ask", Ask(category, name):
            after = _ask(state, category, name)
        case "ask", Swap():
            after = _swap(state, box)
        case "read", Next():
            after = _read_on(state, box)
        case "pick", Pick(id):
            after = _pick(state, id)
        case "guess", Guess(named):
            after = _guess(state, seat, named)
        case "reveal", Next():
            after = _next_round(state, box)
        case _:
            raise Refused(Why.WRONG_PHASE)
    return replace(after, step=state.step + 1)


def overrule(state: State, strike: Strike, box: Box) -> State:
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


def _write(state: State, seat: int, written: str, box: Box) -> State:
    text = tidy(written)
    if is_blank(text):
        raise Refused(WhyNot.BLANK_RESPONSE)
    if len(text) > MAX_RESPONSE:
        raise Refused(WhyNot.LONG_RESPONSE, limit=MAX_RESPONSE)
    sheet = with_item(state.sheets[seat], state.round - 1, text)
    after = replace(state, sheets=with_item(state.sheets, seat, sheet))
    return after if awaited(after) else _collect(after, box)


def _collect(state: State, box: Box) -> State:
    authors = Chance(box.seed, "reading", state.round, state.restarts).shuffled(state.seats)
    texts = [state.sheets[author][state.round - 1] or "" for author in authors]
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
    after = replace(state, guesses=with_item(state.guesses, seat, named))
    return _reveal(after) if awaited(after) == (state.questioner,) else after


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
    return _clear_table(replace(state, sheets=sheets, restarts=state.restarts + 1), box)


def _next_round(state: State, box: Box) -> State:
    if state.final:
        return replace(state, phase="over")
    left = (state.questioner + 1) % len(state.seats)
    return _clear_table(replace(state, round=state.round + 1, questioner=left, restarts=0), box)


def _clear_table(state: State, box: Box) -> State:
    guesses = (None,) * len(state.seats)
    cleared = replace(
        state, phase="ask", question=None, slips=(), read=0, picked=None, guesses=guesses, swaps=0
    )
    return draw_card(cleared, box)
