"""The decks on this laptop, and the mix of them that a game is dealt from."""

import re
import secrets
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from functools import cache
from pathlib import Path

import msgspec
from msgspec import Struct

from whatgui.decks import deckfile, limits
from whatgui.decks.model import Deck, deck_name
from whatgui.decks.problems import Code, DeckError, Problem, cause_of
from whatgui.decks.seen import SeenLog, mark_of
from whatgui.resources import RESOURCES
from whatgui.rules.questions import CATEGORIES, Category, Phrasebook, Question
from whatgui.rules.words import gist
from whatgui.storage.files import write_atomically

CLASSIC = "classic"
BUILT_IN = (CLASSIC, "children", "workmates")
_QUICK = 5000
"""So many questions are gone through in a few frames."""
_OWN_ID = re.compile(r"[\w-][\w .()-]*")

Stamp = tuple[int, ...]


class DeckInfo(Struct, frozen=True):
    id: str
    name: str
    count: int
    built_in: bool
    lent: bool = False


class Gap(Struct, frozen=True):
    """A category of which a mix has fewer questions than the game has rounds."""

    category: Category
    count: int
    """How many questions the mix has of it."""
    needed: int

    @property
    def borrowed(self) -> bool:
        """Whether it is filled from the classic deck. If not, its questions come round again."""
        return self.count == 0


class Merger(Struct, frozen=True):
    """What importing a deck would come to."""

    into: str | None
    """The id of the user's deck of the same name, if there is one."""
    deck: Deck
    added: int


class _Shelved:
    """A deck, and its questions by their marks."""

    def __init__(self, deck: Deck, mark: Callable[[str], bytes], stamp: Stamp = ()) -> None:
        self.deck = deck
        self.stamp = stamp
        self._mark = mark
        self._marked: dict[bytes, Question] | None = None

    @property
    def unmarked(self) -> int:
        return len(self.deck.questions) if self._marked is None else 0

    @property
    def marked(self) -> dict[bytes, Question]:
        # Not `cached_property`: in Python 3.11 every deck would wait on one lock for the largest.
        if self._marked is None:
            marked: dict[bytes, Question] = {}
            for question in self.deck.questions:
                marked.setdefault(self._mark(question.text), question)
            self._marked = marked
        return self._marked


