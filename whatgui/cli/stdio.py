"""Actions from standard input: one a line, and one at a time."""

import os
import sys
from collections.abc import Iterator
from queue import Empty, Queue
from threading import Thread
from typing import TypeVar

import msgspec
from msgspec import Raw
from PySide6.QtCore import QObject, Qt, Signal

from whatgui.rules.contract import Move, Seat
from whatgui.rules.refusal import Refused, Why
from whatgui.table.guest.guest import Guest
from whatgui.table.laptop import Laptop
from whatgui.table.protocol.refusals import Refusal, TableWhy

T = TypeVar("T")
_MAX_LINE = 64 * 1024


class _LineHeader(msgspec.Struct):
    type: str
    insist: bool = False


class _Keep(msgspec.Struct):
    ours: bool


class _HandOver(msgspec.Struct):
    seat: Seat


class StdinActions(QObject):
    """Plays each line of standard input once the one before it has been answered."""

    _arrived = Signal()

    def __init__(self, laptop: Laptop) -> None:
        super().__init__()
        self._laptop = laptop
        self._lines: Queue[bytes] = Queue(maxsize=64)
        self._arrived.connect(self._play_queued, Qt.ConnectionType.QueuedConnection)
        laptop.events.changed.connect(self._arrived.emit)
        # With standard input closed, descriptor 0 has been given to something else.
        if sys.stdin:
            # A thread, because Windows cannot wait on a pipe and sockets together.
            Thread(target=self._read, daemon=True).start()

    def _read(self) -> None:
        for line in _lines():
            self._lines.put(line)
            self._arrived.emit()

    def _play_queued(self) -> None:
        while (guest := self._laptop.guest) and _ready(guest) and not self._laptop.handing_over_to:
            try:
                self._act(guest, self._lines.get_nowait())
            except Empty:
                return
            except Refused as refused:
                self._laptop.events.answered.emit(Refusal.caught(refused))

    def _act(self, guest: Guest, line: bytes) -> None:
        if len(line) > _MAX_LINE:
            raise Refused(TableWhy.TOO_BIG)
        head = _decoded(line, _LineHeader)
        if head.type == "take_over":
            self._laptop.take_over(insist=head.insist)
        elif head.type == "keep":
            self._laptop.settle_conflict(keep_ours=_decoded(line, _Keep).ours)
        elif head.type == "hand_over":
            self._hand_over(guest, _decoded(line, _HandOver).seat)
        else:
            guest.play(guest.game.read(Move(0, Raw(line))))

    def _hand_over(self, guest: Guest, seat: int) -> None:
        if not self._laptop.is_host:
            raise Refused(TableWhy.HOST_ONLY)
        if seat >= len(guest.table.seated):
            raise Refused(Why.NO_SUCH_SEAT)
        self._laptop.leave(guest.table.seated[seat].id)


def _decoded(line: bytes, kind: type[T]) -> T:
    try:
        return msgspec.json.decode(line, type=kind)
    except (ValueError, RecursionError) as error:
        raise Refused(Why.MALFORMED, problem=error) from None


def _ready(guest: Guest) -> bool:
    """While the link is lost, lines are taken at once: to be refused, or to take over."""
    dealing = guest.table.match is not None and not guest.view
    return not guest.connected or not (guest.busy or dealing)


def _lines() -> Iterator[bytes]:
    """Read without Python's buffer, whose lock a blocked thread would hold at exit."""
    rest = b""
    try:
        while chunk := os.read(0, _MAX_LINE):
            *whole, rest = (rest + chunk).split(b"\n")
            yield from (line.removeprefix(b"\xef\xbb\xbf") for line in whole)
            rest = rest[: _MAX_LINE + 1]
    except OSError:
        pass
    if rest:
        yield rest
