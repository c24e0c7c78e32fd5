"""From what somebody typed to the question on a card."""

import re
import unicodedata
from collections.abc import Iterable
from itertools import islice

from whatgui.decks.problems import Code, DeckError
from whatgui.rules.questions import (
    BLANK,
    GENERAL,
    MAX_QUESTION,
    PERSONAL,
    STICKY,
    Category,
    Question,
)
from whatgui.rules.words import is_blank, tidy

MAX_TYPED = 4 * MAX_QUESTION
"""A longer text cannot be tidied to fit a card, so it is refused before any regex runs on it."""
MAX_ANSWER = 140
MAX_ANSWERS = 12

_WHO = (
    r"(?:(?:insert|any|a|random)[ _]?)?"
    r"(?:name|player|person|someone|somebody|friend|blank|nom|nombre|nome|naam|spieler)"
    r"(?:['’]s)?(?:[ _]?name)?(?: here)?"
)
_BRACKETS = [
    pair.split() for pair in ("{{ }}", "[[ ]]", "<< >>", "${ }", "[ ]", "{ }", "< >", "( )")
]
_NAME = re.compile(
    "|".join(
        (
            *(rf"{re.escape(left)} ?{_WHO} ?{re.escape(right)}" for left, right in _BRACKETS),
            r"[\[{<] ?(?:_+|x|\.\.\.|…) ?[\]}>]|\{0?\}|\[\]",
            r"(?<!\w)(?:[$@](?:name|player)|%s)\b|%(?:name|player)%",
            r"(?<!\S)(?:-{3,}|\.{5,})(?![^\s?'’,])",
        )
    ),
    re.IGNORECASE,
)
_MAY_NAME = re.compile(r"[\[{<(%$@]|---|\.{5}")
_SHOUTED_NAME = re.compile(r"\b(?:NAME|BLANK|PLAYER)\b")
_RULED_LINE = re.compile(r"_(?: ?_){2,}|(?<!\w)__?(?!\w)")
_STICKY = re.compile(
    r"(?:what (?:do|would|will) you do(?: now| next)?|was (?:tust|machst) du"
    r"|que fai(?:s-tu|tes-vous)|qué haces|cosa fai|wat doe je)\W*$"
)
_ASKING = re.compile(
    r"(?:what|who|whose|which|when|where|why|how|if|would|do|have|name|describe|tell)\b", re.I
)
_INVISIBLE = re.compile(r"[\u00ad\u200b\u2060\ufeff]|\x1b\[[\d;]*m")
_NUMBERING = re.compile(
    # Chat programs put a direction mark in front of a line.
    rf"(?:{_INVISIBLE.pattern}|[\u200e\u200f])*+"
    r"(?:(?:[-*+>–—]\s|[-*](?=[A-Z][a-z])|[•‣◦▪●○■·☐\uf0b7]|\[[ xX]\]\s"
    r"|\(?\d{1,6}(?:\.\d{1,3})*(?:\.\)|[.)])(?![\d.])|\[\d{1,6}\]|\d{1,3}:\s|\d{1,6}\s?[-–]\s"
    r"|#\d{1,6}[.:)]?\s|\d{1,6}(?:\t|\s(?=Wh|How\b))"
    r"|(?:Q|Question )\d{0,6}[.:)]\s|\(?[a-zA-Z]\)\s|[a-z]\.\s)\s*){1,3}"
)


def make_question(
    typed: str, category: Category | None = None, answers: Iterable[str] = ()
) -> Question:
    """A question is personal exactly if it has a blank, whatever `category` says."""
    text = typed.strip()
    if len(text) <= MAX_TYPED:
        text = with_blanks(one_line(text))
    if len(text) > MAX_QUESTION:
        raise DeckError(Code.TOO_LONG, length=len(text), limit=MAX_QUESTION)
    if "\ufffd" in text:
        raise DeckError(Code.GARBLED)
    if not any(char.isalpha() or unicodedata.category(char) == "So" for char in text):
        raise DeckError(Code.NO_WORDS)
    if BLANK in text or category in (None, PERSONAL):
        category = category_by_wording(text)
    return Question(text, category or GENERAL, _answers(answers))


def category_by_wording(text: str) -> Category:
    if BLANK in text:
        return PERSONAL
    return STICKY if _STICKY.search(text[-40:].lower()) else GENERAL


def one_line(text: str) -> str:
    if not (text.isascii() and text.isprintable()):
        text = unicodedata.normalize("NFC", tidy(_INVISIBLE.sub("", text)))
    return " ".join(text.split())


def with_blanks(text: str) -> str:
    """The text with each usual way to mark a name replaced by BLANK."""
    if _MAY_NAME.search(text):
        text = _NAME.sub(BLANK, text)
    if ("NAME" in text or "LA" in text) and not text.isupper():
        text = _SHOUTED_NAME.sub(BLANK, text)
    text = text.replace("＿", "_")
    return _RULED_LINE.sub(BLANK, text) if "_" in text else text


def without_numbering(text: str) -> str:
    numbering = _NUMBERING.match(text)
    return text[numbering.end() :] if numbering else text


def asks(text: str) -> bool:
    """Whether it is surely a question rather than a title, a note or a label."""
    if "?" in text or "？" in text or "؟" in text:
        return True
    text = without_numbering(text[:MAX_TYPED])
    return category_by_wording(with_blanks(text)) != GENERAL or (
        text.count(" ") >= 2 and _ASKING.match(text) is not None
    )


def is_finished(text: str) -> bool:
    return text.rstrip("\"'”’)*_ ").endswith(("?", ".", "!", "…", "？", "。", "؟"))


def _answers(typed: Iterable[str]) -> tuple[str, ...]:
    answers = (one_line(answer) for answer in typed if len(answer) <= MAX_ANSWER)
    return tuple(islice((answer for answer in answers if not is_blank(answer)), MAX_ANSWERS))
