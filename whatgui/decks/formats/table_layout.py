"""How a table is laid out: which row is the header, and which column is what."""

from collections.abc import Iterable, Sequence
from itertools import pairwise

from msgspec import Struct
from msgspec.structs import replace

from whatgui.decks.blanks import with_name_blanks
from whatgui.decks.card_kinds import CardKind, kind_by_flag, kind_hinted, kinds_of
from whatgui.decks.choices import is_opening
from whatgui.decks.formats.headings import split_language
from whatgui.decks.labels import (
    Column,
    category_named,
    category_of,
    column_of,
    group_number,
    number_in,
)
from whatgui.decks.languages import tag_of
from whatgui.decks.problems import Code, DeckError, Place, Problem
from whatgui.decks.wording import MAX_TYPED, asks, category_by_wording, is_finished

_LOWEST_HEADER = 20
WIDEST = 256
_KIND_HEADER = "card type"
_SURE_HEADERS = (
    Column.QUESTION,
    Column.TEXT,
    Column.CATEGORY,
    Column.KIND,
    Column.NOTE,
    Column.TIMESTAMP,
)


class Row(Struct, frozen=True, gc=False):
    """One row of a table."""

    place: Place
    cells: Sequence[str]
    """Trimmed, and not all empty."""
    problem: Problem | None = None

    def cell(self, column: int | None) -> str:
        return self.cells[column] if column is not None and column < len(self.cells) else ""

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]


class ColumnLayout(Struct, frozen=True):
    """What each column holds, by its index."""

    questions: dict[int, str]
    """The columns of questions, each with the category that its header gives it, if any."""
    category: int | None = None
    answers: Sequence[int] = ()
    choices: Sequence[int] = ()
    pick: int | None = None
    language: int | None = None
    kinds: dict[int, str] = {}
    """The columns that may say which kind a card is, each with its header."""

    @property
    def used(self) -> set[int | None]:
        single = (self.category, self.pick, self.language)
        return {*self.questions, *self.answers, *self.choices, *self.kinds, *single}


def header_index(rows: Sequence[Row]) -> int | None:
    # In a column that says "Prompt" or "Response" on every row, "Prompt" is not a header.
    top = rows[:_LOWEST_HEADER]
    column = _card_kinds(top)
    kinds = kinds_of(set(_column(top, column))) if column is not None else {}
    headers = (
        at for at, row in enumerate(top) if row.cell(column) not in kinds and _is_header(row)
    )
    return next(headers, None)


def _is_header(row: Row) -> bool:
    cells = row.filled[:WIDEST]
    if len(cells) > 1 and column_of(cells[0]) is Column.TIMESTAMP:
        return True
    if len(cells) < 2 or any(is_finished(cell) and cell.count(" ") > 1 for cell in cells):
        return False
    if len(set(map(category_named, cells)) - {None}) > 1:
        return True
    if None not in (groups := [category_of(cell) or group_number(cell) for cell in cells]):
        return len(set(groups)) == len(cells)
    columns = [column_of(split_language(cell)[0]) for cell in cells if not tag_of(cell)]
    return (
        any(column in _SURE_HEADERS for column in columns)
        or columns.count(Column.CHOICE) > 1
        or len(cells) - len(columns) > 1
        or set(CardKind) <= set(map(kind_hinted, cells))
    )


def by_header(headers: Sequence[str], sample: Sequence[Row]) -> ColumnLayout:
    labels = headers[:WIDEST]

    def headed(*kinds: Column) -> list[int]:
        return [at for kind in kinds for at, c in enumerate(labels) if column_of(c) is kind]

    named = headed(Column.QUESTION) or headed(Column.TEXT)[:1]
    named = named or [at for at, c in enumerate(labels) if kind_hinted(c) is CardKind.QUESTION]
    by_group = {
        at: c for at, c in enumerate(labels) if category_of(c) or group_number(c) is not None
    }
    if not named and (len(by_group) > 1 or any(map(category_named, labels))):
        return ColumnLayout(by_group)
    # A column headed "Question" sometimes holds only their numbers.
    named = [at for at in named if any(number_in(c) is None for c in _column(sample, at))]
    choices = headed(Column.CHOICE) or _lettered(labels)
    if not named and choices:
        named = _openings(sample)
    questions = dict.fromkeys(named, "") if named or choices else by_content(sample).questions
    category = next(iter(headed(Column.CATEGORY, Column.KIND)), None)
    if category is None:
        category = _named_categories(sample)
    kinds = {at: labels[at] for at in headed(Column.CARD_KIND, Column.KIND, Column.CATEGORY)}
    kinds |= {at: label for at, label in enumerate(labels) if kind_by_flag(label, "true")}
    if (at := _card_kinds(sample)) is not None and at not in {*kinds, *questions, *choices}:
        kinds[at] = _KIND_HEADER
    layout = ColumnLayout(
        questions,
        category,
        answers=headed(Column.ANSWER),
        choices=choices,
        pick=next(iter(headed(Column.PICK)), None),
        language=next(iter(headed(Column.LANGUAGE)), None),
        kinds=kinds,
    )
    return _with_unheaded_choices(layout, sample)


