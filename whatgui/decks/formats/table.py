"""The entries in rows and columns, whichever kind of file those came from."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import pairwise

from msgspec.structs import replace

from whatgui.decks import limits
from whatgui.decks.card_kinds import kind_hinted
from whatgui.decks.formats import list_items
from whatgui.decks.formats.cell_escaping import cell_text, unescape_cell
from whatgui.decks.formats.headings import card_kind, headers_by_language, under_heading
from whatgui.decks.formats.list_items import SAMPLE, ListItem, names_a_group
from whatgui.decks.formats.table_layout import (
    WIDEST,
    ColumnLayout,
    Row,
    by_content,
    by_header,
    header_index,
    leaves_out_words,
    title_rows,
)
from whatgui.decks.formats.wrapping import unwrapped
from whatgui.decks.labels import category_of, number_in
from whatgui.decks.model import Remark
from whatgui.decks.problems import Code, Problem
from whatgui.decks.raw import NO_LABELS, Labels, RawEntry, RawQuestion
from whatgui.decks.wording import is_finished


def entries(rows: Sequence[Row], labels: Labels = NO_LABELS) -> Iterator[RawEntry]:
    """`labels` are for the questions that the table gives no others."""
    at = header_index(rows)
    if at is not None:
        yield from (_title(row) for row in rows[:at] if "?" in "".join(row.cells))
        header, body = rows[at], [row for row in rows[at + 1 :] if row.cells != rows[at].cells]
        limits.check_count(len(body))
        yield from _under_header(header, body, labels)
    elif all(len(row.filled) == 1 and not row.problem for row in rows):
        yield from list_items.entries(list(unwrapped(list(_as_list(rows)))), labels)
    else:
        top = title_rows(rows[:SAMPLE])
        yield from map(_title, rows[:top])
        body = list(rows[top:])
        limits.check_count(len(body))
        widths = Counter(len(row.cells) for row in body[:SAMPLE])
        layout = by_content(body[:SAMPLE])
        yield from _body(body, layout, max(widths, key=widths.__getitem__), labels)
        yield from _note_on_other_columns([layout], body)


def _as_list(rows: Sequence[Row]) -> Iterator[ListItem]:
    for before, row in pairwise([*rows[:1], *rows]):
        cell = row.filled[0]
        after_gap = row.place.number != before.place.number + 1
        if cell.startswith("# "):
            yield ListItem(row.place, cell[2:], level=1)
        else:
            text = cell_text(cell)
            yield ListItem(row.place, text, cell[: len(cell) - len(text)], after_gap=after_gap)


def _title(row: Row) -> RawQuestion:
    return RawQuestion(row.place, ", ".join(row.filled), problem=Problem(Code.TITLE))


def _under_header(header: Row, rows: Sequence[Row], labels: Labels) -> Iterator[RawEntry]:
    sample, width = rows[:SAMPLE], len(header.cells)
    headers = header.cells[:WIDEST]
    first_cells = [rows[0].cell(at) if rows else "" for at in range(len(headers))]
    if translated := headers_by_language(headers, first_cells):
        limits.check_count(len(rows) * len(translated), limits.MAX_CELLS)
        layouts = {tag: by_header(own, sample) for tag, own in translated.items()}
        yield from (_translated(row, layouts, labels) for row in rows)
    else:
        layouts = {"": by_header(headers, sample)}
        yield from _body(rows, layouts[""], width, labels)
    yield from _note_on_other_columns(list(layouts.values()), rows)


def _note_on_other_columns(
    layouts: Sequence[ColumnLayout], rows: Sequence[Row]
) -> Iterator[Remark]:
    if leaves_out_words(layouts, rows[:SAMPLE]):
        yield Remark(rows[0].place, Problem(Code.OTHER_COLUMNS))


def _translated(row: Row, layouts: dict[str, ColumnLayout], labels: Labels) -> RawQuestion:
    cards = {
        tag: _card(row, layout, at, labels)
        for tag, layout in layouts.items()
        for at in layout.questions
        if row.cell(at)
    }
    if row.problem or not cards:
        problem = row.problem or Problem(Code.NO_QUESTION)
        return RawQuestion(row.place, ", ".join(row.filled), problem=problem)
    return RawQuestion(row.place, "", translations=cards)


def _body(
    rows: Sequence[Row], layout: ColumnLayout, width: int, labels: Labels
) -> Iterator[RawEntry]:
    merged = _looks_merged([row.cell(layout.category) for row in rows[:SAMPLE]])
    if merged:
        yield Remark(rows[0].place, Problem(Code.CARRIED_DOWN))
    for row in rows:
        if merged and (given := row.cell(layout.category)):
            labels = replace(labels, category=given)
        filled = row.filled
        columns = [at for at in layout.questions if row.cell(at)]
        if len(filled) == 1 and names_a_group(filled[0]):
            labels = under_heading(filled[0], labels)
        elif row.cells[0].startswith("# ") and (len(filled) == 1 or columns in ([], [0])):
            yield _title(row)
        elif not columns and sum(bool(row.cell(at)) for at in layout.choices) > 1:
            yield _card(row, layout, None, labels)
        elif problem := row.problem or _row_problem(row, columns, width):
            yield RawQuestion(row.place, ", ".join(filled), problem=problem)
        else:
            yield from (_card(row, layout, at, labels) for at in columns)


def _card(row: Row, layout: ColumnLayout, at: int | None, labels: Labels) -> RawQuestion:
    """The card whose text is in column `at`, or which has only choices if that is None."""
    group = layout.questions[at] if at is not None else ""
    own = group or row.cell(layout.category)
    kind = card_kind((header, row.cell(column)) for column, header in layout.kinds.items())
    return RawQuestion(
        row.place,
        cell_text(row.cell(at)),
        Labels(
            category=own or labels.category,
            from_heading=bool(group) if own else labels.from_heading,
            language=row.cell(layout.language) or labels.language,
            kind=kind if not labels.kind or kind_hinted(kind) else labels.kind,
        ),
        answers=tuple(cell_text(cell) for column in layout.answers if (cell := row.cell(column))),
        choices=tuple(unescape_cell(row.cell(column)) for column in layout.choices),
        pick=None if layout.pick is None else number_in(row.cell(layout.pick)),
    )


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
