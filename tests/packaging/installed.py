"""An installed program on a laptop of the tests' own Wi-Fi, and what any package must do."""

import json
import shutil
import subprocess
import sys
from itertools import cycle
from pathlib import Path

import pytest

from project import DIST, ROOT, VERSION
from tests.cli.processes import Computer, until
from tests.decks.workbooks import ods, xlsx
from tests.packaging.desktop import TIMEOUT, eventually
from whatgui.decks.reading import SUFFIXES, read_file
from whatgui.resources import RESOURCES
from whatgui.rules.cup.cards import TARGETS
from whatgui.ui.kit import theme
from whatgui.ui.screens.help.about import licence_text

NO_AIMING = dict.fromkeys((*TARGETS, "set"), 0)
SHORT = {
    "what": ("--option", "rounds=1"),
    "cup": ("--option", "max_rounds=1", "--option", f"cards={json.dumps(NO_AIMING)}"),
}
"""For each game, one round that its few keys can finish."""
_SURFACE = {"what": theme.PAPER, "cup": theme.FELT}
KEYS = {"what": ("a", "Return"), "cup": ("space",)}
_LICENSED = (
    "GNU LESSER GENERAL PUBLIC LICENSE",
    "download.qt.io",
    "PYTHON SOFTWARE FOUNDATION LICENSE",
    "LICENSE.zeromq",
    "LICENSE.libsodium",
    *("msgspec", "PyNaCl", "platformdirs", "wakepy", "calamine", "PyYAML", "pyjson5"),
    *("h11", "wsproto", "segno"),
    "SIL OPEN FONT LICENSE",
)


def built(pattern):
    (file,) = DIST.glob(pattern.format(VERSION))
    return file


def unpack_deb(root):
    subprocess.run(["dpkg-deb", "--extract", built("whatgui_{}_*.deb"), root], check=True)


class InstalledApp(Computer):
    """As people run it: on every interface, which here is a network namespace's."""

    def __init__(self, laptop, *program):
        super().__init__(laptop.folder, prefix=laptop.prefix, interfaces="")
        self.folder.mkdir(exist_ok=True)
        self.program = program

    def command(self, *args, hurried=False):
        return [*self.prefix, *map(str, (*self.program, *args))]


def shows_home(desktop):
    """The sign that comes before it has no paper."""
    least = ((theme.PANEL, 0.1), (theme.PAPER, 0.02), (theme.GOLD, 0.005))
    return all(desktop.share(colour) > share for colour, share in least)


def shows_table(game):
    return lambda desktop: (
        desktop.share(_SURFACE[game]) > 0.15 and desktop.share(theme.WOOD) > 0.003
    )


def play_in_window(computer, desktop, game, name, env=None):
    """One round against two bots, by real key presses."""
    host = computer.host(game, 1, "--bots", 2, *SHORT[game], "--seed", 1)
    window = computer.run("join", "--name", "Ana", env=desktop.env | (env or {}))
    desktop.wait_for(f"{name}-{game}", shows_table(game))
    desktop.focus()
    keys = cycle(KEYS[game])
    try:
        eventually(lambda: host.all("over") or desktop.do("key", next(keys)), "the end", 0.2)
        # Not until its pipes close: under wine they stay open for as long as any window does.
        assert host.popen.wait(TIMEOUT) == 0
    finally:
        desktop.screenshot(f"{name}-{game}-end")
    assert window.popen.poll() is None
    assert "Traceback" not in window.errors and " ERROR " not in window.errors, window


def play_together(game, hosting, *guests):
    """A whole game. Each guest has to find the table by itself."""
    host = hosting.host(game, len(guests), "--bots", 2, "--verbose")
    players = [guest.join(f"Zoë {n}", "--bot") for n, guest in enumerate(guests)]
    # Its length is down to the dice, so it may take as long as it keeps moving.
    lines = players[0].lines
    while not host.all("over"):
        seen = len(lines)
        until(lambda seen=seen: len(lines) > seen or host.all("over"), host, *players)
    scores = host.expect("over")["scores"]
    for player in players:
        assert player.expect("over")["scores"] == scores
        assert "Zoë 0" in player.latest["players"]
        assert player.exit_code() == 0
    assert host.exit_code() == 0
    return host


