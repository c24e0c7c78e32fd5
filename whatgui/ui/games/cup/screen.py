"""The game's screen: the board, the headline, the log and the player's controls."""

from weakref import WeakKeyDictionary

from PySide6.QtCore import QPointF
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from whatgui.presenter.cup.captions import aiming_caption, caption, tension
from whatgui.presenter.cup.changes import deal_key, prompt_key, spoken_change
from whatgui.presenter.cup.choices import can_move
from whatgui.presenter.cup.dice import can_peek, peek_text, revealed_dice
from whatgui.presenter.cup.marks import NO_PEEKS, Peeks, after_peek, die_marks
from whatgui.rules.cup.cards import TAIL
from whatgui.rules.cup.view import View
from whatgui.ui.games.background import GameBackground
from whatgui.ui.games.contract import Controls, GameScreen, Scene
from whatgui.ui.games.cup.animator import BoardAnimator
from whatgui.ui.games.cup.board import CupBoard
from whatgui.ui.games.cup.cup import CupRole
from whatgui.ui.games.cup.discard_pile import DiscardsOverlay
from whatgui.ui.games.cup.moves import MoveControls
from whatgui.ui.games.cup.odds import OddsPanel
from whatgui.ui.games.cup.peek import PeekControls
from whatgui.ui.games.cup.story_panel import StoryPanel
from whatgui.ui.games.cup.turn_log import TurnLog
from whatgui.ui.games.table_art import TableStyle, paint_alarm, paint_table
from whatgui.ui.kit import theme
from whatgui.ui.kit.comfort import comfort
from whatgui.ui.kit.labels import Headline, announce
from whatgui.ui.kit.motion import settle
from whatgui.ui.kit.stage import painting
from whatgui.ui.kit.still import reserve_sprite_cache
from whatgui.ui.kit.text import draw_text
from whatgui.ui.kit.theme import Face
from whatgui.ui.translation import language

_peeks_by_player: WeakKeyDictionary[Controls, Peeks] = WeakKeyDictionary()
"""Kept outside the screen, because a shared laptop makes a new screen for every turn."""


