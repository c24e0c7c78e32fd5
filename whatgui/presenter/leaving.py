"""What it costs to leave a table, so that the player can be asked first."""

from whatgui.presenter.language import Language
from whatgui.table.local_players import LocalPlayers
from whatgui.table.protocol.snapshot import Member, Table


def needs_confirming(players: LocalPlayers) -> bool:
    """Whether leaving would cost anybody anything."""
    main = players.main
    if not (table := main.table):
        return False
    if main.is_host:
        others = (m for m in table.members if not (m.bot or m.gone or m.id == main.key))
        return table.playing or any(others)
    return len(players.seats) > 1 or (
        table.playing and any(g.seat is not None for g in players.seats)
    )


def heirs(table: Table, players: LocalPlayers) -> list[Member]:
    """Those to whom a host could hand the table."""
    leaving = {session.key for session in players.sessions}
    return [m for m in table.members if m.is_player and not m.away and m.id not in leaving]


def hand_over_hint(table: Table, language: Language) -> str:
    if table.playing:
        return language.translate(
            "Leaving", "Pick the laptop that carries on. This round starts again there."
        )
    return language.translate("Leaving", "Pick the laptop that carries on as the host.")


def cost(table: Table, players: LocalPlayers, language: Language, *, closing: bool) -> str:
    """`closing` the app keeps a guest's seat, where leaving the table gives it up."""
    is_host = players.main.is_host
    if is_host and table.playing:
        return language.translate(
            "Leaving", "The game stops here. It is saved, and Home will offer to resume it."
        )
    if is_host:
        return language.translate("Leaving", "The table closes for everybody.")
    if len(players.seats) > 1 and closing and table.playing:
        return language.translate(
            "Leaving", "Your seats are kept. Open WhatGUI again to go back to them."
        )
    if len(players.seats) > 1:
        return language.translate("Leaving", "Everybody who plays on this laptop leaves with you.")
    if closing:
        return language.translate(
            "Leaving", "Your seat is kept. Open WhatGUI again to go back to it."
        )
    return language.translate(
        "Leaving", "The game goes on without you, and a bot may play your seat."
    )
