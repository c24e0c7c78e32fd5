"""The window's end of the speech worker."""

import logging
import sys

import msgspec
from PySide6.QtCore import QCoreApplication, QLocale, QObject, QProcess, Signal

from whatgui.ui.speech import WORKER_FLAG
from whatgui.ui.speech.messages import Ready, Say, Speaking

log = logging.getLogger(__name__)

_EXIT_MS = 200


class Voice(QObject):
    """Starts a worker, and passes text to it. Speaking never blocks."""

    changed = Signal()
    """The worker has listed its voices, or has gone."""
    speaking = Signal(str, str)
    """The engine has begun on this text, with a voice of this locale."""

    def __init__(self, parent: QObject | None) -> None:
        super().__init__(parent)
        self._locales: tuple[str, ...] | None = None
        """None until the worker has listed them."""
        self._worker = worker = QProcess(self)
        worker.setStandardErrorFile(QProcess.nullDevice())
        worker.readyReadStandardOutput.connect(self._read)
        worker.finished.connect(self._on_gone)
        worker.errorOccurred.connect(self._on_gone)
        # Qt warns of a process that outlives its QProcess.
        self.destroyed.connect(lambda: _end(worker))
        if app := QCoreApplication.instance():
            app.aboutToQuit.connect(self.stop)
        program = [] if getattr(sys, "frozen", False) else ["-m", "whatgui"]
        worker.start(sys.executable, [*program, WORKER_FLAG])

    @property
    def is_ready(self) -> bool:
        return bool(self._locales)

    def stop(self) -> None:
        self._locales = None
        _end(self._worker)

    def lacks(self, language: str) -> bool:
        """Whether the system is known to have no voice for that language."""
        wanted = QLocale(language).language()
        known = self._locales
        return known is not None and all(QLocale(each).language() != wanted for each in known)

    def say(self, request: Say) -> None:
        """What is said before the worker is ready would be stale by then, and is dropped."""
        if self.is_ready:
            self._worker.write(msgspec.json.encode(request) + b"\n")

    def _read(self) -> None:
        while self._worker.canReadLine():
            try:
                message = msgspec.json.decode(self._worker.readLine().data(), type=Ready | Speaking)
            except msgspec.DecodeError:
                continue  # The system's speech libraries print to standard output too.
            if isinstance(message, Ready):
                self._locales = message.locales
                self.changed.emit()
            else:
                self.speaking.emit(message.text, message.locale)

    def _on_gone(self) -> None:
        log.info("There is no voice: the speech worker has ended")
        self._locales = ()
        self.changed.emit()


def _end(worker: QProcess) -> None:
    worker.blockSignals(True)
    worker.closeWriteChannel()  # If it were killed outright, its sentence would play on.
    if not worker.waitForFinished(_EXIT_MS):
        worker.kill()
        worker.waitForFinished()
