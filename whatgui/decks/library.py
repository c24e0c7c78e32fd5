"""The decks on this laptop, and the mix of them that a game is dealt from."""

import re
import secrets
from collections.abc import Callable, Iterable, Sequence
from functools import cache
from pathlib import Path
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from whatgui.decks import built_in, deckfile, limits
from whatgui.decks.built_in import BUILT_IN, CLASSIC
from whatgui.decks.languages import ENGLISH
from whatgui.decks.mix import Mix, Source, main_language
from whatgui.decks.model import Deck, deck_name
from whatgui.decks.problems import Code, DeckError, Problem, cause_of
from whatgui.decks.seen import SeenLog, question_hash
from whatgui.rules.questions import Phrasebook, Question
from whatgui.rules.words import gist
from whatgui.storage.files import write_atomically

# This much can be read or mixed in a frame or two, so it needs no background thread.
_QUICK_BYTES = 500_000
_QUICK_QUESTIONS = 2000
_OWN_ID = re.compile(r"[\w-][\w .()-]*")


class _FileVersion(NamedTuple):
    """Shows whether a file has changed, since a second window on this laptop may write it too."""

    inode: int
    changed: int
    size: int


class DeckInfo(Struct, frozen=True):
    """What a list of decks shows of one."""

    id: str
    name: str
    count: int
    built_in: bool
    temporary: bool = False
    language: str = ""

    @property
    def editable(self) -> bool:
        return not (self.built_in or self.temporary)


class MergePlan(Struct, frozen=True):
    """What importing a deck would change."""

    into: str | None
    """The id of the user's deck of the same name, if there is one."""
    deck: Deck
    added: int


class _LoadedDeck:
    """A deck in memory, with an index by hash that is built when it is first needed."""

    def __init__(self, deck: Deck, key: Callable[[str], bytes]) -> None:
        self.deck = deck
        self.language = deck.likely_language
        self._hash = key
        self._by_hash: dict[bytes, Question] | None = None

    @property
    def by_hash(self) -> dict[bytes, Question]:
        # Not `cached_property`: in Python 3.11 every deck would wait on one lock for the largest.
        if self._by_hash is None:
            self._by_hash = _index_by_hash(self.deck.questions, self._hash)
        return self._by_hash

    def source(self, *, own: bool) -> Source:
        return Source(self.deck.name, self.by_hash, self.language, own)


class _CachedFile(NamedTuple):
    """What was read from a deck's file, and which version of the file that was."""

    version: _FileVersion
    content: _LoadedDeck | Problem
    """A problem is cached too, or `is_ready` would stay false for a large damaged file."""

    @property
    def worth_retrying(self) -> bool:
        """A lock or a permission may change while the file does not."""
        return isinstance(self.content, Problem) and self.content.code is Code.UNREADABLE


