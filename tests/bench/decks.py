"""Ten times the questions should take ten times the time and memory, and too many none.

Run with `python -m tests.bench.decks`.
"""

import contextlib
import json
import tempfile
import time
import tracemalloc
from pathlib import Path

from tests.decks.workbooks import ods, xlsx
from whatgui.decks import deckfile
from whatgui.decks.limits import MAX_QUESTIONS
from whatgui.decks.model import Deck
from whatgui.decks.problems import DeckError
from whatgui.decks.reading import read_file
from whatgui.rules.questions import Question

SMALL, LARGE = 6_000, 60_000
WORDINGS = (
    ("What is the worst thing to find in box number {}?", 1),
    ("What would _____ never order at café number {}?", 2),
    ("Goose number {} follows you home. What do you do?", 3),
)
HEADER = ("Question", "Category")
WRITERS = {
    "txt": lambda rows: "\n".join(f"{n}. {text}" for n, (text, _) in enumerate(rows, 1)).encode(),
    "csv": lambda rows: "\n".join(f'"{text}",{kind}' for text, kind in [HEADER, *rows]).encode(),
    "xlsx": lambda rows: xlsx(Sheet1=[HEADER, *rows]),
    "ods": lambda rows: ods([HEADER, *rows]),
    "json": lambda rows: deckfile.encode(Deck("Big", tuple(Question(*row) for row in rows))),
    "json5": lambda rows: json.dumps({"calls": [[[text]] for text, _ in rows]}).encode(),
    "yaml": lambda rows: "".join(f"- text: {t}\n  category: {k}\n" for t, k in rows).encode(),
}


def write(folder, suffix, count):
    rows = [(WORDINGS[n % 3][0].format(n), WORDINGS[n % 3][1]) for n in range(count)]
    path = Path(folder) / f"{count}.{suffix}"
    path.write_bytes(WRITERS[suffix](rows))
    return path


def seconds(path, count):
    """Processor time, which other programs on the machine disturb least."""
    read, start = 0, time.process_time()
    with contextlib.suppress(DeckError):
        read = len(read_file(path).deck.questions)
    assert read == count, f"{path.name} gave {read} questions"
    return time.process_time() - start


def megabytes(path):
    """The peak of Python's heap. What the spreadsheet reader holds in Rust is not in it."""
    tracemalloc.start()
    try:
        read_file(path)
        return tracemalloc.get_traced_memory()[1] / 2**20
    finally:
        tracemalloc.stop()


def measure(suffixes=tuple(WRITERS)):
    """Figures by name, such as "csv time ratio"."""
    figures = {}
    with tempfile.TemporaryDirectory() as folder:
        for suffix in suffixes:
            small, large, over = (
                write(folder, suffix, count) for count in (SMALL, LARGE, MAX_QUESTIONS + 1)
            )
            quick = min(seconds(small, SMALL) for _ in range(3))
            slow, peak = seconds(large, LARGE), megabytes(large)
            figures |= {
                f"{suffix} seconds": slow,
                f"{suffix} time ratio": slow / quick,
                f"{suffix} megabytes": peak,
                f"{suffix} memory ratio": peak / megabytes(small),
                f"{suffix} seconds to refuse": seconds(over, 0),
            }
    return figures


if __name__ == "__main__":
    for name, figure in measure().items():
        print(f"{name:26}{figure:7.2f}")
