"""What it costs to leave a table, so that the player can be asked first."""

from collections.abc import Collection

from whatgui.presenter.language import Language
from whatgui.table.protocol.snapshot import Member, Table
from whatgui.table.session import SeatSession


def needs_confirming(guest: SeatSession, *, is_host: bool, shared: bool = False) -> bool:
    """Whether leaving would cost anybody anything. A `shared` laptop takes several players away."""
    if is_host:
        others = (m for m in guest.table.members if not (m.bot or m.gone or m == guest.me))
        return guest.table.playing or any(others)
    return shared or (guest.table.playing and guest.seat is not None)


def heirs(table: Table, leaving: Collection[str]) -> list[Member]:
    """Those to whom a host could hand the table, given the ids of those who leave with it."""
    return [m for m in table.members if m.can_host and not m.away and m.id not in leaving]


def hand_over_hint(table: Table, language: Language) -> str:
    if table.playing:
        return language.translate(
            "Leaving", "Pick the laptop that carries on. This round starts again there."
        )
    return language.translate("Leaving", "Pick the laptop that carries on as the host.")


def cost(
    table: Table, language: Language, *, is_host: bool, closing: bool, shared: bool = False
) -> str:
    """`closing` the app keeps a guest's seat, where leaving the table gives it up."""
    if is_host and table.playing:
        return language.translate(
            "Leaving", "The game stops here. It is saved, and Home will offer to resume it."
        )
    if is_host:
        return language.translate("Leaving", "The table closes for everybody.")
    if shared and closing and table.playing:
        return language.translate(
            "Leaving", "Your seats are kept. Open WhatGUI again to go back to them."
        )
    if shared:
        return language.translate("Leaving", "Everybody who plays on this laptop leaves with you.")
    if closing:
        return language.translate(
            "Leaving", "Your seat is kept. Open WhatGUI again to go back to it."
        )
    return language.translate(
        "Leaving", "The game goes on without you, and a bot may play your seat."
    )
