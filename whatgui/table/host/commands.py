"""Carrying out requests. Each either changes the table, or raises Refused and changes nothing."""

from typing import assert_never

from msgspec import Raw

from whatgui.rules.contract import LastRound, Move
from whatgui.rules.refusal import Refused
from whatgui.table.host import admission
from whatgui.table.host.held_result import is_held
from whatgui.table.host.join_queue import JoinQueue
from whatgui.table.host.match import RunningMatch
from whatgui.table.host.table_state import TableState
from whatgui.table.host.timers import bot_move
from whatgui.table.protocol import requests as r
from whatgui.table.protocol.messages import encode
from whatgui.table.protocol.refusals import TableWhy


def apply(state: TableState, queue: JoinQueue, key: str, body: r.Body) -> None:
    if isinstance(body, r.Play):
        match = _match_at(state, body.prompt)
        if (seat := match.seat_of(key)) is None:
            raise Refused(TableWhy.WATCHING)
        state.play(Move(seat, body.action))
    elif isinstance(body, r.MoveOn):
        _move_on(state, key, body.prompt)
    elif isinstance(body, r.Signal):
        if state.playing and state.playing.id == body.match:
            state.playing.signal(key, body.signal)
    elif isinstance(body, r.Offer):
        if (match := state.require_playing()).id != body.match:
            raise Refused(TableWhy.TOO_LATE)
        match.offer(key, body.randomness)
    elif isinstance(body, r.SlipIn):
        state.slip_in(key, body.questions)
    elif key != state.host:
        raise Refused(TableWhy.HOST_ONLY)
    elif isinstance(body, r.DoorOrder):
        admission.answer_visitor(state, queue, body)
    elif isinstance(body, r.SeatOrder):
        _apply_seat_order(state, body)
        if isinstance(body, r.Remove):
            queue.forget(body.who)  # This also cancels any invitation to come back.
    else:
        _apply_game_order(state, body)


def _match_at(state: TableState, prompt: str) -> RunningMatch:
    """The match, provided that it has not moved on from that prompt."""
    match = state.match or state.require_playing()
    if prompt != match.prompt:
        raise Refused(TableWhy.TOO_LATE)
    return match


def _move_on(state: TableState, key: str, prompt: str) -> None:
    match = state.match or state.require_playing()
    if match.seat_of(key) is None:
        raise Refused(TableWhy.WATCHING)
    # Several people may press at once, and the later ones have already got what they wanted.
    if prompt == match.prompt and is_held(state):
        state.play(bot_move(state, match.awaited[0]))


def _apply_seat_order(state: TableState, order: r.SeatOrder) -> None:
    match order:
        case r.Remove(who):
            if who == state.host:
                raise Refused(TableWhy.NOT_THE_HOST)
            state.remove(who)
        case r.AddBot(level):
            state.seats.add_bot(f"bot-{state.env.new_id()}", level)
        case r.SetLevel(who, level):
            _require_bot(state, who)
            state.seats.set_level(who, level)
        case r.Arrange(order=clockwise):
            state.seats.arrange(clockwise)
        case r.GiveSeat(who, instead_of):
            _give_seat(state, who, instead_of)
        case r.StrikeName(who):
            state.seats.strike_name(who)
        case _:
            assert_never(order)


def _require_bot(state: TableState, id: str) -> None:
    if not state.seats[id].bot:
        raise Refused(TableWhy.CANNOT_SEAT)


def _give_seat(state: TableState, who: str, instead_of: str | None) -> None:
    match = state.match
    taken = match.seats + match.joining if match else ()
    if state.seats[who].bot or who in taken or (instead_of in taken and not state.playing):
        raise Refused(TableWhy.TOO_LATE)
    if instead_of:
        _require_bot(state, instead_of)
        state.seats.promote(who, instead_of)
        if match:
            match.replace_player(instead_of, who)
    elif match := state.playing:
        if not match.game.admit:
            raise Refused(TableWhy.CANNOT_SEAT)
        if len(taken) + 1 not in match.game.players:
            raise Refused(TableWhy.NO_SEAT_LEFT)
        state.seats.promote(who)
        match.join_next_round(who)
    else:
        state.seats.promote(who)


def _apply_game_order(state: TableState, order: r.GameOrder) -> None:
    match order:
        case r.SetPlan(plan):
            state.set_plan(plan)
        case r.Start():
            state.start()
        case r.ToLobby():
            state.to_lobby()
        case r.Pause(paused):
            state.require_playing().pause(paused)
        case r.StandIn(who, until_back):
            _stand_in(state, who, until_back=until_back)
        case r.Hurry(prompt):
            _match_at(state, prompt).hurry()
        case r.EndAfterRound():
            state.play(Move(None, Raw(encode(LastRound()))))
        case r.Overrule(prompt, ruling):
            _match_at(state, prompt)
            state.play(Move(None, ruling))
        case _:
            assert_never(order)


def _stand_in(state: TableState, who: str, *, until_back: bool) -> None:
    match, member = state.require_playing(), state.seats[who]
    if until_back:
        if not member.away:
            raise Refused(TableWhy.NOT_AWAY, name=member.name)
        state.seats.give_stand_in(who)
    elif who in match.awaited:
        state.play(bot_move(state, who))
    else:
        raise Refused(TableWhy.NOT_AWAITED, name=member.name)
