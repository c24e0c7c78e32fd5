"""What the panels that show responses have in common."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from whatgui.presenter.model import Secret
from whatgui.presenter.what import reading
from whatgui.presenter.what.reading import ResponseGroup
from whatgui.rules.what.actions import Strike
from whatgui.rules.what.view import View
from whatgui.table.protocol.snapshot import Member
from whatgui.ui.games.contract import Controls, Scene
from whatgui.ui.games.what.panel import PhasePanel
from whatgui.ui.games.what.question_card import QuestionCard
from whatgui.ui.kit import theme
from whatgui.ui.kit.buttons import Button, Kind
from whatgui.ui.kit.hold import HoldButton
from whatgui.ui.kit.icons import Icon
from whatgui.ui.kit.labels import announce
from whatgui.ui.kit.layout import inset, row
from whatgui.ui.kit.overlay import Overlay
from whatgui.ui.kit.stage import Stage
from whatgui.ui.kit.surfaces import paint_rounded
from whatgui.ui.kit.text import draw_text
from whatgui.ui.translation import language

_STRIKE_WIDTH = 126


class SecretNote(Stage):
    """A small note that is on screen only while its owner holds the peek."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self._secret: Secret | None = None
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)

    def show_secret(self, secret: Secret | None) -> None:
        self._secret = secret
        self.setVisible(secret is not None)
        self.raise_()
        self.update()

    def draw(self, painter: QPainter) -> None:
        if self._secret:
            paint_rounded(painter, inset(self.area, 2), 12, theme.PANEL, theme.PLUM)
            draw_text(painter, inset(self.area, 12, 6), self._secret.text, 18)


class ResponsesPanel(PhasePanel):
    """Shows the question, the questioner's peek at the authors, and the host's Strike out."""

    def __init__(self, controls: Controls, scene: Scene[View], parent: QWidget) -> None:
        super().__init__(controls, scene, parent)
        self._confirmation: Overlay | None = None
        self.card = QuestionCard(self)
        self.main_button = Button("", self)
        self.peek = HoldButton("", self)
        self.bot_note = SecretNote(self)
        self.peek.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.strike = Button(self.tr("Strike out"), self, Kind.QUIET, Icon.CROSS)
        self.peek.hold.changed.connect(self._peek)
        self.strike.clicked.connect(self._ask_to_strike)

    def shown_groups(self) -> list[ResponseGroup]:
        raise NotImplementedError

    def selected(self) -> ResponseGroup | None:
        """The slip that the buttons act on."""
        raise NotImplementedError

    def present(self) -> None:
        view, group = self.scene.view, self.selected()
        self.card.show_question(view, view.category, view.question)
        self.peek.setText(reading.peek_label(view, language()))
        self.peek.setVisible(bool(self.peek.text()))
        by_bot = reading.bot_response(view, language())
        self.bot_note.show_secret(by_bot if self.peek.hold.held else None)
        self.strike.setVisible(self.scene.is_host)
        self.strike.setEnabled(group is not None and reading.can_strike(self.scene, group))

    def place_secondary_buttons(self) -> None:
        middle = self.places.middle
        self.place(self.bot_note, QRectF(middle.left(), middle.bottom() - 84, 440, 84))
        both = not (self.peek.isHidden() or self.strike.isHidden())
        # Side by side, the two have no room for icons as well as labels.
        self.peek.set_icon(None if both else Icon.EYE)
        self.strike.set_icon(None if both else Icon.CROSS)
        if both:
            peek, strike = row(self.places.aside, [None, _STRIKE_WIDTH], gap=0)
            self.place(self.peek, peek)
            self.place(self.strike, strike)
        else:
            self.place_aside(self.peek, self.strike, widest=250)

    def leave(self) -> None:
        # In another round, the same number would strike out another response.
        if self._confirmation is not None:
            self._confirmation.finish()

    def authors(self, group: ResponseGroup) -> tuple[Member, ...]:
        """Nobody, unless the peek is held."""
        seats = (response.author for response in group.responses if self.peek.hold.held)
        return tuple(self.scene.players[seat] for seat in seats if seat is not None)

    def _peek(self, held: bool) -> None:
        self.present()
        if held:
            announce(self.peek, reading.authors(self.scene, self.shown_groups()))
            announce(self.peek, reading.bot_response(self.scene.view, language()) or "")

    def _ask_to_strike(self) -> None:
        group = self.selected()
        assert group is not None
        warning = reading.strike_warning(group, language())
        self._confirmation = Overlay(self, self.tr("Strike it out?"), warning)
        self._confirmation.add_button(self.tr("Keep it"))
        ruling = Strike(group.top.id)
        self._confirmation.add_button(
            self.tr("Strike it out"), lambda: self.controls.overrule(ruling), Kind.DANGER
        )
        self._confirmation.closed.connect(self._forget_confirmation)
        self._confirmation.open()

    def _forget_confirmation(self) -> None:
        self._confirmation = None
