"""Telling the questions of a list from its title, its headings and its notes."""

from collections.abc import Iterator, Sequence

from msgspec import Struct

from whatgui.decks.building import RawQuestion
from whatgui.decks.labels import Column, category_named, column_of
from whatgui.decks.problems import Code, Place, Problem
from whatgui.decks.wording import asks, is_finished

SAMPLE = 200
"""How many lines or rows are looked at to tell how a file is laid out."""
_MOST_TITLES = 3
_TITLE = Problem(Code.TITLE)


class ListItem(Struct, frozen=True, gc=False):
    place: Place
    text: str
    heading: bool = False
    bulleted: bool = False


def entries(items: Sequence[ListItem], category: str = "") -> Iterator[RawQuestion]:
    """A heading that names a category gives it to the questions below."""
    sample = [item for item in items[:SAMPLE] if not item.heading]
    bulleted = 2 * sum(item.bulleted for item in sample) > len(sample)
    titles = _titles(sample)
    section = category
    for item in items:
        text = item.text
        if category_named(text):
            section = text
        elif column_of(text) in (Column.QUESTION, Column.TEXT, Column.CATEGORY):
            continue
        elif item.heading and (sample or not asks(text)):
            section = category
            if text.endswith("?"):
                yield RawQuestion(item.place, text, problem=_TITLE)
        elif item.bulleted or not (bulleted or item in titles or text.endswith(":")) or asks(text):
            yield RawQuestion(item.place, text, section)
        else:
            section = category if text.endswith(":") else section
            yield RawQuestion(item.place, text, problem=_TITLE)


def _titles(sample: Sequence[ListItem]) -> Sequence[ListItem]:
    """The few lines at the top that ask nothing, in a list where nearly all the others do."""
    asking = [asks(item.text) for item in sample if not category_named(item.text)]
    top = asking.index(True) if True in asking else 0
    if top > _MOST_TITLES or 4 * sum(asking) < 3 * (len(asking) - top):
        return ()
    return [item for item in sample[:top] if not is_finished(item.text)]
