"""Animates what has just happened. A new move cuts short whatever is under way."""

from functools import partial

from PySide6.QtCore import QObject, QPointF, Signal

from whatgui.presenter.cup.changes import ChipCounts, SceneChange, before_payout, change_between
from whatgui.presenter.cup.dice import reveal_order
from whatgui.rules.cup.cards import moved
from whatgui.rules.cup.view import Turn, View
from whatgui.ui.games.contract import Scene
from whatgui.ui.games.cup.art.card_pictures import paint_prop
from whatgui.ui.games.cup.art.piece_art import paint_chips
from whatgui.ui.games.cup.board import FLYING_CHIP_RADIUS, CupBoard
from whatgui.ui.games.cup.gestures import Gesture
from whatgui.ui.kit import sound
from whatgui.ui.kit.motion import LINEAR, Beat, settle

# The waits before the first lid lifts and after the last, as multiples of the time for one lid.
_OPENING, _PAUSE = 1.6, 0.7
_LID_MS = 380


class BoardAnimator(QObject):
    """Shows each scene on the board, with the movements and sounds that lead to it."""

    revealed = Signal()
    """The last lid is off, and the winner may be named."""

    def __init__(self, board: CupBoard) -> None:
        super().__init__(board)
        self._board = board
        self._counts: ChipCounts | None = None
        self._drum_roll = sound.DrumRoll(board)
        # A tween repaints its owner. Each lid repaints itself, so the owner is a hidden widget.
        self.reveal = Beat(board.flying_card, 1.0, curve=LINEAR)
        self.reveal.moved.connect(self._lift_lids)
        self.reveal.arrived.connect(self._pay_out)
        for flying in board.flying_chips:
            flying.progress.arrived.connect(self._show_real_chips)

    @property
    def suspense(self) -> bool:
        return self.reveal.running

    @property
    def _view(self) -> View:
        assert self._board.scene is not None
        return self._board.scene.view

    def show_scene(self, scene: Scene[View]) -> None:
        board, before = self._board, self._board.scene
        change, view = change_between(before, scene), scene.view
        if change != SceneChange():
            self.reveal.finish()
            for flying in board.flying_chips:
                flying.progress.finish()
            self._counts = None
        board.show_scene(scene)
        if before and change:
            self._animate(change, before.view)
        board.show_chips(
            self._counts or ChipCounts(view.chips, view.pot), revealed=not self.suspense
        )
        self._lift_lids()
        if change is None:
            settle(board)

    def _animate(self, change: SceneChange, old: View) -> None:
        board, view = self._board, self._view
        for seat in change.shaken:
            # Animate a shake unless the player has just shaken the cup by hand.
            if not board.cups[seat].rattled:
                board.cups[seat].act(Gesture.SHAKE)
                sound.play("rattle", table_wide=seat != board.places.you)
            board.cups[seat].rattled = False
        if change.dealt:
            for cup in board.cups:
                cup.act(Gesture.LAND)
        if change.turn:
            self._animate_turn(change.turn)
        if change.drawn:
            sound.play("card", table_wide=True)
        if change.drawn and view.dice is not None:
            self._drum_roll.set_playing(True)
            self._counts = before_payout(view)
            self.reveal.play(round(_LID_MS * (_OPENING + len(view.dice) + _PAUSE)))
        elif (change.dealt or change.turn) and view.pot > old.pot:
            self._counts = ChipCounts(view.chips, old.pot)
            payers = [seat for seat, chips in enumerate(view.chips) if chips < old.chips[seat]]
            self._slide(payers, 1, to_pot=True)

    def _animate_turn(self, turn: Turn) -> None:
        board = self._board
        cups = board.cups[: len(self._view.chips)]
        if turn.did == "flip":
            sound.play("coin", table_wide=True)
            return
        match turn.card:
            case "swap" | "pass_left" | "pass_right":
                for cup, origin in zip(
                    cups, moved(tuple(cups), turn.card, turn.seats), strict=True
                ):
                    if origin is not cup:
                        cup.come_from(origin, clockwise=turn.card == "pass_left")
                sound.play("slip", table_wide=True)
            case "reroll":
                cups[turn.seats[0]].act(Gesture.SHAKE)
                sound.play("rattle", table_wide=True)
            case "reroll_all":
                for cup in cups:
                    cup.act(Gesture.QUAKE)
                sound.play("rattle", table_wide=True)
            case "set":
                cups[turn.seat].act(Gesture.TWIRL)
                self._send_picture(turn)
            case "spy" | "range" | "show":
                self._send_picture(turn)

    def _send_picture(self, turn: Turn) -> None:
        places = self._board.places
        actor, target = (places.spot(seat) for seat in (turn.seat, (*turn.seats, turn.seat)[0]))
        end = target.cup - QPointF(0, target.radius)
        # The magnifier comes from the spy, the lamp from above, and the rest from the card.
        start, arc = {
            "spy": (actor.cup - QPointF(0, actor.radius), 0),
            "range": (places.card, 80),
            "set": (places.card, 30),
            "show": (end - QPointF(0, 150), 0),
        }[turn.card]
        picture = partial(paint_prop, card=turn.card)
        self._board.flying_card.send(start, end, picture, 120, arc)
        sound.play("slip", table_wide=True)

    def _slide(self, seats: list[int], count: int, *, to_pot: bool) -> None:
        places = self._board.places
        chips = partial(paint_chips, at=QPointF(), radius=FLYING_CHIP_RADIUS, count=count)
        sound.play("chip", table_wide=True)
        for seat in seats:
            own = places.spot(seat).chips
            start, end = (own, places.pot) if to_pot else (places.pot, own)
            self._board.flying_chips[seat].send(start, end, chips, 70 if count == 1 else 170)

    def _lift_lids(self) -> None:
        view = self._view
        if view.dice is None:
            return
        lids = self.reveal.value * (_OPENING + len(view.dice) + _PAUSE) - _OPENING
        for position, seat in enumerate(reveal_order(view)):
            self._board.cups[seat].lift(view.dice[seat], min(1.0, max(0.0, lids - position)))

    def _pay_out(self) -> None:
        view = self._view
        self._counts = ChipCounts(before_payout(view).chips, view.pot)
        self._board.show_chips(self._counts, revealed=True)
        self._drum_roll.set_playing(False)
        sound.play("reveal", table_wide=True)
        self._slide(list(view.winners), view.share or 0, to_pot=False)
        self.revealed.emit()

    def _show_real_chips(self) -> None:
        self._counts = None
        self._board.show_chips(ChipCounts(self._view.chips, self._view.pot), revealed=True)
