"""Turns what a reader found into a deck, and says what was skipped or guessed, and why."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence

from msgspec.structs import replace

from whatgui.decks import blanks, limits
from whatgui.decks.boilerplate import is_boilerplate
from whatgui.decks.card_kinds import CardKind, kinds_of
from whatgui.decks.category_labels import foreign_labels
from whatgui.decks.choices import is_opening, with_choices
from whatgui.decks.labels import category_of
from whatgui.decks.languages import guess_language
from whatgui.decks.markup import without_markup
from whatgui.decks.model import (
    Deck,
    ImportOptions,
    ImportResult,
    Progress,
    Remark,
    deck_name,
    quick_gist,
)
from whatgui.decks.numbering import numbered_with_hashes, without_hash_number, without_numbering
from whatgui.decks.problems import Code, DeckError, Place, Problem
from whatgui.decks.raw import RawDeck, RawEntry, RawQuestion
from whatgui.decks.translations import in_one_language
from whatgui.decks.wording import MAX_TYPED, make_question, one_line
from whatgui.rules.questions import BLANK, PERSONAL, Question

_EXCERPT = 120
_BETWEEN_REPORTS = 200
_ERROR_VALUE = re.compile(r"#(?:NAME\?|N/A|(?:DIV/0|VALUE|REF|NUM|NULL|SPILL|ERROR)!)|Err:\d{3}")
_PICK_IN_TEXT = re.compile(r"\s[(\[](?:draw \d, )?pick (\d)[)\]]$", re.IGNORECASE)


def build_deck(raw: RawDeck, name: str, options: ImportOptions, progress: Progress) -> ImportResult:
    """`name` is for a deck whose file gives it none."""
    entries, notes = _questions_and_notes(raw.entries)
    entries, language, language_note = in_one_language(entries, options.language)
    if not entries:
        raise DeckError(Code.EMPTY)
    language = language or raw.language
    builder = _DeckBuilder(_without_answer_cards(entries), raw.verbatim, language, options)
    builder.run(progress)
    title = raw.name if raw.verbatim else without_markup(raw.name[:MAX_TYPED])
    return ImportResult(
        Deck(deck_name(title or name), tuple(builder.questions), language),
        tuple(builder.skipped),
        (*filter(None, [language_note]), *notes, *builder.notes()),
        builder.bare_blanks,
    )


def _questions_and_notes(found: Iterable[RawEntry]) -> tuple[Sequence[RawQuestion], list[Remark]]:
    questions: list[RawQuestion] = []
    notes: dict[str, Remark] = {}
    for entry in found:
        if isinstance(entry, Remark):
            notes.setdefault(entry.reason, entry)
        else:
            questions.append(entry)
        limits.check_count(max(len(questions), len(notes)))
    return questions, list(notes.values())


def _without_answer_cards(entries: Sequence[RawQuestion]) -> list[RawQuestion]:
    """Marks answer cards to be skipped. A label that gives a card's kind is no category."""
    kinds = kinds_of({entry.labels.kind for entry in entries} - {""})

    def marked(entry: RawQuestion) -> RawQuestion:
        labels = entry.labels
        if labels.category in kinds:
            entry = replace(entry, labels=replace(labels, category=""))
        kind = kinds.get(labels.kind)
        if kind is CardKind.ANSWER or (kind is None and entry.pick == 0):
            return replace(entry, problem=Problem(Code.ANSWER_CARD))
        return entry

    return list(map(marked, entries))


