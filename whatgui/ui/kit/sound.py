"""Our sounds, by the name of their file in resources/sounds.

    sound.play("knock")
    sound.play("reveal", table_wide=True)
    self._drum_roll = sound.DrumRoll(self)    # set_playing(True), and False at the reveal

Never let a sound depend on a secret. With no audio device, all is silent and the game goes on.
"""

import random
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from time import monotonic
from typing import TYPE_CHECKING

from PySide6.QtCore import (
    QCoreApplication,
    QEvent,
    QLoggingCategory,
    QObject,
    QUrl,
    QVariantAnimation,
    qInstallMessageHandler,
)
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QWidget

from whatgui.resources import RESOURCES
from whatgui.ui.kit.comfort import comfort
from whatgui.ui.kit.screen_reader import in_main_window

if TYPE_CHECKING:
    from PySide6.QtMultimedia import QSoundEffect

_FOLDER = RESOURCES / "sounds"
# The big screen asks for each sound a moment after the main window does.
_SAME_SOUND_SECONDS = 0.04
# A drum roll's volume by the second: it swells, and sinks to a murmur if the table dawdles.
_DRUM_ROLL_VOLUMES = ((0.0, 0.25), (1.2, 1.0), (6.0, 1.0), (10.0, 0.3))

_FOREVER = -2  # QSoundEffect.Infinite

_last_played: dict[str, tuple[float, str]] = {}
"""For each sound, when it last started and from which file."""


def play(name: str, table_wide: bool = False) -> None:
    """A table-wide sound plays only on the laptop that is set to play those.

    A sound with several takes (rattle.wav, rattle-2.wav) never plays one twice in a row.
    """
    when, previous = _last_played.get(name, (0.0, ""))
    if not _is_wanted(table_wide) or monotonic() - when < _SAME_SOUND_SECONDS:
        return
    take = random.choice([each for each in _takes(name) if each != previous] or [name])
    if effect := _effect(take):
        effect.setVolume(_amplitude())
        effect.play()
        _last_played[name] = monotonic(), take


class DrumRoll(QObject):
    """A table-wide drum roll that lasts until it is stopped, or its screen is hidden."""

    def __init__(self, screen: QWidget) -> None:
        super().__init__(screen)
        self.playing = False
        self._screen = screen
        self._loop: QSoundEffect | None = None
        self._swell = QVariantAnimation(self)
        seconds = _DRUM_ROLL_VOLUMES[-1][0]
        self._swell.setDuration(round(seconds * 1000))
        for second, volume in _DRUM_ROLL_VOLUMES:
            self._swell.setKeyValueAt(second / seconds, volume)
        self._swell.valueChanged.connect(self._set_volume)
        comfort.changed.connect(self._set_volume)

    def set_playing(self, playing: bool) -> None:
        """Repeating a call changes nothing, so it can be made for every scene."""
        if playing == self.playing:
            return
        self.playing = playing
        if playing and in_main_window(self._screen) and _is_wanted(table_wide=True):
            self._start()
        elif self._loop:
            self._screen.removeEventFilter(self)
            self._swell.stop()
            self._loop.stop()
            self._loop = None

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Hide:
            self.set_playing(False)
        return False

    def _start(self) -> None:
        self._loop = _effect("drumroll_loop")
        if self._loop:
            self._screen.installEventFilter(self)
            self.destroyed.connect(self._loop.stop)
            self._swell.start()
            self._set_volume()
            self._loop.setLoopCount(_FOREVER)
            self._loop.play()

    def _set_volume(self) -> None:
        if self._loop:
            wanted = _is_wanted(table_wide=True)
            self._loop.setVolume(_amplitude() * self._swell.currentValue() if wanted else 0)


def _is_wanted(table_wide: bool) -> bool:
    now = comfort.now
    return now.sound and (now.table_sounds or not table_wide) and _audio_works()


def _amplitude() -> float:
    """Squared, so that equal steps of the setting sound about equal."""
    return comfort.now.volume**2


@cache
def _takes(name: str) -> list[str]:
    return [name, *(path.stem for path in _FOLDER.glob(f"{name}-*.wav"))]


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
