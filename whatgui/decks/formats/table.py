"""The entries in rows and columns, whichever kind of file those came from."""

from collections import Counter
from collections.abc import Iterator, Sequence

from whatgui.decks import limits
from whatgui.decks.building import RawQuestion
from whatgui.decks.formats import list_items
from whatgui.decks.formats.cell_escaping import unescape_cell
from whatgui.decks.formats.list_items import SAMPLE, ListItem
from whatgui.decks.formats.table_layout import (
    Row,
    TableLayout,
    by_content,
    by_header,
    header_index,
    title_rows,
)
from whatgui.decks.labels import category_named, category_of
from whatgui.decks.problems import Code, Problem
from whatgui.decks.wording import is_finished


def entries(rows: Sequence[Row], category: str = "") -> Iterator[RawQuestion]:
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


def _one_column(rows: Sequence[Row], category: str) -> Iterator[RawQuestion]:
    cells = ((row.place, row.filled[0]) for row in rows)
    items = [
        ListItem(place, text := unescape_cell(cell), cell.startswith("# "), text != cell)
        for place, cell in cells
    ]
    return list_items.entries(items, category)


def _title(row: Row) -> RawQuestion:
    return RawQuestion(row.place, ", ".join(row.filled), problem=Problem(Code.TITLE))


def _body(
    rows: Sequence[Row], layout: TableLayout, header: Row | None, category: str
) -> Iterator[RawQuestion]:
    limits.check_count(len(rows))
    widths = Counter(len(row.cells) for row in rows[:SAMPLE])
    width = len(header.cells) if header else max(widths, key=widths.__getitem__)
    merged = _looks_merged([row.cell(layout.category) for row in rows[:SAMPLE]])
    note = Problem(Code.CARRIED_DOWN) if merged else None
    for row in rows:
        if header and row.cells == header.cells:
            continue
        given = row.cell(layout.category)
        if merged and given:
            category = given
        answers = tuple(unescape_cell(cell) for at in layout.answers if (cell := row.cell(at)))
        columns = [at for at in layout.questions if row.cell(at)]
        if len(row.filled) == 1 and category_named(row.filled[0]):
            category = row.filled[0]
        elif problem := row.problem or _row_problem(row, columns, width):
            yield RawQuestion(row.place, ", ".join(row.filled), problem=problem)
        else:
            for at in columns:
                label = layout.questions[at] or given or category
                yield RawQuestion(
                    row.place, unescape_cell(row.cells[at]), label, answers, note=note
                )
                note = None


def _looks_merged(labels: Sequence[str]) -> bool:
    """Whether each category is written once, beside the first of its questions."""
    given = [category_of(label) for label in labels if label]
    once_each = None not in given and len(set(given)) == len(given) > 1
    return once_each and bool(labels[0]) and 2 * len(given) <= len(labels)


def _row_problem(row: Row, columns: Sequence[int], width: int) -> Problem | None:
    if not columns:
        return Problem(Code.NO_QUESTION)
    for at in columns:
        rest = row.cell(at + 1)
        if rest and not is_finished(row.cells[at]):
            overflows = any(row.cells[width:]) and not category_of(rest)
            if overflows or (rest[0].islower() and rest.endswith("?") and at + 1 not in columns):
                return Problem(Code.SPILLED)
    return None
