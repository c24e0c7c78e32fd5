"""Cards that are painted for the eye, and have a text for screen readers."""

from PySide6.QtCore import QRectF, Signal
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from whatgui.ui.games.contract import Painting
from whatgui.ui.kit.labels import Readout, announce
from whatgui.ui.kit.motion import Tween
from whatgui.ui.kit.stage import area_of, painting


class PaintedLabel(Readout):
    """A picture with a text that is not drawn."""

    def __init__(self, words: str, paint: Painting, parent: QWidget) -> None:
        super().__init__(parent, words)
        self._paint = paint

    def paintEvent(self, event: QPaintEvent) -> None:
        with painting(self) as painter:
            self.draw(painter, area_of(self))
        super().paintEvent(event)

    def draw(self, painter: QPainter, area: QRectF) -> None:
        self._paint(painter, area)


class DelayedCard(PaintedLabel):
    """Hidden until some time after `start`. Then it grows into place, is announced, and stays."""

    appeared = Signal()

    def __init__(self, words: str, paint: Painting, parent: QWidget, delay_ms: int) -> None:
        super().__init__(words, paint, parent)
        self.hide()
        # A tween and not a timer, so that reduced motion and `settle` skip the wait too.
        self._delay = Tween(self, ms=delay_ms)
        self._entrance = Tween(self, ms=300)
        self._delay.arrived.connect(self._appear)
        self._entrance.arrived.connect(self.appeared)

    def start(self) -> None:
        self._delay.to(1)

    def draw(self, painter: QPainter, area: QRectF) -> None:
        shown = self._entrance.value
        painter.translate(area.center())
        painter.scale(0.3 + 0.7 * shown, 0.3 + 0.7 * shown)
        painter.translate(-area.center())
        super().draw(painter, area)

    def _appear(self) -> None:
        self.show()
        announce(self, self.text())
        self._entrance.to(1)
