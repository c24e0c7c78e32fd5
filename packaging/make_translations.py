"""Gather every sentence for translators, and compile what they have done.

python packaging/make_translations.py          the template and every language
python packaging/make_translations.py de fr    only these languages
"""

import json
import subprocess
import sys
from argparse import ArgumentParser
from collections.abc import Iterator, Sequence
from pathlib import Path
from tempfile import TemporaryDirectory

import PySide6

import whatgui
from sentences import Sentence, Untranslatable, sentences_in
from whatgui.decks.problems import Code, Unit
from whatgui.presenter import refusals
from whatgui.presenter.language import ENGLISH, FOLDER, NAMES
from whatgui.table.protocol.refusals import sentences as refusal_sentences

TEMPLATE = "whatgui.ts"
SINGULAR_NOTE = "English singular: "


def all_sentences() -> Iterator[Sentence]:
    """Raises Untranslatable."""
    for path in sorted(Path(whatgui.__file__).parent.rglob("*.py")):
        yield from sentences_in(path.read_text(encoding="utf-8"), str(path))
    # These are looked up by a code, so no call holds them.
    for code, sentence in refusal_sentences().items():
        yield Sentence(refusals.CONTEXT, sentence, code)
    for each in (*Code, *Unit):
        yield Sentence("Decks", each.value)


def gather(files: Sequence[Path]) -> None:
    """Bring these .ts files up to date with the code, keeping their translations."""
    with TemporaryDirectory() as scratch:
        source = Path(scratch, "sentences.cpp")
        source.write_text("".join(map(_as_cpp, all_sentences())), encoding="utf-8")
        _run_qt_tool("lupdate", "-locations", "none", "-no-obsolete", source, "-ts", *files)


def compile_language(file: Path, into: Path) -> None:
    _run_qt_tool("lrelease", file, "-qm", into / f"{file.stem}.qm")


def _as_cpp(sentence: Sentence) -> str:
    """A call in C++, the one language in which lupdate reads counts and translators' notes well."""
    context, text, disambiguation, singular = (
        json.dumps(part, ensure_ascii=False) for part in sentence
    )
    if not sentence.singular:
        return f"QCoreApplication::translate({context}, {text}, {disambiguation});\n"
    note = f"//: {SINGULAR_NOTE}{singular[1:-1]}"
    return f'{note}\nQCoreApplication::translate({context}, {text}, "", n);\n'


def _run_qt_tool(name: str, *arguments: str | Path) -> None:
    subprocess.run([Path(PySide6.__file__).parent / name, "-silent", *arguments], check=True)


def main() -> None:
    offered = [code for code in NAMES if code != ENGLISH.code]
    parser = ArgumentParser(description="Update the .ts files, and compile each to a .qm.")
    parser.add_argument("codes", nargs="*", metavar="LANGUAGE", help=", ".join(offered))
    codes = parser.parse_args().codes
    if unknown := [code for code in codes if code not in offered]:
        parser.error(f"add {unknown[0]} to NAMES in whatgui/presenter/language.py first")
    files = [FOLDER / f"whatgui_{code}.ts" for code in codes or offered]
    try:
        gather(files if codes else [FOLDER / TEMPLATE, *files])
    except Untranslatable as why:
        sys.exit(str(why))
    for file in files:
        compile_language(file, FOLDER)


if __name__ == "__main__":
    main()
