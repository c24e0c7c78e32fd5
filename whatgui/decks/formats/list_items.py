"""Telling the questions of a list from its title, its headings and its notes."""

import re
from collections.abc import Iterator, Sequence
from itertools import takewhile

from msgspec import Struct
from msgspec.structs import replace

from whatgui.decks.blanks import has_slot
from whatgui.decks.boilerplate import heads_boilerplate, is_boilerplate, mentions_boilerplate
from whatgui.decks.card_kinds import CardKind, kind_named
from whatgui.decks.choices import is_opening
from whatgui.decks.formats.headings import under_heading
from whatgui.decks.labels import Column, category_named, column_of, group_number, number_in
from whatgui.decks.languages import tag_of
from whatgui.decks.problems import Code, Place, Problem
from whatgui.decks.raw import NO_LABELS, Labels, RawQuestion
from whatgui.decks.wording import MAX_TYPED, asks, is_finished

SAMPLE = 200
"""How many lines or rows are looked at to tell how a file is laid out."""
PLAIN_HEADING = 8
"""The level of a heading that has no "#". Markdown's own go from 1 to 6."""

_HEADERS = (Column.QUESTION, Column.TEXT, Column.CATEGORY)
_MOST_TITLES = 3
_MOST_HEADING_WORDS = 4
_LONGEST_LABEL = 40
_MOST_CHOICES = 8
_TITLE = Problem(Code.TITLE)
_PREFIX = re.compile(r"\[?([^\W\d][\w-]{0,11}?)\d* ?[\]:：]\s*(?=\S)")
LETTERED = re.compile(r"\(?[a-hA-H][.)]")


class ListItem(Struct, frozen=True, gc=False):
    """A line of a list, or a cell of a single column."""

    place: Place
    text: str
    marker: str = ""
    """The number or bullet that stood before the text."""
    indent: int = 0
    level: int = 0
    """Above 0 for a heading."""
    after_gap: bool = False
    aside: bool = False
    """True of what is surely no question, such as a link in a table of contents."""
    joined: bool = False


def names_a_group(text: str) -> bool:
    """Whether a line is a heading by its words alone, like "Personal" or "White cards"."""
    if len(text) > _LONGEST_LABEL:
        return False
    numbered = group_number(text) is not None and number_in(text) is None
    return bool(category_named(text) or numbered or kind_named(text) or _names_language(text))


def is_answer_line(text: str) -> bool:
    """True of "A: ..." and "Answer: ..."."""
    prefix = _PREFIX.match(text)
    return prefix is not None and (
        prefix[1] in ("A", "R") or kind_named(prefix[1]) is CardKind.ANSWER
    )


def entries(items: Sequence[ListItem], labels: Labels = NO_LABELS) -> Iterator[RawQuestion]:
    """`labels` are for the questions whose headings give them no others."""
    style = _Style.of(items)
    headings: list[tuple[int, Labels]] = []
    at = 0
    while at < len(items):
        item, at = items[at], at + 1
        text = item.text
        if level := _heading_level(item, items[at : at + 1], style):
            headings = [heading for heading in headings if heading[0] < level]
            outer = headings[-1][1] if headings else labels
            inner = outer if number_in(text) is not None else under_heading(text, outer)
            headings.append((level, inner))
            if inner is outer and text and column_of(text) not in _HEADERS:
                yield RawQuestion(item.place, text, problem=_TITLE)
            if heads_boilerplate(text) or mentions_boilerplate(text):
                section = _boilerplate_under(level, items, at)
                yield from (RawQuestion(each.place, each.text, problem=_TITLE) for each in section)
                at += len(section)
        elif _is_note(item, style):
            yield RawQuestion(item.place, text, problem=_TITLE)
        else:
            below = _options_under(item, items[at : at + _MOST_CHOICES])
            at += len(below)
            yield from _question(item, below, headings[-1][1] if headings else labels)


