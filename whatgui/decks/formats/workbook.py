"""Excel and OpenDocument spreadsheets. Every visible sheet is read."""

import io
from collections.abc import Iterator, Sequence

from python_calamine import CalamineError, CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

from whatgui.decks import limits
from whatgui.decks.building import RawDeck, RawQuestion
from whatgui.decks.formats import table
from whatgui.decks.formats.list_items import SAMPLE
from whatgui.decks.formats.table_layout import Row, header_index
from whatgui.decks.formats.workbook_limits import check_workbook
from whatgui.decks.labels import category_named
from whatgui.decks.problems import Code, DeckError, Place, Problem, Unit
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


def _entries(sheets: Sequence[Sequence[Row]]) -> Iterator[RawQuestion]:
    wanted = [_has_questions(rows) for rows in sheets]
    for rows, has_questions in zip(sheets, wanted, strict=True):
        first = rows[0]
        try:
            if has_questions or not any(wanted):
                name = first.place.part
                yield from table.entries(rows, name if category_named(name) else "")
            else:
                yield RawQuestion(first.place, first.filled[0], problem=Problem(Code.NO_COLUMN))
        except DeckError as error:
            if len(sheets) == 1:
                raise
            yield RawQuestion(first.place, first.filled[0], problem=error.problem)


def _has_questions(rows: Sequence[Row]) -> bool:
    sample = rows[:SAMPLE]
    asking = sum(any(map(asks, row.filled)) for row in sample)
    named = category_named(rows[0].place.part) is not None
    return named or header_index(sample) is not None or 3 * asking >= len(sample)
