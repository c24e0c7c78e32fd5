"""Quiplash's list of prompts."""

from whatgui.decks import limits
from whatgui.decks.formats import prompts
from whatgui.decks.formats.tree import text_of
from whatgui.decks.problems import Place, Unit
from whatgui.decks.raw import RawDeck


def read(tree: object) -> RawDeck | None:
    if not (isinstance(tree, dict) and isinstance(content := tree.get("content"), list)):
        return None
    limits.check_count(len(content))
    texts = [text_of(item.get("prompt")) if isinstance(item, dict) else "" for item in content]
    if not any(texts):
        return None
    entries = (prompts.entry(Place(Unit.ITEM, n), text) for n, text in enumerate(texts, 1))
    return RawDeck(entries, text_of(tree.get("episodeName", tree.get("name"))))
