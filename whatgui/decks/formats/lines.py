"""Plain and Markdown lists: a question a line, with or without numbering and headings."""

import html
import re
from collections.abc import Iterator, Sequence

from whatgui.decks import limits
from whatgui.decks.building import RawDeck
from whatgui.decks.formats import list_items
from whatgui.decks.formats.list_items import ListItem
from whatgui.decks.labels import category_named
from whatgui.decks.problems import Place, Unit
from whatgui.decks.wording import MAX_TYPED, is_finished, without_numbering

NumberedLine = tuple[int, str]

_SOMETHING = re.compile(r"[^\s,;][^\n]*")
_RULE = re.compile(r"[-=*_~ ]{3,}|```.*|<!--.*-->")
_HEADING = re.compile(r"#+(?![\d#])|//")
_FRONT_MATTER = re.compile(r"\A---\n(?:[\w-]+:.*\n(?: .*\n){0,50}){1,50}---\n")
_COMMENT = re.compile(r"<!--(?:[^<]{0,2000}?)-->")
_LINK = re.compile(r"\[([^\[\]]+)\]\([^()\s]*\)")
_EMPHASIS = re.compile(r"(?<![\w*\\])(\*{1,3}|_{1,2}|`)(?![\s*_])(.+?)(?<![\s*_\\])\1(?![\w*])")
_ESCAPE = re.compile(r"\\([!-/:-@\[-`{-~])")
_QUOTED = re.compile(r'"((?:[^"]|"")*)",?')


def filled_lines(text: str) -> list[NumberedLine]:
    """The lines with more on them than separators, each with its number."""
    return limits.counted(_filled(text), limits.MAX_LINES)


def read(text: str, markdown: bool = False) -> RawDeck:
    if markdown:
        for hidden in (_FRONT_MATTER, _COMMENT):
            text = hidden.sub(lambda match: "\n" * match[0].count("\n"), text)
    lines = filled_lines(text)
    items = limits.counted(_items(lines, markdown))
    named = markdown and items and lines[0][1].startswith("# ")
    name = items[0].text if named and not category_named(items[0].text) else ""
    return RawDeck(list_items.entries(items), name)


def _filled(text: str) -> Iterator[NumberedLine]:
    number, counted_to = 1, 0
    for match in _SOMETHING.finditer(text):
        number += text.count("\n", counted_to, match.start())
        counted_to = match.start()
        yield number, text[text.rfind("\n", 0, counted_to) + 1 : match.end()]


def _items(lines: Sequence[NumberedLine], markdown: bool) -> Iterator[ListItem]:
    for number, line in _unwrapped(lines):
        if _RULE.fullmatch(line):
            continue
        heading = _HEADING.match(line)
        text = without_numbering(line[heading.end() :].strip("# ") if heading else line)
        bulleted = not heading and text != line
        if len(text) <= MAX_TYPED:
            if quoted := _QUOTED.fullmatch(text):
                text = quoted[1].replace('""', '"')
            if markdown or "**" in text:
                text = _without_markup(text)
        yield ListItem(
            Place(Unit.LINE, number), text, heading=heading is not None, bulleted=bulleted
        )


def _unwrapped(lines: Sequence[NumberedLine]) -> Iterator[NumberedLine]:
    """Joins an item of a list with the indented lines that finish its sentence."""
    start, last, depth, held = 0, 0, 0, ""
    for number, line in lines:
        text = line.strip()
        indent = len(line) - len(line.lstrip())
        if (
            indent > depth
            and number == last + 1
            and len(held) < MAX_TYPED
            and without_numbering(held) != held
            and without_numbering(text) == text
            and "?" not in held
            and (not is_finished(held) or text.lower().startswith("what do you do"))
        ):
            held += f" {text}"
        else:
            if held:
                yield start, held
            start, depth, held = number, indent, text
        last = number
    if held:
        yield start, held


def _without_markup(text: str) -> str:
    if "](" in text:
        text = _LINK.sub(r"\1", text)
    if "*" in text or "_" in text or "`" in text:
        text = _EMPHASIS.sub(r"\2", _EMPHASIS.sub(r"\2", text))
    return html.unescape(_ESCAPE.sub(r"\1", text) if "\\" in text else text)
