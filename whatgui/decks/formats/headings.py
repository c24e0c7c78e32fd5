"""What a heading, a sheet's name or a key says about the questions under it."""

import re
from collections.abc import Iterable, Sequence
from functools import lru_cache

from msgspec.structs import replace

from whatgui.decks.card_kinds import kind_by_flag, kind_hinted
from whatgui.decks.labels import Column, bare, category_named, column_of, group_number
from whatgui.decks.languages import tag_of
from whatgui.decks.raw import Labels

_LONGEST = 40
_QUESTION_COLUMNS = (Column.QUESTION, Column.TEXT)
_BETWEEN_WORDS = re.compile(r"[\s_.:/(\[-]+|(?<=[a-z])(?=[A-Z])")
_ALSO_FIELD_NAMES = ("id", "no")
"""Indonesian and Norwegian, but far more often an identifier and a number."""
_LANGUAGE_OF_HEADER = {
    word: tag
    for tag, words in {
        "de": "frage fragen",
        "es": "pregunta preguntas",
        "pt": "pergunta perguntas",
        "it": "domanda domande",
        "nl": "vraag vragen",
        "pl": "pytanie",
        "ru": "вопрос вопросы",
    }.items()
    for word in words.split()
}


def under_heading(heading: str, labels: Labels) -> Labels:
    """The labels, with the category, language or kind of card that the heading names, if any."""
    if len(heading) > _LONGEST:
        return labels
    if category_named(heading) or group_number(heading) is not None:
        return replace(labels, category=heading, from_heading=True)
    if tag_of(heading):
        return replace(labels, language=heading)
    if tag := split_language(heading)[1]:
        return replace(labels, language=tag)
    return replace(labels, kind=heading) if kind_hinted(heading) else labels


def card_kind(fields: Iterable[tuple[str, str]]) -> str:
    """Of a card's (name, value) fields, the value most likely to say which kind of card it is."""
    likeliest = ""
    for name, value in fields:
        if flag := kind_by_flag(name, value):
            return flag
        if column_of(name) in (Column.CARD_KIND, Column.KIND, Column.CATEGORY) and value:
            if kind_hinted(value):
                return value
            if not likeliest or (len(value) == 1 and value.isalpha()):
                likeliest = value
    return likeliest


def split_language(header: str) -> tuple[str, str]:
    """("question", "de") for "question_de" or "DE question"; ("question", "") for "question"."""
    return _split_language(str(header)) if len(header) <= _LONGEST else (header, "")


def headers_by_language(headers: Sequence[str], samples: Sequence[object]) -> dict[str, list[str]]:
    """For each language that has a question column, the headers as if it were the only one.

    Other languages' headers are made empty. `samples` has a value from under each header. The
    result is empty if no header names a language.
    """
    parts = [
        ("", "") if _only_looks_like_a_language(header, sample) else split_language(header)
        for header, sample in zip(headers, samples, strict=True)
    ]
    asking = [at for at, (name, _) in enumerate(parts) if column_of(name) in _QUESTION_COLUMNS]
    if len(asking) < 2 and not any(parts[at][1] for at in asking):
        return {}
    tags = {at: parts[at][1] or _LANGUAGE_OF_HEADER.get(bare(parts[at][0]), "") for at in asking}
    if len(set(tags.values())) < 2 and not any(parts[at][1] for at in asking):
        return {}

    def headers_in(language: str) -> list[str]:
        own = {name for name, tag in parts if tag and tag == language}
        return [
            name if tags.get(at, tag) == language or not (at in tags or tag or name in own) else ""
            for at, (name, tag) in enumerate(parts)
        ]

    return {language: headers_in(language) for language in dict.fromkeys(tags.values())}


def _only_looks_like_a_language(header: str, sample: object) -> bool:
    if header.lower() not in _ALSO_FIELD_NAMES:
        return False
    return not (isinstance(sample, list) or (isinstance(sample, str) and " " in sample))


@lru_cache(maxsize=256)
def _split_language(header: str) -> tuple[str, str]:
    if tag := tag_of(header):
        return "question", tag
    for gap in _BETWEEN_WORDS.finditer(header):
        sides = header[: gap.start()], header[gap.end() :].rstrip(")]")
        for name, language in (sides, sides[::-1]):
            if column_of(name) and tag_of(language) and bare(language) not in _ALSO_FIELD_NAMES:
                return name, tag_of(language)
    return header, ""
