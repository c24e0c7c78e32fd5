"""All that a host sends. A seat's secrets are kept from the others here, in `_update`."""

from collections.abc import Callable, Mapping

from msgspec.structs import replace

from whatgui.table.host.join_queue import JoinQueue
from whatgui.table.host.peers import Peers
from whatgui.table.host.table_state import TableState
from whatgui.table.host.timers import Timers
from whatgui.table.protocol import limits
from whatgui.table.protocol import messages as m
from whatgui.table.protocol.capabilities import SIGNALS
from whatgui.table.protocol.rank import HostStatus
from whatgui.table.protocol.snapshot import NOTHING, Table, Visitor
from whatgui.table.protocol.unknown_fields import put_back

Send = Callable[[Mapping[str, bytes]], None]
"""Takes a frame for each key."""


class Publisher:
    """Builds each laptop's update from the table's state, and numbers the updates."""

    def __init__(
        self,
        state: TableState,
        queue: JoinQueue,
        timers: Timers,
        peers: Peers,
        status: Callable[[], HostStatus],
        send: Send,
    ) -> None:
        self._state = state
        self._queue = queue
        self._timers = timers
        self._peers = peers
        self._get_status = status
        self._status = HostStatus()
        self._send = send
        self._visitors: tuple[Visitor, ...] = ()
        self._public_side_view = NOTHING
        self.seq = 0
        self.table: Table = state.snapshot()
        """As it was last sent."""

    def send(self, key: str, message: m.Down) -> None:
        self._send({key: m.encode(message)})

    def send_to_all(self, message: m.Down) -> None:
        self._send(dict.fromkeys(self._state.seats.laptops(), m.encode(message)))

    def publish(self) -> None:
        """Update every laptop, so that the traffic does not show whose view has changed."""
        was_playing = self.table.playing
        self.seq += 1
        self._visitors = self._queue.visitors
        self._take_snapshot()
        laptops = self._state.seats.laptops()
        self._send({key: put_back(m.encode(self._update(key))) for key in laptops})
        if was_playing and not self.table.playing and (match := self._state.match):
            self._send(dict.fromkeys(laptops, _within_limit(match.history(0, pool=False))))

    def send_update(self, key: str) -> None:
        self._take_snapshot()
        self._send({key: put_back(m.encode(self._update(key)))})

    def send_history(self, key: str, wanted: m.HistoryRequest) -> None:
        if match := self._state.match:
            self._send({key: _within_limit(match.history(wanted.after_round, pool=wanted.pool))})

    def send_visitors(self) -> None:
        """Tell the host's own player who is at the door, if that has changed."""
        visitors, own = self._queue.visitors, self._state.host
        if visitors != self._visitors and self._state.seats.has(own):
            self._visitors = visitors
            self.send_update(own)

    def _take_snapshot(self) -> None:
        self._timers.advance()
        self._status = self._get_status()
        self.table = self._state.snapshot(self._timers.countdown())
        self._public_side_view = self._state.match.side_view(None) if self._state.match else NOTHING
        if self.table.match and self._timers.holding:
            self.table = replace(self.table, match=replace(self.table.match, held=True))

    def _update(self, key: str) -> m.Update:
        """The one place where a view leaves the host: each key gets its own seat's, no other."""
        state, match = self._state, self._state.match
        own = key == state.host
        signalling = match if SIGNALS in state.seats[key].capabilities else None
        return m.Update(
            seq=self.seq,
            table=self.table,
            accepted=state.last_accepted(key),
            view=match.view(match.seat_of(key)) if match else NOTHING,
            slipped=state.slipped_by(key),
            door=self._visitors if own else (),
            public_view=match.view(None) if match and own else NOTHING,
            side_view=signalling.side_view(key) if signalling else NOTHING,
            public_side_view=self._public_side_view if signalling else NOTHING,
            bot_moves=match.bot_moves(key) if match else (),
            status=self._status,
            instance=self._peers[key].instance or "",
        )


def _within_limit(history: m.MatchHistory) -> bytes:
    """Leave out a proof that is too large to send, so that the rest still arrives."""
    frame = m.encode(history)
    return frame if len(frame) <= limits.MAX_FRAME_DOWN else m.encode(replace(history, proof=None))
