"""JSON Against Humanity, in its full, compact and old forms. Only black cards ask anything."""

from collections.abc import Iterator
from typing import Any, TypeGuard

from whatgui.decks import limits
from whatgui.decks.formats import prompts
from whatgui.decks.formats.tree import text_of
from whatgui.decks.labels import number_in
from whatgui.decks.model import deck_name
from whatgui.decks.problems import Place, Unit
from whatgui.decks.raw import RawDeck, RawEntry

_WHITE = ("white", "whiteCards")


def read(tree: object) -> RawDeck | None:
    packs = [pack for pack in (tree if isinstance(tree, list) else [tree]) if _is_pack(pack)]
    if not packs:
        return None
    limits.check_count(sum(len(_black(pack)) for pack in packs))
    return RawDeck(_entries(packs), text_of(packs[0].get("name")) if len(packs) == 1 else "")


def _is_pack(pack: object) -> TypeGuard[dict[str, Any]]:
    return isinstance(pack, dict) and any(
        isinstance(pack.get(key), list) for key in ("black", "blackCards", *_WHITE)
    )


def _black(pack: dict[str, Any]) -> list[object]:
    cards = pack.get("black", pack.get("blackCards"))
    return cards if isinstance(cards, list) else []


def _entries(packs: list[dict[str, Any]]) -> Iterator[RawEntry]:
    for index, pack in enumerate(packs, 1):
        name = deck_name(text_of(pack.get("name")) or str(index))
        unit = Unit.PACK_ITEM if len(packs) > 1 else Unit.ITEM
        for key in _WHITE:
            if pack.get(key):
                yield prompts.other_list(Place(unit, 1, name), key)
        for number, card in enumerate(_black(pack), 1):
            fields = card if isinstance(card, dict) else {"text": card}
            wanted = number_in(text_of(fields.get("pick"))) or 1
            yield prompts.entry(Place(unit, number, name), text_of(fields.get("text")), wanted)
