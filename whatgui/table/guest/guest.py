"""One player's seat: all that they may know, and the way to act."""

from collections.abc import Callable
from functools import partial
from typing import Any

import msgspec
from msgspec import Raw
from msgspec.structs import replace

from whatgui.rules.catalog import games
from whatgui.rules.contract import AnyGame, BaseAction, BaseSignal
from whatgui.rules.questions import Question
from whatgui.table.environment import Address, Environment
from whatgui.table.events import Events
from whatgui.table.guest.dice_audit import DiceAudit
from whatgui.table.guest.match_log import MatchLog
from whatgui.table.guest.outbox import Outbox
from whatgui.table.guest.store import Draft, GuestStore, SavedSeat
from whatgui.table.keepsake import Keepsake
from whatgui.table.protocol import limits, plans
from whatgui.table.protocol import messages as m
from whatgui.table.protocol import requests as r
from whatgui.table.protocol.fields import BROWSER
from whatgui.table.protocol.refusals import Refusal, TableWhy
from whatgui.table.protocol.snapshot import NOTHING, Member, Plan, Table, Visitor


class Guest:
    """Holds the latest update, sends the player's requests, and reports both as events.

    `SeatSession` documents the part of it that a window uses.
    """

    def __init__(
        self,
        env: Environment,
        store: GuestStore,
        events: Events,
        send: Callable[[m.Up], None],
        saved: SavedSeat,
    ) -> None:
        self._env = env
        self._store = store
        self._events = events
        self._send = send
        self._audit = DiceAudit(env, store)
        self._log = MatchLog(store, self._audit, may_take_over=env.device != BROWSER)
        self._outbox = Outbox(
            self._send_request, self._on_first_send, skip=int.from_bytes(env.entropy()[:3])
        )
        self._updated_at = env.now()
        self._last_shown: object = None
        self._last_saved: object = None
        self._public_view = NOTHING
        self._plan_as_sent: Plan | None = None
        self._plan = saved.table.plan

        self.table: Table = saved.table
        self.host_addresses = saved.addresses
        self.view: Any = m.read_view(saved.table, saved.view)
        self.side_view: Any = None
        self.public_side_view: Any = None
        self.bot_moves: tuple[str, ...] = ()
        self.seq = 0
        self.connected = False
        self.door: tuple[Visitor, ...] = ()
        self.slipped: tuple[Question, ...] = saved.slipped

    @property
    def me(self) -> Member:
        member = self.table.member(self._env.key)
        assert member
        return member

    @property
    def seat(self) -> int | None:
        seats = self.table.match.seats if self.table.match else ()
        return seats.index(self._env.key) if self._env.key in seats else None

    @property
    def game(self) -> AnyGame:
        return games()[self.table.current_game]

    @property
    def public_view(self) -> Any:
        return None if self._public_view == NOTHING else m.read_view(self.table, self._public_view)

    @property
    def keepsake(self) -> Keepsake | None:
        return self._log.keepsake

    @property
    def keepsake_so_far(self) -> Keepsake | None:
        return self._log.so_far(self.table, self.seat)

    @property
    def busy(self) -> bool:
        return bool(self._outbox)

    @property
    def seconds_left(self) -> float | None:
        countdown = self.table.match.countdown if self.table.match else None
        if countdown and countdown.running and self.connected:
            return max(countdown.left - (self._env.now() - self._updated_at), 0)
        return countdown.left if countdown else None

    @property
    def draft(self) -> str:
        draft = self._store.draft
        return draft.text if draft.prompt == self._prompt else ""

    @draft.setter
    def draft(self, text: str) -> None:
        self._store.save_draft(Draft(self._prompt, text.encode(errors="ignore").decode()))

    def play(self, action: BaseAction) -> None:
        if not (raw := self._encoded(action)):
            return
        if isinstance(action, BaseSignal) and self.table.match:
            self.request(r.Signal(self.table.match.id, raw))
        elif self.table.match and self.table.match.held:
            self.request(r.MoveOn(self._prompt))  # The move itself is the awaited bot's to make.
        else:
            self.request(r.Play(self._prompt, raw))

    def overrule(self, ruling: BaseAction) -> None:
        if raw := self._encoded(ruling):
            self.request(r.Overrule(self._prompt, raw))

    def request(self, body: r.Body) -> None:
        if not self.connected:
            self._events.answered.emit(Refusal.of(TableWhy.LINK_LOST))
        # A move that is already waiting is dropped, so a double click makes one move.
        elif not (isinstance(body, r.Play) and body in self._outbox) and self._encoded(body):
            self._outbox.put(body)

    def react(self, feeling: m.Feeling) -> None:
        self._send(m.React(feeling))

    def nudge(self) -> None:
        self._send(m.Nudge(self._prompt))

    # The rest is for the laptop that holds this seat.

    def presence(self) -> m.Presence:
        return m.Presence(
            self.me.name,
            self.me.colour,
            "seated",
            seen=self._seen,
            need=self._log.missing(self.table),
            finished=self.keepsake.id if self.keepsake else None,
        )

    def heartbeat(self) -> None:
        self._send(self.presence())
        self._outbox.resend()

    def disconnect(self) -> None:
        self.finish_game()
        if self.connected:
            self.connected = False
            self._events.link.emit(False)

    def on_update(self, update: m.Update, view: Any, addresses: tuple[Address, ...]) -> None:
        """`view` is the update's, decoded."""
        before, was_connected, first = self.table, self.connected, not self._last_saved
        was_missing = was_connected and self._log.missing(before)
        # The same host deals again, and forgets all requests, if it adopts a player's checkpoint.
        new_host = update.table.host != before.host or _was_dealt_again(before, update.table)
        abandoned = self._outbox.abandon() if new_host else []
        set_aside = not update.table.own_lineage.contains(before.own_lineage)
        if set_aside:
            self._store.forget_rounds_after(before.rounds_shared_with(update.table))
        # Slipped-in questions are secret, so the new host's checkpoint did not have them.
        to_slip_in_again = self.slipped if new_host and not update.slipped else ()

        self._adopt(update, view, new_host=new_host)
        self.host_addresses = addresses
        if settled := self._outbox.accepted(update.accepted):
            self._audit.record_accepted(settled)
        self._save(before)
        self._announce(first=first, returned=not was_connected)
        if set_aside:
            self._events.set_aside.emit()

        for body in abandoned:
            self._report_answer(body, Refusal.of(TableWhy.TOO_LATE))
        if settled:
            self._report_answer(settled, None)
        elif not was_connected:
            self._outbox.resend()
        self._outbox.send_next()
        if to_slip_in_again:
            self._outbox.put(r.SlipIn(to_slip_in_again))
        # The host counts this laptop only once it has echoed an update, so echo the first at once.
        newly_missing = not was_missing and self._log.missing(self.table) and self.table.playing
        if newly_missing or not was_connected or self.table.epoch != before.epoch:
            self._send(self.presence())

    def on_denied(self, denied: m.Denied) -> None:
        if body := self._outbox.denied(denied.number):
            self._report_answer(body, denied.refusal)
            self._outbox.send_next()

    def on_history(self, history: m.MatchHistory) -> None:
        match = self.table.match
        if match and history.match == match.id:
            self._log.add_history(history)
            if history.rounds_done == match.round:
                self.finish_game()

    def finish_game(self) -> None:
        """If the game is over, make its keepsake from whatever has arrived."""
        if keepsake := self._log.finish(self.table, self.seat):
            self._send(self.presence())
            self._events.finished.emit(keepsake)

    @property
    def _prompt(self) -> str:
        return self.table.match.prompt if self.table.match else ""

    @property
    def _seen(self) -> tuple[int, int] | None:
        return (self.table.epoch, self.seq) if self.connected else None

    def _send_request(self, request: m.Request) -> None:
        self._send(replace(request, seen=self._seen))

    def _adopt(self, update: m.Update, view: Any, *, new_host: bool) -> None:
        before, earlier = self.table, self.view
        if update.table.plan != self._plan_as_sent:
            self._plan_as_sent, self._plan = update.table.plan, plans.understood(update.table.plan)
        table = replace(update.table, plan=self._plan)
        same_game = table.match and before.match and table.match.id == before.match.id
        if not same_game or new_host:
            self._log.restart()
        self.table, self.view, self.seq, self.connected = table, view, update.seq, True
        self.door, self.slipped, self._public_view = update.door, update.slipped, update.public_view
        self.side_view = m.read_side_view(table, update.side_view)
        self.public_side_view = m.read_side_view(table, update.public_side_view)
        self.bot_moves = update.bot_moves
        self._updated_at = self._env.now()
        if same_game and earlier and view and self.game.remember:
            self.view = self.game.remember(earlier, view)

    def _save(self, before: Table) -> None:
        table, match = self.table, self.table.match
        # The saved seat needs only what changes between rounds, so most moves write nothing.
        seating = match and (match.id, match.round, match.seats, match.joining, match.ending)
        checkpoint = (table.host, table.epoch, table.lineage, table.members, table.plan, seating)
        if (checkpoint, self.slipped) != self._last_saved:
            self._last_saved = checkpoint, self.slipped
            view = Raw(m.encode(self.view))
            self._store.save_seat(SavedSeat(table, view, self.host_addresses, self.slipped))
        if not match:
            return
        self._log.add_snapshot(match)
        if match.question and match.question != (before.match and before.match.question):
            self._env.soon(partial(self._env.library.mark_seen, [match.question]))
        if self.view:
            self._audit.record_view(table, self.seat, self.view)
        elif (offer := self._audit.offer(table)) and offer not in self._outbox:
            self._outbox.put(offer)

    def _announce(self, *, first: bool, returned: bool) -> None:
        if first:
            self._events.seated.emit()
        elif returned:
            self._events.link.emit(True)
        match = self.table.match
        position = self.view and match and (self.table.epoch, match.prompt, match.moves)
        if position and (returned or position != self._last_shown):
            self._last_shown = position
            self._events.shown.emit()

    def _encoded(self, what: msgspec.Struct) -> Raw | None:
        """None, after telling the player why, if it cannot be sent."""
        try:
            data = m.encode(what)
        except (ValueError, OverflowError):
            self._events.answered.emit(Refusal.of(TableWhy.UNREADABLE))
            return None
        if len(data) > limits.MAX_REQUEST:
            self._events.answered.emit(Refusal.of(TableWhy.TOO_BIG))
            return None
        return Raw(data)

    def _report_answer(self, body: r.Body, refusal: Refusal | None) -> None:
        # The player never asked for an offer, so its answer would only confuse them.
        if not isinstance(body, r.Offer):
            self._events.answered.emit(refusal)

    def _on_first_send(self, body: r.Body) -> None:
        self._audit.record_sent(self.table, self.seat, body)


def _was_dealt_again(before: Table, after: Table) -> bool:
    old, new = before.match, after.match
    return bool(old and new and old.id == new.id and old.deal and old.deal != new.deal)
