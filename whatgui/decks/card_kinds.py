"""Telling question cards from answer cards, in the decks of games that have both."""

import re
from collections.abc import Collection
from enum import Enum, auto
from functools import lru_cache

from whatgui.decks.labels import bare

_LONGEST = 40


class CardKind(Enum):
    QUESTION = auto()
    ANSWER = auto()


_WORDS = {
    CardKind.QUESTION: "question prompt call frage fragen pregunta pergunta domanda vraag вопрос "
    "вопросы 问题 質問",
    CardKind.ANSWER: "answer response antwort antworten respuesta reponse resposta risposta "
    "antwoord ответ ответы 答案 回答",
}
_COLOURS = {
    CardKind.QUESTION: "black schwarz schwarze negro negra noir noire preto preta nera green",
    CardKind.ANSWER: "white weiss weisse blanco blanca blanc blanche branco branca bianca red",
}
_BY_WORD = {word: kind for kind, words in _WORDS.items() for word in words.split()}
_BY_COLOUR = {word: kind for kind, words in _COLOURS.items() for word in words.split()}
_INITIALS = ("qa", "qr", "pr", "pa", "fa", "bw")
"""The letter for a question card, then the one for an answer card."""
_CARD = re.compile(r"cards?|cart[ae]s?(?:de)?|karten?")
_YES = ("true", "yes", "y", "1")
_NO = ("false", "no", "n", "0")


def kind_named(label: str) -> CardKind | None:
    """What "Answer" or "White cards" says. A mere colour or letter could mean anything."""
    return _read(label)[0] if len(label) <= _LONGEST else None


def kind_hinted(label: str) -> CardKind | None:
    """Like `kind_named`, but a colour is enough."""
    return _read(label)[1] if len(label) <= _LONGEST else None


def kind_by_flag(name: str, value: str) -> str:
    """The label that a field such as `isQuestion: false` amounts to, or else ""."""
    if value.lower() not in _YES + _NO:
        return ""
    # Only a colour may lack the "is", since `answer: true` belongs to a quiz question.
    kind = kind_hinted(name[2:]) if name[:2].lower() == "is" else _BY_COLOUR.get(name.lower())
    if kind is None:
        return ""
    return "answer" if (kind is CardKind.ANSWER) == (value.lower() in _YES) else "question"


def kinds_of(labels: Collection[str]) -> dict[str, CardKind]:
    """What a file's different labels mean. Colours and letters count only if all of them fit."""
    letters = {label.lower() for label in labels}
    for question, answer in map(tuple, _INITIALS):
        if letters == {question, answer}:
            return {
                label: CardKind.ANSWER if label.lower() == answer else CardKind.QUESTION
                for label in labels
            }
    read = kind_hinted if _are_two_sides(labels) else kind_named
    return {label: kind for label in labels if (kind := read(label))}


def _are_two_sides(labels: Collection[str]) -> bool:
    """True of black and white, but not of black, white and red, nor of red alone."""
    names = {bare(label[:_LONGEST]) for label in labels}
    kinds = set(map(kind_hinted, labels))
    return None not in kinds and len(kinds) == len(names) and names != {"red"}


@lru_cache(maxsize=256)
def _read(label: str) -> tuple[CardKind | None, CardKind | None]:
    if "?" in label:
        return None, None
    word, says_card = _CARD.subn("", bare(label))
    named = _BY_WORD.get(word) or _BY_WORD.get(word.removesuffix("s"))
    colour = _BY_COLOUR.get(word) or _BY_COLOUR.get(word.removesuffix("s"))
    return named or (colour if says_card else None), named or colour