class CupScreen(GameScreen[View]):
    """One seat's picture of the game, or a watcher's."""

    def __init__(self, controls: Controls, parent: QWidget | None = None) -> None:
        super().__init__(controls, parent)
        self.setAccessibleName(self.tr("The table"))
        self._scene: Scene[View] | None = None
        self._discards: DiscardsOverlay | None = None
        self._background = GameBackground(self)
        self.headline = Headline(self)
        self.board = CupBoard(self)
        self.animator = BoardAnimator(self.board)
        self._odds = OddsPanel(self)
        self.story = StoryPanel(self)
        self._moves = MoveControls(self, self.board.cups, controls)
        self._peek = PeekControls(self)
        self._peek.button.setObjectName("peek")
        self._turn_log = TurnLog(self)
        self.animator.revealed.connect(self._on_revealed)
        self._turn_log.discards.clicked.connect(self._open_discards)
        self._moves.stepped.connect(self._update_headline)
        self._peek.changed.connect(self._on_peek)
        for cup in self.board.cups:
            cup.pressed.connect(self._press_cup)
            cup.released.connect(self._peek.release_cup)

    @property
    def in_suspense(self) -> bool:
        return self.animator.suspense

    def show_scene(self, scene: Scene[View]) -> None:
        before = self._scene
        if scene == before:
            return
        fresh = before is None or prompt_key(before) != prompt_key(scene)
        # A held peek goes on. A toggled one may be unattended, so it ends before a new secret.
        new_deal = before is not None and deal_key(before) != deal_key(scene)
        new_secret = any(mark.unseen for mark in die_marks(scene, self._peeks))
        if new_deal or (comfort.now.peek_by_toggle and new_secret):
            self._peek.end()
        if new_deal and self._discards:
            self._discards.finish()
        self._scene, view = scene, scene.view
        self.animator.show_scene(scene)
        self._turn_log.show_scene(scene)
        self._odds.show_view(view)
        self.story.show_scene(scene, suspense=self.in_suspense)
        self._show_secrets()
        if before is None or tension(before.view) != tension(view):
            self.update()
        self._moves.held_back = self.in_suspense
        if fresh:
            self._moves.begin(scene)
        else:
            self._moves.show_scene(scene)
        if self._peek.button.hasFocus() and not self._may_peek:
            self.setFocus()
        self._peek.button.setVisible(self._may_peek)
        self._update_headline()
        announce(self, "\n".join(spoken_change(before, scene, language())))
        if before and len(view.log) > len(before.view.log):
            settle(self.headline)  # Its animation would distract from the turn's.
        if before is None or (before.you, len(before.players)) != (scene.you, len(scene.players)):
            self.refresh()

    def seat_centre(self, seat: int) -> QPointF:
        return self.board.places.spot(seat).plate.center()

    def on_refused(self) -> None:
        if self._scene:
            self._moves.begin(self._scene)

    def arrange(self) -> None:
        reserve_sprite_cache(self)
        self.board.setGeometry(self.rect())
        places = self.board.places
        self.place(self.headline, places.headline)
        self.place(self._turn_log, places.turn_log)
        self.place(self._odds, places.corner)
        self.place(self.story, places.story)
        self.place(self._peek.button, places.beside_cup)
        self._moves.arrange(places)

    def paintEvent(self, event: QPaintEvent) -> None:
        with painting(self) as painter:
            self._background.paint(painter, self._draw_table)
            if heat := self._scene and tension(self._scene.view):
                paint_alarm(painter, self.area, self.board.places.table, TableStyle(), heat / TAIL)

    def _draw_table(self, painter: QPainter) -> None:
        places, ink = self.board.places, theme.faded(theme.GOLD, 0.2)
        paint_table(painter, places.table, TableStyle())
        draw_text(painter, places.logo, "What the Cup!?", 34, ink, face=Face.TITLE)

    @property
    def _peeks(self) -> Peeks:
        return _peeks_by_player.get(self.controls, NO_PEEKS)

    @property
    def _may_peek(self) -> bool:
        return bool(self._scene and can_peek(self._scene.view))

    def _update_headline(self) -> None:
        assert self._scene is not None
        scene, moves = self._scene, self._moves
        if moves.aiming and scene.view.card:
            lines = aiming_caption(scene.view.card, len(moves.chosen), language())
        else:
            lines = caption(scene, language(), suspense=self.in_suspense)
        self.headline.say(*lines, yours=can_move(scene) and not self.in_suspense)
        self._odds.setVisible(scene.view.dice is None and moves.dial.isHidden())

    def _on_revealed(self) -> None:
        # A new scene can cut the reveal short, and the board still has the one that was revealed.
        scene = self.board.scene
        assert scene is not None
        self.story.show_scene(scene, suspense=False)
        self._show_secrets()
        self._moves.held_back = False
        self._moves.begin(scene)
        announce(self, "\n".join([*revealed_dice(scene, language()), self.story.text()]))
        self.suspense_ended.emit()

    def _open_discards(self) -> None:
        assert self._scene is not None
        self._discards = DiscardsOverlay(self, self._scene)
        self._discards.closed.connect(self._forget_discards)
        self._discards.open()

    def _forget_discards(self) -> None:
        self._discards = None

    def _press_cup(self) -> None:
        if any(cup.role is CupRole.PEEK and cup.isDown() for cup in self.board.cups):
            self._peek.press_cup()

    def _on_peek(self) -> None:
        self._show_secrets()
        under_finger = self._peek.held and not comfort.now.peek_by_toggle
        resting = self.window().focusWidget() in (self, self._peek.button)
        self._moves.keep_focus(under_finger, then_take=resting)
        if self._scene and self._peek.held and self._may_peek:
            announce(self, peek_text(self._scene, language(), self._peeks))

    def _show_secrets(self) -> None:
        if scene := self.board.scene:
            if self._peek.held:
                _peeks_by_player[self.controls] = after_peek(self._peeks, scene)
            self.board.show_dice(self._peeks, peeking=self._peek.held, suspense=self.in_suspense)
            self._turn_log.set_peeking(self._peek.held)
