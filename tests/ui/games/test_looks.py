"""What holds for every game's box."""

import subprocess
import sys

import pytest
from PySide6.QtCore import QRect, QRectF, Qt
from PySide6.QtGui import QImage, QPainter

from whatgui.rules.catalog import games
from whatgui.ui.games.contract import look_of

pytestmark = pytest.mark.parametrize("game", games())


def test_the_box_loads_without_the_screen(game):
    code = f"import sys, whatgui.ui.games.{game}.look; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert f"whatgui.ui.games.{game}.look" in loaded
    assert f"whatgui.ui.games.{game}.screen" not in loaded


@pytest.mark.parametrize("box", [QRect(100, 200, 400, 120), QRect(200, 100, 160, 400)])
def test_every_picture_stays_in_its_rectangle(game, box):
    look = look_of(game)
    for painting in (look.cover, *(lesson.picture for lesson in look.lessons())):
        blank = QImage(600, 600, QImage.Format.Format_RGB32)
        blank.fill(Qt.GlobalColor.white)
        image = blank.copy()
        with QPainter(image) as painter:
            painting(painter, QRectF(box))
        assert image != blank
        with QPainter(image) as painter:
            painter.fillRect(box, Qt.GlobalColor.white)
        assert image == blank, painting.__name__
