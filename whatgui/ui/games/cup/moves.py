"""The player's side of the game: the buttons, and the steps from a click to an action."""

from functools import partial
from itertools import pairwise

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtWidgets import QWidget

from whatgui.rules.contract import BaseAction
from whatgui.rules.cup.actions import Draw, Flip, Follow, Next, Shake
from whatgui.rules.cup.cards import TARGETS, flipped
from whatgui.rules.cup.view import View
from whatgui.ui.games.contract import Controls, Scene
from whatgui.ui.games.cup.art.pieces import token_word
from whatgui.ui.games.cup.cup import Cup, Use
from whatgui.ui.games.cup.dial import Dial
from whatgui.ui.games.cup.places import Places
from whatgui.ui.games.cup.showing import can_move, settable, targets
from whatgui.ui.kit.buttons import Button, Kind
from whatgui.ui.kit.icons import Icon
from whatgui.ui.kit.layout import centred, column
from whatgui.ui.kit.stage import Stage


class Moves(QObject):
    stepped = Signal()
    """The player has gone a step into a choice, or back."""

    def __init__(self, screen: Stage, cups: list[Cup], controls: Controls) -> None:
        super().__init__(screen)
        self._screen, self._cups, self._controls = screen, cups, controls
        self._scene: Scene[View] | None = None
        self._sent = False
        self._focus_kept = self._focus_owed = False
        self.held_back = False
        """While the lids come off, "Next round" would tell the next starter that they have won."""
        self.aiming = False
        self.chosen: list[int] = []
        self.dial = Dial(screen)
        self._shake = Button(self.tr("Hold to shake"), screen)
        self._draw = Button(self.tr("Draw"), screen, icon=Icon.CARDS)
        self._follow = Button(self.tr("Follow it"), screen, icon=Icon.CHECK)
        self._set = Button(self.tr("Set my die"), screen, icon=Icon.CHECK)
        self._flip = Button("", screen)
        self._back = Button(self.tr("Back"), screen, Kind.QUIET, Icon.UNDO)
        self._next = Button("", screen, icon=Icon.RIGHT)
        self._by_name: dict[str, QWidget] = {
            "dial": self.dial,
            "shake": self._shake,
            "draw": self._draw,
            "follow": self._follow,
            "set": self._set,
            "flip": self._flip,
            "back": self._back,
            "next": self._next,
        }
        for name, widget in self._by_name.items():
            widget.setObjectName(name)
            widget.hide()
        self._connect()

    def begin(self, scene: Scene[View]) -> None:
        """A new prompt: nothing is chosen yet."""
        self._scene, self._sent = scene, False
        self._aim(False)

    def show_scene(self, scene: Scene[View]) -> None:
        self._scene = scene
        self._offer()

    def keep_focus(self, kept: bool, *, then_take: bool) -> None:
        """A move of the focus would end a peek, so your turn waits for it until you let go."""
        self._focus_kept = kept
        if self._focus_owed and then_take and not kept:
            self._take_focus()

    def arrange(self, places: Places) -> None:
        first, second = column(places.beside_card, [None, None], gap=4)
        for widget, rect in (
            (self.dial, places.corner),
            (self._shake, places.beside_cup),
            (self._draw, centred(places.card, 154, 68)),
            (self._follow, first),
            (self._set, first),
            (self._flip, second),
            (self._back, second),
            (self._next, centred(places.beside_card.center(), first.width(), 68)),
        ):
            self._screen.place(widget, rect)

    def _connect(self) -> None:
        for button, action in (
            (self._shake, Shake()),
            (self._draw, Draw()),
            (self._flip, Flip()),
            (self._next, Next()),
        ):
            button.clicked.connect(lambda _=False, action=action: self._play(action))
        self._shake.pressed.connect(self._start_shaking)
        self._shake.released.connect(self._stop_shaking)
        self._follow.clicked.connect(self._follow_card)
        self._back.clicked.connect(lambda: self._aim(False))
        self._set.clicked.connect(self._set_die)
        self.dial.clicked.connect(self._set_die)
        for seat, cup in enumerate(self._cups):
            cup.clicked.connect(partial(self._click_cup, seat))
            cup.pressed.connect(self._start_shaking)
            cup.released.connect(self._stop_shaking)

    def _offer(self) -> list[QWidget]:
        """Show what can be used now, and return it, the likeliest first."""
        assert self._scene is not None
        view, you = self._scene.view, self._scene.you
        names = self._offered(self._scene)
        low = flipped(view.token) == "low"
        self._flip.setText(self.tr("Flip to {side}").format(side=token_word(flipped(view.token))))
        self._flip.set_kind(Kind.LOW if low else Kind.HIGH)
        self._flip.set_icon(Icon.DOWN if low else Icon.UP)
        self._next.setText(self.tr("See who won") if view.final else self.tr("Next round"))
        for name, widget in self._by_name.items():
            widget.setVisible(name in names)
        aimed = targets(view) if self.aiming and view.card in TARGETS else []
        for seat, cup in enumerate(self._cups):
            if seat in aimed:
                cup.set_use(Use.TARGET)
                cup.setChecked(seat in self.chosen)
            elif seat == you and "shake" in names:
                cup.set_use(Use.SHAKE)
            else:
                cup.set_use(Use.PEEK if seat == you and view.die and not view.dice else Use.NONE)
        clockwise = sorted(aimed, key=lambda seat: (seat - view.turn - 1) % len(view.chips))
        return [*(self._cups[seat] for seat in clockwise), *(self._by_name[name] for name in names)]

    def _offered(self, scene: Scene[View]) -> tuple[str, ...]:
        if self.held_back or not can_move(scene):
            return ()
        if self.aiming:
            return ("dial", "set", "back") if scene.view.card == "set" else ("back",)
        steps = {"shake": ("shake",), "draw": ("draw",), "choose": ("follow", "flip")}
        return steps.get(scene.view.phase, ("next",))

    def _aim(self, aiming: bool) -> None:
        assert self._scene is not None
        self.aiming, self.chosen = aiming, []
        self.dial.hold.release()
        if aiming:
            self.dial.offer(settable(self._scene.view), self._scene.view.die or 1)
        if self._screen.window().focusWidget() in (*self._by_name.values(), *self._cups):
            # Or Qt would hand the focus on from a hidden button to one of the window's.
            self._screen.setFocus()
        self._take_focus()
        self.stepped.emit()

    def _take_focus(self) -> None:
        offered = self._offer()
        for before, after in pairwise(offered):
            QWidget.setTabOrder(before, after)
        self._focus_owed = bool(offered) and self._focus_kept
        if offered and not self._focus_kept:
            offered[0].setFocus(Qt.FocusReason.OtherFocusReason)

    def _follow_card(self) -> None:
        assert self._scene is not None
        if self._scene.view.card in (*TARGETS, "set"):
            self._aim(True)
        else:
            self._play(Follow())

    def _click_cup(self, seat: int, _checked: bool = False) -> None:
        use = self._cups[seat].use
        if use is Use.SHAKE:
            self._play(Shake())
        elif use is Use.TARGET and not self._sent:
            assert self._scene is not None and self._scene.view.card is not None
            kept = [other for other in self.chosen if other != seat]
            self.chosen = kept if seat in self.chosen else [*kept, seat]
            if len(self.chosen) == TARGETS[self._scene.view.card]:
                self._play(Follow(seats=tuple(self.chosen)))
            else:
                self.stepped.emit()

    def _set_die(self) -> None:
        self._play(Follow(value=self.dial.number))

    def _start_shaking(self) -> None:
        for cup in self._cups:
            if cup.use is Use.SHAKE:
                cup.pump()

    def _stop_shaking(self) -> None:
        for cup in self._cups:
            cup.let_go()

    def _play(self, action: BaseAction) -> None:
        # A second click, before the table has answered the first, would only earn a refusal.
        if not self._sent:
            self._sent = True
            self._controls.play(action)
