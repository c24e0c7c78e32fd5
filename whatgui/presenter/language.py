"""A player's language, as a value that is passed in: one host can speak several at once."""

import re
from collections.abc import Iterable
from functools import cache
from pathlib import Path

from PySide6.QtCore import QLocale, QTranslator

from whatgui.resources import RESOURCES

FOLDER = RESOURCES / "translations"
NAMES = {
    "en": "English",
    "es": "Español",
    "de": "Deutsch",
    "fr": "Français",
    "pt_BR": "Português (Brasil)",
}
"""Each language that we offer, by its code, as its own speakers call it."""

_ACCEPTED = re.compile(r"\s*([A-Za-z0-9-]+)\s*(?:;\s*[qQ]=([01](?:\.[0-9]{0,3})?)\s*)?")
_LONGEST_HEADER = 1000


class Language:
    """Translates sentences. One that has no translation stays in English.

    Pass literal strings, because packaging/make_translations.py finds the sentences by reading
    the calls.
    """

    def __init__(self, code: str = "en", translator: QTranslator | None = None) -> None:
        self.code = code
        self.translator = translator

    @property
    def tag(self) -> str:
        """The code as HTML and HTTP write it, such as "pt-BR"."""
        return self.code.replace("_", "-")

    @property
    def locale(self) -> QLocale:
        """For numbers and dates."""
        return QLocale(self.code)

    def translate(self, context: str, text: str, disambiguation: str = "") -> str:
        translated = self.translator and self.translator.translate(context, text, disambiguation)
        return translated or text

    def plural(self, context: str, one: str, other: str, count: int) -> str:
        """The form that this language uses for `count`, with the number in place of %n.

        `one` and `other` are the two English forms. Any {gaps} are left for `format`.
        """
        # Qt takes a C int, and reads a negative one as "this sentence has no plural".
        size = min(abs(count), 2**31 - 1)
        translated = self.translator and self.translator.translate(context, other, "", size)
        form = translated or (one if size == 1 else other)
        return form.replace("%n", self.number(count))

    def number(self, value: int) -> str:
        """With this language's separator between the thousands."""
        # French separates with U+202F, which our fonts lack.
        separator = self.locale.groupSeparator().replace("\u202f", "\u00a0")
        return f"{value:,}".replace(",", separator)

    def listed(self, names: list[str]) -> str:
        """As they would be said: "Ana, Bo and Cy"."""
        if len(names) < 2:
            return "".join(names)
        both = self.translate("Names", "{others} and {last}")
        return both.format(others=", ".join(names[:-1]), last=names[-1])


ENGLISH = Language()


def available(folder: Path = FOLDER) -> list[str]:
    """The codes of English, and of each language that has a compiled translation."""
    compiled = (path.stem.removeprefix("whatgui_") for path in folder.glob("whatgui_*.qm"))
    return [ENGLISH.code, *sorted(compiled)]


def preferred(tags: Iterable[str], folder: Path = FOLDER) -> Language:
    """The first of these languages that we have, or else English.

    A tag is such as "de", "pt-BR" or "pt_BR". Another region's text is used if the tag's own is
    missing, so "pt-PT" gets Brazilian Portuguese.
    """
    codes = available(folder)
    for tag in tags:
        wanted = tag.replace("-", "_").lower()
        exact = [code for code in codes if code.lower() == wanted]
        related = [code for code in codes if code.split("_")[0] == wanted.split("_")[0]]
        for code in exact + related:
            if language := _load(code, folder):
                return language
    return ENGLISH


def from_accept_language(header: str, folder: Path = FOLDER) -> Language:
    """The best language for a browser that sent this Accept-Language. Bad entries are skipped."""
    entries = filter(None, map(_ACCEPTED.fullmatch, header[:_LONGEST_HEADER].split(",")))
    weighted = [(entry[1], float(entry[2] or 1)) for entry in entries]
    weighted.sort(key=lambda entry: entry[1], reverse=True)
    return preferred((tag for tag, weight in weighted if weight), folder)


@cache
def _load(code: str, folder: Path) -> Language | None:
    """None if its file cannot be read."""
    if code == ENGLISH.code:
        return ENGLISH
    translator = QTranslator()
    loaded = translator.load(str(folder / f"whatgui_{code}.qm"))
    return Language(code, translator) if loaded else None
