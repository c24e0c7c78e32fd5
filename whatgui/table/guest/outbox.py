"""A guest's requests: sent one at a time, and again and again until the host has answered."""

from collections import deque
from collections.abc import Callable

from whatgui.table.protocol.messages import Request
from whatgui.table.protocol.requests import Body


class Outbox:
    def __init__(
        self, send: Callable[[Request], None], on_first_send: Callable[[Body], None], leap: int
    ) -> None:
        """Numbers start `leap` ahead, clear of any that an earlier process left on its way."""
        self._leap = leap
        self._send = send
        self._on_first_send = on_first_send
        self._waiting: deque[Body] = deque()
        self._out: Request | None = None
        self._number = 0

    def __contains__(self, body: Body) -> bool:
        return body in self._waiting or (self._out is not None and self._out.body == body)

    def __bool__(self) -> bool:
        return self._out is not None or bool(self._waiting)

    def put(self, body: Body) -> None:
        self._waiting.append(body)
        self.send_next()

    def send_next(self) -> None:
        if self._waiting and not self._out:
            self._number += 1
            self._out = Request(self._number, self._waiting.popleft())
            self._on_first_send(self._out.body)
            self._send(self._out)

    def resend(self) -> None:
        if self._out:
            self._send(self._out)

    def accepted(self, number: int) -> Body | None:
        """That is the latest request that the host has applied. Returns what this settles."""
        self._number, self._leap = max(self._number, number) + self._leap, 0
        if self._out and self._out.number < number:
            self._number += 1
            self._out = Request(self._number, self._out.body)
        return self._settle() if self._out and self._out.number == number else None

    def denied(self, number: int) -> Body | None:
        return self._settle() if self._out and self._out.number == number else None

    def abandon(self) -> list[Body]:
        """Give up on everything, because it was meant for another host."""
        bodies = [*([self._settle()] if self._out else []), *self._waiting]
        self._waiting.clear()
        return bodies

    def _settle(self) -> Body:
        assert self._out
        body, self._out = self._out.body, None
        return body