def by_content(sample: Sequence[Row]) -> ColumnLayout:
    kinds: dict[int, str] = {}
    if (kind := _card_kinds(sample)) is not None:
        kinds[kind] = _KIND_HEADER
        meanings = kinds_of(set(_column(sample, kind)))
        asked = [row for row in sample if meanings.get(row.cell(kind)) is not CardKind.ANSWER]
        sample = asked or sample
    columns = {at: cells for at in _columns(sample) if (cells := _column(sample, at))}
    found = _openings(sample) or _question_columns(columns)
    category = _named_categories(sample)
    if category is None:
        category = next((at for at in columns if _numbers_categories(sample, at, found[0])), None)
    language = next((at for at, cells in columns.items() if all(map(_is_code, cells))), None)
    questions = dict.fromkeys(found if category is None else found[:1], "")
    layout = ColumnLayout(questions, category, language=language, kinds=kinds)
    return _with_unheaded_choices(layout, sample)


def leaves_out_words(layouts: Iterable[ColumnLayout], sample: Sequence[Row]) -> bool:
    """Whether a column that none of the layouts uses holds more than numbers and dates."""
    used = set().union(*(layout.used for layout in layouts))
    unused = (cell for at in _columns(sample) if at not in used for cell in _column(sample, at))
    return any(char.isalpha() for cell in unused for char in cell[:WIDEST])


def _question_columns(columns: dict[int, list[str]]) -> list[int]:
    asking = {at: sum(map(asks, cells)) for at, cells in columns.items()}
    most = max(asking.values(), default=0)
    # A column with only the odd question in it is notes, or the rest of a question cut at a comma.
    found = [
        at for at, count in asking.items() if 2 * count > len(columns[at]) and 4 * count > most
    ]
    if not found:
        found = [at for at, cells in columns.items() if _mostly([" " in cell for cell in cells])]
        found = [at for at in found if not _mostly([bool(category_of(c)) for c in columns[at]])]
        if len(found) > 1:
            raise DeckError(Code.WHICH_COLUMN)
    if not found:
        raise DeckError(Code.EMPTY)
    return found


def _is_code(cell: str) -> bool:
    return len(cell) <= len("pt-BR") and cell.lower() != "no" and bool(tag_of(cell))


def _card_kinds(sample: Sequence[Row]) -> int | None:
    """The column that tells question cards from answer cards, whatever its header."""
    for at in _columns(sample):
        # The first cell may be a header.
        cells = [cell for row in sample if len(row.cells) > 1 and (cell := row.cell(at))]
        meanings = kinds_of(set(cells)) or kinds_of(set(cells[1:]))
        if CardKind.ANSWER in meanings.values() or len(meanings) == len(set(cells)) == 1:
            labelled = sum(cell in meanings for cell in cells)
            if labelled > 1 and 2 * labelled > len(cells):
                return at
    return None


def _lettered(headers: Sequence[str]) -> list[int]:
    """The columns headed A, B and so on."""
    found = [at for at, header in enumerate(headers) if header.upper() in ("A", "B", "C", "D")]
    return found if len(found) > 1 else []


def _openings(sample: Sequence[Row]) -> list[int]:
    """The column that says only "Would you rather", if there is one."""
    columns = _columns(sample)
    return [at for at in columns if _mostly(list(map(is_opening, _column(sample, at))))][:1]


def _with_unheaded_choices(layout: ColumnLayout, sample: Sequence[Row]) -> ColumnLayout:
    """After "Would you rather", the next two columns of words are its choices."""
    openings = _openings(sample)
    if layout.choices or layout.answers or list(layout.questions) != openings or not openings:
        return layout
    later = (at for at in _columns(sample) if at > openings[0] and at not in layout.used)
    worded = [at for at in later if _mostly([_is_choice(cell) for cell in _column(sample, at)])]
    return replace(layout, choices=worded[:2])


def _is_choice(cell: str) -> bool:
    return number_in(cell) is None and cell.lower() not in ("or", "o", "oder", "ou")


def _named_categories(sample: Sequence[Row]) -> int | None:
    for at in _columns(sample):
        if _mostly([bool(category_named(cell)) for cell in _column(sample, at)]):
            return at
    return None


def _numbers_categories(sample: Sequence[Row], at: int, questions: int) -> bool:
    """Whether a column of small numbers gives categories, rather than counting the rows."""
    cells = _column(sample, at)
    if not _mostly([bool(category_of(cell)) for cell in cells]):
        return False
    numbers = [number for cell in cells if (number := number_in(cell)) is not None]
    steps = {after - before for before, after in pairwise(numbers)}
    if min(steps, default=1) < 1:
        return True
    return max(steps, default=1) > 1 and all(
        category_of(row.cell(at))
        in (None, category_by_wording(with_name_blanks(row.cell(questions)[:MAX_TYPED])))
        for row in sample
    )


def title_rows(sample: Sequence[Row]) -> int:
    """How many rows at the top are a title, or a header in words that we do not know."""
    for top, row in enumerate(sample[:_LOWEST_HEADER]):
        if any(map(_is_content, row.filled)):
            return top if _mostly([any(map(asks, row.filled)) for row in sample[top:]]) else 0
    return 0


def _is_content(cell: str) -> bool:
    return bool(asks(cell) or category_of(cell) or is_finished(cell) or is_opening(cell))


def _columns(sample: Sequence[Row]) -> range:
    return range(min(WIDEST, max((len(row.cells) for row in sample), default=0)))


def _column(sample: Sequence[Row], at: int) -> list[str]:
    return [cell for row in sample if (cell := row.cell(at))]


def _mostly(facts: Sequence[bool]) -> bool:
    return 2 * sum(facts) > len(facts)
