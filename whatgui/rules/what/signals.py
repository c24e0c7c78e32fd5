"""Liking a response, and owning up to one. Neither is a move, and neither changes a score.

A signal that comes too late is ignored and not refused: there is nothing for its sender to mend.
"""

from msgspec.structs import replace

from whatgui.rules.contract import BaseSignal
from whatgui.rules.what.state import State, like_counts
from whatgui.rules.what.view import Owner, SideView


class Like(BaseSignal, frozen=True, tag="like"):
    """`round` and `restarts` say which reading is meant, as ids start again with each."""

    round: int
    restarts: int
    id: int
    liked: bool = True


class OwnUp(BaseSignal, frozen=True, tag="own_up"):
    """After the reveal, tell the table which of the other responses was yours."""

    round: int


Signal = Like | OwnUp


def signal(state: State, seat: int | None, who: str, sent: Signal) -> State:
    if sent.round != state.round or state.phase == "over":
        return state
    if isinstance(sent, Like):
        return _like(state, _liker(seat, who), sent)
    return _own_up(state, seat) if seat is not None and state.revealed else state


def side_view(state: State, seat: int | None, who: str | None) -> SideView:
    you = None if who is None else _liker(seat, who)
    return SideView(
        likes=like_counts(state),
        liked=None if you is None else tuple(id for liker, id in state.likes if liker == you),
        owners=state.owners,
        owning_up=any(owner.seat == seat for owner in state.waiting_owners),
    )


def _liker(seat: int | None, who: str) -> str:
    return who if seat is None else str(seat)


def _like(state: State, liker: str, like: Like) -> State:
    # Authors may like their own: a like that did not count would show who had written it.
    if like.restarts != state.restarts or like.id not in range(state.read):
        return state
    entry = (liker, state.slips[like.id].kind)
    others = tuple(each for each in state.likes if each != entry)
    return replace(state, likes=(*others, entry) if like.liked else others)


def _own_up(state: State, seat: int) -> State:
    own = next((slip for slip in state.slips if slip.author == seat), None)
    if own is None or not own.text or own.kind == state.picked:
        return state
    owner = Owner(seat, own.kind)
    if owner in (*state.owners, *state.waiting_owners):
        return state
    waiting = (*state.waiting_owners, owner)
    for ready in (waiting, (owner,)):
        if not _exposes_somebody(state, (*state.owners, *ready)):
            rest = tuple(each for each in waiting if each not in ready)
            return replace(state, owners=(*state.owners, *ready), waiting_owners=rest)
    return replace(state, waiting_owners=waiting)


def _exposes_somebody(state: State, owners: tuple[Owner, ...]) -> bool:
    """Whether naming these would leave a person with only one response that could be theirs."""
    named = {state.favourite.author, *(owner.seat for owner in owners)}
    unnamed = [slip for slip in state.slips if slip.author not in named]
    people = any(slip.author not in state.written_by_bot for slip in unnamed)
    return people and len({slip.kind for slip in unnamed}) == 1
