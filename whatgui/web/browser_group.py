"""All the browsers at one table, with no I/O."""

from base64 import b32encode
from collections.abc import Callable
from contextlib import suppress
from hmac import compare_digest

from whatgui.net import ports
from whatgui.net.address import parse_address
from whatgui.presenter import page_shell
from whatgui.presenter.language import Language
from whatgui.rules.refusal import Refused
from whatgui.table.laptop import Laptop
from whatgui.table.protocol.fields import BROWSER
from whatgui.table.protocol.rate_limit import RateLimiter
from whatgui.table.protocol.snapshot import Table
from whatgui.web.browser import Browser
from whatgui.web.channel import Channel
from whatgui.web.limits import MAX_BROWSERS, PING_INTERVAL, UNSEATED_RATE
from whatgui.web.messages import Bye

_INVITATION_LENGTH = 10
"""50 bits, which still fits the smallest QR code that an address needs."""
_PORTS_TRIED = 3
"""At each laptop. It takes a later one only if several tables share the computer."""


class BrowserGroup:
    """Makes a `Browser` for each WebSocket, and holds the invitation that the QR code carries."""

    def __init__(self, laptop: Laptop, entropy: Callable[[], bytes]) -> None:
        """The laptop must be hosting. Close the group when it stops."""
        assert laptop.table
        self.laptop = laptop
        self.other_hosts: tuple[str, ...] = ()
        """Where a page should look for the table if this laptop goes silent."""
        self._entropy = entropy
        self._table = laptop.table
        self._addresses: list[str] = []
        self._browsers: list[Browser] = []
        self._members: set[str] = set()
        self._leaving: set[str] = set()
        self._now = self._next_ping = 0.0
        self._unseated = RateLimiter(UNSEATED_RATE, 0.0)
        self.invitation = self._new_invitation()
        self.follow_members()

    @property
    def table(self) -> Table:
        self._table = self.laptop.table or self._table
        return self._table

    def connect(self, channel: Channel, accept_language: str) -> Browser:
        if len(self._browsers) >= MAX_BROWSERS:
            # There are more places than seats, so somebody has none.
            min(self._browsers, key=lambda browser: browser.guest is not None).hang_up()
        browser = Browser(self, channel, accept_language)
        self._browsers.append(browser)
        return browser

    def tick(self, now: float) -> None:
        self._now = now
        self.follow_members()
        pinging = now >= self._next_ping
        if pinging:
            self._next_ping = now + PING_INTERVAL
        for browser in tuple(self._browsers):
            browser.follow_table()
            if pinging:
                browser.ping()

    def close(self, reason: Callable[[Language], str] | None = None) -> None:
        """With no `reason`, the pages take it that the host is lost, and look for the next."""
        for browser in tuple(self._browsers):
            browser.hang_up(Bye(reason(browser.language), retry=True) if reason else None)

    def has_time_for_stranger(self) -> bool:
        """Counts a message from a browser without a seat, so that a crowd cannot slow the game."""
        return self._unseated.take(self._now)

    def accepts(self, invitation: str) -> bool:
        self.follow_members()
        return compare_digest(invitation.encode(), self.invitation.encode())

    def displace(self, key: str) -> None:
        """A newer tab has come with this token."""
        for browser in [each for each in self._browsers if each.key == key]:
            browser.hang_up(Bye(page_shell.open_elsewhere(browser.language), retry=False))

    def note_leaving(self, id: str) -> None:
        if id in self._members:
            self._leaving.add(id)

    def forget(self, browser: Browser) -> None:
        self._browsers.remove(browser)

    def follow_members(self) -> None:
        table = self.table
        members = {each.id for each in table.members if each.device == BROWSER and not each.gone}
        if self._members - members - self._leaving:
            # Or whoever was removed could walk straight back in.
            self.invitation = self._new_invitation()
        self._members, self._leaving = members, self._leaving & members
        # This laptop's own too, because it may come back at another of them.
        if (addresses := table.addresses_but("")) != self._addresses:
            self._addresses, self.other_hosts = addresses, _page_addresses(addresses)

    def _new_invitation(self) -> str:
        return b32encode(self._entropy()).decode().lower()[:_INVITATION_LENGTH]


def _page_addresses(laptops: list[str]) -> tuple[str, ...]:
    """Each laptop named its own address, so it is parsed before a page is sent there."""
    found: list[str] = []
    for laptop in laptops:
        with suppress(Refused):
            ip, usual = parse_address(laptop)
            tried = ports.for_browsers(usual or ports.DEFAULT_PORT)[:_PORTS_TRIED]
            found += [f"{ip}:{port}" for port in tried if port != ports.ANY]
    return tuple(dict.fromkeys(found))