class Library:
    """Loads, caches and saves decks by id, and gives a game its questions."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._log = SeenLog(folder / "seen.log")
        self._loaded: dict[str, _CachedFile] = {}
        self._temporary: dict[str, _LoadedDeck] = {}
        self._mixed: tuple[list[tuple[str, _LoadedDeck]], Mix] | None = None
        self._phrasebook: Phrasebook | None = None
        # Cached, because hashing a big deck again after each edit would be slow.
        self._hash = cache(question_hash)

    def decks(self) -> list[DeckInfo]:
        """The built-in decks, then the others by name."""
        found = [
            DeckInfo(
                id,
                it.deck.name,
                len(it.deck.questions),
                id in BUILT_IN,
                id in self._temporary,
                it.language,
            )
            for id in (*BUILT_IN, *self._own_ids(), *self._temporary)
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

    def is_temporary(self, id: str) -> bool:
        return id in self._temporary

    def add_temporary(self, deck: Deck) -> str:
        """An id for a deck that is played in this run only, and never saved."""
        id = f"lent:{len(self._temporary) + 1}"
        self._temporary[id] = _LoadedDeck(deck, self._hash)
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
        deck = replace(deck, name=deck_name(deck.name))
        try:
            write_atomically(path, deckfile.encode(deck))
        except OSError as error:
            raise DeckError(Code.UNWRITABLE, cause=cause_of(error)) from error
        self._loaded[id] = _CachedFile(_version_of(path), _LoadedDeck(deck, self._hash))

    def has(self, id: str, text: str) -> bool:
        """Whether the deck has this question, or one that is the same."""
        return self._hash(text) in self._load(id).by_hash

    def delete(self, id: str) -> None:
        try:
            self._changeable(id).unlink(missing_ok=True)
        except OSError as error:
            raise DeckError(Code.UNWRITABLE, cause=cause_of(error)) from error
        self._loaded.pop(id, None)

    def merge_plan(self, deck: Deck) -> MergePlan:
        """Saves nothing. New questions join a deck of the same name, so none is doubled."""
        name = gist(deck_name(deck.name))
        for info in self.decks():
            if info.editable and gist(info.name) == name:
                had = self._load(info.id)
                new = tuple(q for q in deck.questions if self._hash(q.text) not in had.by_hash)
                return MergePlan(
                    info.id, replace(had.deck, questions=had.deck.questions + new), len(new)
                )
        questions = tuple(_index_by_hash(deck.questions, self._hash).values())
        return MergePlan(None, replace(deck, questions=questions), len(questions))

    def is_ready(self, ids: Sequence[str]) -> bool:
        """Whether `decks` and `mix` return at once. If not, `prepare` them on another thread."""
        if sum(map(self._unread_bytes, self._own_ids())) > _QUICK_BYTES:
            return False
        chosen = self._chosen(ids)
        small = sum(len(each.deck.questions) for _, each in chosen) <= _QUICK_QUESTIONS
        return small or (self._mixed is not None and self._mixed[0] == chosen)

    def prepare(self, ids: Sequence[str]) -> None:
        self.decks()
        self.mix(ids)

    def mix(self, ids: Sequence[str]) -> Mix:
        """Mixes those that exist, or else Classic. Our deck in their language fills any gaps."""
        chosen, mixed = self._chosen(ids), self._mixed
        if mixed is None or mixed[0] != chosen:
            sources = [each.source(own=id not in BUILT_IN) for id, each in chosen]
            fallback = self._load(built_in.main_deck(main_language(sources)))
            mix = Mix(sources, fallback.source(own=False))
            mixed = self._mixed = chosen, mix
        return mixed[1]

    def questions(self, ids: Sequence[str]) -> tuple[Question, ...]:
        return self.mix(ids).with_seen_flags(self._log)

    def flag_seen(self, questions: Iterable[Question]) -> tuple[Question, ...]:
        """These questions without repeats, and with `seen` set as this laptop has seen them.

        Those from an older host lack their language, and get the one that their words suggest.
        """
        pool = _LoadedDeck(Deck("", tuple(questions)), self._hash)
        return Mix([pool.source(own=False)]).with_seen_flags(self._log)

    def existing(self, ids: Sequence[str]) -> tuple[str, ...]:
        """Those of these decks that this laptop has. It reads none of them."""
        known = {*BUILT_IN, *self._own_ids(), *self._temporary}
        return tuple(id for id in ids if id in known)

    def mark_seen(self, texts: Iterable[str]) -> None:
        """Takes the questions as their deck has them, with the blank unfilled."""
        self._log.add(texts)

    def phrasebook(self) -> Phrasebook:
        if self._phrasebook is None:
            answers = built_in.general_answers()
            self._phrasebook = Phrasebook(
                (question for id in BUILT_IN for question in self.deck(id).questions),
                answers[ENGLISH],
                answers,
            )
        return self._phrasebook

    def _chosen(self, ids: Sequence[str]) -> list[tuple[str, _LoadedDeck]]:
        found = [(id, loaded) for id in ids if (loaded := self._find(id))]
        return found or [(CLASSIC, self._load(CLASSIC))]

    def _unread_bytes(self, id: str) -> int:
        try:
            version = _version_of(self._path(id))
        except DeckError:
            return 0
        known = self._loaded.get(id)
        return 0 if known and known.version == version else version.size

    def _own_ids(self) -> list[str]:
        stems = sorted(path.stem for path in self._folder.glob("*.json"))
        return [stem for stem in stems if stem not in BUILT_IN and _OWN_ID.fullmatch(stem)]

    def _path(self, id: str) -> Path:
        if id in BUILT_IN:
            return built_in.path_of(id)
        if not _OWN_ID.fullmatch(id):
            raise DeckError(Code.MISSING)
        return self._folder / f"{id}.json"

    def _changeable(self, id: str) -> Path:
        if id in BUILT_IN or id in self._temporary:
            raise DeckError(Code.BUILT_IN)
        path = self._path(id)
        if path.exists():
            self._load(id)  # Raises for a damaged or newer file, which must stay as it is.
        return path

    def _find(self, id: str) -> _LoadedDeck | None:
        try:
            return self._load(id)
        except DeckError:
            return None

    def _load(self, id: str) -> _LoadedDeck:
        if id in self._temporary:
            return self._temporary[id]
        path = self._path(id)
        version = _version_of(path)
        file = self._loaded.get(id)
        if file is None or file.version != version or file.worth_retrying:
            file = self._loaded[id] = _CachedFile(version, self._read(path))
        if isinstance(file.content, Problem):
            raise DeckError(file.content.code, **file.content.details)
        return file.content

    def _read(self, path: Path) -> _LoadedDeck | Problem:
        try:
            return _LoadedDeck(deckfile.load(path), self._hash)
        except DeckError as error:
            return error.problem


def _index_by_hash(
    questions: Iterable[Question], key: Callable[[str], bytes]
) -> dict[bytes, Question]:
    by_hash: dict[bytes, Question] = {}
    for question in questions:
        by_hash.setdefault(key(question.text), question)
    return by_hash


def _version_of(path: Path) -> _FileVersion:
    try:
        status = path.stat()
    except OSError as error:
        raise DeckError(Code.UNREADABLE, cause=cause_of(error)) from error
    return _FileVersion(status.st_ino, status.st_mtime_ns, status.st_size)
