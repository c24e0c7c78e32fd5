"""A player's language, as a value that is passed in: one host can speak several at once."""

from pathlib import Path

from PySide6.QtCore import QLocale, QTranslator

from whatgui.resources import RESOURCES

FOLDER = RESOURCES / "translations"


class Language:
    """Translates sentences. One that has no translation stays in English."""

    def __init__(self, translator: QTranslator | None = None) -> None:
        self.translator = translator

    @classmethod
    def load(cls, locale: QLocale, folder: Path = FOLDER) -> "Language":
        """English, if there is no translation for that locale."""
        translator = QTranslator()
        return cls(translator) if translator.load(locale, "whatgui", "_", str(folder)) else ENGLISH

    def translate(self, context: str, text: str, disambiguation: str = "") -> str:
        """Pass literal strings, because Qt's lupdate finds the sentences by reading the calls."""
        translated = self.translator and self.translator.translate(context, text, disambiguation)
        return translated or text

    def listed(self, names: list[str]) -> str:
        """As they would be said: "Ana, Bo and Cy"."""
        if len(names) < 2:
            return "".join(names)
        both = self.translate("Names", "{others} and {last}")
        return both.format(others=", ".join(names[:-1]), last=names[-1])


ENGLISH = Language()
