"""The player's language, where the app has it."""

from pathlib import Path

from PySide6.QtCore import QCoreApplication, QLibraryInfo, QLocale, QTranslator

from whatgui.resources import RESOURCES

FOLDER = RESOURCES / "translations"


def install(app: QCoreApplication, locale: QLocale, folder: Path = FOLDER) -> list[QTranslator]:
    """Qt's own menus and dialogs follow only if ours do, so that the window speaks one language."""
    qt_folder = QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
    installed = []
    for name, where in (("whatgui", str(folder)), ("qtbase", qt_folder)):
        translator = QTranslator(app)
        if not translator.load(locale, name, "_", where):
            break
        app.installTranslator(translator)
        installed.append(translator)
    return installed
