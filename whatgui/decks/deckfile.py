"""Our own format: JSON with one question a line, so that people can read and compare it."""

from itertools import count
from pathlib import Path
from typing import Any, Literal

import msgspec

from whatgui.decks.languages import stated_tag
from whatgui.decks.model import Deck
from whatgui.decks.problems import Code, DeckError, cause_of
from whatgui.rules.questions import Question
from whatgui.storage.files import Damaged, NewerFormat, read_versioned

FORMAT = "whatgui-deck"
VERSION = 1


class _DeckFile(msgspec.Struct):
    format: Literal["whatgui-deck"]
    version: int
    name: str
    questions: tuple[msgspec.Raw, ...]
    """Decoded one by one, because one long call would hold the GIL and freeze the window."""
    language: Any = None
    """Any, so that a file that has something else in this field still opens."""


_QUESTION = msgspec.json.Decoder(Question)


def load(path: Path) -> Deck:
    """A deck that the app saved or shipped. One that a person brings goes through `reading`."""
    try:
        file = read_versioned(path, _DeckFile, VERSION)
    except NewerFormat as error:
        raise DeckError(Code.NEWER) from error
    except Damaged as error:
        raise DeckError(Code.DAMAGED, cause=str(error.__cause__)) from error
    except OSError as error:
        raise DeckError(Code.UNREADABLE, cause=cause_of(error)) from error
    language = stated_tag(file.language) if isinstance(file.language, str) else ""
    return Deck(file.name, tuple(map(_question, count(1), file.questions)), language)


def _question(number: int, raw: msgspec.Raw) -> Question:
    try:
        return _QUESTION.decode(raw)
    except (msgspec.DecodeError, UnicodeDecodeError) as error:
        raise DeckError(Code.DAMAGED, cause=f"{error} (#{number})") from error


def encode(deck: Deck) -> bytes:
    # The other fields describe a question in a game, and are set when decks are mixed.
    lines = (_line(Question(q.text, q.category, q.answers)) for q in deck.questions)
    return b"".join(
        (
            b'{\n  "format": %b,\n  "version": %d,\n' % (_line(FORMAT), VERSION),
            b'  "name": %b,\n' % _line(deck.name),
            b'  "language": %b,\n' % _line(deck.language) if deck.language else b"",
            b'  "questions": [\n    ',
            b",\n    ".join(lines),
            b"\n  ]\n}\n",
        )
    )


def _line(value: object) -> bytes:
    return msgspec.json.format(msgspec.json.encode(value), indent=0)
