"""The decks on this laptop, and the mix of them that a game is dealt from."""

import re
import secrets
from collections.abc import Callable, Iterable, Sequence
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

import msgspec
from msgspec import Struct

from whatgui.decks import deckfile, limits
from whatgui.decks.model import Deck, deck_name
from whatgui.decks.problems import Code, DeckError, Problem, cause_of
from whatgui.decks.seen import SeenLog, mark_of
from whatgui.resources import RESOURCES
from whatgui.rules.questions import Category, Phrasebook, Question
from whatgui.rules.words import gist
from whatgui.storage.files import write_atomically

if TYPE_CHECKING:
    from whatgui.decks.mix import Mix

CLASSIC = "classic"
BUILT_IN = (CLASSIC, "children", "workmates")
# So much is read, or gone through, in a frame or two.
_QUICK_BYTES = 500_000
_QUICK_QUESTIONS = 2000
_OWN_ID = re.compile(r"[\w-][\w .()-]*")


class _Stamp(NamedTuple):
    """Changes with the file, which a second window on this laptop may write too."""

    inode: int
    changed: int
    size: int


class DeckInfo(Struct, frozen=True):
    id: str
    name: str
    count: int
    built_in: bool
    lent: bool = False


class Merger(Struct, frozen=True):
    """What importing a deck would come to."""

    into: str | None
    """The id of the user's deck of the same name, if there is one."""
    deck: Deck
    added: int


class _Shelved:
    def __init__(self, deck: Deck, mark: Callable[[str], bytes]) -> None:
        self.deck = deck
        self._mark = mark
        self._marked: dict[bytes, Question] | None = None

    @property
    def marked(self) -> dict[bytes, Question]:
        # Not `cached_property`: in Python 3.11 every deck would wait on one lock for the largest.
        if self._marked is None:
            self._marked = _by_mark(self.deck.questions, self._mark)
        return self._marked


class _File(NamedTuple):
    stamp: _Stamp
    content: _Shelved | Problem
    """A damaged file is read only once too, or a large one would never be ready."""

    @property
    def was_out_of_reach(self) -> bool:
        """A lock or a permission may change while the file does not."""
        return isinstance(self.content, Problem) and self.content.code is Code.UNREADABLE


class Library:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._log = SeenLog(folder / "seen.log")
        self._loaded: dict[str, _File] = {}
        self._lent: dict[str, _Shelved] = {}
        self._mixed: tuple[list[_Shelved], Mix] | None = None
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

    def is_lent(self, id: str) -> bool:
        return id in self._lent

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
        self._loaded[id] = _File(_stamp(path), _Shelved(deck, self._mark))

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
        questions = tuple(_by_mark(deck.questions, self._mark).values())
        return Merger(None, Deck(deck.name, questions), len(questions))

    def is_ready(self, ids: Sequence[str]) -> bool:
        """Whether `decks` and this mix come at once. If not, `prepare` them on another thread."""
        if sum(map(self._unread_bytes, self._own_ids())) > _QUICK_BYTES:
            return False
        chosen = self._chosen(ids)
        small = sum(len(each.deck.questions) for each in chosen) <= _QUICK_QUESTIONS
        return small or (self._mixed is not None and self._mixed[0] == chosen)

    def prepare(self, ids: Sequence[str]) -> None:
        self.decks()
        self.mix(ids)

    def mix(self, ids: Sequence[str]) -> "Mix":
        """Of those of these decks that exist, or of the classic one, which also fills gaps."""
        from whatgui.decks.mix import Mix

        chosen, mixed = self._chosen(ids), self._mixed
        if mixed is None or mixed[0] != chosen:
            mix = Mix((each.marked for each in chosen), self._load(CLASSIC).marked)
            mixed = self._mixed = chosen, mix
        return mixed[1]

    def questions(self, ids: Sequence[str]) -> tuple[Question, ...]:
        return self.mix(ids).worn(self._log)

    def weigh(self, questions: Iterable[Question]) -> tuple[Question, ...]:
        from whatgui.decks.mix import Mix

        return Mix([_by_mark(questions, self._mark)], {}).worn(self._log)

    def mark_seen(self, texts: Iterable[str]) -> None:
        """Takes the questions as their deck has them, with the blank unfilled."""
        self._log.add(texts)

    def phrasebook(self) -> Phrasebook:
        if self._phrasebook is None:
            answers = (RESOURCES / "bots" / "answers.json").read_bytes()
            self._phrasebook = Phrasebook(
                (question for id in BUILT_IN for question in self.deck(id).questions),
                msgspec.json.decode(answers, type=dict[Category, tuple[str, ...]]),
            )
        return self._phrasebook

    def _chosen(self, ids: Sequence[str]) -> list[_Shelved]:
        return [shelved for id in ids if (shelved := self._find(id))] or [self._load(CLASSIC)]

    def _unread_bytes(self, id: str) -> int:
        try:
            stamp = _stamp(self._path(id))
        except DeckError:
            return 0
        known = self._loaded.get(id)
        return 0 if known and known.stamp == stamp else stamp.size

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
        file = self._loaded.get(id)
        if file is None or file.stamp != stamp or file.was_out_of_reach:
            file = self._loaded[id] = _File(stamp, self._read(path))
        if isinstance(file.content, Problem):
            raise DeckError(file.content.code, **file.content.details)
        return file.content

    def _read(self, path: Path) -> _Shelved | Problem:
        try:
            return _Shelved(deckfile.load(path), self._mark)
        except DeckError as error:
            return error.problem


def _by_mark(questions: Iterable[Question], mark: Callable[[str], bytes]) -> dict[bytes, Question]:
    marked: dict[bytes, Question] = {}
    for question in questions:
        marked.setdefault(mark(question.text), question)
    return marked


def _stamp(path: Path) -> _Stamp:
    try:
        status = path.stat()
    except OSError as error:
        raise DeckError(Code.UNREADABLE, cause=cause_of(error)) from error
    return _Stamp(status.st_ino, status.st_mtime_ns, status.st_size)
