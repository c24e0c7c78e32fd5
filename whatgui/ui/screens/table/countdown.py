"""The time left for a move, as a ring that empties."""

import math

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QPainter, QPen
from PySide6.QtWidgets import QWidget

from whatgui.table.session import SeatSession
from whatgui.ui.kit import theme
from whatgui.ui.kit.labels import announce
from whatgui.ui.kit.layout import centred, inset
from whatgui.ui.kit.stage import Stage
from whatgui.ui.kit.text import draw_text

_WARNING_SECONDS = 5
_POLL_MS = 200
_DEGREE = 16


class CountdownRing(Stage):
    """Shows the seconds left. It polls only while the timer runs."""

    def __init__(self, guest: SeatSession, parent: QWidget) -> None:
        super().__init__(parent)
        self._guest = guest
        self.seconds: int | None = None
        self._total = 1.0
        self._poll = QTimer(self, interval=_POLL_MS)
        self._poll.timeout.connect(self.follow)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)

    def follow(self) -> None:
        match, left = self._guest.table.match, self._guest.seconds_left
        countdown = match.countdown if match else None
        if not (countdown and countdown.running and self._guest.connected):
            self._poll.stop()
        elif not self._poll.isActive():
            self._poll.start()
        self.setVisible(left is not None)
        if countdown and left is not None and math.ceil(left) != self.seconds:
            self.seconds, self._total = math.ceil(left), max(1.0, countdown.total)
            self.setAccessibleName(self.tr("Seconds left: {count}").format(count=self.seconds))
            if self.seconds == _WARNING_SECONDS:
                announce(self, self.accessibleName())
            self.update()

    def draw(self, painter: QPainter) -> None:
        seconds = self.seconds or 0
        side = min(self.area.width(), self.area.height()) - 7
        ring = centred(self.area.center(), side, side)
        painter.setBrush(theme.PANEL)
        painter.setPen(QPen(theme.PLUM, 5))
        painter.drawEllipse(ring)
        color = theme.CORAL if seconds <= _WARNING_SECONDS else theme.MINT
        painter.setPen(QPen(color, 5, Qt.PenStyle.SolidLine, Qt.PenCapStyle.RoundCap))
        painter.drawArc(ring, 90 * _DEGREE, round(360 * _DEGREE * min(1, seconds / self._total)))
        draw_text(painter, inset(ring, 4), str(seconds), 19)
