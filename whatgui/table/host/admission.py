"""Letting guests in: knocks, invitations, and the host's answers to them."""

from whatgui.rules.refusal import Refused
from whatgui.table.host.join_queue import JoinQueue
from whatgui.table.host.table_state import TableState
from whatgui.table.protocol import requests as r
from whatgui.table.protocol.messages import Presence
from whatgui.table.protocol.refusals import TableWhy
from whatgui.table.protocol.snapshot import Visitor


def hear_visitor(state: TableState, queue: JoinQueue, key: str, presence: Presence) -> bool:
    """Note a laptop at the door. Returns whether it was let in, which needs an invitation."""
    queue.hear(key, presence, state.env.now())
    if not (visitor := queue.get(key)):
        return False
    if visitor.wish == "idle" and state.seats.has(key):
        queue.invite(key)  # It has a seat here, and has lost its own record of that.
    if not visitor.knocking:
        return False
    if visitor.seat_wanted_back(state.seats):
        return False  # Even with an invitation: only the host can tell who is holding the phone.
    try:
        _require_capabilities(state, presence)
        if not state.seats.get(key):
            state.seats.check_room(watcher=visitor.wish == "watch")
        if visitor.invited:
            _let_in(state, queue, visitor)
    except Refused as refused:
        queue.turn_away(key, refused)
        return False
    return visitor.invited


def answer_visitor(state: TableState, queue: JoinQueue, order: r.DoorOrder) -> None:
    """Carry out the host's decision. Inviting somebody who is knocking lets them in."""
    if not (visitor := queue.get(order.who)):
        raise Refused(TableWhy.NO_SUCH_PLAYER)
    if isinstance(order, r.TurnAway):
        queue.turn_away(visitor.key, Refused(TableWhy.TURNED_AWAY))
    elif visitor.knocking:
        _let_in(state, queue, visitor)
    elif isinstance(order, r.Invite):
        queue.invite(visitor.key)
    else:
        raise Refused(TableWhy.NOT_KNOCKING)


def _let_in(state: TableState, queue: JoinQueue, visitor: Visitor) -> None:
    presence = queue.presence_of(visitor.key)
    _require_capabilities(state, presence)
    if seat := visitor.seat_wanted_back(state.seats):
        state.seats.move_to_browser(seat.id, visitor.key)
    else:
        state.seats.add(visitor.key, visitor.name, visitor.colour, watcher=visitor.wish == "watch")
        state.seats.describe(visitor.key, presence)
    queue.forget(visitor.key)


def _require_capabilities(state: TableState, presence: Presence) -> None:
    """A game cannot drop a rule half-way, so a laptop that lacks it has to wait."""
    match = state.playing
    if match and not match.needed_capabilities <= set(presence.capabilities):
        raise Refused(TableWhy.UPDATE_TO_PLAY)