def write_decks(folder):
    """One for each reader."""
    rows = [["Question"], ["What is the worst thing to find in a café?"], ["What did the fox say?"]]
    lines = "".join(f"- {text}\n" for (text,) in rows[1:])
    russian = "Что вы взяли бы с собой на необитаемый остров?\nЧто нельзя говорить на свадьбе?\n"
    shutil.copytree(Path(__file__).parents[1] / "decks" / "samples", folder)
    for name, data in {
        "book.xlsx": xlsx(Sheet=rows),
        "book.ods": ods(rows),
        "list.yaml": lines.encode(),
        "list.md": lines.encode(),
        "old-encoding.txt": russian.encode("cp1251"),
    }.items():
        (folder / name).write_bytes(data)
    return sorted(path for path in folder.iterdir() if path.suffix in SUFFIXES)


class CommandChecks:
    """Give it the fixtures `computer`, and `resources`: the package's folder of that name."""

    speech_engine = ""
    """The system's own."""

    def test_it_tells_its_version(self, computer):
        process = computer.run("--version")
        assert process.exit_code() == 0
        assert process.said.strip() == f"whatgui {VERSION}"

    def test_a_wrong_argument_gets_a_message_and_status_2(self, computer):
        assert "--sideways" in computer.run("--sideways").complaint()

    @pytest.mark.parametrize("game", SHORT)
    def test_it_finishes_a_game(self, computer, game):
        play_together(game, computer, computer)

    def test_it_takes_actions_from_a_pipe_and_keeps_the_laptop_awake(self, computer):
        host = computer.host("cup", 1, "--bots", 2, "--verbose")
        player = computer.join("Ana")
        player.expect("view")
        player.send({"type": "shake"})
        eventually(lambda: player.view["die"], "a die")
        eventually(lambda: "Keeping awake" in host.errors, "wakepy to load")
        assert "Traceback" not in host.errors

    def test_it_serves_the_page_and_seats_a_browser(self, computer):
        host = computer.host("cup", 1, "--bots", 2, "--browsers")
        smoke = [sys.executable, "-m", "tests.web.smoke", host.expect("listening")["url"]]
        done = subprocess.run([*computer.prefix, *smoke], capture_output=True, text=True, cwd=ROOT)
        assert done.returncode == 0, done.stderr
        assert "Traceback" not in host.errors

    def test_it_reads_every_kind_of_deck_as_the_source_does(self, computer):
        for file in write_decks(computer.folder / "decks"):
            process = computer.run("deck", "check", file, "--json")
            assert process.exit_code() == 0, process
            texts = [question["text"] for question in process.lines[0]["questions"]]
            assert texts == [each.text for each in read_file(file).deck.questions], file.name

    def test_the_narrators_process_starts(self, computer):
        worker = computer.run("--speech-worker", env={"WHATGUI_SPEECH_ENGINE": self.speech_engine})
        worker.popen.stdin.close()
        assert worker.exit_code() == 0, worker
        assert worker.lines[0]["type"] == "Ready"

    def test_it_has_every_resource_and_qts_words_for_each_language(self, resources):
        ours = (path for path in RESOURCES.rglob("*") if path.is_file())
        assert [
            path for path in ours if not (resources / path.relative_to(RESOURCES)).exists()
        ] == []
        qt = {path.name for path in resources.parents[1].rglob("qtbase_*.qm")}
        assert qt == {path.name.replace("whatgui", "qtbase") for path in RESOURCES.rglob("*.qm")}

    def test_about_has_the_licences(self, resources):
        text = licence_text(resources).lower()
        assert [words for words in _LICENSED if words.lower() not in text] == []
