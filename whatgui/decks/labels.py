"""What people call the categories, and what they write at the top of a column."""

import re
import unicodedata
from enum import IntEnum, auto
from functools import lru_cache

from whatgui.rules.questions import GENERAL, PERSONAL, STICKY, Category

_LONGEST = 40


class Column(IntEnum):
    """What a header says that its column holds. An IntEnum, since those hash much faster."""

    QUESTION = auto()
    TEXT = auto()
    """Holds the questions if no column is plainly called that."""
    CATEGORY = auto()
    KIND = auto()
    """Holds the categories if no column is plainly called that."""
    CARD_KIND = auto()
    """May tell question cards from answer cards, and never holds categories."""
    PICK = auto()
    """How many answers the card asks for."""
    LANGUAGE = auto()
    CHOICE = auto()
    ANSWER = auto()
    NOTE = auto()
    TIMESTAMP = auto()
    """Heads the first column of a form's results, whose other headers are questions themselves."""


_CATEGORY_NAMES: dict[Category, str] = {
    GENERAL: "general allgemein generale generales algemeen geral generell",
    PERSONAL: "personal personlich personnel personnelle personale personales persoonlijk pessoal",
    STICKY: "sticky stickysituation stickysituations situation situations situationen situacion "
    "situaciones situacao situacoes situaciondelicada heiklesituation situationdelicate saiajusta",
}
_COLUMN_NAMES = {
    Column.QUESTION: "question questions questiontext prompt prompts frage fragen pregunta "
    "preguntas domanda domande vraag vragen pergunta perguntas pytanie fraga вопрос вопросы",
    Column.TEXT: "text texte texto q card cards cardtext content wording icebreaker icebreakers",
    Column.CATEGORY: "category categories cat categoryid categoryname categorynumber categoryno "
    "kategorie categorie categoria kategori kategoria категория",
    Column.KIND: "type kind questiontype typ tipo",
    Column.ANSWER: "answer answers antwort antworten reponse reponses respuesta respuestas "
    "resposta respostas",
    Column.CARD_KIND: "cardtype cardkind cardcolor cardcolour color colour side role kartentyp "
    "art farbe couleur cor tipodecarta typedecarte",
    Column.PICK: "pick picks numanswers numanswer answercount numberofanswers numresponses "
    "numpicks pickcount blanks numblanks",
    Column.LANGUAGE: "language lang locale languagecode sprache idioma langue lingua язык",
    Column.NOTE: "notes comments author",
    Column.TIMESTAMP: "timestamp zeitstempel horodateur marcatemporal",
}
_CATEGORIES = {name: kind for kind, names in _CATEGORY_NAMES.items() for name in names.split()}
_COLUMNS = {name: column for column, names in _COLUMN_NAMES.items() for name in names.split()}
_DIGITS: dict[str, Category] = {"1": GENERAL, "2": PERSONAL, "3": STICKY}
_NUMBER = re.compile(r"\W?0*(\d+)(?:[.,]0*|\))?(?:[eE]\+?0+)?")
_CATEGORY = re.compile(r"(?:[ck]at(?:egor[a-z]{1,2})?)?([123]?)([a-z]*?)(?:questions?)?[123]?")
_NUMBERED_CATEGORY = re.compile(r"[ck]at(?:egor[a-z]{1,2})?(\d+)")
_CHOICE = re.compile(
    r"(?:first|second|third)?"
    r"(?:opt|option|choice|alternativ[ae]|opcion|opcao|opcoe|opzione|choix|wahl|auswahl|escolha"
    r"|moglichkeit|вариант|选项|選択肢)(?:e?s|e?n)?(?:\d|[a-f]|one|two|three|four)?"
)
_ASIDE = re.compile(r"\(.*\)|\[.*\]")


def category_of(label: str) -> Category | None:
    """Knows "2", "2.0", "Personal", "Category 2", "2 - personal questions" and the like."""
    return _category_of(label) if len(label) <= _LONGEST else None


def category_named(label: str) -> Category | None:
    """Like `category_of`, but a bare number is not enough."""
    return None if number_in(label) is not None else category_of(label)


def group_number(label: str) -> int | None:
    """The number of "4" or "Category 4", whether or not it is one of our categories."""
    if len(label) > _LONGEST or label.lstrip().startswith("-"):
        return None
    named = _NUMBERED_CATEGORY.fullmatch(bare(label))
    return int(named[1]) if named else number_in(label)


def column_of(label: str) -> Column | None:
    return _column_of(label) if len(label) <= _LONGEST else None


def number_in(label: str) -> int | None:
    number = _NUMBER.fullmatch(label.strip()) if len(label) <= _LONGEST else None
    return int(number[1]) if number else None


@lru_cache(maxsize=256)
def _category_of(label: str) -> Category | None:
    if (number := number_in(label)) is not None:
        return None if label.strip().startswith("-") else _DIGITS.get(str(number))
    if "?" in label or not (match := _CATEGORY.fullmatch(bare(label))):
        return None
    digit, name = match.groups()
    if name:
        return _CATEGORIES.get(name)
    return None if match[0].isdigit() else _DIGITS.get(digit)  # "1/2" is no category.


@lru_cache(maxsize=256)
def _column_of(label: str) -> Column | None:
    name = bare(_ASIDE.sub("", label))
    if _COLUMNS.get(name.rstrip("0123456789")) is Column.ANSWER:
        return Column.ANSWER
    if _CHOICE.fullmatch(name):
        return Column.CHOICE
    # "Question #" numbers the questions; it does not hold them.
    return None if label.rstrip().endswith(("#", "?")) else _COLUMNS.get(name)


def bare(label: str) -> str:
    """Only its letters and digits, in lower case and without accents."""
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKD", label.casefold())))
