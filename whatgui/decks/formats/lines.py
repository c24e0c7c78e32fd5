"""Plain and Markdown lists: a question a line, with or without numbering and headings."""

import re
from collections.abc import Iterator, Sequence

from whatgui.decks import limits
from whatgui.decks.boilerplate import heads_boilerplate
from whatgui.decks.formats import list_items
from whatgui.decks.formats.list_items import PLAIN_HEADING, ListItem, names_a_group
from whatgui.decks.formats.wrapping import unwrapped
from whatgui.decks.markup import without_markdown
from whatgui.decks.numbering import without_numbering
from whatgui.decks.problems import Place, Unit
from whatgui.decks.raw import RawDeck
from whatgui.decks.wording import MAX_TYPED, asks, is_finished

NumberedLine = tuple[int, str]

_SOMETHING = re.compile(r"[^\s,;][^\n]*")
_RULE = re.compile(r"[-=*_~ ]{3,}|```.*|<!--.*-->")
_UNDERLINE = re.compile(r"={3,}|-{3,}")
# A single "#" needs a space after it, since "#1 reason" and "#NoRegrets" are questions.
_HEADING = re.compile(r"#(?:\s|$)|#{2,}|//|<[hH](?P<level>[1-6])>")
_FRONT_MATTER = re.compile(r"\A---\n(?:[\w-]+:.*\n(?: .*\n){0,50}){1,50}---\n")
_COMMENT = re.compile(r"<!--(?:[^<]{0,2000}?)-->")
_PROGRAM_FENCE = re.compile(r"```(?!te?xt|md|markdown|plain)\w")
_NAVIGATION = re.compile(r"\[[^\[\]]*\]\(#[^()]*\)|\[?!\[.*\)|\[[^\[\]]+\]: \S+")
_ONLY_A_LINK = re.compile(r"\[[^\[\]]+\]\([^()]+\)(?: [-–—].*)?")
_ONLY_BOLD = re.compile(r"\*\*[^*]+\*\*:?")
_QUOTED = re.compile(r'"((?:[^"]|"")*)",?')


def filled_lines(text: str) -> list[NumberedLine]:
    """The lines with more on them than separators, each with its number."""
    return limits.counted(_filled(text), limits.MAX_LINES)


def read(text: str, markdown: bool = False) -> RawDeck:
    if markdown:
        for hidden in (_FRONT_MATTER, _COMMENT):
            text = hidden.sub(lambda match: "\n" * match[0].count("\n"), text)
    lines = filled_lines(text)
    items = limits.counted(unwrapped(list(_items(lines, markdown))))
    title = items[0].text if markdown and items and items[0].level == 1 else ""
    if not title or names_a_group(title) or heads_boilerplate(title) or title.endswith("?"):
        return RawDeck(list_items.entries(items))
    return RawDeck(list_items.entries(items[1:]), title)


def _filled(text: str) -> Iterator[NumberedLine]:
    number, counted_to = 1, 0
    for match in _SOMETHING.finditer(text):
        number += text.count("\n", counted_to, match.start())
        counted_to = match.start()
        yield number, text[text.rfind("\n", 0, counted_to) + 1 : match.end()]


def _items(lines: Sequence[NumberedLine], markdown: bool) -> Iterator[ListItem]:
    last, in_program = -1, False
    for at, (number, line) in enumerate(lines):
        text = line.strip()
        if text.startswith("```"):
            in_program = not in_program and _PROGRAM_FENCE.match(text) is not None
        if _RULE.fullmatch(text):
            continue
        below = lines[at + 1] if at + 1 < len(lines) else (0, "")
        underline = _UNDERLINE.fullmatch(below[1]) if below[0] == number + 1 else None
        marker, text, level = _parts(text, underline[0] if underline else "")
        aside = in_program
        if len(text) <= MAX_TYPED:
            aside = aside or _is_navigation(text)
            if quoted := _QUOTED.fullmatch(text):
                text = quoted[1].replace('""', '"')
            if markdown or "**" in text:
                text = without_markdown(text)
        indent = len(line) - len(line.lstrip())
        place = Place(Unit.LINE, number)
        yield ListItem(place, text, marker, indent, 0 if aside else level, number > last + 1, aside)
        last = number


def _parts(line: str, underline: str) -> tuple[str, str, int]:
    """The line's number or bullet, its text, and its level if it is a heading."""
    if heading := _HEADING.match(line):
        level = int(heading["level"] or heading[0].count("#") or 1)
        text = line[heading.end() :].strip("# ").removesuffix(f"</h{level}>")
        return "", without_numbering(text), level
    text = without_numbering(line)
    marker = line[: len(line) - len(text)]
    if marker.strip() == ">" and text[:1].islower():
        return "", text, 0  # A wrapped quotation repeats its mark on every line.
    set_apart = not marker and (underline or _ONLY_BOLD.fullmatch(text))
    if set_apart and not (asks(text) or is_finished(text)):
        return "", text, {"=": 1, "-": 2}.get(underline[:1], PLAIN_HEADING)
    return marker, text, 0


def _is_navigation(text: str) -> bool:
    """True of a link in a table of contents, a picture, and a link that asks nothing."""
    if not text.startswith(("[", "!")):
        return False
    return bool(_NAVIGATION.fullmatch(text) or (_ONLY_A_LINK.fullmatch(text) and "?]" not in text))
