"""Acts out on the board what has just happened. A new move cuts short whatever is under way."""

from functools import partial

from PySide6.QtCore import QObject, QPointF, Signal

from whatgui.rules.cup.cards import moved
from whatgui.rules.cup.view import Turn, View
from whatgui.ui.games.contract import Scene
from whatgui.ui.games.cup.art.pictures import paint_prop
from whatgui.ui.games.cup.art.pieces import paint_chips
from whatgui.ui.games.cup.board import Board
from whatgui.ui.games.cup.gestures import Gesture
from whatgui.ui.games.cup.showing import News, Purse, before_payout, news, reveal_order
from whatgui.ui.kit import sound
from whatgui.ui.kit.motion import LINEAR, Beat, settle

# The reveal, in lids: the wait for the card to land, and the breath before the winner.
_OPENING, _BREATH = 1.6, 0.7
_LID_MS = 380


class Acting(QObject):
    crowned = Signal()

    def __init__(self, board: Board) -> None:
        super().__init__(board)
        self._board = board
        self._purse: Purse | None = None
        # Owned by a piece that is out of sight, as each lid repaints for itself.
        self.reveal = Beat(board.messenger, 1.0, curve=LINEAR)
        self.reveal.moved.connect(self._lift_lids)
        self.reveal.arrived.connect(self._pay_out)
        for slide in board.slides:
            slide.progress.arrived.connect(self._count)

    @property
    def suspense(self) -> bool:
        return self.reveal.running

    @property
    def _view(self) -> View:
        assert self._board.scene is not None
        return self._board.scene.view

    def show_scene(self, scene: Scene[View]) -> None:
        board, before = self._board, self._board.scene
        told, view = news(before, scene), scene.view
        if told != News():
            self.reveal.finish()
            for slide in board.slides:
                slide.progress.finish()
            self._purse = None
        board.show_scene(scene)
        if before and told:
            self._act(told, before.view)
        board.show_purse(self._purse or Purse(view.chips, view.pot), crowned=not self.suspense)
        self._lift_lids()
        if told is None:
            settle(board)

    def _act(self, told: News, old: View) -> None:
        board, view = self._board, self._view
        for seat in told.shaken:
            # A mere click, or a stand-in's move, is shaken for you.
            if not board.cups[seat].rattled:
                board.cups[seat].act(Gesture.SHAKE)
                sound.play("rattle", table_wide=seat != board.places.you)
            board.cups[seat].rattled = False
        if told.dealt:
            for cup in board.cups:
                cup.act(Gesture.LAND)
        if told.turn:
            self._act_turn(told.turn)
        if told.drawn:
            sound.play("card", table_wide=True)
        if told.drawn and view.dice is not None:
            sound.play("drumroll", table_wide=True)
            self._purse = before_payout(view)
            self.reveal.play(round(_LID_MS * (_OPENING + len(view.dice) + _BREATH)))
        elif (told.dealt or told.turn) and view.pot > old.pot:
            self._purse = Purse(view.chips, old.pot)
            payers = [seat for seat, chips in enumerate(view.chips) if chips < old.chips[seat]]
            self._slide(payers, 1, to_pot=True)

    def _act_turn(self, turn: Turn) -> None:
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
        # The glass creeps over from the spy, the lamp drops, and the rest hop off their card.
        start, arc = {
            "spy": (actor.cup - QPointF(0, actor.radius), 0),
            "range": (places.card, 80),
            "set": (places.card, 30),
            "show": (end - QPointF(0, 150), 0),
        }[turn.card]
        picture = partial(paint_prop, card=turn.card)
        self._board.messenger.send(start, end, picture, 120, arc)
        sound.play("slip", table_wide=True)

    def _slide(self, seats: list[int], count: int, *, to_pot: bool) -> None:
        places = self._board.places
        chips = partial(paint_chips, at=QPointF(), radius=19, count=count)
        sound.play("chip", table_wide=True)
        for seat in seats:
            own = places.spot(seat).chips
            start, end = (own, places.pot) if to_pot else (places.pot, own)
            self._board.slides[seat].send(start, end, chips, 70 if count == 1 else 170)

    def _lift_lids(self) -> None:
        view = self._view
        if view.dice is None:
            return
        lids = self.reveal.value * (_OPENING + len(view.dice) + _BREATH) - _OPENING
        for position, seat in enumerate(reveal_order(view)):
            self._board.cups[seat].lift(view.dice[seat], min(1.0, max(0.0, lids - position)))

    def _pay_out(self) -> None:
        view = self._view
        self._purse = Purse(before_payout(view).chips, view.pot)
        self._board.show_purse(self._purse, crowned=True)
        sound.play("reveal", table_wide=True)
        self._slide(list(view.winners), view.share or 0, to_pot=False)
        self.crowned.emit()

    def _count(self) -> None:
        self._purse = None
        self._board.show_purse(Purse(self._view.chips, self._view.pot), crowned=True)
