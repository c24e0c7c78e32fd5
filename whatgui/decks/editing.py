"""Changing the user's decks. Every change is saved at once, and can be undone."""

import unicodedata
from collections import deque
from collections.abc import Sequence

from msgspec.structs import replace

from whatgui.decks.library import Library
from whatgui.decks.model import MAX_NAME, Deck, deck_name, quick_gist
from whatgui.decks.problems import Code, DeckError
from whatgui.rules.questions import Question

_UNDO_STEPS = 50


class Editor:
    """Changes decks in a library, and keeps the undo history. Each change returns a deck's id."""

    def __init__(self, library: Library) -> None:
        self.library = library
        self._before: deque[tuple[str, Deck | None]] = deque(maxlen=_UNDO_STEPS)

    @property
    def can_undo(self) -> bool:
        return bool(self._before)

    def create(self, name: str, questions: tuple[Question, ...] = ()) -> str:
        """A new deck, with a number after its name if that is taken."""
        return self._add(Deck(self._free_name(name), questions))

    def copy(self, id: str, name: str) -> str:
        return self._add(replace(self.library.deck(id), name=self._free_name(name)))

    def import_deck(self, deck: Deck) -> str:
        merge_plan = self.library.merge_plan(deck)
        if merge_plan.into is None:
            return self._add(merge_plan.deck)
        return self._save(merge_plan.into, merge_plan.deck)

    def rename(self, id: str, name: str) -> str:
        return self._save(id, replace(self.library.deck(id), name=self._free_name(name, id)))

    def discard(self, id: str) -> str:
        deck = self.library.deck(id)
        self.library.delete(id)
        self._before.append((id, deck))
        return id

    def put(self, id: str, question: Question, instead_of: Question | None = None) -> str:
        """Replaces `instead_of`, or adds the question at the start of the deck."""
        deck = self.library.deck(id)
        if instead_of not in deck.questions:
            instead_of = None  # It has been changed or deleted meanwhile.
        respelled = instead_of and quick_gist(instead_of.text) == quick_gist(question.text)
        if not respelled and self.library.has(id, question.text):
            raise DeckError(Code.ALREADY_THERE)
        others = (question if each == instead_of else each for each in deck.questions)
        return self._save(
            id, replace(deck, questions=(*others,) if instead_of else (question, *others))
        )

    def remove(self, id: str, question: Question) -> str:
        deck = self.library.deck(id)
        return self._save(
            id, replace(deck, questions=tuple(q for q in deck.questions if q != question))
        )

    def undo(self) -> str:
        if not self._before:
            return ""
        id, deck = self._before[-1]
        if deck is None:
            self.library.delete(id)
        else:
            self.library.save(id, deck)
        self._before.pop()
        return id

    def _add(self, deck: Deck) -> str:
        id = self.library.add(deck)
        self._before.append((id, None))
        return id

    def _save(self, id: str, deck: Deck) -> str:
        before = self.library.deck(id)
        if deck != before:
            self.library.save(id, deck)
            self._before.append((id, before))
        return id

    def _free_name(self, wanted: str, id: str = "") -> str:
        taken = {quick_gist(info.name) for info in self.library.decks() if info.id != id}
        name, number = deck_name(wanted), 1
        while quick_gist(name) in taken:
            number += 1
            name = f"{deck_name(wanted)[: MAX_NAME - 5]} {number}"
        return name


def search(questions: Sequence[Question], words: str) -> Sequence[Question]:
    """Those with all of these words in them, whatever the case, accents and apostrophes."""
    for word in _plain(words).split():
        questions = [question for question in questions if word in _plain(question.text)]
    return questions


_UNMARKED = dict.fromkeys(range(0x300, 0x370), "") | {ord("’"): "'"}


def _plain(text: str) -> str:
    text = text.casefold()
    return text if text.isascii() else unicodedata.normalize("NFKD", text).translate(_UNMARKED)
