"""Players' words: tidying them, and telling when two are the same."""

import re
import unicodedata

_QUOTES = str.maketrans(dict.fromkeys('"`´‘’‚‛“”„‟‹›«»′″ʼ＂＇「」『』', "'"))
# Letters, symbols and marks that draw nothing, though Unicode does not class them as formatting.
_BLANK_GLYPH = re.compile(
    "[\u034f\u115f\u1160\u17b4\u17b5\u180b-\u180d\u180f\u2065\u2800\u3164\ufe00-\ufe0f\uffa0"
    "\ufff0-\ufff8\U0001d159\U000e0000-\U000e0fff]"
)
# The flags of England, Scotland and Wales differ only in invisible tags.
_TAGGED_FLAG = re.compile("(\U0001f3f4[\U000e0020-\U000e007e]+\U000e007f)")
_PUNCTUATION_EMOJI = "\u3030\u303d"
_KEYCAP = "\u20e3"
_DIRECTION_CONTROLS = dict.fromkeys([*range(0x202A, 0x202F), *range(0x2066, 0x206A)])


def tidy(text: str) -> str:
    """The text trimmed and on one line, without control characters or broken surrogates."""
    if text.isprintable():
        return text.strip()
    spaced = (" " if _breaks_the_line(char) else char for char in text)
    return "".join(
        char for char in spaced if unicodedata.category(char) not in ("Cc", "Cs")
    ).strip()


def inline(text: str) -> str:
    """Tidy, and without the direction controls that could reverse the rest of a sentence."""
    return tidy(text.translate(_DIRECTION_CONTROLS))


def is_blank(text: str) -> bool:
    return not _visible(text)


def gist(text: str) -> str:
    """What is left when case, spaces, quote style and punctuation at either end are ignored.

    Two texts are the same if their gists are. One that is all punctuation keeps it, so that
    "???" and "!!!" differ.
    """
    # Quotes are unified before NFKC as well as after, because NFKC splits some, such as "´".
    folded = _fold(_fold(_visible(text).translate(_QUOTES)).casefold())
    bare = _visible(folded).translate(_QUOTES)
    start, end = 0, len(bare)
    while start < end and _is_punctuation(bare, start):
        start += 1
    while start < end and _is_punctuation(bare, end - 1):
        end -= 1
    return bare[start:end] or bare


def _is_punctuation(text: str, place: int) -> bool:
    emoji = text[place] in _PUNCTUATION_EMOJI or text.startswith(_KEYCAP, place + 1)
    return unicodedata.category(text[place]).startswith("P") and not emoji


def _fold(text: str) -> str:
    return unicodedata.normalize("NFKC", text)


def _breaks_the_line(char: str) -> bool:
    return char.isspace() and unicodedata.category(char) != "Zs"


def _visible(text: str) -> str:
    if text.isprintable() and not _BLANK_GLYPH.search(text):
        return text.replace(" ", "")  # A much faster path, which nearly all text takes.
    pieces = _TAGGED_FLAG.split(text)
    pieces[::2] = ["".join(filter(_shows, between_flags)) for between_flags in pieces[::2]]
    return "".join(pieces)


def _shows(char: str) -> bool:
    return unicodedata.category(char) not in ("Cc", "Cf", "Cs") and not (
        char.isspace() or _BLANK_GLYPH.match(char)
    )
