"""Runs the web server for as long as this laptop hosts a table with phones switched on."""

import secrets
from collections.abc import Callable
from time import monotonic
from typing import TYPE_CHECKING

from whatgui.net import ports
from whatgui.table.events import Event
from whatgui.table.laptop import Laptop

if TYPE_CHECKING:
    from whatgui.presenter.language import Language
    from whatgui.web.browser_group import BrowserGroup
    from whatgui.web.server import WebServer


class BrowserService:
    """Starts and stops the server. It is the window's `BrowserAccess`.

    The server and the pages are imported when first needed, so that they do not slow the start.
    """

    def __init__(self, laptop: Laptop, usual_port: int, *, enabled: bool) -> None:
        self.changed: Event[()] = Event()
        self.enabled = enabled
        self.address = ""
        self.url = ""
        self.group: BrowserGroup | None = None
        self._laptop = laptop
        self._usual_port = usual_port
        self._server: WebServer | None = None
        self._handing_over = False
        laptop.events.changed.connect(self._follow_laptop)

    def set_enabled(self, enabled: bool) -> None:
        self.enabled = enabled
        self.tick()
        self.changed.emit()

    def tick(self) -> None:
        self._follow_laptop()
        if self._server and self.group:
            self._server.tick()
            self.group.tick(monotonic())
            self._listen()

    def close(self) -> None:
        """The process is ending, and may resume. The pages wait for it, or for the next host."""
        self._laptop.events.changed.disconnect(self._follow_laptop)
        self._stop(None)

    def _follow_laptop(self) -> None:
        laptop = self._laptop
        wanted = laptop.table.id if self.enabled and laptop.is_host and laptop.table else None
        if self._server and self._server.table != wanted:
            self._stop(self._reason_for_stopping(self._server.table))
        if wanted and not self._server:
            self._start(wanted)
        self._handing_over = laptop.handing_over_to is not None

    def _reason_for_stopping(self, served: str) -> "Callable[[Language], str] | None":
        """None if the table goes on at another laptop."""
        from whatgui.presenter import page_shell

        if not self.enabled:
            return page_shell.switched_off
        table = self._laptop.table
        moved = self._handing_over or (table is not None and table.id == served)
        return None if moved else page_shell.table_closed

    def _start(self, table: str) -> None:
        from whatgui.web.browser_group import BrowserGroup
        from whatgui.web.server import WebServer

        self.group = BrowserGroup(self._laptop, secrets.token_bytes)
        self._server = WebServer(table, ports.for_browsers(self._usual_port), self.group.connect)
        self._listen()

    def _stop(self, reason: "Callable[[Language], str] | None") -> None:
        server, group, self._server, self.group = self._server, self.group, None, None
        if server and group:
            group.close(reason)
            server.close()
            self._announce("", "")

    def _listen(self) -> None:
        """At the table's own addresses, so it follows the Wi-Fi and obeys `--interface`."""
        server, group = self._server, self.group
        assert server and group
        ips = [address.ip for address in self._laptop.addresses if server.listen(address.ip)]
        self._announce(f"{ips[0]}:{server.port}" if ips else "", group.invitation)

    def _announce(self, address: str, invitation: str) -> None:
        url = f"http://{address}/#{invitation}" if address else ""
        if url != self.url:
            self.address, self.url = address, url
            self.changed.emit()
