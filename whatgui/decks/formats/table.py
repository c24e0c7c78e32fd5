"""The entries in rows and columns, whichever kind of file those came from."""

from collections import Counter
from collections.abc import Iterator, Sequence

from whatgui.decks import limits
from whatgui.decks.formats import listing
from whatgui.decks.formats.guarding import unguarded
from whatgui.decks.formats.layout import (
    Layout,
    Row,
    by_content,
    by_header,
    header_index,
    title_rows,
)
from whatgui.decks.formats.listing import SAMPLE, Item
from whatgui.decks.gathering import Entry
from whatgui.decks.labels import category_named, category_of
from whatgui.decks.problems import Code, Problem
from whatgui.decks.wording import is_finished


def entries(rows: Sequence[Row], category: str = "") -> Iterator[Entry]:
    """`category` is for the questions that are given none."""
    at = header_index(rows)
    if at is not None:
        yield from (_title(row) for row in rows[:at] if "?" in "".join(row.cells))
        header, body = rows[at], rows[at + 1 :]
        yield from _body(body, by_header(header, body[:SAMPLE]), header, category)
    elif all(len(row.filled) == 1 and not row.problem for row in rows):
        yield from _one_column(rows, category)
    else:
        top = title_rows(rows[:SAMPLE])
        yield from map(_title, rows[:top])
        yield from _body(rows[top:], by_content(rows[top : top + SAMPLE]), None, category)


def _one_column(rows: Sequence[Row], category: str) -> Iterator[Entry]:
    cells = ((row.place, row.filled[0]) for row in rows)
    items = [
        Item(place, text := unguarded(cell), cell.startswith("# "), text != cell)
        for place, cell in cells
    ]
    return listing.entries(items, category)


def _title(row: Row) -> Entry:
    return Entry(row.place, ", ".join(row.filled), problem=Problem(Code.TITLE))


def _body(
    rows: Sequence[Row], layout: Layout, header: Row | None, category: str
) -> Iterator[Entry]:
    limits.check_count(len(rows))
    widths = Counter(len(row.cells) for row in rows[:SAMPLE])
    width = len(header.cells) if header else max(widths, key=widths.__getitem__)
    merged = _heads_groups([row.cell(layout.category) for row in rows[:SAMPLE]])
    note = Problem(Code.CARRIED_DOWN) if merged else None
    for row in rows:
        if header and row.cells == header.cells:
            continue
        given = row.cell(layout.category)
        if merged and given:
            category = given
        answers = tuple(unguarded(cell) for at in layout.answers if (cell := row.cell(at)))
        columns = [at for at in layout.questions if row.cell(at)]
        if len(row.filled) == 1 and category_named(row.filled[0]):
            category = row.filled[0]
        elif problem := row.problem or _trouble(row, columns, width):
            yield Entry(row.place, ", ".join(row.filled), problem=problem)
        else:
            for at in columns:
                label = layout.questions[at] or given or category
                yield Entry(row.place, unguarded(row.cells[at]), label, answers, note=note)
                note = None


def _heads_groups(labels: Sequence[str]) -> bool:
    """Whether each category is written once, beside the first of its questions."""
    given = [category_of(label) for label in labels if label]
    once_each = None not in given and len(set(given)) == len(given) > 1
    return once_each and bool(labels[0]) and 2 * len(given) <= len(labels)


def _trouble(row: Row, columns: Sequence[int], width: int) -> Problem | None:
    if not columns:
        return Problem(Code.NO_QUESTION)
    for at in columns:
        rest = row.cell(at + 1)
        if rest and not is_finished(row.cells[at]):
            overflows = any(row.cells[width:]) and not category_of(rest)
            if overflows or (rest[0].islower() and rest.endswith("?") and at + 1 not in columns):
                return Problem(Code.SPILLED)
    return None
