"""How a table is laid out: which row is the header, and which column is what."""

from collections.abc import Sequence
from itertools import pairwise

from msgspec import Struct

from whatgui.decks.labels import Column, category_named, category_of, column_of, number_in
from whatgui.decks.problems import Code, DeckError, Place, Problem
from whatgui.decks.wording import MAX_TYPED, asks, category_by_wording, is_finished, with_blanks

_LOWEST_HEADER = 20
_WIDEST = 256


class Row(Struct, frozen=True, gc=False):
    place: Place
    cells: Sequence[str]
    """Trimmed, and not all empty."""
    problem: Problem | None = None

    def cell(self, column: int | None) -> str:
        return self.cells[column] if column is not None and column < len(self.cells) else ""

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]


class TableLayout(Struct, frozen=True):
    questions: dict[int, str]
    """The columns of questions, each with the category that its header gives it, if any."""
    category: int | None = None
    answers: Sequence[int] = ()


def header_index(rows: Sequence[Row]) -> int | None:
    return next((at for at, row in enumerate(rows[:_LOWEST_HEADER]) if _is_header(row)), None)


def _is_header(row: Row) -> bool:
    cells = row.filled[:_WIDEST]
    if len(cells) > 1 and column_of(cells[0]) is Column.TIMESTAMP:
        return True
    if len(cells) < 2 or any(is_finished(cell) and cell.count(" ") > 1 for cell in cells):
        return False
    if len(set(map(category_named, cells)) - {None}) > 1:
        return True
    if all(map(category_of, cells)):
        return len(set(map(category_of, cells))) == len(cells)
    return any(column_of(cell) not in (None, Column.ANSWER) for cell in cells)


def by_header(header: Row, sample: Sequence[Row]) -> TableLayout:
    labels = header.cells[:_WIDEST]

    def headed(*kinds: Column) -> list[int]:
        return [at for kind in kinds for at, c in enumerate(labels) if column_of(c) is kind]

    named = headed(Column.QUESTION) or headed(Column.TEXT)[:1]
    by_category = {at: cell for at, cell in enumerate(labels) if category_of(cell)}
    if not named and (len(by_category) > 1 or any(map(category_named, labels))):
        return TableLayout(by_category)
    # A column headed "Question" sometimes holds only their numbers.
    named = [at for at in named if any(number_in(c) is None for c in _column(sample, at))]
    questions = dict.fromkeys(named, "") or by_content(sample).questions
    category = next(iter(headed(Column.CATEGORY, Column.KIND)), None)
    if category is None:
        category = _named_categories(sample)
    return TableLayout(questions, category, headed(Column.ANSWER))


def by_content(sample: Sequence[Row]) -> TableLayout:
    columns = {at: cells for at in _columns(sample) if (cells := _column(sample, at))}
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
    category = _named_categories(sample)
    if category is None:
        category = next((at for at in columns if _numbers_categories(sample, at, found[0])), None)
    return TableLayout(dict.fromkeys(found if category is None else found[:1], ""), category)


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
        in (None, category_by_wording(with_blanks(row.cell(questions)[:MAX_TYPED])))
        for row in sample
    )


def title_rows(sample: Sequence[Row]) -> int:
    """How many rows at the top are a title, or a header in words that we do not know."""
    for top, row in enumerate(sample[:_LOWEST_HEADER]):
        if any(asks(cell) or category_of(cell) or is_finished(cell) for cell in row.filled):
            return top if _mostly([any(map(asks, row.filled)) for row in sample[top:]]) else 0
    return 0


def _columns(sample: Sequence[Row]) -> range:
    return range(min(_WIDEST, max((len(row.cells) for row in sample), default=0)))


def _column(sample: Sequence[Row], at: int) -> list[str]:
    return [cell for row in sample if (cell := row.cell(at))]


def _mostly(facts: Sequence[bool]) -> bool:
    return 2 * sum(facts) > len(facts)
