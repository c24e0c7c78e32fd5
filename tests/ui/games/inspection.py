"""What can be found out from a screen, by eye or by a screen reader."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QAccessible
from PySide6.QtWidgets import QWidget

from whatgui.ui.kit.motion import settle

_Text, _Role = QAccessible.Text, QAccessible.Role


def picture(widget):
    settle(widget)
    return widget.grab().toImage()


def picture_without_focus(screen):
    settle(screen)  # The end of a reveal moves the focus.
    screen.setFocus()
    return picture(screen)


def spoken(screen):
    faces = map(QAccessible.queryAccessibleInterface, screen.findChildren(QWidget))
    kinds = _Text.Name, _Text.Description, _Text.Value
    return "\n".join(face.text(kind) for face in faces for kind in kinds)


def assert_all_is_named(screen):
    for widget in screen.findChildren(QWidget):
        if widget.isVisible() and widget.focusPolicy() != Qt.FocusPolicy.NoFocus:
            face = QAccessible.queryAccessibleInterface(widget)
            assert face.text(_Text.Name), widget
            assert face.role() not in (_Role.NoRole, _Role.Client), widget
