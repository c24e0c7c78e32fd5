"""The questions that players have slipped in, and that have yet to come up."""

from collections.abc import Iterable, Sequence
from itertools import chain

from whatgui.rules.questions import Question
from whatgui.rules.refusal import Refused
from whatgui.rules.words import gist, is_blank, tidy
from whatgui.table.protocol.limits import MAX_SLIPPED, MAX_SLIPPED_EACH
from whatgui.table.protocol.refusals import TableWhy

Slipped = dict[str, tuple[Question, ...]]
"""By their author's key."""
LEFT_BEHIND = ""
"""In place of a key, for the questions of players who have gone home."""


def everybodys(slipped: Slipped) -> tuple[Question, ...]:
    return tuple(chain.from_iterable(slipped.values()))


def replaced(slipped: Slipped, key: str, questions: Sequence[Question]) -> Slipped:
    """With these in place of that player's earlier ones. Raises Refused."""
    others = len(everybodys(without_author(slipped, key)))
    if len(questions) > min(MAX_SLIPPED_EACH, MAX_SLIPPED - others):
        raise Refused(TableWhy.TOO_MANY_QUESTIONS)
    if any(is_blank(question.text) for question in questions):
        raise Refused(TableWhy.BLANK_QUESTION)
    return slipped | {key: tuple(Question(tidy(each.text), each.category) for each in questions)}


def left_behind(slipped: Slipped, questions: Sequence[Question]) -> Slipped:
    kept = (*slipped.get(LEFT_BEHIND, ()), *questions)[:MAX_SLIPPED]
    return slipped | {LEFT_BEHIND: kept} if kept else slipped


def without_author(slipped: Slipped, key: str) -> Slipped:
    return {author: own for author, own in slipped.items() if author != key}


def without_texts(slipped: Slipped, texts: Iterable[str]) -> Slipped:
    spent = set(map(gist, texts))
    return {
        author: tuple(each for each in own if gist(each.text) not in spent)
        for author, own in slipped.items()
    }
