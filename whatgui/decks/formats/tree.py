"""Questions in lists and dictionaries, as JSON and YAML hold them, our own format included."""

from collections.abc import Iterator, Mapping
from itertools import count
from typing import Any

from msgspec.structs import replace

from whatgui.decks import deckfile, limits
from whatgui.decks.boilerplate import heads_boilerplate
from whatgui.decks.card_kinds import CardKind, kind_hinted
from whatgui.decks.choices import is_opening
from whatgui.decks.formats import prompts, table
from whatgui.decks.formats.headings import card_kind, headers_by_language, under_heading
from whatgui.decks.formats.list_items import SAMPLE
from whatgui.decks.formats.table_layout import WIDEST, Row
from whatgui.decks.labels import Column, category_of, column_of, group_number, number_in
from whatgui.decks.languages import stated_tag, tag_of
from whatgui.decks.numbering import without_numbering
from whatgui.decks.problems import Code, DeckError, Place, Problem, Unit
from whatgui.decks.raw import NO_LABELS, Labels, RawDeck, RawEntry, RawQuestion
from whatgui.decks.wording import asks, is_finished

Fields = dict[str, Any]

_METADATA = ("tags", "authors", "meta", "metadata", "settings", "languages", "locales")
_TRANSLATIONS = ("translations", "translation", "i18n", "locales", "localized")
_CHOICES_AFTER_AN_OPENING = (
    "a",
    "b",
    "c",
    "d",
    "1",
    "2",
    "this",
    "that",
    "left",
    "right",
    "red",
    "blue",
)
_NO_QUESTION = Problem(Code.NO_QUESTION)


class Located(str):
    """A string that knows its line."""

    __slots__ = ("line",)
    line: int


def read(tree: object) -> RawDeck:
    fields = tree if isinstance(tree, dict) else {}
    ours = fields.get("format") == deckfile.FORMAT
    if ours and (number_in(text_of(fields.get("version"))) or 0) > deckfile.VERSION:
        raise DeckError(Code.NEWER)
    if not isinstance(tree, list | dict):
        raise DeckError(Code.SHAPE if tree else Code.EMPTY)
    entries = limits.counted(_TreeWalker(verbatim=ours).entries(tree, NO_LABELS), limits.MAX_LINES)
    found = (isinstance(entry, RawQuestion) and not entry.problem for entry in entries)
    if tree and not ours and not any(found):
        raise DeckError(Code.SHAPE)
    return RawDeck(entries, _name(fields), verbatim=ours)


def text_of(value: object) -> str:
    return value.strip() if isinstance(value, str) else str(value) if _is_number(value) else ""


def _is_number(value: object) -> bool:
    return isinstance(value, int | float) and abs(value) < 1e18


def _name(fields: Mapping[str, object]) -> str:
    return next((text_of(v) for k, v in fields.items() if k.lower() in ("name", "title")), "")


