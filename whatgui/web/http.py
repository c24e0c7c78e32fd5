"""One HTTP request and its answer, with no I/O. Every response ends its connection."""

from collections.abc import Collection, Sequence
from http import HTTPStatus
from typing import NamedTuple

import h11

from whatgui.web.files import static_file
from whatgui.web.limits import MAX_REQUEST

SOCKET_PATH = "/socket"
FIND_PATH = "/find/"
"""With a table's id after it, this is a picture if that table is here. See js/finder.js."""

_FOUND = "/art/icon.png"
# Safari before 15.4 does not count a WebSocket as 'self', so its address is spelt out. The only
# thing that may come from another host is the picture that says where the table has moved to.
_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; font-src 'self'; "
    f"img-src 'self' http://*:*{FIND_PATH}; connect-src ws://{{host}}; base-uri 'none'; "
    "form-action 'none'; frame-ancestors 'none'; require-trusted-types-for 'script'"
)

Headers = Sequence[tuple[str, str]]


class Upgrade(NamedTuple):
    """A request for a WebSocket, from our own page."""

    headers: list[tuple[bytes, bytes]]
    early_data: bytes
    """What came after the request."""

    @property
    def accept_language(self) -> str:
        return dict(self.headers).get(b"accept-language", b"").decode("latin-1")


class HttpExchange:
    """Reads a request as it arrives, and decides what to answer."""

    def __init__(self, hosts: Collection[str], table: str) -> None:
        """`hosts` are the values of the Host header that name this server."""
        self._hosts = hosts
        self._table = table
        self._parser = h11.Connection(h11.SERVER, max_incomplete_event_size=MAX_REQUEST)
        self._received = 0

    def receive(self, data: bytes) -> bytes | Upgrade | None:
        """The whole response, or an upgrade. None while the request is incomplete."""
        self._received += len(data)
        if self._received > MAX_REQUEST:
            return refusal(HTTPStatus.REQUEST_HEADER_FIELDS_TOO_LARGE)
        self._parser.receive_data(data)
        try:
            request = self._parser.next_event()
        except h11.RemoteProtocolError:
            return refusal(HTTPStatus.BAD_REQUEST)
        return self._answer(request) if isinstance(request, h11.Request) else None

    def _answer(self, request: h11.Request) -> bytes | Upgrade:
        headers = list(request.headers)

        def values(name: bytes) -> list[str]:
            return [value.decode("latin-1") for key, value in headers if key == name]

        # Another site can point its own name at this address, or call it from a guest's browser.
        host, origins = "".join(values(b"host")).lower(), values(b"origin")
        if host not in self._hosts or origins not in ([], [f"http://{host}"]):
            return refusal(HTTPStatus.FORBIDDEN)
        if request.method not in (b"GET", b"HEAD"):
            return refusal(HTTPStatus.METHOD_NOT_ALLOWED, [("Allow", "GET, HEAD")])
        if values(b"transfer-encoding") or values(b"content-length") not in ([], ["0"]):
            return refusal(HTTPStatus.REQUEST_ENTITY_TOO_LARGE)

        path = request.target.decode("latin-1").partition("?")[0]
        if path == SOCKET_PATH and request.method == b"GET":
            early_data = self._parser.trailing_data[0]
            return Upgrade(headers, early_data) if origins else refusal(HTTPStatus.FORBIDDEN)
        found = path == FIND_PATH + self._table
        if not (file := static_file(_FOUND if found else path)):
            return refusal(HTTPStatus.NOT_FOUND)
        unchanged = file.etag in values(b"if-none-match")
        head = _head(
            HTTPStatus.NOT_MODIFIED if unchanged else HTTPStatus.OK,
            len(file.body),
            [
                ("Content-Type", file.content_type),
                ("Content-Security-Policy", _POLICY.format(host=host)),
                ("Cross-Origin-Resource-Policy", "cross-origin" if found else "same-origin"),
                ("Referrer-Policy", "no-referrer"),
                ("Cache-Control", "no-cache"),
                ("ETag", file.etag),
            ],
        )
        return head if unchanged or request.method == b"HEAD" else head + file.body


def refusal(status: HTTPStatus, headers: Headers = ()) -> bytes:
    """A whole response. It repeats nothing from the request."""
    body = f"{status.value} {status.phrase}\n".encode()
    plain = [("Content-Type", "text/plain"), ("Content-Security-Policy", "default-src 'none'")]
    return _head(status, len(body), [*plain, *headers]) + body


def _head(status: HTTPStatus, length: int, headers: Headers) -> bytes:
    always = [
        ("Content-Length", str(length)),
        ("Connection", "close"),
        ("X-Content-Type-Options", "nosniff"),
    ]
    response = h11.Response(status_code=status, reason=status.phrase, headers=[*headers, *always])
    return h11.Connection(h11.SERVER).send(response)
