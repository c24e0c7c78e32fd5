"""Carrying out requests. Each either changes the party, or raises Refused and changes nothing."""

from typing import assert_never

from msgspec import Raw

from whatgui.rules.contract import LastRound, Move
from whatgui.rules.refusal import Refused
from whatgui.table.host.join_queue import JoinQueue
from whatgui.table.host.match import RunningMatch
from whatgui.table.host.table_state import TableState
from whatgui.table.host.timers import bot_move
from whatgui.table.protocol import requests as r
from whatgui.table.protocol.messages import encode
from whatgui.table.protocol.plans import checked
from whatgui.table.protocol.refusals import TableWhy


def carry_out(party: TableState, doorway: JoinQueue, key: str, body: r.Body) -> None:
    if isinstance(body, r.Play):
        match = _asking(party, body.prompt)
        if (seat := match.seat_of(key)) is None:
            raise Refused(TableWhy.WATCHING)
        party.play(Move(seat, body.action))
    elif isinstance(body, r.Offer):
        if party.running.terms.id != body.match:
            raise Refused(TableWhy.TOO_LATE)
        party.running.offer(key, body.randomness)
    elif isinstance(body, r.SlipIn):
        party.slip_in(key, body.questions)
    elif key != party.env.key:
        raise Refused(TableWhy.HOST_ONLY)
    elif isinstance(body, r.DoorOrder):
        _mind_the_door(party, doorway, body)
    elif isinstance(body, r.SeatOrder):
        _mind_the_seats(party, body)
        if isinstance(body, r.Remove):
            doorway.forget(body.who)  # And with it, any invitation to come back.
    else:
        _mind_the_game(party, body)


def _asking(party: TableState, prompt: str) -> RunningMatch:
    match = party.match or party.running
    if prompt != match.prompt:
        raise Refused(TableWhy.TOO_LATE)
    return match


def _mind_the_door(party: TableState, doorway: JoinQueue, order: r.DoorOrder) -> None:
    if not (visitor := doorway.get(order.who)):
        raise Refused(TableWhy.NO_SUCH_PLAYER)
    if isinstance(order, r.TurnAway):
        doorway.turn_away(visitor.key, Refused(TableWhy.TURNED_AWAY))
    elif visitor.knocking:
        party.seats.add(visitor.key, visitor.name, visitor.colour, watcher=visitor.wish == "watch")
        doorway.forget(visitor.key)
    elif isinstance(order, r.Invite):
        doorway.invite(visitor.key)
    else:
        raise Refused(TableWhy.NOT_KNOCKING)


def _mind_the_seats(party: TableState, order: r.SeatOrder) -> None:
    match order:
        case r.Remove(who):
            if who == party.env.key:
                raise Refused(TableWhy.NOT_THE_HOST)
            party.remove(who)
        case r.AddBot(level):
            party.seats.add_bot(f"bot-{party.env.new_id()}", level)
        case r.SetLevel(who, level):
            _need_bot(party, who)
            party.seats.change(who, bot=level)
        case r.Arrange(order=clockwise):
            party.seats.arrange(clockwise)
        case r.GiveSeat(who, instead_of):
            _give_seat(party, who, instead_of)
        case r.StrikeName(who):
            party.seats.strike_name(who)
        case _:
            assert_never(order)


def _need_bot(party: TableState, id: str) -> None:
    if not party.seats[id].bot:
        raise Refused(TableWhy.CANNOT_SEAT)


def _give_seat(party: TableState, who: str, instead_of: str | None) -> None:
    match = party.match
    taken = [*match.terms.seats, *match.terms.joining] if match else []
    if party.seats[who].bot or who in taken or (instead_of in taken and not party.playing):
        raise Refused(TableWhy.TOO_LATE)
    if instead_of:
        _need_bot(party, instead_of)
        party.seats.promote(who, instead_of)
        if match and (seat := match.seat_of(instead_of)) is not None:
            match.terms.seats[seat] = who
    elif match := party.playing:
        if not match.game.admit:
            raise Refused(TableWhy.CANNOT_SEAT)
        if len(taken) + 1 not in match.game.players:
            raise Refused(TableWhy.NO_SEAT_LEFT)
        party.seats.promote(who)
        match.terms.joining.append(who)
    else:
        party.seats.promote(who)


def _mind_the_game(party: TableState, order: r.GameOrder) -> None:
    match order:
        case r.SetPlan(plan):
            party.books.plan = checked(plan)
        case r.Start():
            party.start()
        case r.ToLobby():
            party.to_lobby()
        case r.Pause(paused):
            if not party.running.state:
                raise Refused(TableWhy.NO_GAME)
            party.running.terms.paused = paused
        case r.StandIn(who, until_back):
            _stand_in(party, who, until_back=until_back)
        case r.EndAfterRound():
            party.play(Move(None, Raw(encode(LastRound()))))
        case r.Overrule(prompt, ruling):
            _asking(party, prompt)
            party.play(Move(None, ruling))
        case _:
            assert_never(order)


def _stand_in(party: TableState, who: str, *, until_back: bool) -> None:
    match, member = party.running, party.seats[who]
    if until_back:
        if not member.away:
            raise Refused(TableWhy.NOT_AWAY, name=member.name)
        party.seats.change(who, stand_in=True)
    elif who in match.awaited:
        party.play(bot_move(party, who))
    else:
        raise Refused(TableWhy.NOT_AWAITED, name=member.name)
