"""Players' words: tidying them, and telling when two are the same."""

import unicodedata

_QUOTES = str.maketrans(dict.fromkeys('"`´‘’‚‛“”„‟‹›«»′″ʼ＂＇「」『』', "'"))
# Letters, symbols and marks that draw nothing, though Unicode does not class them as formatting.
_BLANK_GLYPHS = frozenset(
    "\u034f\u115f\u1160\u17b4\u17b5\u180b\u180c\u180d\u180f\u2800\u3164\uffa0"
    + "".join(map(chr, [*range(0xFE00, 0xFE10), *range(0xE0100, 0xE01F0)]))
)
_FLAG_TAGS = range(0xE0020, 0xE0080)
_BLACK_FLAG = "\U0001f3f4"


def tidy(text: str) -> str:
    """The text trimmed and on one line, without control characters or broken surrogates."""
    spaced = (" " if _breaks_the_line(char) else char for char in text)
    return "".join(
        char for char in spaced if unicodedata.category(char) not in ("Cc", "Cs")
    ).strip()


def is_blank(text: str) -> bool:
    return not _visible(text)


def gist(text: str) -> str:
    """What is left when case, spaces, quote style and punctuation at either end are ignored.

    Two texts are the same if their gists are. One that is all punctuation keeps it, so that
    "???" and "!!!" differ.
    """
    # Quotes go first too: compatibility normalisation would take some of them apart.
    folded = _fold(_fold(_visible(text).translate(_QUOTES)).casefold())
    bare = _visible(folded).translate(_QUOTES)
    ends = "".join(char for char in bare if unicodedata.category(char).startswith("P"))
    if "\u20e3" in bare:  # The keycap emoji for # and * begin with punctuation.
        ends = ends.replace("#", "").replace("*", "")
    return bare.strip(ends) or bare


def _fold(text: str) -> str:
    return unicodedata.normalize("NFKC", text)


def _breaks_the_line(char: str) -> bool:
    return char.isspace() and unicodedata.category(char) != "Zs"


def _visible(text: str) -> str:
    # The flags of England, Scotland and Wales differ only in invisible tags.
    flags = _BLACK_FLAG in text
    return "".join(char for char in text if _shows(char) or (flags and ord(char) in _FLAG_TAGS))


def _shows(char: str) -> bool:
    return unicodedata.category(char) not in ("Cc", "Cf", "Cs") and not (
        char.isspace() or char in _BLANK_GLYPHS
    )
