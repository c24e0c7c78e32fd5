"""The window's language: for the presenter, for `tr`, and for Qt's own dialogs."""

from pathlib import Path

from PySide6.QtCore import QCoreApplication, QLibraryInfo, QLocale, QTranslator

from whatgui.presenter.language import ENGLISH, FOLDER, Language

_language = ENGLISH
_installed: list[QTranslator] = []


def language() -> Language:
    return _language


def install(app: QCoreApplication, locale: QLocale, folder: Path = FOLDER) -> None:
    """Qt's own menus and dialogs follow only if ours do, so that the window speaks one language."""
    global _language
    while _installed:
        app.removeTranslator(_installed.pop())
    _language = Language.load(locale, folder)
    if _language.translator:
        qt = QTranslator()
        qt.load(locale, "qtbase", "_", QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath))
        for translator in (_language.translator, qt):
            if not translator.isEmpty() and app.installTranslator(translator):
                _installed.append(translator)
