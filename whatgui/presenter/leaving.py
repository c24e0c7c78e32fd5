"""What it costs to leave a table, so that the player can be asked first."""

from whatgui.presenter.language import Language
from whatgui.table.protocol.snapshot import Member, Table
from whatgui.table.session import SeatSession


def needs_confirming(guest: SeatSession, *, is_host: bool) -> bool:
    """Whether leaving would cost anybody anything."""
    if is_host:
        others = (m for m in guest.table.members if not (m.bot or m.gone or m == guest.me))
        return guest.table.playing or any(others)
    return guest.table.playing and guest.seat is not None


def heirs(guest: SeatSession) -> list[Member]:
    """Those to whom a host could hand the table."""
    return [m for m in guest.table.members if m.is_player and not m.away and m != guest.me]


def hand_over_hint(table: Table, language: Language) -> str:
    if table.playing:
        return language.translate(
            "Leaving", "Pick the laptop that carries on. This round starts again there."
        )
    return language.translate("Leaving", "Pick the laptop that carries on as the host.")


def cost(table: Table, language: Language, *, is_host: bool, closing: bool) -> str:
    """`closing` the app keeps a guest's seat, where leaving the table gives it up."""
    if is_host and table.playing:
        return language.translate(
            "Leaving", "The game stops here. It is saved, and Home will offer to resume it."
        )
    if is_host:
        return language.translate("Leaving", "The table closes for everybody.")
    if closing:
        return language.translate(
            "Leaving", "Your seat is kept. Open WhatGUI again to go back to it."
        )
    return language.translate(
        "Leaving", "The game goes on without you, and a bot may play your seat."
    )
