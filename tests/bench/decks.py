"""Ten times the questions should take ten times the time and memory, and too many none.

Run with `python -m tests.bench.decks`.
"""

import contextlib
import json
import tempfile
import time
import tracemalloc
from itertools import pairwise
from pathlib import Path

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QApplication

from tests.decks.workbooks import ods, xlsx
from tests.loopback import LoopbackTables, until
from tests.ui.driver import WindowGroup
from whatgui.decks import deckfile
from whatgui.decks.limits import MAX_QUESTIONS
from whatgui.decks.model import Deck
from whatgui.decks.problems import DeckError
from whatgui.decks.reading import read_file
from whatgui.rules.catalog import games
from whatgui.rules.questions import Question
from whatgui.table.protocol.snapshot import Plan
from whatgui.ui.decks.background_task import BackgroundTask
from whatgui.ui.kit import theme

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
    """The best of three, in processor time, which other programs on the machine disturb least."""
    times = []
    for _ in range(3):
        read, start = 0, time.process_time()
        with contextlib.suppress(DeckError):
            read = len(read_file(path).deck.questions)
        times.append(time.process_time() - start)
        assert read == count, f"{path.name} gave {read} questions"
    return min(times)


def megabytes(path):
    """The peak of Python's heap. What the spreadsheet reader holds in Rust is not in it."""
    tracemalloc.start()
    try:
        read_file(path)
        return tracemalloc.get_traced_memory()[1] / 2**20
    finally:
        tracemalloc.stop()


def stalls():
    """By step, the longest that a window's event loop waits, in ms, with the largest deck."""
    theme.install(QApplication(["", "-platform", "offscreen"]))
    ticks, longest = [], {}
    pulse = QTimer(interval=1, timerType=Qt.TimerType.PreciseTimer)
    pulse.timeout.connect(lambda: ticks.append(time.process_time()))
    pulse.start()

    @contextlib.contextmanager
    def step(name):
        ticks[:] = [time.process_time()]
        yield
        until(BackgroundTask.all_done, 120)
        count = len(ticks)
        until(lambda: len(ticks) > count + 50)
        longest[name] = 1000 * max(after - before for before, after in pairwise(ticks))

    def host_a_game(driver, name):
        with step(f"{name}: opening the lobby"):
            driver.press("Host a table")
            driver.reaches("LobbyScreen")
        driver.press("Add a bot", "Add a bot")
        with step(f"{name}: ticking the deck"):
            driver.press("Decks", name, "Done")
        with step(f"{name}: starting"):
            driver.press("Start")
            until(lambda: driver.guest.view)

    with (
        tempfile.TemporaryDirectory() as folder,
        contextlib.closing(LoopbackTables(Path(folder))) as loopback,
        contextlib.closing(WindowGroup(loopback)) as windows,
    ):
        plan = Plan(next(id for id, game in games().items() if game.question))
        for _ in range(2):  # The first time loads the pages, whatever the deck.
            host_a_game(driver := windows.launch("Ana", plan=plan), "Children")
            windows.switch_off(driver)
        for suffix in ("txt", *WRITERS):  # As above.
            file, driver = write(folder, suffix, MAX_QUESTIONS), windows.launch("Bo", plan=plan)
            with step(f"reading {suffix}"):
                driver.window.dropped.emit(file)
            if suffix == "json":
                with step("saving"):
                    driver.press(f"Add {MAX_QUESTIONS:,} questions")
                root = driver.running.profile.root
            windows.switch_off(driver)
        host_a_game(windows.launch("Bo", profile=root), "Big")
    return longest


def measure(suffixes=tuple(WRITERS)):
    """Figures by name, such as "csv time ratio"."""
    figures = {}
    with tempfile.TemporaryDirectory() as folder:
        for suffix in suffixes:
            small, large, over = (
                write(folder, suffix, count) for count in (SMALL, LARGE, MAX_QUESTIONS + 1)
            )
            quick = seconds(small, SMALL)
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
    for name, figure in stalls().items():
        print(f"Longest stall, {name:30}{figure:5.0f} ms")
