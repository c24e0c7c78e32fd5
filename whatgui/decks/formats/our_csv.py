"""The CSV files that `export` writes, which must come back exactly as they were."""

import codecs
import csv
import io
import re

from whatgui.decks import limits
from whatgui.decks.formats.cell_escaping import unescape_cell
from whatgui.decks.problems import Place, Unit
from whatgui.decks.raw import Labels, RawDeck, RawQuestion

_TEXT = rb'"(?:[^"\r\n]|"")*+"'
# A spreadsheet that saves the file again drops most of these quotation marks.
_EXPORT = re.compile(
    codecs.BOM_UTF8
    + rb'"Question","Category"(?:,"Answer \d+")*+\r\n(?:%b,[123](?:,%b)*+\r\n)++' % (_TEXT, _TEXT)
)


def read(data: bytes) -> RawDeck | None:
    """None if anything but our export wrote it."""
    if not _EXPORT.fullmatch(data):
        return None
    limits.check_count(data.count(b"\n") - 1)
    try:
        _, *rows = csv.reader(io.StringIO(data.decode("utf-8-sig"), newline=""))
    except (UnicodeDecodeError, csv.Error):
        return None
    entries = (
        RawQuestion(
            Place(Unit.LINE, number),
            unescape_cell(text),
            Labels(category),
            tuple(map(unescape_cell, answers)),
        )
        for number, (text, category, *answers) in enumerate(rows, 2)
    )
    return RawDeck(entries, verbatim=True)
