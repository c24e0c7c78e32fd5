"""Reading a later version's table without losing what this version does not understand.

A snapshot's structs forbid unknown fields, so a frame that has none decodes at full speed. One
that fails is decoded again, after each unknown field or value has been moved into the struct's
`unknown` list. If this laptop later hosts the table, `put_back` restores them on the wire.
"""

from collections.abc import Callable
from typing import Any, get_args

import msgspec
from msgspec import Raw, Struct

from whatgui.rules.contract import Level, decoder
from whatgui.rules.questions import CATEGORIES
from whatgui.table.protocol.snapshot import Match, Member, Plan, Table, Timer

_Fields = dict[str, Raw]
_UNKNOWN = "unknown"
_STRUCTS: dict[str, type[Struct]] = {
    "table": Table,
    "checkpoint": Table,
    "plan": Plan,
    "match": Match,
    "members": Member,
}
"""By the name of the field that holds one, or a list of them."""
_WRAPPERS = ("books", "body")
"""Fields of a save and of a request that have one of those inside."""
_CHOICES: dict[tuple[type[Struct], str], tuple[Any, ...]] = {
    (Member, "bot"): (*get_args(Level), None),
    (Plan, "timer"): get_args(Timer),
}
"""Fields with a closed list of values. An unknown value is read as the first."""
_encode = msgspec.json.encode


def decode(kind: Any, data: bytes | Raw) -> Any:
    """Raises ValueError or RecursionError."""
    try:
        return decoder(kind).decode(data)
    except msgspec.ValidationError:
        return decoder(kind).decode(_visit(Raw(bytes(data)), None, _collect_unknown))


def put_back(frame: bytes) -> bytes:
    return bytes(_visit(Raw(frame), None, _put_back)) if b'"unknown":' in frame else frame


def _visit(
    data: Raw, kind: type[Struct] | None, change: Callable[[_Fields, type[Struct]], _Fields]
) -> Raw:
    """Applies `change` to each snapshot struct in the JSON. All else keeps its exact bytes."""
    opening = bytes(data).lstrip()[:1]
    if opening == b"[" and kind:
        items = decoder(list[Raw]).decode(data)
        return Raw(_encode([_visit(item, kind, change) for item in items]))
    if opening != b"{":
        return data
    fields: _Fields = decoder(_Fields).decode(data)
    for name in fields.keys() & {*_STRUCTS, *_WRAPPERS}:
        fields[name] = _visit(fields[name], _STRUCTS.get(name), change)
    if not kind and "pool" in fields:
        fields["pool"] = _without_unknown_categories(fields["pool"])
    return Raw(_encode(change(fields, kind) if kind else fields))


def _collect_unknown(fields: _Fields, kind: type[Struct]) -> _Fields:
    known, unknown = {}, []
    for name, value in fields.items():
        choices = _CHOICES.get((kind, name))
        if name not in kind.__struct_encode_fields__:
            unknown.append((name, bytes(value).decode()))
        elif choices and msgspec.json.decode(value) not in choices:
            unknown.append((name, bytes(value).decode()))
            known[name] = Raw(_encode(choices[0]))
        else:
            known[name] = value
    return known | {_UNKNOWN: Raw(_encode(unknown))} if unknown else known


def _put_back(fields: _Fields, _kind: type[Struct]) -> _Fields:
    unknown = decoder(list[tuple[str, str]]).decode(fields.pop(_UNKNOWN, b"[]"))
    return fields | {name: Raw(value.encode()) for name, value in unknown if _is_json(value)}


def _is_json(text: str) -> bool:
    try:
        decoder(Raw).decode(text)
    except (ValueError, RecursionError):
        return False
    return True


class _AnyQuestion(Struct):
    category: Any


def _without_unknown_categories(pool: Raw) -> Raw:
    questions = decoder(list[Raw] | None).decode(pool) or ()
    known = [
        each for each in questions if decoder(_AnyQuestion).decode(each).category in CATEGORIES
    ]
    return Raw(_encode(known))
