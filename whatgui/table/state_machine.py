"""Where a laptop stands, and every way in which that can change.

    state         has                          is connected to
    SEEKING       nothing                      the tables nearby
    SEATED        a guest, connected           its host
    CUT_OFF       a guest, disconnected        its host and any rival; it follows the strongest
    CLAIMING      a guest, and a claim         its host and any rival, until it wins or gives way
    HOSTING       a host, and usually a guest  any rival, which it looks for while a player is away
    HANDING_OVER  a host, a guest and an heir  the heir, until it is found hosting or time runs out
    FINISHED      a guest, and a result        nobody: the game is over, and its host has exited

A rival is another laptop that hosts, or claims, the same table.
"""

import logging
from collections.abc import Callable
from enum import Enum, auto
from typing import Any

from whatgui.rules.refusal import Refused
from whatgui.table.environment import Address, Environment
from whatgui.table.events import Events
from whatgui.table.failover.claim import restore
from whatgui.table.failover.hand_over import HandOver
from whatgui.table.guest.guest import Guest
from whatgui.table.guest.store import GuestStore, SavedSeat
from whatgui.table.host import saves
from whatgui.table.host.config import HostConfig
from whatgui.table.host.table_state import TableState
from whatgui.table.protocol import messages as m
from whatgui.table.protocol.lineage import Lineage
from whatgui.table.protocol.refusals import Refusal, TableWhy
from whatgui.table.protocol.snapshot import Table
from whatgui.table.server import ServerEvents, TableServer

log = logging.getLogger(__name__)


class LaptopState(Enum):
    SEEKING = auto()
    SEATED = auto()
    CUT_OFF = auto()
    CLAIMING = auto()
    HOSTING = auto()
    HANDING_OVER = auto()
    FINISHED = auto()


TRANSITIONS = {
    LaptopState.SEEKING: {LaptopState.SEATED, LaptopState.CUT_OFF, LaptopState.HOSTING},
    LaptopState.SEATED: {LaptopState.SEEKING, LaptopState.CUT_OFF, LaptopState.FINISHED},
    LaptopState.CUT_OFF: {
        LaptopState.SEEKING,
        LaptopState.SEATED,
        LaptopState.CLAIMING,
        LaptopState.FINISHED,
    },
    LaptopState.CLAIMING: {
        LaptopState.SEEKING,
        LaptopState.SEATED,
        LaptopState.CUT_OFF,
        LaptopState.HOSTING,
        LaptopState.FINISHED,
    },
    LaptopState.HOSTING: {LaptopState.SEEKING, LaptopState.CUT_OFF, LaptopState.HANDING_OVER},
    LaptopState.HANDING_OVER: {LaptopState.SEEKING, LaptopState.HOSTING},
    LaptopState.FINISHED: {LaptopState.SEEKING},
}


