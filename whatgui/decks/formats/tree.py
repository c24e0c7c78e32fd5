"""Questions in lists and dictionaries, as JSON and YAML hold them, our own format included."""

from collections.abc import Iterator, Mapping
from itertools import count
from typing import Any

from whatgui.decks import deckfile, limits
from whatgui.decks.building import RawDeck, RawQuestion
from whatgui.decks.formats import table
from whatgui.decks.formats.list_items import SAMPLE
from whatgui.decks.formats.table_layout import Row
from whatgui.decks.labels import Column, category_of, column_of, number_in
from whatgui.decks.problems import Code, DeckError, Place, Problem, Unit
from whatgui.decks.wording import asks, is_finished, without_numbering

_NOT_QUESTIONS = ("tags", "authors", "responses", "white", "meta", "metadata", "settings")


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
    entries = limits.counted(_TreeWalker(verbatim=ours).entries(tree, ""))
    if tree and not ours and all(entry.problem for entry in entries):
        raise DeckError(Code.SHAPE)
    return RawDeck(entries, _name(fields))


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

    def entries(self, node: object, category: str) -> Iterator[RawQuestion]:
        if isinstance(node, dict):
            yield from self._fields(node, category)
        elif not isinstance(node, list):
            yield from self._one(text_of(node), node, category)
        elif _is_table(node):
            limits.check_count(len(node) - SAMPLE)
            rows = [Row(self._place(row[0]), [text_of(cell) for cell in row]) for row in node]
            yield from table.entries([row for row in rows if row.filled], category)
        else:
            limits.check_count(len(node))
            for item in node:
                yield from self.entries(item, category)

    def _fields(self, node: dict[str, Any], category: str) -> Iterator[RawQuestion]:
        limits.check_count(len(node))
        known = {column_of(key): value for key, value in node.items()}
        given = text_of(known.get(Column.CATEGORY, known.get(Column.KIND)))
        question = known.get(Column.QUESTION, known.get(Column.TEXT))
        if isinstance(question, list | dict):
            name = _name(node)
            yield from self.entries(question, given or (name if category_of(name) else category))
        elif Column.QUESTION in known or Column.TEXT in known:
            answers = known.get(Column.ANSWER) or ()
            listed = map(text_of, answers if isinstance(answers, list | tuple) else [answers])
            text = text_of(question)
            if text:
                yield from self._one(text, question, given or category, tuple(listed))
            else:
                yield RawQuestion(self._place(question), "", problem=Problem(Code.NO_QUESTION))
        elif (sentence := _cut_at_colon(node)) is not None:
            yield from self._one(sentence, next(iter(node)), category)
        else:
            yield from self._groups(node, given or category)

    def _groups(self, node: dict[str, Any], category: str) -> Iterator[RawQuestion]:
        """Lists under headings, or questions under keys that we do not know."""
        found = False
        for key, value in node.items():
            # A number above a list is a category; a number on a single question is its index.
            numbering = number_in(key) is not None and not isinstance(value, list)
            label = key if category_of(key) and not numbering else category
            if key.lower() in _NOT_QUESTIONS or column_of(key) is Column.ANSWER:
                continue
            if isinstance(value, list | dict) or asks(text_of(value)) or numbering:
                found = True
                yield from self.entries(value, label)
            elif is_finished(key):
                found = True
                yield from self._one(key, key, text_of(value) or category)
        if node and not found:
            values = " ".join(map(text_of, node.values()))
            yield RawQuestion(
                self._place(next(iter(node))), values, problem=Problem(Code.NO_QUESTION)
            )

    def _one(
        self, text: str, source: object, category: str, answers: tuple[str, ...] = ()
    ) -> Iterator[RawQuestion]:
        place = self._place(source)
        if text:
            yield RawQuestion(
                place, text if self._verbatim else without_numbering(text), category, answers
            )

    def _place(self, source: object) -> Place:
        number = next(self._numbers)
        limits.check_count(number, limits.MAX_LINES)
        if isinstance(source, Located):
            return Place(Unit.LINE, source.line)
        return Place(Unit.ITEM, number)


def _is_table(node: list[object]) -> bool:
    """Rows of cells, as opposed to several lists of questions."""
    rows = [row for row in node if isinstance(row, list) and row]
    if not rows or len(rows) < len(node):
        return False
    cells = [cell for row in rows[:SAMPLE] for cell in row[:SAMPLE]]
    flat = not any(isinstance(cell, list | dict) for cell in cells)
    return flat and any(category_of(text) or column_of(text) for text in map(text_of, cells))


def _cut_at_colon(node: dict[str, Any]) -> str | None:
    """YAML takes "Which is better: tea or coffee?" for a key and its value."""
    if len(node) == 1:
        [(key, value)] = node.items()
        if isinstance(key, Located) and not isinstance(value, list | dict):
            label = category_of(key) or number_in(key) is not None or category_of(text_of(value))
            return None if label else f"{key}: {text_of(value)}"
    return None
