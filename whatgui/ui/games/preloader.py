"""Does slow work before it is needed, so that the frame that first needs it is not slow."""

from collections.abc import Callable, Iterable

from PySide6.QtCore import QObject, QTimer
from PySide6.QtGui import QPainter, QPixmap

from whatgui.ui.kit.stage import SMOOTH, Stage
from whatgui.ui.kit.still import Drawing

# A move's animation has ended by then.
_QUIET_MS = 550


class Preloader(QTimer):
    """Once the table is still, runs jobs, one for each pass of the event loop."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent, singleShot=True)
        self._jobs: list[Callable[[], object]] = []
        self.timeout.connect(self._run_one)

    def plan(self, jobs: Iterable[Callable[[], object]]) -> None:
        """These replace any that have not run yet."""
        self._jobs = list(jobs)
        self.start(_QUIET_MS)

    def _run_one(self) -> None:
        if self._jobs:
            self._jobs.pop(0)()
            self.start(0)


def render_sprites(stage: Stage, draw: Drawing) -> None:
    """Run a drawing off screen, which leaves its sprites in the cache at the stage's scale."""
    scale = stage.unit * stage.devicePixelRatioF()
    nowhere = QPixmap(1, 1)
    with QPainter(nowhere) as painter:
        painter.setRenderHints(SMOOTH)
        painter.scale(scale, scale)
        draw(painter)
