"""The apostrophe that keeps a cell from being run as a formula, or trimmed as numbering."""

from whatgui.decks.numbering import without_hash_number, without_numbering

_FORMULA = tuple("=+-@＝＋－＠")


def escape_cell(text: str) -> str:
    return f"'{text}" if _needs_escape(text) else text


def unescape_cell(cell: str) -> str:
    return cell[1:] if cell.startswith("'") and _needs_escape(cell[1:]) else cell


def cell_text(cell: str) -> str:
    """An escaped cell loses its apostrophe, and any other its numbering."""
    text = unescape_cell(cell)
    return without_numbering(cell) if text == cell else text


def _needs_escape(text: str) -> bool:
    bare = text.lstrip("'")
    return bare.startswith(_FORMULA) or without_numbering(without_hash_number(bare)) != bare
