"""What a laptop says that it understands, beyond version 1 of the protocol.

A host uses something new only if every laptop at the table lists it. The first release lists
nothing, and nor does a script on `join --stdio`.
"""

from collections.abc import Iterable

from whatgui.rules.catalog import games
from whatgui.table.protocol.snapshot import Member

SIGNALS = "signals"
"""Side views and signals, such as a like, and the waits that a player can ask for in What?."""
NUDGE = "nudge"
LATER_DECKS = "later_decks"
"""Having the built-in decks that the first release lacks."""


def for_option(game: str, option: str) -> str:
    """The capability of playing with one of a game's `added_options`."""
    return f"{game}.{option}"


def everything() -> tuple[str, ...]:
    """All that this build's window and browser page understand."""
    options = (for_option(id, name) for id, game in games().items() for name in game.added_options)
    return (SIGNALS, NUDGE, LATER_DECKS, *options)


def lacking(members: Iterable[Member], capability: str) -> list[Member]:
    """Those at the table, watchers included, whose laptop has not listed it."""
    laptops = (member for member in members if not (member.bot or member.gone))
    return [member for member in laptops if capability not in member.capabilities]
