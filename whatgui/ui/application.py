"""The application object."""

from PySide6.QtCore import QEvent, Qt
from PySide6.QtWidgets import QApplication


class Application(QApplication):
    """On a request to quit, such as Cmd+Q, it asks the main window before it closes any other.

    Qt closes windows in no set order, so the big screen could be gone though the host chose Stay.
    """

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Quit:
            for window in self.topLevelWidgets():
                is_main = window.testAttribute(Qt.WidgetAttribute.WA_QuitOnClose)
                if is_main and window.isVisible() and not window.close():
                    event.ignore()
                    return True
        return super().event(event)
