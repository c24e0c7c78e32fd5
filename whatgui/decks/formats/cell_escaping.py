"""The apostrophe that keeps a cell from being run as a formula, or trimmed as numbering."""

from whatgui.decks.wording import without_numbering

_FORMULA = tuple("=+-@＝＋－＠")


def escape_cell(text: str) -> str:
    return f"'{text}" if _needs_escape(text) else text


def unescape_cell(cell: str) -> str:
    """Undoes `escape_cell`. Any other cell loses its numbering."""
    if cell.startswith("'") and _needs_escape(cell[1:]):
        return cell[1:]
    return without_numbering(cell)


def _needs_escape(text: str) -> bool:
    bare = text.lstrip("'")
    return bare.startswith(_FORMULA) or without_numbering(bare) != bare
