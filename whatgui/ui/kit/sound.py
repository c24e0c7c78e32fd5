"""Our sounds, by the name of their file in resources/sounds.

    sound.play("knock")
    sound.play("drumroll", table_wide=True)

Never let a sound depend on a secret. With no audio device, all is silent and the game goes on.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from typing import TYPE_CHECKING

from PySide6.QtCore import QCoreApplication, QLoggingCategory, QUrl, qInstallMessageHandler
from PySide6.QtGui import QGuiApplication

from whatgui.resources import RESOURCES
from whatgui.ui.kit.comfort import comfort

if TYPE_CHECKING:
    from PySide6.QtMultimedia import QSoundEffect

_FOLDER = RESOURCES / "sounds"


def play(name: str, table_wide: bool = False) -> None:
    """A table-wide sound plays only on the laptop that is set to play those."""
    wanted = comfort.now.sound and (comfort.now.table_sounds or not table_wide)
    if wanted and _audio_works() and (effect := _effect(name)):
        effect.play()


@cache
def _audio_works() -> bool:
    # A window that nobody can see, as in tests, should not be heard either.
    if QGuiApplication.platformName() == "offscreen":
        return False
    QLoggingCategory.setFilterRules("qt.multimedia*=false")
    try:
        # Loading it takes longer than opening the window, and needs system libraries.
        from PySide6.QtMultimedia import QMediaDevices
    except ImportError:
        return False
    with _quiet(), _no_plugins():
        return bool(QMediaDevices.audioOutputs())


@cache
def _effect(name: str) -> "QSoundEffect | None":
    from PySide6.QtMultimedia import QSoundEffect

    path = _FOLDER / f"{name}.wav"
    if not path.is_file():
        return None
    effect = QSoundEffect(QCoreApplication.instance())
    effect.setSource(QUrl.fromLocalFile(path))
    return effect


@contextmanager
def _no_plugins() -> Iterator[None]:
    """Qt picks its media backend on first use. Hide FFmpeg's, which effects do not need."""
    before = QCoreApplication.libraryPaths()
    QCoreApplication.setLibraryPaths([str(_FOLDER)])
    try:
        yield
    finally:
        QCoreApplication.setLibraryPaths(before)


@contextmanager
def _quiet() -> Iterator[None]:
    """Qt warns, outside any logging category, of each sound server that is not running."""
    before = qInstallMessageHandler(lambda *_: None)
    try:
        yield
    finally:
        qInstallMessageHandler(before)
