"""Joining the lines of a list item that an editor or a PDF has wrapped."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise

from msgspec.structs import replace

from whatgui.decks.boilerplate import heads_boilerplate, is_boilerplate
from whatgui.decks.choices import is_opening
from whatgui.decks.formats.list_items import (
    LETTERED,
    SAMPLE,
    ListItem,
    is_answer_line,
    names_a_group,
)
from whatgui.decks.wording import MAX_TYPED, asks, is_finished, is_only_what_do_you_do

_NARROWEST_PAGE = 25
_MOST_FOLLOW_UP_WORDS = 3
_UNSPACED_SCRIPT = re.compile(r"[\u0e00-\u0eff\u2e80-\u9fff\uff00-\uffef]")


def unwrapped(items: Sequence[ListItem]) -> Iterator[ListItem]:
    sample = items[:SAMPLE]
    # Where sentences start with capitals, a small letter shows a wrap even without bullets.
    capitalised = not any(
        item.text[:1].islower() and (item.after_gap or is_finished(before.text))
        for before, item in pairwise(sample)
    )
    held: ListItem | None = None
    for at, item in enumerate(items):
        if held and _continues(held, item, items[at + 1 : at + 2], capitalised):
            # An indented line plainly belongs to its item, so only the others are a guess.
            guessed = held.joined or item.indent <= held.indent
            held = replace(held, text=_joined(held.text, item.text), joined=guessed)
        else:
            if held:
                yield held
            held = item
    if held:
        yield held


def _continues(
    held: ListItem, item: ListItem, following: Sequence[ListItem], capitalised: bool
) -> bool:
    start, text = held.text, item.text
    if item.marker or item.after_gap or item.level or held.level or item.aside or held.aside:
        return False
    if len(start) > MAX_TYPED or len(text) > MAX_TYPED or not (start and text):
        return False
    if is_only_what_do_you_do(text) and "?" not in start:
        return bool(held.marker) or start.endswith((".", "!"))
    if not held.marker:
        wide = len(start) >= _NARROWEST_PAGE and not start[0].islower()
        ends = is_finished(text) or any(next_.text[:1].islower() for next_ in following)
        return capitalised and wide and ends and text[0].islower() and not is_finished(start)
    if (
        names_a_group(text)
        or heads_boilerplate(text)
        or is_boilerplate(text)
        or is_answer_line(text)
    ):
        return False
    if is_opening(text) or (LETTERED.match(held.marker) and text[0].isupper()):
        return False
    if is_finished(start):
        return _is_next_sentence(held, item, following)
    # A capital with no end to its sentence, after a short line, is a heading between items.
    ends_there = text[0].isupper() and not is_finished(text) and len(text) < _NARROWEST_PAGE
    return item.indent > held.indent or not (ends_there or text.endswith(":"))


def _is_next_sentence(held: ListItem, item: ListItem, following: Sequence[ListItem]) -> bool:
    """Whether it is the question after "You find a wallet.", or a follow-up like "And why?"."""
    if held.text.endswith(("?", "？")):
        short = item.text.count(" ") < _MOST_FOLLOW_UP_WORDS and item.text.endswith("?")
        return short and (item.indent > held.indent or any(next_.marker for next_ in following))
    return not asks(held.text) and (asks(item.text) or item.indent > held.indent)


def _joined(start: str, rest: str) -> str:
    hyphenated = start.endswith("-") and start[-2:-1].isalpha()
    unspaced = _UNSPACED_SCRIPT.match(start[-1]) and _UNSPACED_SCRIPT.match(rest)
    return start + rest if hyphenated or unspaced else f"{start} {rest}"
