"""From a file or pasted text to a deck. The content chooses the reader, or else the suffix."""

import re
import stat
from pathlib import Path

from msgspec.structs import replace

from whatgui.decks import limits
from whatgui.decks.building import build_deck
from whatgui.decks.decoding import decode, lost_letters
from whatgui.decks.formats import (
    against_humanity,
    delimited,
    lines,
    massive_decks,
    our_csv,
    quiplash,
    tree,
)
from whatgui.decks.model import (
    DEFAULT_OPTIONS,
    UNNAMED,
    ImportOptions,
    ImportResult,
    Progress,
    Remark,
)
from whatgui.decks.problems import Code, DeckError, cause_of
from whatgui.decks.raw import RawDeck

_JSON = (".json", ".json5", ".jsonl", ".jet")
_YAML = (".yaml", ".yml")
_TABLES = (".csv", ".tsv", ".tab")
_MARKDOWN = (".md", ".markdown")
SUFFIXES = (".txt", *_MARKDOWN, *_TABLES, ".xlsx", ".xlsm", ".ods", *_JSON, *_YAML)

_ZIP = b"PK\x03\x04"
_OLD_OFFICE = b"\xd0\xcf\x11\xe0"
_DOCUMENT = re.compile(r"\s*(?:%PDF-|\{\\rtf|<\?xml|<!doctype|<html)", re.IGNORECASE)
_LINE_ENDS = ("\r\r\n", "\r\n", "\r", "\x85", "\u2028", "\u2029")
_FENCE = re.compile(r"```(json5?|ya?ml|[ct]sv)\n")
_LIKE_JSON = re.compile(r"""\s*+(?://.*+\s*+)*+(?:\[\s*+["'\[{]|\{\s*(?:["'/]|\w+\s*:))""")
_LIKE_YAML = re.compile(r"^(?: *- (?:text|question|prompt|category):|questions:\n *- )", re.M)
_ONLY_A_LIST = re.compile(r"(?:(?: *(?:[-#].*|\w+:))?\n)*+(?: *[-#].*)?")


def read_file(
    path: Path, progress: Progress | None = None, options: ImportOptions = DEFAULT_OPTIONS
) -> ImportResult:
    """The result may have no questions, if all that was found was skipped."""
    raw, doubt = _read_bytes(_load(path), path.suffix.lower())
    name = path.stem.removesuffix(".deck")
    result = build_deck(raw, name, options, progress or _ignore_progress)
    return replace(result, notes=(doubt, *result.notes)) if doubt else result


def read_text(
    text: str,
    progress: Progress | None = None,
    options: ImportOptions = DEFAULT_OPTIONS,
    name: str = UNNAMED,
) -> ImportResult:
    limits.check_size(len(text))
    text = text.encode(errors="replace").decode().lstrip("\ufeff")
    return build_deck(_find(text, ""), name, options, progress or _ignore_progress)


def _read_bytes(data: bytes, suffix: str) -> tuple[RawDeck, Remark | None]:
    """What the file holds, and a note if its letters may be wrong."""
    if data.startswith(_OLD_OFFICE):
        raise DeckError(Code.OLD_WORKBOOK)
    if data.startswith(_ZIP):
        from whatgui.decks.formats import workbook

        return workbook.read(data), None
    if exported := our_csv.read(data):
        return exported, None
    text, doubt = decode(data)
    if suffix in _TABLES:
        doubt = doubt or lost_letters(data)
    return _find(text, suffix), doubt


def _ignore_progress(done: float) -> None:
    pass


def _load(path: Path) -> bytes:
    try:
        status = path.stat()
        if not stat.S_ISREG(status.st_mode):
            raise DeckError(Code.NOT_A_FILE)
        limits.check_size(status.st_size)
        return path.read_bytes()
    except FileNotFoundError as error:
        raise DeckError(Code.MISSING) from error
    except OSError as error:
        raise DeckError(Code.UNREADABLE, cause=cause_of(error)) from error


def _find(text: str, suffix: str) -> RawDeck:
    for end in _LINE_ENDS:
        text = text.replace(end, "\n")
    text = text.rstrip("\x1a\0")
    if _DOCUMENT.match(text):
        raise DeckError(Code.NOT_TEXT)
    if fence := _FENCE.match(text):
        # Copied from a chat or a web page. An empty line replaces the fence, to keep line numbers.
        text, suffix = "\n" + text[fence.end() :].rstrip().removesuffix("```"), f".{fence[1]}"
    if not text.strip():
        raise DeckError(Code.EMPTY)
    if suffix in _JSON or (suffix not in _YAML and _LIKE_JSON.match(text)):
        from whatgui.decks.formats import json

        return _in_tree(json.parse(text))
    if suffix in _YAML or (suffix not in _TABLES + _MARKDOWN and _LIKE_YAML.search(text)):
        return _in_yaml(text)
    separator = delimited.separator_of(text, expected=suffix in _TABLES)
    if separator or suffix in _TABLES:
        return delimited.read(text, separator, expected=suffix in _TABLES)
    return lines.read(text, markdown=suffix in _MARKDOWN)


def _in_yaml(text: str) -> RawDeck:
    from whatgui.decks.formats import yaml

    try:
        return _in_tree(yaml.parse(text))
    except DeckError as error:
        # "- [name] is late." is not YAML, but it is clear what was meant.
        plain = _ONLY_A_LIST.fullmatch(text) and not _LIKE_YAML.search(text.partition("\n")[2])
        if error.problem.code is Code.SYNTAX and plain:
            return lines.read(text)
        raise


def _in_tree(parsed: object) -> RawDeck:
    for other_game in (against_humanity, massive_decks, quiplash):
        found: RawDeck | None = other_game.read(parsed)
        if found:
            return found
    return tree.read(parsed)
