"""The process that speaks. It reads `Say` lines, and ends when its standard input does."""

import os
import re
from collections import deque
from threading import Thread

import msgspec
from PySide6.QtCore import QCoreApplication, QLocale, QObject, Signal
from PySide6.QtTextToSpeech import QTextToSpeech

from whatgui.ui.speech.messages import Ready, Say, Speaking

# Not Windows' older "sapi", which would read a player's text as XML, nor Qt's silent "mock".
_ENGINES = ("darwin", "winrt", "speechd")
# With more than this waiting, the game has moved on, and the voice skips ahead.
_LONGEST_BACKLOG = 4
# Marks for right-to-left text, and the brackets in which macOS and eSpeak take commands.
_UNSPEAKABLE = re.compile(r"[\u202a-\u202e\u2066-\u2069\[\]<>]")


def run() -> int:
    # Without this, macOS never delivers its "finished speaking" to a program that has no window.
    os.environ["QT_EVENT_DISPATCHER_CORE_FOUNDATION"] = "1"
    app = QCoreApplication(["whatgui"])
    engine = _open_engine()
    _write(Ready(tuple(each.name() for each in engine.availableLocales()) if engine else ()))
    if not engine:
        return 0
    speaker = Speaker(engine)
    # A thread, because Windows cannot wait on a pipe in an event loop.
    Thread(target=speaker.read_requests, daemon=True).start()
    return app.exec()


class Speaker(QObject):
    """Queues each request in the engine, with a voice for its language."""

    _requested = Signal(object)
    _input_ended = Signal()

    def __init__(self, engine: QTextToSpeech) -> None:
        super().__init__()
        self._engine = engine
        self._waiting: deque[str] = deque()
        engine.aboutToSynthesize.connect(self._report)
        self._requested.connect(self._say)
        self._input_ended.connect(self._quit)

    def read_requests(self) -> None:
        try:
            with open(0, "rb", closefd=False) as lines:
                for line in lines:
                    self._requested.emit(msgspec.json.decode(line, type=Say))
        finally:
            self._input_ended.emit()

    def _say(self, request: Say) -> None:
        if request.interrupt or len(self._waiting) >= _LONGEST_BACKLOG:
            self._waiting.clear()
            self._engine.stop()
        text = speakable(request.text)
        if text and (locale := best_locale(request.language, self._engine.availableLocales())):
            self._engine.setLocale(locale)
            self._engine.setVolume(request.volume)
            self._waiting.append(text)
            self._engine.enqueue(text)

    def _report(self) -> None:
        if self._waiting:
            _write(Speaking(self._waiting.popleft(), self._engine.locale().name()))

    def _quit(self) -> None:
        self._engine.stop()
        QCoreApplication.quit()


def speakable(text: str) -> str:
    """Plain sentences. Each line gets a full stop, so that the voice pauses after it."""
    lines = (re.sub("_+", "…", _UNSPEAKABLE.sub("", line)).strip() for line in text.splitlines())
    return " ".join(line if line[-1] in ".!?…:" else f"{line}." for line in lines if line)


def best_locale(language: str, available: list[QLocale]) -> QLocale | None:
    """The system's own accent if it speaks that language, else the usual one, else any."""
    wanted = QLocale(language)
    matching = [each for each in available if each.language() == wanted.language()]
    preferred = [wanted] if "_" in language else [QLocale.system(), wanted]
    return next((each for each in (*preferred, *matching) if each in matching), None)


def _open_engine() -> QTextToSpeech | None:
    """WHATGUI_SPEECH_ENGINE names another of Qt's engines."""
    chosen = os.environ.get("WHATGUI_SPEECH_ENGINE")
    for name in [chosen] if chosen else _ENGINES:
        if name in QTextToSpeech.availableEngines():
            engine = QTextToSpeech(name)
            if engine.state() != QTextToSpeech.State.Error:
                return engine
    return None


def _write(message: Ready | Speaking) -> None:
    os.write(1, msgspec.json.encode(message) + b"\n")
