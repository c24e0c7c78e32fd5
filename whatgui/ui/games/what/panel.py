"""The base of the panels, each of which fills the middle of the table for a phase or two."""

from PySide6.QtCore import QRectF
from PySide6.QtWidgets import QWidget

from whatgui.presenter.model import ButtonState
from whatgui.rules.what.view import View
from whatgui.ui.games.contract import Controls, Scene
from whatgui.ui.games.what.table_layout import TableLayout, lay_out_table
from whatgui.ui.kit.buttons import Button
from whatgui.ui.kit.layout import row
from whatgui.ui.kit.stage import Stage


class PhasePanel(Stage):
    """One phase's widgets and buttons. It is as large as the screen, and lies under the seats.

    It may be made ahead of its phase, so `arrange` must cope with a scene of any phase.
    """

    def __init__(self, controls: Controls, scene: Scene[View], parent: QWidget) -> None:
        super().__init__(parent)
        self.controls = controls
        self.scene = scene
        self.hide()

    @property
    def places(self) -> TableLayout:
        area = self.area
        return lay_out_table(area.width(), area.height(), len(self.scene.players), self.scene.you)

    def show_scene(self, scene: Scene[View], before: Scene[View] | None) -> None:
        """`before` is what the screen showed last, in whichever panel."""
        raise NotImplementedError

    def initial_focus(self) -> QWidget | None:
        """The control that gets the focus at a new prompt, if there is anything to do."""
        raise NotImplementedError

    def leave(self) -> None:
        """The game has moved on to another panel."""

    def play(self, button: ButtonState | None) -> None:
        """Make the button's move, if it has one."""
        if button is not None and button.action is not None:
            self.controls.play(button.action)

    def place_aside(self, *buttons: QWidget, widest: float = 230) -> None:
        shown = [button for button in buttons if not button.isHidden()]
        aside = QRectF(self.places.aside)
        aside.setLeft(max(aside.left(), aside.right() - widest * len(shown)))
        cells = row(aside, [None] * len(shown), gap=0)
        for button, cell in zip(shown, cells, strict=True):
            self.place(button, cell)


def show_button(widget: Button, button: ButtonState | None) -> None:
    """Label, enable and show it as the presenter says. None hides it."""
    if button is not None:
        widget.setText(button.label)
    widget.setVisible(button is not None)
    widget.setEnabled(button is not None and button.action is not None)


def is_new_prompt(scene: Scene[View], before: Scene[View] | None) -> bool:
    return before is None or _prompt(scene) != _prompt(before)


def _prompt(scene: Scene[View]) -> tuple[str, str, str, int | None]:
    return scene.match.id, scene.match.prompt, scene.view.phase, scene.you
