"""The three ways to look at your secrets: the button, the P key, and any cup that a peek opens."""

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtWidgets import QWidget

from whatgui.ui.kit.comfort import comfort
from whatgui.ui.kit.hold import Hold, HoldButton


class PeekControls(QObject):
    """Says whether the player is peeking, by whichever way."""

    changed = Signal()

    def __init__(self, screen: QWidget) -> None:
        super().__init__(screen)
        self.button = HoldButton(self.tr("Hold to peek (P)"), screen)
        self._anywhere = Hold(screen, keys=(Qt.Key.Key_P,), mouse=False)
        for hold in (self.button.hold, self._anywhere):
            hold.changed.connect(self.changed)

    @property
    def held(self) -> bool:
        return self.button.hold.held or self._anywhere.held

    def press_cup(self) -> None:
        self._anywhere.press()

    def release_cup(self) -> None:
        if not comfort.now.peek_by_toggle:
            self._anywhere.release()

    def end(self) -> None:
        self.button.hold.release()
        self._anywhere.release()
