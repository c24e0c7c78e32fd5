"""`whatgui deck check`: what an import would understand, and what it would skip."""

import json
import sys
from pathlib import Path

from whatgui.decks.model import Reading
from whatgui.decks.problems import Code, DeckError
from whatgui.decks.reading import read_file
from whatgui.rules.words import tidy

_UNUSABLE = 2


def check(file: Path, as_json: bool) -> int:
    try:
        reading = read_file(file)
    except DeckError as error:
        return _refuse(file, str(error))
    # UTF-8 whatever the locale, which on Windows cannot spell most questions.
    sys.stdout.buffer.write(f"{_json(reading) if as_json else _report(reading)}\n".encode())
    sys.stdout.flush()
    return 0 if reading.deck.questions else _refuse(file, Code.EMPTY.value)


def _refuse(file: Path, reason: str) -> int:
    print(tidy(f"{file}: {reason}"), file=sys.stderr)
    return _UNUSABLE


def _json(reading: Reading) -> str:
    report = {
        "name": reading.deck.name,
        "questions": [{"text": q.text, "category": q.category} for q in reading.deck.questions],
        "skipped": [
            {
                "where": skip.where,
                "reason": skip.reason,
                "code": skip.problem.code.name.lower(),
                "text": skip.text,
            }
            for skip in reading.skipped
        ],
    }
    return json.dumps(report, ensure_ascii=False)


def _report(reading: Reading) -> str:
    questions = reading.deck.questions
    noun = "question" if len(questions) == 1 else "questions"
    lines = [f"{reading.deck.name}: {len(questions):,} {noun}, {len(reading.skipped):,} skipped"]
    if questions:
        lines += ["", *(f"  {question.category}  {question.text}" for question in questions)]
    if reading.skipped:
        lines += ["", "Skipped:"]
    for skip in reading.skipped:
        lines.append(f"  {skip.where}: {skip.reason}")
        if skip.text:
            lines.append(f"      {skip.text}")
    return "\n".join(lines)
