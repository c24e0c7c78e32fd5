"""Turns what a reader found into a deck, and says why anything was skipped."""

import re
from collections.abc import Iterable, Sequence

from msgspec import Struct

from whatgui.decks import limits
from whatgui.decks.labels import category_of, number_in
from whatgui.decks.model import Deck, ImportResult, Progress, Remark, deck_name, quick_gist
from whatgui.decks.problems import Code, DeckError, Place, Problem
from whatgui.decks.wording import make_question, one_line
from whatgui.rules.questions import PERSONAL, Question

_EXCERPT = 120
_BETWEEN_REPORTS = 200
_ERROR_VALUE = re.compile(r"#(?:NAME\?|N/A|(?:DIV/0|VALUE|REF|NUM|NULL|SPILL|ERROR)!)|Err:\d{3}")


class RawQuestion(Struct, frozen=True, gc=False):
    """A text that a reader found, before it is tidied and checked."""

    place: Place
    text: str
    category: str = ""
    """As the file spells it."""
    answers: tuple[str, ...] = ()
    problem: Problem | None = None
    """Set if the reader already knows that it must be skipped."""
    note: Problem | None = None


class RawDeck(Struct, frozen=True):
    """All that a reader found. The name is empty if the file gives none."""

    entries: Iterable[RawQuestion]
    name: str = ""


def build_deck(found: RawDeck, name: str, progress: Progress) -> ImportResult:
    entries = limits.counted(found.entries)
    if not entries:
        raise DeckError(Code.EMPTY)
    questions: list[Question] = []
    skipped: list[Remark] = []
    notes: list[Remark] = []
    firsts: dict[str, Place] = {}
    if topical := _first_topic(entries):
        notes.append(_remark(topical, Problem(Code.TOPICS, {"category": _label(topical)})))
    for index, entry in enumerate(entries):
        if index % _BETWEEN_REPORTS == 0:
            progress(index / len(entries))
        if entry.note:
            notes.append(_remark(entry, entry.note))
        question = entry.problem or _question(entry, by_wording=topical is not None)
        if isinstance(question, Problem):
            skipped.append(_remark(entry, question))
        elif (gist := quick_gist(question.text)) in firsts:
            skipped.append(_remark(entry, Problem(Code.REPEAT, {"first": firsts[gist]})))
        else:
            firsts[gist] = entry.place
            questions.append(question)
            if not topical and category_of(entry.category) not in (None, question.category):
                moved = Code.MADE_PERSONAL if question.category == PERSONAL else Code.MADE_GENERAL
                notes.append(_remark(entry, Problem(moved)))
    progress(1)
    deck = Deck(deck_name(found.name or name), tuple(questions))
    return ImportResult(deck, tuple(skipped), tuple(notes))


def _question(entry: RawQuestion, by_wording: bool) -> Question | Problem:
    if _ERROR_VALUE.fullmatch(entry.text):
        return Problem(Code.ERROR_VALUE)
    category = None if by_wording else category_of(entry.category)
    if entry.category and not (category or by_wording):
        return Problem(Code.CATEGORY, {"category": _label(entry)})
    try:
        return make_question(entry.text, category, entry.answers)
    except DeckError as error:
        return error.problem


def _first_topic(entries: Sequence[RawQuestion]) -> RawQuestion | None:
    """Lists from elsewhere often have a "category" of their own, such as Food or Travel."""
    labelled = [entry for entry in entries if entry.category]
    topics = [e for e in labelled if not category_of(e.category) and number_in(e.category) is None]
    return topics[0] if 2 * len(topics) > len(labelled) else None


def _label(entry: RawQuestion) -> str:
    return _excerpt(entry.category, _EXCERPT // 4)


def _remark(entry: RawQuestion, problem: Problem) -> Remark:
    return Remark(entry.place, problem, _excerpt(entry.text, _EXCERPT))


def _excerpt(text: str, length: int) -> str:
    return one_line(text[:length]) + ("…" if len(text) > length else "")
