"""`whatgui deck check`: what an import would understand, and what it would skip."""

import json
import sys
from argparse import Namespace
from pathlib import Path

from PySide6.QtCore import QLocale

from whatgui.decks.languages import ENGLISH, tag_of
from whatgui.decks.model import DEFAULT_OPTIONS, ImportOptions, ImportResult, Remark
from whatgui.decks.problems import Code, DeckError
from whatgui.decks.reading import read_file
from whatgui.rules.words import tidy

_EXIT_UNUSABLE = 2


def import_options(args: Namespace) -> ImportOptions:
    language = args.deck_language or tag_of(QLocale.system().uiLanguages()[0]) or ENGLISH
    return ImportOptions(language, bare_blank_is_answer=args.blank == "answer")


def check(file: Path, as_json: bool, options: ImportOptions = DEFAULT_OPTIONS) -> int:
    try:
        reading = read_file(file, options=options)
    except DeckError as error:
        return _refuse(file, str(error))
    # UTF-8 whatever the locale, which on Windows cannot spell most questions.
    sys.stdout.buffer.write(
        f"{_json(reading) if as_json else _report(reading, options)}\n".encode()
    )
    sys.stdout.flush()
    return 0 if reading.deck.questions else _refuse(file, Code.EMPTY.value)


def _refuse(file: Path, reason: str) -> int:
    print(tidy(f"{file}: {reason}"), file=sys.stderr)
    return _EXIT_UNUSABLE


def _json(reading: ImportResult) -> str:
    report = {
        "name": reading.deck.name,
        "language": reading.deck.likely_language,
        "bare_blanks": reading.bare_blanks,
        "questions": [{"text": q.text, "category": q.category} for q in reading.deck.questions],
        "skipped": [_fields(remark) for remark in reading.skipped],
        "notes": [_fields(remark) for remark in reading.notes],
    }
    return json.dumps(report, ensure_ascii=False)


def _fields(remark: Remark) -> dict[str, str]:
    code = remark.problem.code.name.lower()
    return {"where": remark.where, "reason": remark.reason, "code": code, "text": remark.text}


def _report(reading: ImportResult, options: ImportOptions) -> str:
    questions = reading.deck.questions
    noun = "question" if len(questions) == 1 else "questions"
    lines = [f"{reading.deck.name}: {len(questions):,} {noun}, {len(reading.skipped):,} skipped"]
    if questions:
        lines += ["", *(f"  {question.category}  {question.text}" for question in questions)]
    for heading, remarks in (("Skipped:", reading.skipped), ("Kept, but:", reading.notes)):
        if remarks:
            lines += ["", heading]
        for remark in remarks:
            lines.append(f"  {remark.where}: {remark.reason}")
            if remark.text:
                lines.append(f"      {remark.text}")
    if reading.bare_blanks and not options.bare_blank_is_answer:
        lines += ["", "___ is taken for a name. If it is for the answer, add --blank answer."]
    return "\n".join(lines)
