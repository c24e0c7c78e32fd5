"""A guest's requests: sent one at a time, and again and again until the host has answered."""

from collections import deque
from collections.abc import Callable

from whatgui.table.protocol.messages import Request
from whatgui.table.protocol.requests import Body


class Outbox:
    """Numbers each request, so that the host can tell a resend from a new one."""

    def __init__(
        self, send: Callable[[Request], None], on_first_send: Callable[[Body], None], skip: int
    ) -> None:
        """Numbers start `skip` ahead, so as not to match a request still in flight from before
        a restart.
        """
        self._skip = skip
        self._send = send
        self._on_first_send = on_first_send
        self._waiting: deque[Body] = deque()
        self._in_flight: Request | None = None
        self._number = 0

    def __contains__(self, body: Body) -> bool:
        return body in self._waiting or (
            self._in_flight is not None and self._in_flight.body == body
        )

    def __bool__(self) -> bool:
        return self._in_flight is not None or bool(self._waiting)

    def put(self, body: Body) -> None:
        self._waiting.append(body)
        self.send_next()

    def send_next(self) -> None:
        if self._waiting and not self._in_flight:
            self._number += 1
            self._in_flight = Request(self._number, self._waiting.popleft())
            self._on_first_send(self._in_flight.body)
            self._send(self._in_flight)

    def resend(self) -> None:
        if self._in_flight:
            self._send(self._in_flight)

    def accepted(self, number: int) -> Body | None:
        """That is the latest request that the host has applied. Returns what this settles."""
        self._number, self._skip = max(self._number, number) + self._skip, 0
        if self._in_flight and self._in_flight.number < number:
            self._number += 1
            self._in_flight = Request(self._number, self._in_flight.body)
        return self._settle() if self._in_flight and self._in_flight.number == number else None

    def denied(self, number: int) -> Body | None:
        return self._settle() if self._in_flight and self._in_flight.number == number else None

    def abandon(self) -> list[Body]:
        """Give up on everything, because it was meant for another host."""
        bodies = [*([self._settle()] if self._in_flight else []), *self._waiting]
        self._waiting.clear()
        return bodies

    def _settle(self) -> Body:
        assert self._in_flight
        body, self._in_flight = self._in_flight.body, None
        return body