class _DeckBuilder:
    """Makes each entry a question or a remark, in the light of the file as a whole."""

    def __init__(
        self, entries: Sequence[RawQuestion], verbatim: bool, language: str, options: ImportOptions
    ) -> None:
        self.questions: list[Question] = []
        self.skipped: list[Remark] = []
        self.bare_blanks = 0
        self._entries, self._verbatim, self._options = entries, verbatim, options
        self._notes: list[Remark] = []
        self._first_changed: dict[Code, RawQuestion] = {}
        self._times_changed: Counter[Code] = Counter()
        self._places: dict[str, Place] = {}
        wanted = [entry for entry in entries if not entry.problem]
        self._hash_numbered = numbered_with_hashes([entry.text for entry in wanted])
        self._language = language or guess_language(
            " ".join((entry.text, *entry.choices)) for entry in wanted
        )
        self._ignored_labels, code, example = foreign_labels(wanted)
        if example:
            first = next(entry for entry in wanted if entry.labels.category == example)
            self._notes.append(_remark(first, Problem(code, {"category": _label(first)})))

    def run(self, progress: Progress) -> None:
        for index, entry in enumerate(self._entries):
            if index % _BETWEEN_REPORTS == 0:
                progress(index / len(self._entries))
            try:
                problem = entry.problem or self._add(entry)
            except DeckError as error:
                problem = error.problem
            if problem:
                self.skipped.append(_remark(entry, problem))
        progress(1)

    def notes(self) -> list[Remark]:
        """A change that may touch every card gets one note, on the first, with their number."""
        counted = (
            _remark(first, Problem(code, {"count": self._times_changed[code]}))
            for code, first in self._first_changed.items()
        )
        return [*counted, *self._notes]

    def _add(self, entry: RawQuestion) -> Problem | None:
        if _ERROR_VALUE.fullmatch(entry.text):
            return Problem(Code.ERROR_VALUE)
        label = "" if entry.labels.category in self._ignored_labels else entry.labels.category
        category = category_of(label) if label else None
        if label and not category:
            return Problem(Code.CATEGORY, {"category": _label(entry)})
        changes = [entry.guess] if entry.guess else []
        text, answers = entry.text, entry.answers
        if len(text) <= MAX_TYPED and not self._verbatim:
            text, answers = self._tidied(entry, changes)
        if len(text) <= MAX_TYPED and blanks.has_bare_blank(text):
            self.bare_blanks += 1
            if self._options.bare_blank_is_answer:
                text = blanks.with_bare_blanks_as_slots(text)
        if not self._verbatim and (named := blanks.with_at_as_name(text)) != text:
            text = named
            changes.append(Code.AT_SIGN)
        # In our own format, only a card that was added by hand can still need its blank found.
        finished = self._verbatim and category and (category != PERSONAL or _has_our_blank(text))
        question = make_question(text, category, answers, find_blanks=not finished)
        if (gist := quick_gist(question.text)) in self._places:
            return Problem(Code.REPEAT, {"first": self._places[gist]})
        self._places[gist] = entry.place
        self.questions.append(question)
        for code in changes:
            self._first_changed.setdefault(code, entry)
            self._times_changed[code] += 1
        if category not in (None, question.category):
            moved = Code.MADE_PERSONAL if question.category == PERSONAL else Code.MADE_GENERAL
            self._notes.append(_remark(entry, Problem(moved)))
        return None

    def _tidied(self, entry: RawQuestion, changes: list[Code]) -> tuple[str, tuple[str, ...]]:
        """The text and answers as a card has them. Appends to `changes`, and raises to skip."""
        text = without_hash_number(entry.text) if self._hash_numbered else entry.text
        if (plain := without_markup(text)) != text:
            text = plain.strip() if text[0].isalnum() else without_numbering(plain.strip())
            changes.append(Code.MARKUP)
        if is_boilerplate(text) and entry.pick is None and not _has_gap(text):
            raise DeckError(Code.TITLE)
        answers, choices = _plain(entry.answers), _plain(entry.choices)
        if not choices and len(answers) > 1 and is_opening(text):
            answers, choices = (), answers
        if len(choices) > 1 and (joined := with_choices(text, choices, self._language)) != text:
            text = joined
            changes.append(Code.JOINED_CHOICES)
        if is_opening(text):
            raise DeckError(Code.NO_QUESTION)
        if len(text) > MAX_TYPED:
            return text, answers
        if blanks.names_two_people(text):
            changes.append(Code.TWO_NAMES)
        return _with_answer_slots(text, entry.pick, changes), answers


def _with_answer_slots(text: str, pick: int | None, changes: list[Code]) -> str:
    if pick is None and text.endswith((")", "]")) and (counted := _PICK_IN_TEXT.search(text)):
        text, pick = text[: counted.start()], int(counted[1])
    if pick and pick > 1:
        raise DeckError(Code.MANY_ANSWERS, count=pick)
    slotted = blanks.with_slots(text)
    if pick is not None:
        slotted = blanks.with_all_gaps_as_slots(slotted)
    if slotted.count(blanks.SLOT) > text.count(blanks.SLOT):
        changes.append(Code.ANSWER_BLANK)
    return slotted


def _has_gap(text: str) -> bool:
    return blanks.has_slot(text) or BLANK in blanks.with_name_blanks(text)


def _has_our_blank(text: str) -> bool:
    return BLANK in text and f"{BLANK}_" not in text


def _plain(texts: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(without_markup(text) if len(text) <= MAX_TYPED else text for text in texts if text)


def _label(entry: RawQuestion) -> str:
    return _excerpt(entry.labels.category, _EXCERPT // 4)


def _remark(entry: RawQuestion, problem: Problem) -> Remark:
    return Remark(entry.place, problem, _excerpt(entry.text, _EXCERPT))


def _excerpt(text: str, length: int) -> str:
    return one_line(text[:length]) + ("…" if len(text) > length else "")
