"""What lies in the middle of the table during some phases, with the buttons that go with it."""

from PySide6.QtCore import QRectF
from PySide6.QtWidgets import QWidget

from whatgui.rules.what.view import View
from whatgui.ui.games.contract import Controls, Scene
from whatgui.ui.games.what.floor import Floor, plan_floor
from whatgui.ui.kit.layout import row
from whatgui.ui.kit.stage import Stage


class Panel(Stage):
    """It is as large as the screen, and lies under the seats."""

    def __init__(self, controls: Controls, scene: Scene[View], parent: QWidget) -> None:
        super().__init__(parent)
        self.controls = controls
        self.scene = scene
        self.hide()

    @property
    def floor(self) -> Floor:
        area = self.area
        return plan_floor(area.width(), area.height(), len(self.scene.players), self.scene.you)

    def show_scene(self, scene: Scene[View], before: Scene[View] | None) -> None:
        """`before` is what the screen showed last, in whichever panel."""
        raise NotImplementedError

    def first_stop(self) -> QWidget | None:
        """Where the keyboard starts from, if there is anything to do."""
        raise NotImplementedError

    def leave(self) -> None:
        """The game has moved on to another panel."""

    def place_aside(self, *buttons: QWidget, widest: float = 230) -> None:
        shown = [button for button in buttons if not button.isHidden()]
        aside = QRectF(self.floor.aside)
        aside.setLeft(max(aside.left(), aside.right() - widest * len(shown)))
        cells = row(aside, [None] * len(shown), gap=0)
        for button, cell in zip(shown, cells, strict=True):
            self.place(button, cell)


def is_new_prompt(scene: Scene[View], before: Scene[View] | None) -> bool:
    return before is None or _prompt(scene) != _prompt(before)


def _prompt(scene: Scene[View]) -> tuple[str, str, str, int | None]:
    return scene.match.id, scene.match.prompt, scene.view.phase, scene.you
