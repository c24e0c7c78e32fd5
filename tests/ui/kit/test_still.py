import weakref

import shiboken6
from PySide6.QtGui import QPainter, QPixmap
from PySide6.QtWidgets import QWidget

from whatgui.ui.kit.still import Still, forget_pictures


def test_the_pixels_go_with_the_widget_though_python_still_holds_it(qapp):
    widget, canvas = QWidget(), QPixmap(10, 10)
    still = Still(widget)
    with QPainter(canvas) as painter:
        pixels = weakref.ref(still.picture(painter, lambda _: None, key=None))
    assert pixels() is not None
    shiboken6.delete(widget)
    assert pixels() is None


def test_it_draws_again_for_a_new_key_or_once_forgotten(qapp):
    page, canvas, drawn = QWidget(), QPixmap(10, 10), []
    still = Still(QWidget(page))
    with QPainter(canvas) as painter:
        for key in "aabb":
            still.paint(painter, lambda _, key=key: drawn.append(key), key)
        forget_pictures(page)
        still.paint(painter, lambda _: drawn.append("again"), "b")
    assert drawn == ["a", "b", "again"]
