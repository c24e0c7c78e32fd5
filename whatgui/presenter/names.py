"""Putting players' names and words into sentences."""

from collections.abc import Iterable

DIRECTION_OVERRIDES = dict.fromkeys(range(0x202A, 0x202F))
_ISOLATES = dict.fromkeys(range(0x2066, 0x206A))
# The end of a paragraph would end an isolate too.
_BREAKS = dict.fromkeys(map(ord, "\n\r\x1c\x1d\x1e\x85\u2028\u2029"), " ")


def isolate(words: str) -> str:
    """Wrap a player's words so that they cannot reorder the sentence round them."""
    return f"\u2068{words.translate(DIRECTION_OVERRIDES | _ISOLATES | _BREAKS)}\u2069"


def first_name(name: str, everybody: Iterable[str]) -> str:
    """Its first word, unless somebody else's name starts with that too."""
    first = name.split()[:1]
    alike = sum(each.casefold().split()[:1] == name.casefold().split()[:1] for each in everybody)
    return first[0] if first and alike == 1 else name
