"""The mouse and the keyboard, by way of the window, so that what is covered cannot be reached."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QWidget

LEFT = Qt.MouseButton.LeftButton
offscreen_dialog = pytest.mark.qt_log_ignore("This plugin does not support propagateSizeHints")


def middle(widget):
    return widget.mapTo(widget.window(), widget.rect().center())


def click(widget):
    assert widget.isVisible()
    QTest.mouseClick(widget.window().windowHandle(), LEFT, pos=middle(widget))


def key(window, key):
    QTest.keyClick(window.windowHandle(), key)


def answer(card, text):
    click(next(button for button in card.buttons if button.text() == text))


def tab_stops(window):
    """What Tab reaches, once round."""
    reached = []
    while True:
        key(window, Qt.Key.Key_Tab)
        if (focused := QApplication.focusWidget()) in reached:
            return reached
        reached.append(focused)


def focusable(root):
    return [
        widget
        for widget in root.findChildren(QWidget)
        if widget.isVisible() and widget.isEnabled()
        if widget.focusPolicy().value & Qt.FocusPolicy.TabFocus.value
    ]
