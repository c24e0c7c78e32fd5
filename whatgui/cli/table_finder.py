"""How `join` chooses its table, and when it gives up."""

from time import monotonic

from whatgui.cli.output import CommandError, printable
from whatgui.table.environment import Address
from whatgui.table.laptop import Laptop
from whatgui.table.protocol.refusals import TableWhy
from whatgui.table.status import Listing

SEARCH_TIMEOUT = 15.0
_WAIT_FOR_OTHER_TABLES = 0.4
"""Seconds allowed, after the first reply, for any other table's."""
_VERSION_MISMATCHES = {
    "update_here": "That table runs a newer WhatGUI. Update this laptop to join it.",
    "update_there": "That table runs an older WhatGUI. Its host must update.",
}
_NETWORK_FAULTS = {
    "no_network": TableWhy.NO_NETWORK.value,
    "ipv6_only": TableWhy.IPV6_ONLY.value,
    "no_broadcast": TableWhy.NO_BROADCAST.value,
    "no_route": "This laptop may not send to the network. On macOS, allow Local Network access; "
    "`whatgui doctor` shows how.",
}


class TableFinder:
    """Watches the tables nearby, and knocks at the one that the command line means."""

    def __init__(self, laptop: Laptop, address: Address | None, *, watch: bool) -> None:
        self._laptop = laptop
        self._address = address
        self._watch = watch
        self._last_reachable = monotonic()
        self._first_reply: float | None = None
        if address:
            laptop.ask(address)
        laptop.search(visible=False)

    def look(self) -> None:
        """Knock once it is certain which table is meant. Raises CommandError."""
        if self._laptop.guest:
            return
        if self._laptop.identity_in_use:
            raise CommandError(TableWhy.IDENTITY_IN_USE.value)
        now = monotonic()
        found = [table for table in self._laptop.tables if table.asked or not self._address]
        if knocked := [table for table in found if table.knocking]:
            found = knocked
        elif found:
            self._first_reply = self._first_reply or now
            if self._address or now - self._first_reply >= _WAIT_FOR_OTHER_TABLES:
                self._laptop.knock(self._choose(found).id, watch=self._watch)
        if any(table.reach == "open" for table in found):
            self._last_reachable = now
        elif (
            found
            and found[0].reach == "unreachable"
            and now - self._last_reachable >= SEARCH_TIMEOUT / 3
        ):
            raise CommandError(
                f"Found the table at {found[0].address}, but cannot connect. The host's firewall "
                "must allow WhatGUI: `whatgui doctor` on that laptop shows how."
            )
        elif now - self._last_reachable >= SEARCH_TIMEOUT:
            raise CommandError(self._nothing_found())

    def _choose(self, found: list[Listing]) -> Listing:
        usable = [table for table in found if table.reach not in _VERSION_MISMATCHES]
        if not usable:
            raise CommandError(_VERSION_MISMATCHES[found[0].reach])
        remembered = [table for table in usable if table.remembered]
        if len(usable) > 1 and not remembered:
            lines = (
                f"  {table.address}  {printable(table.name)}: "
                f"{_VERSION_MISMATCHES.get(table.reach) or printable(table.game)}"
                for table in found
            )
            raise CommandError(
                "\n".join(["There are several tables. Join one by address:", *lines])
            )
        return (remembered or usable)[0]

    def _nothing_found(self) -> str:
        if self._address and self._laptop.trouble != "ipv6_only":
            return f"No table answered at {self._address}. Check it against the host's screen."
        return _NETWORK_FAULTS.get(self._laptop.trouble or "") or (
            "No table found. A guest network, a VPN or a firewall can hide one: "
            "try the address on the host's screen, or `whatgui doctor`."
        )
