"""The decks and the bots' answers that come with the app."""

from functools import cache
from pathlib import Path

import msgspec

from whatgui.decks.languages import ENGLISH, best_match
from whatgui.decks.seen import question_hash
from whatgui.resources import RESOURCES
from whatgui.rules.questions import Category

CLASSIC = "classic"
FIRST_RELEASE = (CLASSIC, "children", "workmates")
"""The decks that every laptop has."""

# Later ids have a colon, so that none can hide a file that a user put in their decks folder.
_PREFIX = "built-in:"
AFTER_DARK = f"{_PREFIX}after-dark"
_BY_LANGUAGE = {ENGLISH: CLASSIC} | {tag: _PREFIX + tag for tag in ("es", "de", "fr", "pt-BR")}
BUILT_IN = tuple(dict.fromkeys((*FIRST_RELEASE, AFTER_DARK, *_BY_LANGUAGE.values())))


def path_of(id: str) -> Path:
    return RESOURCES / "decks" / f"{id.removeprefix(_PREFIX)}.json"


def main_deck(language: str) -> str:
    """The id of the deck for everybody in that language, or Classic if there is none."""
    return _BY_LANGUAGE[best_match(language, _BY_LANGUAGE) or ENGLISH]


def general_answers() -> dict[str, dict[Category, tuple[str, ...]]]:
    """By language, what a bot writes when the deck has no answer for it."""
    shape = dict[Category, tuple[str, ...]]
    files = {tag: RESOURCES / "bots" / f"{tag}.json" for tag in _BY_LANGUAGE}
    return {tag: msgspec.json.decode(path.read_bytes(), type=shape) for tag, path in files.items()}


@cache
def reworded() -> dict[bytes, bytes]:
    """From the hash of a card as an earlier release worded it, to the hash that it has now."""
    _comment, *lines = (RESOURCES / "decks" / "reworded.tsv").read_text("utf-8").splitlines()
    pairs = (line.split("\t") for line in lines)
    return {question_hash(old): question_hash(new) for old, new in pairs}
