"""From what somebody typed to the question on a card."""

import re
import unicodedata
from collections.abc import Iterable
from itertools import islice

from whatgui.decks.blanks import has_slot, with_name_blanks
from whatgui.decks.numbering import without_numbering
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

_WHAT_DO_YOU_DO = (
    r"what (?:do|would|will) you do(?: now| next)?",
    r"qu[eé] (?:hac[eé]s|har[ií]as|har[aá]s|hac[eé]is|hace usted|vas a hacer)(?: t[uú]| ahora)?",
    r"was (?:(?:tust|machst) du|(?:tut|macht) ihr|(?:tun|machen) sie)(?: jetzt| nun| dann)?",
    r"was (?:würdest|wirst) du (?:jetzt |nun |dann )?(?:tun|machen)",
    r"que (?:fais|ferais|feras)[- ]tu|que (?:faites|feriez)[- ]vous",
    r"(?:tu (?:fais|ferais)|vous faites) quoi|qu['’]est-ce que (?:tu (?:fais|ferais)|vous faites)",
    r"o que (?:é que )?(?:voc[eê]|vc) (?:faz|faria|vai fazer)(?: agora)?",
    r"o que (?:é que )?(?:tu )?(?:fazes|farias)",
    r"cosa (?:fai|faresti)|wat doe je",
)
_STICKY = re.compile(rf"\b(?:{'|'.join(_WHAT_DO_YOU_DO)})\W*$")
_ASKING = re.compile(
    r"¿|(?:what|who|whose|which|when|where|why|how|if|would|do|have|name|describe|tell"
    r"|qué|quién|cuál|cómo|wer|warum|welche[mnrs]?|quel(?:le)?s?|pourquoi|qual|quem|o que)\b",
    re.IGNORECASE,
)
_INVISIBLE = re.compile(r"[\u00ad\u200b\u2060\ufeff]|\x1b\[[\d;]*m")


def make_question(
    typed: str,
    category: Category | None = None,
    answers: Iterable[str] = (),
    *,
    find_blanks: bool = True,
) -> Question:
    """A question is personal exactly if it has a blank, whatever `category` says."""
    text = typed.strip()
    if len(text) <= MAX_TYPED:
        text = with_name_blanks(one_line(text)) if find_blanks else one_line(text)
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


def is_only_what_do_you_do(text: str) -> bool:
    return _STICKY.match(text.lower().lstrip("¿")) is not None


def one_line(text: str) -> str:
    if not (text.isascii() and text.isprintable()):
        text = unicodedata.normalize("NFC", tidy(_INVISIBLE.sub("", text)))
    return " ".join(text.split())


def asks(text: str) -> bool:
    """Whether it is surely a question rather than a title, a note or a label."""
    if "?" in text or "？" in text or "؟" in text:
        return True
    text = without_numbering(text[:MAX_TYPED])
    if has_slot(text) or category_by_wording(with_name_blanks(text)) != GENERAL:
        return True
    return text.count(" ") >= 2 and _ASKING.match(text) is not None


def is_finished(text: str) -> bool:
    return text.rstrip("\"'”’»」)*_ \u00a0").endswith(("?", ".", "!", "…", "？", "。", "！", "؟"))


def _answers(typed: Iterable[str]) -> tuple[str, ...]:
    answers = (one_line(answer) for answer in typed if len(answer) <= MAX_ANSWER)
    return tuple(islice((answer for answer in answers if not is_blank(answer)), MAX_ANSWERS))