class _Style(Struct, frozen=True):
    """How most of a list is written, which shows what stands out from it."""

    only_headings: bool
    bulleted: bool
    asking: bool
    titles: frozenset[Place]

    @classmethod
    def of(cls, items: Sequence[ListItem]) -> "_Style":
        sample = [item for item in items[:SAMPLE] if not (item.level or names_a_group(item.text))]
        # A list with gaps for answers also has prompts that ask nothing, such as "A bad name".
        prompts = any(has_slot(item.text[:MAX_TYPED]) for item in sample)
        asking = [asks(item.text) for item in sample]
        top = asking.index(True) if True in asking else 0
        nearly_all = 4 * sum(asking) >= 3 * (len(asking) - top) and top <= _MOST_TITLES
        titles = [
            item
            for item in (sample[:top] if nearly_all else ())
            if not (is_finished(item.text) or item.text.startswith("#"))
            and (_is_short(item.text) or not prompts)
        ]
        long_prompts = [
            item
            for item, is_question in zip(sample, asking, strict=True)
            if not (is_question or _is_short(item.text) or is_boilerplate(item.text))
        ]
        return cls(
            only_headings=not sample,
            bulleted=2 * sum(bool(item.marker) for item in sample) > len(sample),
            asking=sum(asking) > 3 * len(long_prompts) and not prompts,
            titles=frozenset(item.place for item in titles),
        )


def _is_short(text: str) -> bool:
    return text.count(" ") < _MOST_HEADING_WORDS and not text.startswith("#")


def _names_language(text: str) -> bool:
    # A code such as "no" or "hi" is also a word, so it needs a colon or brackets.
    return bool(tag_of(text)) and (len(text) > 3 or not text.isalpha())


def _heading_level(item: ListItem, following: Sequence[ListItem], style: _Style) -> int:
    """0 if it is no heading."""
    text = item.text
    if item.level:
        return 0 if style.only_headings and asks(text) else item.level
    if names_a_group(text) or column_of(text) in _HEADERS:
        # A language holds categories, and so lasts past their headings.
        return PLAIN_HEADING - 1 if tag_of(text) else PLAIN_HEADING
    if is_finished(text) or asks(text) or is_opening(text):
        return 0
    heads_next = any(asks(next_.text) for next_ in following)
    if item.marker:
        return PLAIN_HEADING if heads_next and following[0].indent > item.indent else 0
    set_apart = text.isupper() or (item.after_gap and heads_next and not following[0].after_gap)
    stands_out = style.asking and _is_short(text) and set_apart
    known = heads_boilerplate(text) and (style.asking or style.bulleted or text.isupper())
    return PLAIN_HEADING if text.endswith(":") or known or stands_out else 0


def _boilerplate_under(level: int, items: Sequence[ListItem], start: int) -> Sequence[ListItem]:
    """The lines under a heading such as "Rules", up to any run of real questions."""
    end = start
    while end < len(items) and not 0 < items[end].level <= level:
        # Without "#" to end it, the section is one paragraph.
        if level >= PLAIN_HEADING and (
            names_a_group(items[end].text) or (end > start and items[end].after_gap)
        ):
            break
        ahead = [item.text.endswith(("?", "？")) for item in items[end : end + 2] if not item.aside]
        if ahead == [True, True]:
            break
        end += 1
    return items[start:end]


def _is_note(item: ListItem, style: _Style) -> bool:
    if item.aside:
        return True
    stands_out = not item.marker and (style.bulleted or item.place in style.titles)
    # An introduction may have a question in it, as in "Like this list? Give it a star!"
    prose = item.text.endswith((".", "!")) and "?" in item.text
    return stands_out and (prose or not (asks(item.text) or is_opening(item.text)))


def _options_under(item: ListItem, following: Sequence[ListItem]) -> list[ListItem]:
    """The choices or answers that are listed under a question."""

    def is_option(other: ListItem) -> bool:
        if other.level or not other.marker:
            return False
        lettered = LETTERED.match(other.marker) and not LETTERED.match(item.marker)
        if other.indent > item.indent or lettered:
            return is_opening(item.text) or not asks(other.text)
        return not item.marker and is_opening(item.text)

    options = list(takewhile(is_option, following))
    return options if options and (is_opening(item.text) or asks(item.text)) else []


def _question(item: ListItem, below: Sequence[ListItem], labels: Labels) -> Iterator[RawQuestion]:
    text = item.text
    if prefix := _PREFIX.match(text):
        if is_answer_line(text) and not text.endswith("?"):
            labels = replace(labels, kind="answer")
        elif prefix[1].isupper() and len(prefix[1]) <= len("PT-BR") and tag_of(prefix[1]):
            text, labels = text[prefix.end() :], replace(labels, language=prefix[1])
    guess = Code.JOINED_LINES if item.joined else None
    if len(below) > 1 and (is_opening(text) or all(LETTERED.match(it.marker) for it in below)):
        choices = tuple(option.text for option in below)
        yield RawQuestion(item.place, text, labels, choices=choices, guess=guess)
        return
    yield RawQuestion(item.place, text, labels, guess=guess)
    yield from (RawQuestion(it.place, it.text, problem=Problem(Code.ANSWER_CARD)) for it in below)