class Library:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._log = SeenLog(folder / "seen.log")
        self._loaded: dict[str, _Shelved] = {}
        self._lent: dict[str, _Shelved] = {}
        self._phrasebook: Phrasebook | None = None
        # A big deck's marks take a while, and must not be worked out again after each edit.
        self._mark = cache(mark_of)

    def decks(self) -> list[DeckInfo]:
        """The built-in decks, then the others by name."""
        found = [
            DeckInfo(id, it.deck.name, len(it.deck.questions), id in BUILT_IN, id in self._lent)
            for id in (*BUILT_IN, *self._own_ids(), *self._lent)
            if (it := self._find(id))
        ]
        return sorted(found, key=lambda info: "" if info.built_in else info.name.casefold())

    def unreadable(self) -> dict[str, Problem]:
        """By file name, the decks that are damaged or from a newer version. None is touched."""
        problems = {}
        for id in self._own_ids():
            try:
                self._load(id)
            except DeckError as error:
                problems[self._path(id).name] = error.problem
        return problems

    def deck(self, id: str) -> Deck:
        return self._load(id).deck

    def lend(self, deck: Deck) -> str:
        """An id for a deck that is played in this run only, and never saved."""
        id = f"lent:{len(self._lent) + 1}"
        self._lent[id] = _Shelved(deck, self._mark)
        self.prepare([id])
        return id

    def add(self, deck: Deck) -> str:
        id = secrets.token_hex(6)
        self.save(id, deck)
        return id

    def save(self, id: str, deck: Deck) -> None:
        """Changes one of the user's decks, or brings back one that was deleted."""
        path = self._changeable(id)
        limits.check_count(len(deck.questions))
        deck = Deck(deck_name(deck.name), deck.questions)
        try:
            write_atomically(path, deckfile.encode(deck))
        except OSError as error:
            raise DeckError(Code.UNWRITABLE, cause=cause_of(error)) from error
        self._loaded[id] = _Shelved(deck, self._mark, _stamp(path))

    def has(self, id: str, text: str) -> bool:
        """Whether the deck has this question, or one that is the same."""
        return self._mark(text) in self._load(id).marked

    def delete(self, id: str) -> None:
        try:
            self._changeable(id).unlink(missing_ok=True)
        except OSError as error:
            raise DeckError(Code.UNWRITABLE, cause=cause_of(error)) from error
        self._loaded.pop(id, None)

    def merger(self, deck: Deck) -> Merger:
        """Saves nothing. A deck joins its namesake, so importing twice doubles no question."""
        name = gist(deck_name(deck.name))
        for info in self.decks():
            if not (info.built_in or info.lent) and gist(info.name) == name:
                had = self._load(info.id)
                new = tuple(q for q in deck.questions if self._mark(q.text) not in had.marked)
                return Merger(info.id, Deck(info.name, had.deck.questions + new), len(new))
        questions = tuple(_Shelved(deck, self._mark).marked.values())
        return Merger(None, Deck(deck.name, questions), len(questions))

    def is_ready(self, ids: Sequence[str]) -> bool:
        """Whether this mix can be used without a wait. If not, `prepare` it on another thread."""
        return sum(shelved.unmarked for id in ids if (shelved := self._find(id))) <= _QUICK

    def prepare(self, ids: Sequence[str]) -> None:
        self._mix(ids)

    def questions(self, ids: Sequence[str]) -> tuple[Question, ...]:
        """The mix of these decks. A category that it lacks comes from the classic deck."""
        mix = self._mix(ids)
        lacking = set(CATEGORIES) - {question.category for question in mix.values()}
        marked = list(mix.items())
        if lacking:
            marked += [(m, q) for m, q in self._mix([CLASSIC]).items() if q.category in lacking]
        return self._worn(marked)

    def gaps(self, ids: Sequence[str], rounds: int) -> list[Gap]:
        counts = Counter(question.category for question in self._mix(ids).values())
        return [Gap(kind, counts[kind], rounds) for kind in CATEGORIES if counts[kind] < rounds]

    def weigh(self, questions: Iterable[Question]) -> tuple[Question, ...]:
        return self._worn([(self._mark(question.text), question) for question in questions])

    def mark_seen(self, texts: Iterable[str]) -> None:
        """Takes the questions as their deck has them, with the blank unfilled."""
        self._log.add(texts)

    def phrasebook(self) -> Phrasebook:
        if self._phrasebook is None:
            answers = (RESOURCES / "bots" / "answers.json").read_bytes()
            self._phrasebook = Phrasebook(
                self._mix(BUILT_IN).values(),
                msgspec.json.decode(answers, type=dict[Category, tuple[str, ...]]),
            )
        return self._phrasebook

    def _worn(self, marked: Sequence[tuple[bytes, Question]]) -> tuple[Question, ...]:
        lap = self._log.this_lap(marked)
        return tuple(
            q if (seen := int(mark in lap)) == q.seen else msgspec.structs.replace(q, seen=seen)
            for mark, q in marked
        )

    def _mix(self, ids: Sequence[str]) -> dict[bytes, Question]:
        known = [shelved for id in ids if (shelved := self._find(id))] or [self._load(CLASSIC)]
        mix: dict[bytes, Question] = {}
        for shelved in known:
            for mark, question in shelved.marked.items():
                mix.setdefault(mark, question)
        return mix

    def _own_ids(self) -> list[str]:
        stems = sorted(path.stem for path in self._folder.glob("*.json"))
        return [stem for stem in stems if stem not in BUILT_IN and _OWN_ID.fullmatch(stem)]

    def _path(self, id: str) -> Path:
        if not _OWN_ID.fullmatch(id):
            raise DeckError(Code.MISSING)
        return (RESOURCES / "decks" if id in BUILT_IN else self._folder) / f"{id}.json"

    def _changeable(self, id: str) -> Path:
        if id in BUILT_IN or id in self._lent:
            raise DeckError(Code.BUILT_IN)
        path = self._path(id)
        if path.exists():
            self._load(id)  # Raises for a damaged or newer file, which must stay as it is.
        return path

    def _find(self, id: str) -> _Shelved | None:
        try:
            return self._load(id)
        except DeckError:
            return None

    def _load(self, id: str) -> _Shelved:
        if id in self._lent:
            return self._lent[id]
        path = self._path(id)
        stamp = _stamp(path)
        shelved = self._loaded.get(id)
        if shelved is None or shelved.stamp != stamp:
            shelved = self._loaded[id] = _Shelved(deckfile.load(path), self._mark, stamp)
        return shelved


def _stamp(path: Path) -> Stamp:
    """Changes with the file, which a second window on this laptop may write too."""
    try:
        status = path.stat()
    except OSError as error:
        raise DeckError(Code.UNREADABLE, cause=cause_of(error)) from error
    return status.st_ino, status.st_mtime_ns, status.st_size