class _TreeWalker:
    """Finds the questions in a tree, numbering the items as it goes."""

    def __init__(self, verbatim: bool) -> None:
        self._verbatim = verbatim
        self._numbers = count(1)

    def entries(self, node: object, labels: Labels) -> Iterator[RawEntry]:
        if isinstance(node, dict):
            limits.check_count(len(node))
            yield from self._mapping(node, labels)
        elif not isinstance(node, list):
            yield from self._one(text_of(node), node, labels)
        elif _is_table(node):
            limits.check_count(len(node) - SAMPLE)
            rows = [Row(self._place(row[0]), [text_of(cell) for cell in row]) for row in node]
            yield from table.entries([row for row in rows if row.filled], labels)
        else:
            limits.check_count(len(node))
            for item in node:
                yield from self.entries(item, labels)

    def _mapping(self, node: Fields, labels: Labels) -> Iterator[RawEntry]:
        by_language = _fields_by_language(node)
        if not by_language:
            yield from self._fields(node, labels)
        elif any(isinstance(_question_in(own), list | dict) for own in by_language.values()):
            for tag, own in by_language.items():
                yield from self._fields(own, replace(labels, language=tag))
        else:
            place = self._place(next(iter(node)))
            cards = {tag: self._card(place, own, labels) for tag, own in by_language.items()}
            cards = {tag: card for tag, card in cards.items() if card.text}
            yield RawQuestion(
                place, "", translations=cards, problem=None if cards else _NO_QUESTION
            )

    def _fields(self, node: Fields, labels: Labels) -> Iterator[RawEntry]:
        columns = set(map(column_of, node))
        question = _question_in(node)
        if isinstance(question, list | dict):
            labels = _labelled(node, labels)
            name = _name(node)
            if not labels.category and (category_of(name) or group_number(name) is not None):
                labels = replace(labels, category=name, from_heading=True)
            yield from self._notes_on_other_lists(node, question)
            yield from self.entries(question, labels)
        elif columns & {Column.QUESTION, Column.TEXT} or len(_choices(node)) > 1:
            yield self._card(self._place(question), node, labels)
        elif (sentence := _cut_at_colon(node)) is not None:
            yield from self._one(sentence, next(iter(node)), labels)
        else:
            yield from self._groups(node, _labelled(node, labels))

    def _groups(self, node: Fields, labels: Labels) -> Iterator[RawEntry]:
        """Lists under headings, or questions under keys that we do not know."""
        found = False
        for key, value in node.items():
            nested = isinstance(value, list | dict)
            # A number above a list is a category; a number on a single question is its index.
            numbering = number_in(key) is not None and not isinstance(value, list)
            if key.lower() in _METADATA:
                continue
            if _holds_no_questions(key):
                yield from self._notes_on_other_lists({key: value}, None)
            elif is_opening(key) and isinstance(value, list):
                found = True
                yield from self._choices_under(key, value, labels)
            elif nested or asks(text_of(value)) or numbering:
                found = True
                yield from self.entries(value, labels if numbering else under_heading(key, labels))
            elif is_finished(key):
                found = True
                yield from self._one(key, key, _with_category(labels, text_of(value)))
        if node and not found:
            values = " ".join(map(text_of, node.values()))
            yield RawQuestion(self._place(next(iter(node))), values, problem=_NO_QUESTION)

    def _choices_under(self, opening: str, pairs: list[Any], labels: Labels) -> Iterator[RawEntry]:
        one_pair = len(pairs) == 2 and all(isinstance(it, str) and not asks(it) for it in pairs)
        for pair in [pairs] if one_pair else pairs:
            if isinstance(pair, list):
                yield RawQuestion(self._place(opening), opening, labels, choices=_texts(pair))
            else:
                yield from self.entries(pair, labels)

    def _notes_on_other_lists(self, node: Fields, questions: object) -> Iterator[RawEntry]:
        for key, value in node.items():
            listed = isinstance(value, list) and value and value is not questions
            if listed and key.lower() not in _METADATA:
                line = key.line if isinstance(key, Located) else None
                yield prompts.other_list(Place(Unit.LINE if line else Unit.ITEM, line or 1), key)

    def _card(self, place: Place, node: Fields, labels: Labels) -> RawQuestion:
        known = _by_column(node)
        text, choices = text_of(_question_in(node)), _choices(node)
        if not text and len(choices) < 2:
            return RawQuestion(place, "", problem=_NO_QUESTION)
        return RawQuestion(
            place,
            text if self._verbatim else without_numbering(text),
            _labelled(node, labels),
            answers=_texts_under(Column.ANSWER, node),
            choices=choices,
            pick=number_in(text_of(known[Column.PICK])) if Column.PICK in known else None,
        )

    def _one(self, text: str, source: object, labels: Labels) -> Iterator[RawQuestion]:
        place = self._place(source)
        if text:
            yield RawQuestion(place, text if self._verbatim else without_numbering(text), labels)

    def _place(self, source: object) -> Place:
        number = next(self._numbers)
        limits.check_count(number, limits.MAX_LINES)
        if isinstance(source, Located):
            return Place(Unit.LINE, source.line)
        return Place(Unit.ITEM, number)


def _by_column(node: Fields) -> dict[Column | None, Any]:
    return dict(zip(map(column_of, node), node.values(), strict=True))


def _question_in(node: Fields) -> object:
    known = _by_column(node)
    return known.get(Column.QUESTION, known.get(Column.TEXT))


