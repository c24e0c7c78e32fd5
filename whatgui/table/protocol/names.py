"""Names that people can read and tell apart."""

from collections.abc import Iterable
from itertools import count

from whatgui.rules.refusal import Refused
from whatgui.rules.words import gist, inline, is_blank
from whatgui.table.protocol.limits import MAX_NAME
from whatgui.table.protocol.refusals import TableWhy

BOT_NAMES = (
    *("Biscuit", "Sprocket", "Pickle", "Gizmo", "Noodle", "Waffle", "Doodle", "Turnip"),
    *("Bobbin", "Crumpet", "Fidget", "Kipper", "Muffin", "Ratchet", "Sprout", "Toffee", "Ziggy"),
)


def checked(typed: str) -> str:
    """The name as a table shows it. Raises Refused."""
    name = " ".join(inline(typed).split())
    if is_blank(name):
        raise Refused(TableWhy.EMPTY_NAME)
    if len(name) > MAX_NAME:
        raise Refused(TableWhy.NAME_TOO_LONG, limit=MAX_NAME)
    return name


def distinct(name: str, others: Iterable[str]) -> str:
    """The name, numbered if somebody else's looks the same."""
    taken = {gist(other) for other in others}
    numbered = (f"{name[: MAX_NAME - 3]} {number}" for number in count(2))
    return name if gist(name) not in taken else next(n for n in numbered if gist(n) not in taken)
