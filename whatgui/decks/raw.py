"""What a reader finds in a file, before it is tidied and checked."""

from collections.abc import Iterable

from msgspec import Struct

from whatgui.decks.model import Remark
from whatgui.decks.problems import Code, Place, Problem


class Labels(Struct, frozen=True, gc=False):
    """What a field, a column or a heading says about a text, as the file spells it.

    Whether a label is believed depends on the file's other labels, so `building` decides.
    """

    category: str = ""
    from_heading: bool = False
    """Whether the category heads a group of questions, rather than being one question's own."""
    language: str = ""
    kind: str = ""
    """May say whether it is a question card or an answer card."""


NO_LABELS = Labels()


class RawQuestion(Struct, frozen=True, gc=False):
    """A text that stands where a question should."""

    place: Place
    text: str
    labels: Labels = NO_LABELS
    answers: tuple[str, ...] = ()
    choices: tuple[str, ...] = ()
    """The options of a "Would you rather", if the file keeps them apart from the text."""
    pick: int | None = None
    """How many answers the card asks for, if it says. Its blanks are then for those answers."""
    translations: "dict[str, RawQuestion] | None" = None
    """The same card by language. If this is set, the other fields but `place` are unused."""
    problem: Problem | None = None
    """Set if the reader already knows that it must be skipped."""
    guess: Code | None = None
    """A guess that the reader made, which gets a note if the card is kept."""


RawEntry = RawQuestion | Remark
"""A remark is a note on something that the reader left out."""


class RawDeck(Struct, frozen=True):
    """All that a reader found. The name and the language are empty if the file gives none."""

    entries: Iterable[RawEntry]
    name: str = ""
    language: str = ""
    verbatim: bool = False
    """True for our own exports, whose texts are finished cards and must not be tidied again."""
