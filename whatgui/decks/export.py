"""A deck as a file to give away: in our own format, or as CSV for a spreadsheet."""

import csv
import io
from pathlib import Path

from whatgui.decks import deckfile
from whatgui.decks.formats.cell_escaping import escape_cell
from whatgui.decks.model import Deck
from whatgui.decks.problems import Code, DeckError, cause_of
from whatgui.storage.files import write_atomically


def export(deck: Deck, path: Path) -> None:
    """CSV if the name ends so, and otherwise our own format."""
    data = _as_csv(deck) if path.suffix.lower() == ".csv" else deckfile.encode(deck)
    try:
        write_atomically(path, data)
    except OSError as error:
        raise DeckError(Code.UNWRITABLE, cause=cause_of(error)) from error


def _as_csv(deck: Deck) -> bytes:
    most = max((len(question.answers) for question in deck.questions), default=0)
    text = io.StringIO()
    # Quote every text, or a spreadsheet that expects semicolons splits a question at one.
    writer = csv.writer(text, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerow(["Question", "Category", *(f"Answer {n + 1}" for n in range(most))])
    writer.writerows(
        [escape_cell(q.text), q.category, *map(escape_cell, q.answers)] for q in deck.questions
    )
    return text.getvalue().encode("utf-8-sig")  # Excel garbles accents without a BOM.
