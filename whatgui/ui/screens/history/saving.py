"""Saving a keepsake to a file that the player chooses, from the podium or from History."""

from collections.abc import Callable, Sequence
from datetime import datetime
from pathlib import Path
from typing import NamedTuple, Protocol

from PySide6.QtCore import QCoreApplication, QIODevice, QSaveFile
from PySide6.QtWidgets import QWidget

from whatgui.presenter.album import Album
from whatgui.ui.kit.text import isolate
from whatgui.ui.screens.file_dialogs import choose_to_write
from whatgui.ui.screens.history.picture import as_png
from whatgui.ui.screens.history.webpage import as_html


class KeepsakeFormat(NamedTuple):
    name: str
    suffix: str
    export: Callable[[Album, str], bytes]


class ShowNotice(Protocol):
    """Tells the player how saving went."""

    def __call__(self, text: str, *, good: bool = False) -> None: ...


def picture_format() -> KeepsakeFormat:
    return KeepsakeFormat(QCoreApplication.translate("History", "Picture"), ".png", as_png)


def web_page_format() -> KeepsakeFormat:
    return KeepsakeFormat(QCoreApplication.translate("History", "Web page"), ".html", as_html)


def save_keepsake(
    over: QWidget,
    album: Album,
    played: datetime,
    formats: Sequence[KeepsakeFormat],
    say: ShowNotice,
) -> None:
    """The file's suffix picks the format, or else it is the first. `say` is told how it went."""

    def write(path: Path) -> None:
        chosen = next((each for each in formats if each.suffix == path.suffix.lower()), formats[0])
        data, file = chosen.export(album, album.date_text(played)), QSaveFile(str(path))
        if file.open(QIODevice.OpenModeFlag.WriteOnly) and file.write(data) and file.commit():
            saved = QCoreApplication.translate("History", "Saved as {name}")
            say(saved.format(name=isolate(path.name)), good=True)
        else:
            failed = QCoreApplication.translate(
                "History", "It could not be saved there: {why}. Try another folder."
            )
            say(failed.format(why=file.errorString()))

    title = QCoreApplication.translate("History", "Save the keepsake")
    kinds = {each.name: each.suffix for each in formats}
    choose_to_write(over, title, f"{album.title} {played:%Y-%m-%d %H%M}", kinds, write)
