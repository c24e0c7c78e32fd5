"""Damages good files at random, to show that any bytes give questions or a refusal.

The suite runs a few hundred cases. For more: `python -m tests.decks.fuzz SECONDS [SEED]`.
"""

import contextlib
import random
import sys
import tempfile
import time
from itertools import count, takewhile
from pathlib import Path

from tests.decks.test_foreign_lists import NOT_QUESTIONS, TRANSLATED, as_records
from tests.decks.test_reading import SAMPLES, SAVED
from tests.decks.workbooks import ods, xlsx
from whatgui.decks import deckfile
from whatgui.decks.model import ImportOptions
from whatgui.decks.problems import DeckError
from whatgui.decks.reading import SUFFIXES, read_file
from whatgui.rules.questions import BLANK, MAX_QUESTION, PERSONAL
from whatgui.rules.words import tidy

PIECES = [
    *"\n\n\n,,;|\t\"'#-_*[]{}:?@&<>\\ \0…",
    *("\n- ", "\n  - ", "\n# ", "\n\n", "\n---\n", "```", "a) ", "1、", "&#0;", "&#xD800;", "<b>"),
    *(
        "<br>",
        "BLANK",
        "___",
        "en",
        "de",
        "id",
        "A",
        "Q",
        "4",
        "²",
        "null",
        "[]",
        "{}",
        '""',
        "or ",
    ),
    *("Would you rather", "Option A", "options", "pick", "White cards", "Rules", "translations"),
    *("Question", "Category", "lang", "\\ud800", "1e999", "true", "x" * 1300),
]


def good_files():
    files = [(path.name, path.read_bytes()) for path in sorted(SAMPLES.rglob("*.*"))]
    choices = as_records(
        ["type", "text", "option 1", "option 2", "pick"],
        ["Q", "Would you rather", "fly", "swim", 1],
        ["A", "Bees.", "", "", 0],
    )
    for group in (SAVED, NOT_QUESTIONS, choices, *TRANSLATED.values()):
        files += group.items()
    return [(name, it if isinstance(it, bytes) else it.encode()) for name, it in files]


def damaged(data, chance):
    for _ in range(chance.randint(1, 5)):
        start = chance.randrange(len(data) + 1)
        end = start + chance.choice([0, 0, 1, 3, 12, 40])
        piece = chance.choice(PIECES).encode()
        other = chance.choice([piece, piece, piece, b"", data[end : end + 30], chance.randbytes(1)])
        data = data[:start] + other + data[end:]
    return data


def random_workbook(chance):
    """Damage to a zip file fails its checksum, so the cells are made at random instead."""
    pieces = [piece for piece in PIECES if piece != "\0"] + ["Why not?"] * 20 + [""] * 20
    rows = [chance.choices(pieces, k=chance.randint(1, 4)) for _ in range(chance.randint(1, 5))]
    return chance.choice([("a.ods", ods(rows)), ("a.xlsx", xlsx(Sheet1=rows, Rules=rows[1:]))])


def check_case(number, files, folder):
    chance = random.Random(number)
    name, data = chance.choice(files)
    name, data = random_workbook(chance) if number % 20 == 0 else (name, damaged(data, chance))
    path = folder / (f"a{chance.choice(SUFFIXES)}" if chance.random() < 0.2 else name)
    path.write_bytes(data)
    options = ImportOptions(chance.choice(["en", "de"]), chance.random() < 0.5)
    with contextlib.suppress(DeckError):
        result = read_file(path, options=options)
        for question in result.deck.questions:
            assert question.text == tidy(question.text)
            assert 0 < len(question.text) <= MAX_QUESTION
            assert (question.category == PERSONAL) == (BLANK in question.text)
        for remark in result.skipped + result.notes:
            assert f"{remark.where}{remark.reason}{remark.text}".encode()
        assert deckfile.encode(result.deck)


def run(numbers, folder):
    """Returns how many cases ran. A failure names its case, which is its seed."""
    files, done = good_files(), 0
    for number in numbers:
        try:
            check_case(number, files, folder)
        except Exception as error:
            raise AssertionError(f"case {number} failed") from error
        done += 1
    return done


if __name__ == "__main__":
    seconds, first = float(sys.argv[1]), int(sys.argv[2]) if sys.argv[2:] else 0
    with tempfile.TemporaryDirectory() as scratch:
        in_time = takewhile(lambda _: time.process_time() < seconds, count(first))
        print(f"{run(in_time, Path(scratch))} cases gave questions or a refusal")
