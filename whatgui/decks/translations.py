"""Keeping one language of a file that has its questions in several."""

from collections.abc import Sequence
from typing import NamedTuple

from msgspec.structs import replace

from whatgui.decks.languages import ENGLISH, best_match, guess_language, own_name, stated_tag
from whatgui.decks.model import Remark
from whatgui.decks.problems import Code, Problem
from whatgui.decks.raw import RawQuestion

_LONGEST_CODE = len("pt-BR")
_MOST_NAMED = 12


class OneLanguage(NamedTuple):
    """The entries that are left, their language if the file names it, and a note on the rest."""

    entries: Sequence[RawQuestion]
    language: str = ""
    note: Remark | None = None


def in_one_language(entries: Sequence[RawQuestion], preferred: str) -> OneLanguage:
    """The preferred language if the file has it, or else the file's first."""
    tags = _tags_by_label(entries)
    languages = list(dict.fromkeys(tags.values()))
    if not languages:
        return OneLanguage(entries)
    chosen = best_match(preferred, languages) or languages[0]
    kept: list[RawQuestion] = []
    for entry in entries:
        if entry.translations:
            cards = (card for label, card in entry.translations.items() if tags[label] == chosen)
            kept.append(next(cards, None) or _untranslated(entry.translations, chosen))
        elif not entry.labels.language or tags.get(entry.labels.language, chosen) == chosen:
            kept.append(entry)
    if len(languages) == 1:
        return OneLanguage(kept, chosen)
    others = ", ".join([_name(tag) for tag in languages if tag != chosen][:_MOST_NAMED])
    problem = Problem(Code.LANGUAGES, {"kept": _name(chosen), "others": others})
    return OneLanguage(kept, chosen, Remark(entries[0].place, problem))


def _tags_by_label(entries: Sequence[RawQuestion]) -> dict[str, str]:
    """In the file's order. The empty label is that of a card's text beside its translations."""
    texts: dict[str, list[str]] = {}
    on_cards: set[str] = set()
    for entry in entries:
        if entry.translations:
            on_cards.update(entry.translations)
            for label, card in entry.translations.items():
                texts.setdefault(label, []).append(card.text)
        elif entry.labels.language:
            texts.setdefault(entry.labels.language, []).append(entry.text)
    tags = {label: stated_tag(label) if label else guess_language(texts[label]) for label in texts}
    return {
        label: tag
        for label, tag in tags.items()
        if label in on_cards or (tag and not _is_topic(label, tag, texts[label]))
    }


def _is_topic(label: str, tag: str, texts: Sequence[str]) -> bool:
    """A heading "French" above questions in English is a school subject, not a language."""
    is_name = len(label) > _LONGEST_CODE
    return is_name and not best_match(tag, [ENGLISH]) and guess_language(texts) == ENGLISH


def _untranslated(translations: dict[str, RawQuestion], chosen: str) -> RawQuestion:
    problem = Problem(Code.UNTRANSLATED, {"language": _name(chosen)})
    return replace(next(iter(translations.values())), problem=problem)


def _name(tag: str) -> str:
    return own_name(tag) or "?"
