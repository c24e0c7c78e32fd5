"""Renders sprites before they are needed, so that the frame that first shows them is not slow."""

from collections.abc import Callable, Iterable

from PySide6.QtCore import QTimer
from PySide6.QtGui import QPainter, QPixmap

from whatgui.ui.kit.stage import SMOOTH, Stage

# A move's animation has ended by then.
_QUIET_MS = 550


class SpritePreloader(QTimer):
    """Once the table is still, runs drawings off screen, one for each pass of the event loop."""

    def __init__(self, stage: Stage) -> None:
        super().__init__(stage, singleShot=True)
        self._drawings: list[Callable[[QPainter], None]] = []
        self.timeout.connect(self._paint_one)

    def plan(self, drawings: Iterable[Callable[[QPainter], None]]) -> None:
        self._drawings = list(drawings)
        self.start(_QUIET_MS)

    def _paint_one(self) -> None:
        stage = self.parent()
        assert isinstance(stage, Stage)
        if self._drawings:
            scale = stage.unit * stage.devicePixelRatioF()
            nowhere = QPixmap(1, 1)
            with QPainter(nowhere) as painter:
                painter.setRenderHints(SMOOTH)
                painter.scale(scale, scale)
                self._drawings.pop(0)(painter)
            self.start(0)