def _labelled(node: Fields, labels: Labels) -> Labels:
    """The labels, with whatever these fields add."""
    texts = {key: text_of(value) for key, value in node.items()}
    known = {column_of(key): text for key, text in texts.items()}
    labels = _with_category(labels, known.get(Column.CATEGORY, known.get(Column.KIND, "")))
    if language := stated_tag(known.get(Column.LANGUAGE, "")):
        labels = replace(labels, language=language)
    kind = card_kind(texts.items())
    return replace(labels, kind=kind) if kind and (kind_hinted(kind) or not labels.kind) else labels


def _with_category(labels: Labels, category: str) -> Labels:
    return replace(labels, category=category, from_heading=False) if category else labels


def _holds_no_questions(key: str) -> bool:
    answers = kind_hinted(key) is CardKind.ANSWER and key.lower() != "red"
    return answers or column_of(key) is Column.ANSWER or heads_boilerplate(key)


def _texts(value: object) -> tuple[str, ...]:
    """Of a list or a mapping of texts, where each may be wrapped as {"text": ...}."""
    if isinstance(value, dict):
        value = [value] if _question_in(value) else list(value.values())
    values = value if isinstance(value, list) else [value]
    return tuple(text_of(_question_in(it) if isinstance(it, dict) else it) for it in values)


def _texts_under(column: Column, node: Fields) -> tuple[str, ...]:
    keys = (key for key in node if column_of(key) is column)
    return tuple(text for key in keys for text in _texts(node[key]) if text)


def _choices(node: Fields) -> tuple[str, ...]:
    choices = _texts_under(Column.CHOICE, node)
    if choices or not is_opening(text_of(_question_in(node))):
        return choices
    return _texts([node[key] for key in node if key.lower() in _CHOICES_AFTER_AN_OPENING])


def _fields_by_language(node: Fields) -> dict[str, Fields]:
    """For each language that it has questions in, the fields as if that were the only one."""
    if len(node) > WIDEST:
        return {}
    flat: Fields = {}
    for key, value in node.items():
        may_be_translated = key.lower() in _TRANSLATIONS or (
            column_of(key) and isinstance(value, dict)
        )
        translations = _by_language(value) if may_be_translated else {}
        if not translations:
            flat[key] = value
        for tag, translated in translations.items():
            if key.lower() not in _TRANSLATIONS:
                flat[f"{key} {tag}"] = translated
            elif isinstance(translated, dict):
                flat |= {f"{name} {tag}": each for name, each in translated.items()}
            else:
                flat[tag] = translated
    values = list(flat.values())
    return {
        tag: {key: value for key, value in zip(keys, values, strict=True) if key}
        for tag, keys in headers_by_language(list(flat), values).items()
    }


def _by_language(value: object) -> Fields:
    """Of {"de": ...}, or of [{"lang": "de", ...}]. Empty for any other value."""
    if isinstance(value, list) and len(value) <= WIDEST:
        tags = [_labelled(it, NO_LABELS).language if isinstance(it, dict) else "" for it in value]
        if all(tags) and len(set(tags)) == len(tags) > 0:
            return dict(zip(tags, value, strict=True))
    if isinstance(value, dict):
        tagged = {tag: each for key, each in value.items() if (tag := tag_of(key))}
        return tagged if 2 * len(tagged) > len(value) else {}
    return {}


def _is_table(node: list[object]) -> bool:
    """Rows of cells, as opposed to several lists of questions."""
    rows = [row for row in node if isinstance(row, list) and row]
    if not rows or len(rows) < len(node):
        return False
    cells = [cell for row in rows[:SAMPLE] for cell in row[:SAMPLE]]
    flat = not any(isinstance(cell, list | dict) for cell in cells)
    return flat and any(
        category_of(text) or column_of(text) or is_opening(text) for text in map(text_of, cells)
    )


def _cut_at_colon(node: dict[str, Any]) -> str | None:
    """YAML takes "Which is better: tea or coffee?" for a key and its value."""
    if len(node) == 1:
        [(key, value)] = node.items()
        if isinstance(key, Located) and not isinstance(value, list | dict):
            label = category_of(key) or number_in(key) is not None or category_of(text_of(value))
            return None if label else f"{key}: {text_of(value)}"
    return None
