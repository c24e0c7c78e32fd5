"""What can be wrong with a file or a line of it: a code, details, and one English template.

The window translates the template and fills in the same details.
"""

from collections.abc import Callable
from enum import Enum

from msgspec import Struct

Translate = Callable[[str], str]


class Unit(Enum):
    LINE = "line {number}"
    ROW = "row {number}"
    ITEM = "item {number}"
    SHEET_ROW = "sheet “{part}”, row {number}"
    PACK_ITEM = "“{part}”, item {number}"


class Place(Struct, frozen=True, gc=False):
    """Where something stands in a file, such as "line 3"."""

    unit: Unit
    number: int
    part: str = ""

    def say(self, translate: Translate = str) -> str:
        return translate(self.unit.value).format(number=self.number, part=self.part)


class Code(Enum):
    # Why one question is skipped.
    REPEAT = "It is the same as {first}."
    CATEGORY = "“{category}” is not a category. Use 1, 2 or 3, or general, personal or sticky."
    TOO_LONG = "It has {length} characters, and a card holds {limit}."
    NO_WORDS = "It has no words."
    NO_QUESTION = "It has no question."
    MANY_ANSWERS = "It asks for {count} answers, and players write one."
    TITLE = "It looks like a title or a note, not a question."
    GARBLED = "Some of its letters were lost when the file was saved."
    ERROR_VALUE = "The spreadsheet shows an error here. Type an apostrophe before the question."
    SPILLED = "It runs over into the next column. Put quotation marks round the question."
    OPEN_QUOTE = "It opens a quotation mark and never closes it."
    NO_COLUMN = "This sheet has no column of questions."
    ANSWER_CARD = "It is an answer, not a question."
    UNTRANSLATED = "It is missing in this deck’s language, {language}."
    # What to know about questions that are kept.
    MADE_GENERAL = "It has no blank for a name, so it is not filed as personal."
    MADE_PERSONAL = "It has a blank for a name, so it is filed as personal."
    TOPICS = "Topics such as “{category}” are not categories, so the wording decides instead."
    GROUPS = "Groups such as “{category}” are not categories, so the wording decides instead."
    LANGUAGES = "The file has several languages. Kept: {kept}. Left out: {others}."
    OTHER_LIST = "The list “{name}” is left out, because it is not the list of questions."
    OTHER_COLUMNS = "This is read as a table, and the columns without questions are left out."
    ANSWER_BLANK = "Its blank is for the answer, so it is shown as “…”. Cards like this: {count}."
    AT_SIGN = "The “@” is taken as a blank for a name. Cards like this: {count}."
    TWO_NAMES = "It names two players, but one name fills every blank. Cards like this: {count}."
    MARKUP = "Its formatting codes are turned into plain text. Cards like this: {count}."
    JOINED_LINES = "It ran over several lines, which are joined. Cards like this: {count}."
    JOINED_CHOICES = "Its choices are joined to the question. Cards like this: {count}."
    CARRIED_DOWN = "An empty category is taken from the rows above, as under a merged cell."
    LOST_LETTERS = "Question marks stand where letters may have been lost. Save it as UTF-8."
    GUESSED_ENCODING = (
        "The file does not say how its letters are stored. Check that they are right."
    )
    # Why a whole file is refused.
    MISSING = "There is no such file."
    NOT_A_FILE = "That is a folder or a device, not a file."
    UNREADABLE = "The file cannot be read: {cause}."
    EMPTY = "There are no questions in it."
    TOO_BIG = "It is larger than {limit} MB, the most that a deck may be."
    TOO_MANY = "It has more than {limit} questions, the most that a deck may have."
    TOO_DEEP = "It has lists within lists more than {limit} deep, which no deck has."
    UNPACKS = "It unpacks to far more than a deck may hold."
    NOT_TEXT = "It is not a list of questions. Save it as plain text, CSV, xlsx or ods."
    OLD_WORKBOOK = "It is an older or password-protected Office file. Save it as xlsx or CSV."
    BROKEN_WORKBOOK = "The spreadsheet is damaged or has a password. Save it again as xlsx or CSV."
    ENCODING = "Its letters are stored in a way that cannot be told. Save it again as UTF-8."
    MIXED_ENCODING = "The letters on {place} are damaged or in another encoding. Save it as UTF-8."
    SYNTAX = "It is not valid {format}: see {place}."
    WHICH_COLUMN = "Several columns could hold the questions. Write “Question” above the right one."
    SHAPE = "It holds data, but no list of questions."
    NEWER = "It was saved by a newer version of WhatGUI. Update WhatGUI to open it."
    DAMAGED = "The deck is damaged: {cause}."
    # Why a deck is not saved.
    ALREADY_THERE = "This deck has that question already."
    BUILT_IN = "This deck cannot be changed. Make your own copy of it first."
    UNWRITABLE = "It could not be saved: {cause}. Nothing was changed."


Detail = str | int | Place


class Problem(Struct, frozen=True):
    """A code, and the details that fill the gaps in its sentence."""

    code: Code
    details: dict[str, Detail] = {}

    def say(self, translate: Translate = str) -> str:
        details = {
            name: detail.say(translate) if isinstance(detail, Place) else detail
            for name, detail in self.details.items()
        }
        return translate(self.code.value).format(**details)


class DeckError(Exception):
    """A file or a question is refused, or a deck cannot be saved."""

    def __init__(self, code: Code, /, **details: Detail) -> None:
        self.problem = Problem(code, details)
        super().__init__(self.problem.say())


def cause_of(error: OSError) -> str:
    return (error.strerror or str(error)).lower()
