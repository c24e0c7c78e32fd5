"""The game's screen: the table, the headline, and who is told what."""

from PySide6.QtCore import QPointF
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from whatgui.rules.cup.cards import TAIL
from whatgui.rules.cup.view import View
from whatgui.ui.games.contract import Controls, GameScreen, Scene
from whatgui.ui.games.cup import words
from whatgui.ui.games.cup.account import Account
from whatgui.ui.games.cup.acting import Acting
from whatgui.ui.games.cup.art.stamps import make_room_for_stamps
from whatgui.ui.games.cup.board import Board
from whatgui.ui.games.cup.cup import Use
from whatgui.ui.games.cup.moves import Moves
from whatgui.ui.games.cup.odds import Odds
from whatgui.ui.games.cup.peek import Peek
from whatgui.ui.games.cup.showing import can_move, deal_of, has_new_secret, prompt_of, tension
from whatgui.ui.games.room import Room
from whatgui.ui.games.table_art import Build, paint_alarm, paint_table
from whatgui.ui.kit import theme
from whatgui.ui.kit.comfort import comfort
from whatgui.ui.kit.labels import Headline, announce
from whatgui.ui.kit.motion import settle
from whatgui.ui.kit.stage import painting
from whatgui.ui.kit.text import draw_text
from whatgui.ui.kit.theme import Face


class CupScreen(GameScreen[View]):
    def __init__(self, controls: Controls, parent: QWidget | None = None) -> None:
        super().__init__(controls, parent)
        self.setAccessibleName(self.tr("The table"))
        self._scene: Scene[View] | None = None
        self._room = Room(self)
        self.headline = Headline(self)
        self.board = Board(self)
        self.acting = Acting(self.board)
        self._odds = Odds(self)
        self._moves = Moves(self, self.board.cups, controls)
        self._peek = Peek(self)
        self._peek.button.setObjectName("peek")
        self._account = Account(self)
        self.acting.crowned.connect(self._tell_dice)
        self._moves.stepped.connect(self._say)
        self._peek.changed.connect(self._on_peek)
        for cup in self.board.cups:
            cup.pressed.connect(self._press_cup)
            cup.released.connect(self._peek.release_cup)

    def show_scene(self, scene: Scene[View]) -> None:
        before = self._scene
        if scene == before:
            return
        fresh = before is None or prompt_of(before) != prompt_of(scene)
        # Under a finger a peek lasts. One that was left switched on must not show anything new.
        if before and (
            deal_of(before) != deal_of(scene)
            or (comfort.now.peek_by_toggle and has_new_secret(before, scene))
        ):
            self._peek.end()
        self._scene, view = scene, scene.view
        self.acting.show_scene(scene)
        self._account.show_scene(scene)
        self._odds.show_view(view)
        if before is None or tension(before.view) != tension(view):
            self.update()
        self._moves.held_back = self.acting.suspense
        if fresh:
            self._moves.begin(scene)
        else:
            self._moves.show_scene(scene)
        if self._peek.button.hasFocus() and not self._may_peek:
            self.setFocus()
        self._peek.button.setVisible(self._may_peek)
        self._show_secrets()
        self._say()
        if before and len(view.log) > len(before.view.log):
            settle(self.headline)  # The eye should follow the table.
        if before is None or (before.you, len(before.players)) != (scene.you, len(scene.players)):
            self.refresh()

    def seat_centre(self, seat: int) -> QPointF:
        return self.board.places.spot(seat).plate.center()

    def on_refused(self) -> None:
        if self._scene:
            self._moves.begin(self._scene)

    def arrange(self) -> None:
        make_room_for_stamps(self)
        self.board.setGeometry(self.rect())
        places = self.board.places
        self.place(self.headline, places.headline)
        self.place(self._account, places.account)
        self.place(self._odds, places.corner)
        self.place(self._peek.button, places.beside_cup)
        self._moves.arrange(places)

    def paintEvent(self, event: QPaintEvent) -> None:
        with painting(self) as painter:
            self._room.paint(painter, self._furnish)
            if heat := self._scene and tension(self._scene.view):
                paint_alarm(painter, self.area, self.board.places.table, Build(), heat / TAIL)

    def _furnish(self, painter: QPainter) -> None:
        places, ink = self.board.places, theme.faded(theme.GOLD, 0.2)
        paint_table(painter, places.table, Build())
        draw_text(painter, places.maker, "What the Cup!?", 34, ink, face=Face.TITLE)

    @property
    def _may_peek(self) -> bool:
        return bool(self._scene and self._scene.view.die and not self._scene.view.dice)

    def _say(self) -> None:
        assert self._scene is not None
        scene, moves = self._scene, self._moves
        if moves.aiming and scene.view.card:
            lines = words.aiming_headline(scene.view.card, len(moves.chosen))
        else:
            lines = words.headline(scene, suspense=self.acting.suspense)
        self.headline.say(*lines, yours=can_move(scene) and not self.acting.suspense)
        self._odds.setVisible(scene.view.dice is None and moves.dial.isHidden())

    def _tell_dice(self) -> None:
        assert self.board.scene is not None
        announce(self, words.dice_aloud(self.board.scene))
        self._moves.held_back = False
        self._moves.begin(self.board.scene)

    def _press_cup(self) -> None:
        if any(cup.use is Use.PEEK and cup.isDown() for cup in self.board.cups):
            self._peek.press_cup()

    def _on_peek(self) -> None:
        self._show_secrets()
        under_finger = self._peek.held and not comfort.now.peek_by_toggle
        resting = self.window().focusWidget() in (self, self._peek.button)
        self._moves.keep_focus(under_finger, then_take=resting)
        if self._scene and self._peek.held and self._may_peek:
            announce(self, words.secrets_aloud(self._scene))

    def _show_secrets(self) -> None:
        self.board.show_lids(peeking=self._peek.held)
        self._account.set_peeking(self._peek.held)
