"""What other party games' cards have in common: their blank is for the answer, not a name."""

import html
import re

from whatgui.decks.building import RawQuestion
from whatgui.decks.problems import Code, Place, Problem
from whatgui.decks.wording import MAX_TYPED
from whatgui.rules.questions import BLANK

SLOT = "…"

_ANSWER = re.compile(r"<BLANK>|\bBLANK\b|\{\}|_+")
_PLAYER = re.compile(r"<ANY ?PLAYER>", re.IGNORECASE)
_BREAK = re.compile(r"<br ?/?>|\\n", re.IGNORECASE)
_STYLE = re.compile(r"</?(?:i|b|u|em|strong|small)>|\[/?[ib]\]|\*\*", re.IGNORECASE)
_SLOT_AFTER_QUESTION = re.compile(rf"(?<=[?!.])\s+{SLOT}\.?\s*$")


def entry(place: Place, text: str, answers_wanted: int = 1) -> RawQuestion:
    if not text:
        return RawQuestion(place, text, problem=Problem(Code.NO_QUESTION))
    if len(text) <= MAX_TYPED:
        text = _STYLE.sub("", _BREAK.sub(" ", html.unescape(text)))
        text = _PLAYER.sub(BLANK, _SLOT_AFTER_QUESTION.sub("", _ANSWER.sub(SLOT, text)))
    if answers_wanted > 1:
        return RawQuestion(
            place, text, problem=Problem(Code.MANY_ANSWERS, {"count": answers_wanted})
        )
    return RawQuestion(place, text)
