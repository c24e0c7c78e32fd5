"""Excel and OpenDocument spreadsheets. Every visible sheet is read."""

import io
from collections.abc import Iterator, Sequence

from python_calamine import CalamineError, CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

from whatgui.decks import limits
from whatgui.decks.boilerplate import heads_boilerplate
from whatgui.decks.formats import table
from whatgui.decks.formats.headings import under_heading
from whatgui.decks.formats.list_items import SAMPLE
from whatgui.decks.formats.table_layout import Row, header_index
from whatgui.decks.formats.workbook_limits import check_workbook
from whatgui.decks.labels import number_in
from whatgui.decks.problems import Code, DeckError, Place, Problem, Unit
from whatgui.decks.raw import NO_LABELS, Labels, RawDeck, RawEntry, RawQuestion
from whatgui.decks.wording import asks, one_line


def read(data: bytes) -> RawDeck:
    check_workbook(data)
    try:
        with CalamineWorkbook.from_filelike(io.BytesIO(data)) as book:
            sheets = {
                one_line(sheet.name): _cells(book, sheet.name)
                for sheet in book.sheets_metadata
                if sheet.typ == SheetTypeEnum.WorkSheet
                and sheet.visible == SheetVisibleEnum.Visible
            }
    except (CalamineError, OverflowError, ValueError) as error:
        raise DeckError(Code.BROKEN_WORKBOOK) from error
    sheets = {name: lines for name, lines in sheets.items() if lines}
    limits.check_count(sum(len(lines) - SAMPLE for lines in sheets.values()))
    unit = Unit.SHEET_ROW if len(sheets) > 1 else Unit.ROW
    return RawDeck(
        _entries(
            [
                [Row(Place(unit, number, name), cells) for number, cells in lines]
                for name, lines in sheets.items()
            ]
        )
    )


def _cells(book: CalamineWorkbook, sheet: str) -> list[tuple[int, list[str]]]:
    lines = enumerate(book.get_sheet_by_name(sheet).to_python(skip_empty_area=False), 1)
    texts = ((number, [_text(value) for value in line]) for number, line in lines if any(line))
    return limits.counted((line for line in texts if any(line[1])), limits.MAX_QUESTIONS + SAMPLE)


def _text(value: object) -> str:
    return str(value).removesuffix(".0") if isinstance(value, float) else str(value).strip()


def _entries(sheets: Sequence[Sequence[Row]]) -> Iterator[RawEntry]:
    wanted = [_has_questions(rows) for rows in sheets]
    for rows, has_questions in zip(sheets, wanted, strict=True):
        first = rows[0]
        try:
            if heads_boilerplate(first.place.part) and sum(wanted) > has_questions:
                yield RawQuestion(first.place, first.filled[0], problem=Problem(Code.TITLE))
            elif has_questions or not any(wanted):
                yield from table.entries(rows, _labels_of(first.place.part))
            else:
                yield RawQuestion(first.place, first.filled[0], problem=Problem(Code.NO_COLUMN))
        except DeckError as error:
            if len(sheets) == 1:
                raise
            yield RawQuestion(first.place, first.filled[0], problem=error.problem)


def _labels_of(sheet: str) -> Labels:
    # Sheets named 1, 2 and 3 are only counted.
    return under_heading(sheet, NO_LABELS) if number_in(sheet) is None else NO_LABELS


def _has_questions(rows: Sequence[Row]) -> bool:
    sample = rows[:SAMPLE]
    asking = sum(any(map(asks, row.filled)) for row in sample)
    named = _labels_of(rows[0].place.part) != NO_LABELS
    return named or header_index(sample) is not None or 3 * asking >= len(sample)
