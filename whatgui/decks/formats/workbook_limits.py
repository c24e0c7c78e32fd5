"""Refusing a small spreadsheet that would fill the memory.

python-calamine builds each sheet as a full rectangle, with a copy of the text in every cell, and
cannot be stopped once it has begun. So the rectangle and the text are measured first.
"""

import io
import re
import zipfile
import zlib

from whatgui.decks import limits
from whatgui.decks.formats.list_items import SAMPLE
from whatgui.decks.problems import Code, DeckError

_MOST_PARTS = 2000
_ADDRESS = re.compile(rb"""r=["']([A-Za-z]{1,7})(\d{1,10})["'][^<>]{0,200}(?<!/)>""")
_ROW_NUMBER = re.compile(rb"""row r=["'](\d{1,10})["'][^<>]{0,200}(?<!/)>""")
_SHARED = re.compile(rb"<(?:\w+:)?si[ />]")
_SHARED_USE = re.compile(rb"""t=["']s["'][^<>]{0,200}>\s*<(?:\w+:)?v>(\d{1,9})<""")
_TAG = re.compile(rb"<[^<>]{0,300}>")
_ODS_ROW = b"<table:table-row"
_ODS_VALUE = b"office:value-type"
_ODS_CELL = re.compile(rb"<table:(?:covered-)?table-cell")
_ODS_ROWS = re.compile(rb"""number-rows-repeated=["'](\d{1,18})""")
_ODS_COLUMNS = re.compile(rb"""number-columns-repeated=["'](\d{1,18})""")
_ODS_SPACES = re.compile(rb"""text:c=["'](\d{1,18})""")


def check_workbook(data: bytes) -> None:
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            listed = archive.infolist()
            limits.check_unpacked(len(listed), _MOST_PARTS)
            limits.check_unpacked(sum(part.file_size for part in listed), limits.MAX_UNPACKED)
            # A part that is larger than it claims is cut short here, and fails its checksum.
            parts = {part.filename: _unpacked(archive, part) for part in listed}
    except (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, ValueError, OSError) as error:
        raise DeckError(Code.BROKEN_WORKBOOK) from error
    if "xl/workbook.xml" in parts:
        _check_xlsx(parts)
    elif b"opendocument.spreadsheet" in parts.get("mimetype", b""):
        _check_ods(parts.get("content.xml", b""))
    else:
        raise DeckError(Code.NOT_TEXT)


def _unpacked(archive: zipfile.ZipFile, part: zipfile.ZipInfo) -> bytes:
    if part.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        raise zipfile.BadZipFile
    with archive.open(part) as file:
        return file.read(part.file_size + 1)


def _check_xlsx(parts: dict[str, bytes]) -> None:
    shared = b"".join(xml for name, xml in parts.items() if "sharedstrings" in name.lower())
    sheets = [xml for xml in parts.values() if b"sheetData" in xml]
    limits.check_unpacked(shared.count(b"si>"), 2 * limits.MAX_CELLS)
    limits.check_unpacked(sum(xml.count(b"<") for xml in sheets), 2 * limits.MAX_CELLS)
    cells = text = 0
    lengths = [len(string) for string in _SHARED.split(shared)[1:]]
    for xml in sheets:
        addresses = _ADDRESS.findall(xml)
        rows = {row for _, row in addresses}
        limits.check_count(len(rows) - SAMPLE)
        height = max(map(int, rows), default=0)
        width = max(map(_column_number, {column for column, _ in addresses}), default=0)
        if xml.count(b"/c>") + xml.count(b":c>") > len(addresses):
            # A cell or a row without an address follows the one before it.
            lines = xml.split(b"row>")
            height = max([height, *map(int, _ROW_NUMBER.findall(xml))]) + len(lines)
            width += max(line.count(b"c>") for line in lines)
        cells += height * width
        uses = map(int, _SHARED_USE.findall(xml))
        text += sum(lengths[index] for index in uses if index < len(lengths))
    limits.check_unpacked(cells, limits.MAX_CELLS)
    limits.check_unpacked(text, limits.MAX_UNPACKED)


def _column_number(letters: bytes) -> int:
    number = 0
    for letter in letters.upper():
        number = 26 * number + letter - ord("A") + 1
    return number


def _check_ods(xml: bytes) -> None:
    limits.check_unpacked(xml.count(b"<"), 2 * limits.MAX_CELLS)
    limits.check_count(xml.count(_ODS_ROW), limits.MAX_LINES)
    limits.check_unpacked(sum(map(int, _ODS_SPACES.findall(xml))), limits.MAX_BYTES)
    cells = text = filled = 0
    for sheet in xml.split(b"</table:table>"):
        # Empty rows and cells at the end are repeated to the edge of the sheet, and cost nothing.
        rows = height = width = 0
        for row in sheet.split(_ODS_ROW)[1:]:
            repeats = int(found[1]) if (found := _ODS_ROWS.search(row)) else 1
            rows += repeats
            if (last := row.rfind(_ODS_VALUE)) >= 0:
                used = row[: row.find(b">", last)]
                copies = sum(int(count) - 1 for count in _ODS_COLUMNS.findall(used))
                height, width = rows, max(width, len(_ODS_CELL.findall(used)) + copies)
                if copies or repeats > 1:
                    text += repeats * (1 + copies) * _text_length(row)
                filled += repeats
        cells += height * width
    limits.check_unpacked(cells, limits.MAX_CELLS)
    limits.check_unpacked(text, limits.MAX_UNPACKED)
    limits.check_count(filled - SAMPLE)


def _text_length(row: bytes) -> int:
    return len(_TAG.sub(b"", row)) + sum(map(int, _ODS_SPACES.findall(row)))
