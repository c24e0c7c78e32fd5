"""Where the decks, fonts, sounds and icons are."""

from pathlib import Path

_PACKAGE = Path(__file__).parent
# A wheel or an installer carries them inside the package; a checkout has them beside it.
_PACKED = _PACKAGE / "_resources"
RESOURCES = _PACKED if _PACKED.is_dir() else _PACKAGE.parent / "resources"
