"""The apostrophe that keeps a cell from being run as a formula, or trimmed as numbering."""

from whatgui.decks.wording import without_numbering

_FORMULA = tuple("=+-@＝＋－＠")


def guarded(text: str) -> str:
    return f"'{text}" if _needs_guard(text) else text


def unguarded(cell: str) -> str:
    """Undoes `guarded`. Any other cell loses its numbering."""
    if cell.startswith("'") and _needs_guard(cell[1:]):
        return cell[1:]
    return without_numbering(cell)


def _needs_guard(text: str) -> bool:
    bare = text.lstrip("'")
    return bare.startswith(_FORMULA) or without_numbering(bare) != bare
