"""The window's language: for the presenter, for `tr`, and for Qt's own dialogs."""

from pathlib import Path

from PySide6.QtCore import QCoreApplication, QLibraryInfo, QLocale, QTranslator

from whatgui.presenter.language import ENGLISH, FOLDER, NAMES, Language, available, preferred

WINDOW_LANGUAGE = Language()
"""Changes in place with the window's language. For what is built once, such as a game's `Look`."""

_language = ENGLISH
_folder = FOLDER
_installed: list[QTranslator] = []


def language() -> Language:
    """The one that the window speaks now."""
    return _language


def plural(context: str, one: str, other: str, count: int) -> str:
    """`Language.plural` in the window's language. Use it where `tr` would need a number."""
    return _language.plural(context, one, other, count)


def offered() -> dict[str, str]:
    """The languages that a player can choose: each one's own name, by its code."""
    return {code: name for code, name in NAMES.items() if code in available(_folder)}


def choose(code: str | None) -> None:
    """Switch to this language. None, or one that this version lacks, follows the system."""
    app = QCoreApplication.instance()
    assert app
    install(app, QLocale(code) if code and code in offered() else QLocale.system(), _folder)


def install(app: QCoreApplication, locale: QLocale, folder: Path = FOLDER) -> None:
    """Speak the first of the locale's languages that we have. Words already shown do not change.

    Qt's own menus and dialogs follow only if ours do, so that the window speaks one language.
    """
    global _language, _folder
    while _installed:
        app.removeTranslator(_installed.pop())
    _language, _folder = preferred(locale.uiLanguages(), folder), folder
    WINDOW_LANGUAGE.code, WINDOW_LANGUAGE.translator = _language.code, _language.translator
    if _language.translator:
        qt = QTranslator()
        qt_folder = QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
        qt.load(f"qtbase_{_language.code}", qt_folder)
        for translator in (_language.translator, qt):
            if not translator.isEmpty() and app.installTranslator(translator):
                _installed.append(translator)
