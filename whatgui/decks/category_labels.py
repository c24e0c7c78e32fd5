"""Deciding whether a file's labels are our three categories, or groups and topics of its own."""

from collections import Counter
from collections.abc import Sequence

from whatgui.decks.labels import category_of, group_number
from whatgui.decks.problems import Code
from whatgui.decks.raw import RawQuestion
from whatgui.rules.questions import CATEGORIES

_TOP_OF_USUAL_SCALES = 6


def foreign_labels(entries: Sequence[RawQuestion]) -> tuple[set[str], Code, str]:
    """The labels to ignore, the note that says so, and an example for that note."""
    counts = Counter(entry.labels.category for entry in entries if entry.labels.category)
    numbers = {label: number for label in counts if (number := group_number(label)) is not None}
    # Lists from elsewhere often have a "category" of their own, such as Food or Travel.
    topics = [label for label in counts if not category_of(label) and label not in numbers]
    if 2 * sum(counts[label] for label in topics) > counts.total():
        return set(counts), Code.TOPICS, topics[0]
    strays = {label: number for label, number in numbers.items() if number not in CATEGORIES}
    if strays and not _is_typing_error(strays, entries):
        return set(numbers), Code.GROUPS, next(iter(strays))
    return set(), Code.GROUPS, ""


def _is_typing_error(strays: dict[str, int], entries: Sequence[RawQuestion]) -> bool:
    """One row with a 7 among categories is a slip, but a 0 or a 5 is part of another scale."""
    first, *others = (entry.labels for entry in entries if entry.labels.category in strays)
    return not (others or first.from_heading or strays[first.category] <= _TOP_OF_USUAL_SCALES)
