"""What every panel with slips has: the question, the peek at the authors, and the host's pen."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from whatgui.rules.what.actions import Strike
from whatgui.rules.what.view import View
from whatgui.table.protocol.snapshot import Member
from whatgui.ui.games.contract import Controls, Scene
from whatgui.ui.games.what.card import Card
from whatgui.ui.games.what.panel import Panel
from whatgui.ui.games.what.script import Bundle
from whatgui.ui.kit.buttons import Button, Kind
from whatgui.ui.kit.hold import HoldButton
from whatgui.ui.kit.icons import Icon
from whatgui.ui.kit.labels import announce
from whatgui.ui.kit.layout import row
from whatgui.ui.kit.overlay import Overlay
from whatgui.ui.kit.text import isolate

_STRIKE_WIDTH = 126


class ResponsesPanel(Panel):
    def __init__(self, controls: Controls, scene: Scene[View], parent: QWidget) -> None:
        super().__init__(controls, scene, parent)
        self._doubt: Overlay | None = None
        self.card = Card(self)
        self.go = Button("", self)
        self.peek = HoldButton(self.tr("Hold for authors"), self)
        self.peek.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.strike = Button(self.tr("Strike out"), self, Kind.QUIET, Icon.CROSS)
        self.peek.hold.changed.connect(self._peek)
        self.strike.clicked.connect(self._ask_to_strike)

    def on_table(self) -> list[Bundle]:
        raise NotImplementedError

    def in_hand(self) -> Bundle | None:
        """The slip that the buttons act on."""
        raise NotImplementedError

    def present(self) -> None:
        view, bundle = self.scene.view, self.in_hand()
        self.card.show_question(view.category, view.question)
        knows = any(response.author is not None for response in view.responses)
        self.peek.setVisible(knows and view.phase != "reveal")
        self.strike.setVisible(self.scene.is_host)
        self.strike.setEnabled(bundle is not None and bool(bundle.top.text))

    def place_lesser_buttons(self) -> None:
        both = not (self.peek.isHidden() or self.strike.isHidden())
        # Side by side, there is room for their words or their icons, and the words say more.
        self.peek.set_icon(None if both else Icon.EYE)
        self.strike.set_icon(None if both else Icon.CROSS)
        if both:
            peek, strike = row(self.floor.aside, [None, _STRIKE_WIDTH], gap=0)
            self.place(self.peek, peek)
            self.place(self.strike, strike)
        else:
            self.place_aside(self.peek, self.strike, widest=250)

    def leave(self) -> None:
        # In another round, the same number would strike out another response.
        if self._doubt is not None:
            self._doubt.finish()

    def authors(self, bundle: Bundle) -> tuple[Member, ...]:
        """Nobody, unless the peek is held."""
        seats = (response.author for response in bundle.responses if self.peek.hold.held)
        return tuple(self.scene.players[seat] for seat in seats if seat is not None)

    def _peek(self, held: bool) -> None:
        self.present()
        if held:
            lines = (
                f"{isolate(author.name)}: {isolate(bundle.top.text)}"
                for bundle in reversed(self.on_table())
                for author in self.authors(bundle)
            )
            announce(self.peek, "\n".join(lines))

    def _ask_to_strike(self) -> None:
        bundle = self.in_hand()
        assert bundle is not None
        text = self.tr("“{response}” goes off every screen, and cannot be brought back.")
        self._doubt = Overlay(
            self, self.tr("Strike it out?"), text.format(response=isolate(bundle.top.text))
        )
        self._doubt.add_button(self.tr("Keep it"))
        ruling = Strike(bundle.top.id)
        self._doubt.add_button(
            self.tr("Strike it out"), lambda: self.controls.overrule(ruling), Kind.DANGER
        )
        self._doubt.closed.connect(self._forget_doubt)
        self._doubt.open()

    def _forget_doubt(self) -> None:
        self._doubt = None
