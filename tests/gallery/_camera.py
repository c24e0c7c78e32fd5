"""Takes the gallery's screenshots and film strips."""

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QImage, QPainter
from PySide6.QtWidgets import QApplication

from whatgui.ui.kit.motion import settle

SIZES = (QSize(1024, 640), QSize(1920, 1080))
_FRAME_WIDTH = 640
_ACROSS = 3


class Camera:
    """Saves a gallery part's pictures in one folder."""

    def __init__(self, folder, *, small=False):
        self.folder = folder
        self.small = small
        self.taken = 0
        folder.mkdir(parents=True, exist_ok=True)

    def shoot(self, name, window):
        """The window at rest, small and large."""
        before = window.size()
        for size in SIZES[:1] if self.small else SIZES:
            window.resize(size)
            window.show()
            QApplication.processEvents()
            settle(window)
            self.save(window.grab(), f"{name}-{size.width()}")
        window.resize(before)

    def strip(self, name, frames):
        """A film strip, from `window.grab()` at moments of an animation."""
        smooth = Qt.TransformationMode.SmoothTransformation
        small = [frame.scaledToWidth(_FRAME_WIDTH, smooth) for frame in frames]
        height = small[0].height()
        rows = -(-len(small) // _ACROSS)
        film = QImage(_FRAME_WIDTH * _ACROSS, height * rows, QImage.Format.Format_RGB32)
        film.fill(Qt.GlobalColor.black)
        with QPainter(film) as painter:
            for index, frame in enumerate(small):
                row, column = divmod(index, _ACROSS)
                painter.drawPixmap(column * _FRAME_WIDTH, row * height, frame)
        self.save(film, f"{name}-strip")

    def save(self, picture, name):
        assert picture.save(str(self.folder / f"{name}.png"), quality=80)
        self.taken += 1
