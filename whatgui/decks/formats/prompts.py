"""What other party games' decks have in common: blanks for the answer, and answer cards."""

from whatgui.decks.model import Remark
from whatgui.decks.numbering import without_numbering
from whatgui.decks.problems import Code, Place, Problem
from whatgui.decks.raw import RawQuestion
from whatgui.decks.wording import one_line

_LONGEST_NAME = 30


def entry(place: Place, text: str, pick: int = 1) -> RawQuestion:
    if not text:
        return RawQuestion(place, text, problem=Problem(Code.NO_QUESTION))
    return RawQuestion(place, without_numbering(text), pick=max(pick, 1))


def other_list(place: Place, name: str) -> Remark:
    """The note that a list, such as the answer cards, is left out."""
    return Remark(place, Problem(Code.OTHER_LIST, {"name": one_line(name[:_LONGEST_NAME])}))
