"""CSV, TSV and Markdown tables."""

import csv
import re
from collections.abc import Iterator, Sequence

from whatgui.decks import limits
from whatgui.decks.card_kinds import kind_named
from whatgui.decks.choices import is_opening
from whatgui.decks.formats import table
from whatgui.decks.formats.lines import NumberedLine, filled_lines
from whatgui.decks.formats.list_items import SAMPLE
from whatgui.decks.formats.table_layout import Row, header_index
from whatgui.decks.labels import category_of, column_of, number_in
from whatgui.decks.markup import with_entity_ends
from whatgui.decks.problems import Code, Place, Problem, Unit
from whatgui.decks.raw import RawDeck

_SEPARATORS = "\t;,|"
_NO_SEPARATOR = "\x1f"
_TALLEST_CELL = 20
_SNIFFED = 64 * 1024
_DECLARATION = re.compile(r'"?sep=(.)"?[\t;,]*\n', re.IGNORECASE)
_IN_A_SENTENCE = re.compile(r"[,;] |(?<=\d),(?=\d+(?![,.]))|(?<=[a-z]),(?=[a-z][^,;]{0,300}\?$)")
_HIDDEN = {",": "\ufdd0", ";": "\ufdd1"}
"""Noncharacters, which stand in for marks that are not separators while a line is split."""
_COMMA_IN_A_SENTENCE = re.compile(r'(?<![?？.!"]),(?= [^"])')
# After a sentence, beside a quoted cell, or after a first word such as "Food" or "Q".
_COLUMN_BREAK = r'[?？] ?,(?!$| ¿)|[a-z]{2}[.!],\S|^"[^"]*",\S|","|,"[^"]*"$|^[A-Za-z-]+,[A-Z¿"]'
_COLUMN_BREAKS = {
    ",": re.compile(_COLUMN_BREAK),
    ";": re.compile(_COLUMN_BREAK.replace(",", ";") + r"|[a-z];\w[^?]*$"),
    "|": re.compile(r"\S ?\| ?\S"),
}
_MARKDOWN_RULE = re.compile(r"[-|: ]+")


def separator_of(text: str, expected: bool) -> str | None:
    """The column separator, or None if this is no table. A comma in a sentence is not one.

    If a table is `expected`, weaker evidence is enough.
    """
    if declared := _DECLARATION.match(text):
        return declared[1]
    lines = filled_lines(with_entity_ends(text[:_SNIFFED], _HIDDEN[";"]))[:SAMPLE]
    splits = {mark: list(_rows(lines, mark)) for mark in _SEPARATORS}
    tight = {
        mark: _at_least_half([_used_as_separator(mark, line) for _, line in lines])
        for mark in _SEPARATORS
    }
    headers = {mark: at for mark, rows in splits.items() if (at := _header(rows, mark, lines))}
    if headers:
        return min(headers, key=headers.__getitem__)
    for mark, rows in splits.items():
        labelled = [_has_label(row) for row in rows]
        if _at_least_half(labelled) and (tight[mark] or (len(rows) > 1 and all(labelled[1:]))):
            return mark
    for mark, rows in splits.items():
        split = [len(row.cells if expected else row.filled) > 1 for row in rows]
        if (expected or mark == "\t") and tight[mark] and _at_least_half(split):
            return mark
    return next((mark for mark in _SEPARATORS if _parts_columns(mark, lines)), None)


def read(text: str, separator: str | None, expected: bool) -> RawDeck:
    if separator == ";" and "&" in text:
        text = with_entity_ends(text, _HIDDEN[";"])
    if separator == "," and not expected and _parts_columns(",", filled_lines(text[:_SNIFFED])):
        # A plain text file does not quote a question for the commas in it.
        text = _COMMA_IN_A_SENTENCE.sub(_HIDDEN[","], text)
    lines = filled_lines(text)
    if _DECLARATION.match(text):
        del lines[0]
    if separator:
        limits.check_count(text.count(separator), 2 * limits.MAX_CELLS)
    rows = limits.counted(_rows(lines, separator or _NO_SEPARATOR), limits.MAX_QUESTIONS + SAMPLE)
    return RawDeck(table.entries(rows))


def _header(rows: Sequence[Row], mark: str, lines: Sequence[NumberedLine]) -> int | None:
    """The number of the line that is a header, if this is the separator."""
    at = header_index(rows)
    if at is None or not _at_least_half([len(row.cells) > 1 for row in rows[at:]]):
        return None
    number = rows[at].place.number
    known = [cell for cell in rows[at].cells if column_of(cell) or category_of(cell)]
    sure = len(known) > 1 or mark != "," or _used_as_separator(mark, dict(lines)[number])
    return number if sure else None


def _used_as_separator(mark: str, line: str) -> bool:
    """Whether the mark is there, and not only as in "red, green", "1,000" or "if so,why?"."""
    return mark in (_IN_A_SENTENCE.sub("", line) if mark in ",;" else line)


def _parts_columns(mark: str, lines: Sequence[NumberedLine]) -> bool:
    """Whether half of the lines have the mark where no sentence would, as in `Why?,"Because"`."""
    pattern = _COLUMN_BREAKS.get(mark)
    filled = [line for _, line in lines[:SAMPLE] if not line.startswith("# ")]
    breaks = sum(pattern.search(line) is not None for line in filled) if pattern else 0
    return 2 * breaks > len(filled) or 2 * breaks == len(filled) > 2


def _has_label(row: Row) -> bool:
    cells = row.filled
    return len(cells) > 1 and any(
        category_of(cell) or number_in(cell) is not None or kind_named(cell) or is_opening(cell)
        for cell in (cells[0], cells[-1])
    )


def _at_least_half(facts: Sequence[bool]) -> bool:
    return 2 * sum(facts) >= len(facts) > 0


def _rows(lines: Sequence[NumberedLine], separator: str) -> Iterator[Row]:
    at = 0
    while at < len(lines):
        number, line = lines[at]
        cells, height, problem = line.split(separator), 1, None
        if '"' in line:
            try:
                cells, height = _quoted(lines[at : at + _TALLEST_CELL], separator)
            except csv.Error:
                # Typed by hand, with quotation marks that belong to the question.
                if any(c.lstrip().startswith('"') and c.count('"') % 2 for c in cells):
                    problem = Problem(Code.OPEN_QUOTE)
        at += height
        cells = [_revealed(cell.strip()) for cell in cells]
        if any(cells) and not (separator == "|" and _MARKDOWN_RULE.fullmatch(line)):
            yield Row(Place(Unit.LINE, number), cells, problem)


def _revealed(cell: str) -> str:
    return cell.replace(_HIDDEN[","], ",").replace(_HIDDEN[";"], ";")


def _quoted(lines: Sequence[NumberedLine], separator: str) -> tuple[list[str], int]:
    """The cells of the row that these lines begin with, and how many of them it takes up."""
    ended = (f"{line.rstrip(' ')}\n" for _, line in lines)
    reader = csv.reader(ended, delimiter=separator, skipinitialspace=True, strict=True)
    return next(reader), reader.line_num