class StateMachine:
    """Owns the laptop's state, its guest and its server. Nothing else changes them."""

    def __init__(
        self,
        env: Environment,
        config: HostConfig,
        store: GuestStore,
        events: Events,
        send_to_host: Callable[[m.Up], None],
        server_events: ServerEvents,
    ) -> None:
        self._env = env
        self._config = config
        self._store = store
        self._events = events
        self._send_to_host = send_to_host
        self._server_events = server_events
        self._state = LaptopState.SEEKING
        self._guest: Guest | None = None
        self._server: TableServer | None = None
        self._hand_over: HandOver | None = None

    @property
    def state(self) -> LaptopState:
        return self._state

    @property
    def guest(self) -> Guest | None:
        return self._guest

    @property
    def server(self) -> TableServer | None:
        return self._server

    @property
    def hand_over(self) -> HandOver | None:
        return self._hand_over if self._state is LaptopState.HANDING_OVER else None

    @property
    def is_host(self) -> bool:
        return self._state in (LaptopState.HOSTING, LaptopState.HANDING_OVER)

    @property
    def is_alone_in_lobby(self) -> bool:
        """Whether this laptop hosts a table that it could close with no loss to anybody."""
        table = self._guest.table if self._guest and self._state is LaptopState.HOSTING else None
        if not table or table.match:
            return False
        return all(member.bot or member.id == table.host for member in table.members)

    @property
    def table(self) -> Table | None:
        return self._guest.table if self._guest else self._server.table if self._server else None

    def host(self, table: TableState, name: str, *, resumed: bool = False) -> None:
        """Open a new table, or a saved one. Raises Refused."""
        self._server = server = self._open_server(table.record.id, name)
        self._enter(LaptopState.HOSTING)
        server.start_host(table, resumed=resumed)

    def return_to_seat(self, seat: SavedSeat) -> None:
        """Go back to a saved seat, and wait there for its host."""
        self._guest = self._new_guest(seat)
        self._enter(LaptopState.CUT_OFF)

    def receive_update(self, update: m.Update, view: Any, addresses: tuple[Address, ...]) -> None:
        """Sit down at that table, or stay seated at it."""
        table, saved = update.table, self._store.seat
        if not self._guest:
            returning = saved if saved and saved.table.id == table.id else None
            self._guest = self._new_guest(returning or SavedSeat(table, update.view))
        if self._state is not LaptopState.SEATED and not self.is_host:
            self._close_server(m.Farewell())
            saves.retire(self._env, table.id, table.own_lineage)
            self._enter(LaptopState.SEATED)
        self._guest.on_update(update, view, addresses)

    def lose_host(self) -> None:
        assert self._guest
        if self._state is LaptopState.SEATED:
            self._enter(LaptopState.CUT_OFF)
        self._guest.disconnect()

    def claim(self, checkpoint: Table, name: str, *, insist: bool) -> None:
        """Start a take-over or, insisting, complete it without the others. Raises Refused."""
        log.info("Taking over table %s", checkpoint.id)
        if not self._server:
            restore(self._env, self._store, checkpoint)  # Fail now, before any port is opened.
            self._server = self._open_server(checkpoint.id, name)
            self._enter(LaptopState.CLAIMING)
            self._server.start_claim(self._store, checkpoint)
        self.complete_claim(insist=insist)

    def complete_claim(self, *, insist: bool = False) -> None:
        """Become the host, if enough players back the claim."""
        claim = self._server.claim if self._server else None
        if self._server and claim and (insist or claim.has_majority):
            table = claim.table_state()
            self._enter(LaptopState.HOSTING)
            self._server.start_host(table)

    def give_way(self, winner: Lineage) -> None:
        """Stop hosting or claiming, because a rival is stronger."""
        assert self._server
        table = self._server.table
        self._close_server(m.Farewell())
        self._enter(LaptopState.CUT_OFF if self._guest else LaptopState.SEEKING)
        if self._guest:
            self._guest.disconnect()
        elif not table.member(self._env.key):
            saves.retire(self._env, table.id, winner)
            self._events.dismissed.emit(Refusal.of(TableWhy.TABLE_MOVED))

    def begin_hand_over(self, heir: str) -> None:
        """Raises Refused."""
        assert self._server
        table = self._server.table
        member = table.member(heir)
        if not (member and member.can_host) or heir == self._env.key:
            raise Refused(TableWhy.NO_SUCH_PLAYER)
        self._hand_over = HandOver(heir, table, self._env.now)
        self._enter(LaptopState.HANDING_OVER)
        self.remind_heir()

    def remind_heir(self) -> None:
        if self.hand_over and self._server and self._server.host:
            self._server.host.offer_table(self.hand_over.heir)

    def complete_hand_over(self) -> None:
        assert self._server and self._hand_over
        table = self._server.table
        self.leave(m.Farewell(self._hand_over.heir), forget_seat=True)
        saves.discard(self._env, table)
        self._events.handed_over.emit()

    def cancel_hand_over(self) -> None:
        assert self._server and self._server.host and self._hand_over
        heir = self._server.table.member(self._hand_over.heir)
        self._server.host.play_on()
        self._enter(LaptopState.HOSTING)
        name = heir.name if heir else ""
        self._events.answered.emit(Refusal.of(TableWhy.HAND_OVER_FAILED, name=name))

    def stay_for_result(self) -> None:
        self._close_server(m.Farewell())
        self._enter(LaptopState.FINISHED)

    def leave(self, farewell: m.Farewell, *, forget_seat: bool) -> None:
        self._close_server(farewell)
        if forget_seat:
            self._store.clear()
        self._guest = None
        self._enter(LaptopState.SEEKING)

    def _enter(self, state: LaptopState) -> None:
        if state is not self._state:
            assert state in TRANSITIONS[self._state], f"{self._state} cannot become {state}"
            log.debug("%s becomes %s", self._state, state)
            self._state = state

    def _new_guest(self, seat: SavedSeat) -> Guest:
        return Guest(self._env, self._store, self._events, self._send_to_host, seat)

    def _open_server(self, table: str, name: str) -> TableServer:
        return TableServer(self._env, table, name, self._config, self._server_events)

    def _close_server(self, farewell: m.Farewell) -> None:
        server, self._server = self._server, None
        if server:
            server.close(farewell)
