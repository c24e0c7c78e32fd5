"""Gather every sentence of the window for translators, and compile what they have done.

python packaging/make_translations.py
"""

import json
import subprocess
from pathlib import Path
from tempfile import TemporaryDirectory

import PySide6

import whatgui
from whatgui.decks.problems import Code, Unit
from whatgui.presenter import refusals
from whatgui.presenter.language import FOLDER
from whatgui.table.protocol.refusals import sentences

TEMPLATE = "whatgui.ts"


def run_qt_tool(name: str, *arguments: str | Path) -> None:
    subprocess.run([Path(PySide6.__file__).parent / name, "-silent", *arguments], check=True)


def coded_sentences() -> str:
    """Those that are kept outside the window's code, written as calls that lupdate can find."""
    calls = [(refusals.CONTEXT, sentence, code) for code, sentence in sentences().items()]
    calls += [("Decks", each.value, "") for each in (*Code, *Unit)]
    return "".join(
        f"QCoreApplication.translate({json.dumps(call, ensure_ascii=False)[1:-1]})\n"
        for call in calls
    )


def gather(folder: Path) -> None:
    """Write the template, and bring each language's file up to date with it."""
    sources = sorted(Path(whatgui.__file__).parent.rglob("*.py"))
    files = [folder / TEMPLATE, *sorted(folder.glob("whatgui_*.ts"))]
    with TemporaryDirectory() as scratch:
        coded, listing = Path(scratch, "coded.py"), Path(scratch, "sources.txt")
        coded.write_text(coded_sentences(), encoding="utf-8")
        listing.write_text("\n".join(map(str, [*sources, coded])), encoding="utf-8")
        run_qt_tool("lupdate", "-locations", "none", "-no-obsolete", f"@{listing}", "-ts", *files)


def compile_languages(folder: Path) -> None:
    for language in folder.glob("whatgui_*.ts"):
        run_qt_tool("lrelease", language, "-qm", language.with_suffix(".qm"))


if __name__ == "__main__":
    gather(FOLDER)
    compile_languages(FOLDER)
