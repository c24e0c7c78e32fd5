"""YAML, as lists, dictionaries and strings.

The tree is built from the parser's events, so that its size and depth are known at every step,
aliases included, and nothing in the file can name a type to be made.
"""

import re
from collections.abc import Iterator

import yaml
from msgspec import Struct

from whatgui.decks import limits
from whatgui.decks.formats.tree import Located
from whatgui.decks.labels import category_of
from whatgui.decks.problems import Code, DeckError, Place, Unit

_Loader = yaml.CSafeLoader if yaml.__with_libyaml__ else yaml.SafeLoader
_FIRST_ITEM = re.compile(r"^ *- ", re.MULTILINE)
_HASHTAG = re.compile(r" +#[^\s#].*?(?= # |$)", re.MULTILINE)


class _Node(Struct):
    value: object
    size: int = 1
    """`size` counts values, `length` characters and `depth` levels, with aliases expanded."""
    length: int = 0
    depth: int = 0


def parse(text: str) -> object:
    limits.check_count(sum(map(text.count, "\n,")), limits.MAX_VALUES)
    limits.check_count(text.count("["), limits.MAX_ITEMS)
    if first := _FIRST_ITEM.search(text):
        limits.check_count(f"\n{text}".count(f"\n{first[0]}"))
    try:
        documents = _Builder(text).items(yaml.StreamEndEvent, 0).value
    except yaml.YAMLError as error:
        if "nesting depth" in str(error):  # The scanner looks ahead, and may notice first.
            raise limits.too_deep() from error
        mark = getattr(error, "problem_mark", None)
        line = mark.line if mark else text.count("\n", 0, getattr(error, "position", 0))
        raise DeckError(Code.SYNTAX, format="YAML", place=Place(Unit.LINE, line + 1)) from error
    assert isinstance(documents, list)
    return documents[0] if len(documents) == 1 else documents


class _Builder:
    """Builds the tree from the parser's events, checking the limits at each step."""

    def __init__(self, text: str) -> None:
        self._text = text
        self._events: Iterator[yaml.Event] = yaml.parse(text, _Loader)
        self._anchors: dict[str, _Node] = {}
        self._listed = 0

    def items(self, end: type[yaml.Event], level: int) -> _Node:
        values: list[object] = []
        whole = _Node(values)
        for event in self._events:
            if isinstance(event, end):
                break
            if isinstance(event, yaml.NodeEvent):
                node = self._node(event, level)
                values.append(node.value)
                whole.size += node.size
                whole.length += node.length
                whole.depth = max(whole.depth, node.depth + 1)
                limits.check_count(len(values))
                if whole.size > limits.MAX_VALUES or whole.length > limits.MAX_BYTES:
                    raise DeckError(Code.UNPACKS)
        if end is yaml.SequenceEndEvent:
            self._listed += len(values)
            limits.check_count(self._listed, limits.MAX_ITEMS)
        if whole.depth > limits.MAX_DEPTH:
            raise limits.too_deep()
        return whole

    def _node(self, event: yaml.NodeEvent, level: int) -> _Node:
        if isinstance(event, yaml.ScalarEvent):
            node = _Node(self._scalar(event), length=len(event.value))
        elif isinstance(event, yaml.AliasEvent):
            if event.anchor not in self._anchors:
                raise yaml.MarkedYAMLError(problem_mark=event.start_mark)  # type: ignore[arg-type]
            return self._anchors[event.anchor]
        elif level > limits.MAX_DEPTH:
            raise limits.too_deep()
        elif isinstance(event, yaml.SequenceStartEvent):
            node = self.items(yaml.SequenceEndEvent, level + 1)
        else:
            node = self.items(yaml.MappingEndEvent, level + 1)
            assert isinstance(node.value, list)
            node.value = _mapping(node.value)
        if event.anchor:
            self._anchors[event.anchor] = node
        return node

    def _scalar(self, event: yaml.ScalarEvent) -> Located | None:
        text = event.value
        assert event.start_mark and event.end_mark
        if not event.style:
            # To YAML, the end of "What is your #1 rule?" is a comment, and all of "- #1 rule".
            end = event.end_mark.index
            rest = _HASHTAG.match(self._text, end)
            is_text = not category_of(text) if text else self._text[end - 1 : end] == "-"
            if rest and is_text:
                text = (text + rest[0]).strip()
            if text in ("", "~", "null"):
                return None
        scalar = Located(text)
        scalar.line = event.start_mark.line + 1
        return scalar


def _mapping(flat: list[object]) -> dict[str, object]:
    mapping: dict[str, object] = {}
    for key, value in zip(flat[::2], flat[1::2], strict=True):
        if key == "<<" and isinstance(value, dict):
            mapping = value | mapping
        elif isinstance(key, str):
            # A heading that is used twice keeps the questions under both.
            earlier = mapping.get(key)
            both = isinstance(earlier, list) and isinstance(value, list)
            mapping[key] = [earlier, value] if both else value
    return mapping
