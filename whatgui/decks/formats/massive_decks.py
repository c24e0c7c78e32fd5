"""Massive Decks: a call is a list of lines, and a line a list of words and slots."""

from itertools import chain

from whatgui.decks import limits
from whatgui.decks.formats import prompts
from whatgui.decks.formats.tree import text_of
from whatgui.decks.languages import stated_tag
from whatgui.decks.problems import Place, Unit
from whatgui.decks.raw import RawDeck, RawQuestion


def read(tree: object) -> RawDeck | None:
    if not (isinstance(tree, dict) and isinstance(calls := tree.get("calls"), list)):
        return None
    limits.check_count(len(calls))
    entries = (_entry(Place(Unit.ITEM, number), call) for number, call in enumerate(calls, 1))
    notes = [prompts.other_list(Place(Unit.ITEM, 1), "responses")] if tree.get("responses") else []
    language = stated_tag(text_of(tree.get("language")))
    return RawDeck(chain(notes, entries), text_of(tree.get("name")), language)


def _entry(place: Place, call: object) -> RawQuestion:
    if isinstance(call, dict):
        # Cardcast, whose decks these often are, gave the words between the slots.
        call = "{}".join(part for part in _listed(call.get("text")) if isinstance(part, str))
    text = " ".join("".join(map(_part, _listed(line))) for line in _listed(call))
    return prompts.entry(place, text.strip(), text.count("{}"))


def _part(part: object) -> str:
    words = part.get("text", "{}") if isinstance(part, dict) else part
    return words if isinstance(words, str) else text_of(words)


def _listed(value: object) -> list[object]:
    return value if isinstance(value, list) else [value]
