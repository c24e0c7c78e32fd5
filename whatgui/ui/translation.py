"""The window's language: for the presenter, for `tr`, and for Qt's own dialogs."""

from pathlib import Path

from PySide6.QtCore import QCoreApplication, QLibraryInfo, QLocale, QTranslator

from whatgui.presenter.language import ENGLISH, FOLDER, Language, preferred

WINDOW_LANGUAGE = Language()
"""Changes in place with the window's language. For what is built once, such as a game's `Look`."""

_language = ENGLISH
_installed: list[QTranslator] = []


def language() -> Language:
    """The one that the window speaks now."""
    return _language


def plural(context: str, one: str, other: str, count: int) -> str:
    """`Language.plural` in the window's language. Use it where `tr` would need a number."""
    return _language.plural(context, one, other, count)


def install(app: QCoreApplication, locale: QLocale, folder: Path = FOLDER) -> None:
    """Speak the first of the locale's languages that we have. Words already shown do not change.

    Qt's own menus and dialogs follow only if ours do, so that the window speaks one language.
    """
    global _language
    while _installed:
        app.removeTranslator(_installed.pop())
    _language = preferred(locale.uiLanguages(), folder)
    WINDOW_LANGUAGE.code, WINDOW_LANGUAGE.translator = _language.code, _language.translator
    if _language.translator:
        qt = QTranslator()
        qt_folder = QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
        qt.load(f"qtbase_{_language.code}", qt_folder)
        for translator in (_language.translator, qt):
            if not translator.isEmpty() and app.installTranslator(translator):
                _installed.append(translator)
