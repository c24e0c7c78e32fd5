"""JSON, JSON5 and JSON Lines, as lists, dictionaries and strings."""

import re

import pyjson5

from whatgui.decks import limits
from whatgui.decks.formats.lines import filled_lines
from whatgui.decks.problems import Code, DeckError, Place, Unit

_POSITION = re.compile(r"near (\d+)")


def parse(text: str) -> object:
    limits.check_count(sum(map(text.count, "[{,")), limits.MAX_VALUES)
    try:
        return pyjson5.decode(text, limits.MAX_DEPTH)
    except pyjson5.Json5ExtraData:
        return [_parse_line(number, line) for number, line in filled_lines(text)]
    except pyjson5.Json5DecoderException as error:
        position = _POSITION.search(error.message or "")
        before = text[: int(position[1])] if position else text
        raise _refusal(error, before.rstrip().count("\n") + 1) from error


def _parse_line(number: int, line: str) -> object:
    try:
        return pyjson5.decode(line, limits.MAX_DEPTH)
    except pyjson5.Json5DecoderException as error:
        raise _refusal(error, number) from error


def _refusal(error: Exception, line: int) -> DeckError:
    if isinstance(error, pyjson5.Json5NestingTooDeep):
        return limits.too_deep()
    return DeckError(Code.SYNTAX, format="JSON", place=Place(Unit.LINE, line))
