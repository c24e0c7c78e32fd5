"""The player's side of the game: the buttons, and the steps from a click to an action."""

from functools import partial
from itertools import pairwise

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtWidgets import QWidget

from whatgui.presenter.cup.choices import Aim, aim, can_move, offered, set_label
from whatgui.presenter.cup.dice import can_peek
from whatgui.rules.contract import BaseAction
from whatgui.rules.cup.actions import Draw, Flip, Follow, Next, Shake
from whatgui.rules.cup.cards import flipped
from whatgui.rules.cup.view import View
from whatgui.ui.games.contract import Controls, Scene
from whatgui.ui.games.cup.board_layout import BoardLayout
from whatgui.ui.games.cup.cup import Cup, CupRole
from whatgui.ui.games.cup.dial import NumberDial
from whatgui.ui.kit.buttons import Button, Kind, Pressable
from whatgui.ui.kit.icons import Icon
from whatgui.ui.kit.layout import centred, column
from whatgui.ui.kit.stage import Stage
from whatgui.ui.translation import language


class MoveControls(QObject):
    """Shows the moves that the presenter offers, and sends the one that is chosen."""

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
        self.aiming: Aim | None = None
        """Set while the player chooses cups or a number, having pressed "Follow it"."""
        self.chosen: list[int] = []
        self.dial = NumberDial(screen)
        self._shake = Button("", screen)
        self._draw = Button("", screen, icon=Icon.CARDS)
        self._follow = Button("", screen, icon=Icon.CHECK)
        self._set = Button(set_label(language()), screen, icon=Icon.CHECK)
        self._flip = Button("", screen)
        self._back = Button(self.tr("Back"), screen, Kind.QUIET, Icon.UNDO)
        self._next = Button("", screen, icon=Icon.RIGHT)
        self._by_name: dict[str, Pressable] = {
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
        self._aim(None)

    def show_scene(self, scene: Scene[View]) -> None:
        self._scene = scene
        self._offer()

    def keep_focus(self, kept: bool, *, then_take: bool) -> None:
        """Moving the focus ends a peek, so while `kept` a new prompt does not take the focus."""
        self._focus_kept = kept
        if self._focus_owed and then_take and not kept:
            self._take_focus()

    def arrange(self, places: BoardLayout) -> None:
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
        self._back.clicked.connect(lambda: self._aim(None))
        self._set.clicked.connect(self._set_die)
        self.dial.clicked.connect(self._set.click)
        self.dial.hold.changed.connect(lambda: self._set.setEnabled(self.dial.seen))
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
        self._flip.set_kind(Kind.LOW if low else Kind.HIGH)
        self._flip.set_icon(Icon.DOWN if low else Icon.UP)
        for name, move in offered(self._scene, language()).items():
            if name in names:
                self._by_name[name].setText(move.label)
        for name, widget in self._by_name.items():
            widget.setVisible(name in names)
        aimed = self.aiming.seats if self.aiming else ()
        for seat, cup in enumerate(self._cups):
            if seat in aimed:
                cup.set_role(CupRole.TARGET)
                cup.setChecked(seat in self.chosen)
            elif seat == you and "shake" in names:
                cup.set_role(CupRole.SHAKE)
            else:
                opens = can_peek(view) if seat == you else cup.tags.has_secret
                cup.set_role(CupRole.PEEK if opens else CupRole.NONE)
        return [*(self._cups[seat] for seat in aimed), *(self._by_name[name] for name in names)]

    def _offered(self, scene: Scene[View]) -> tuple[str, ...]:
        if self.held_back or not can_move(scene):
            return ()
        if self.aiming:
            return ("dial", "set", "back") if self.aiming.numbers else ("back",)
        return tuple(offered(scene, language()))

    def _aim(self, aiming: Aim | None) -> None:
        assert self._scene is not None
        self.aiming, self.chosen = aiming, []
        self.dial.hold.release()
        if aiming:
            self.dial.offer(aiming.numbers, self._scene.view.die or 1)
            self._set.setEnabled(False)
        if self._screen.window().focusWidget() in (*self._by_name.values(), *self._cups):
            # Or Qt would hand the focus on from a hidden button to one of the window's.
            self._screen.setFocus()
        self._take_focus()
        self.stepped.emit()

    def _take_focus(self) -> None:
        widgets = self._offer()
        for before, after in pairwise(widgets):
            QWidget.setTabOrder(before, after)
        self._focus_owed = bool(widgets) and self._focus_kept
        if widgets and not self._focus_kept:
            widgets[0].setFocus(Qt.FocusReason.OtherFocusReason)

    def _follow_card(self) -> None:
        assert self._scene is not None
        if aiming := aim(self._scene.view):
            self._aim(aiming)
        else:
            self._play(Follow())

    def _click_cup(self, seat: int, _checked: bool = False) -> None:
        role = self._cups[seat].role
        if role is CupRole.SHAKE:
            self._play(Shake())
        elif role is CupRole.TARGET and not self._sent:
            assert self.aiming is not None
            kept = [other for other in self.chosen if other != seat]
            self.chosen = kept if seat in self.chosen else [*kept, seat]
            if len(self.chosen) == self.aiming.wanted:
                self._play(Follow(seats=tuple(self.chosen)))
            else:
                self.stepped.emit()

    def _set_die(self) -> None:
        self._play(Follow(value=self.dial.number))

    def _start_shaking(self) -> None:
        for cup in self._cups:
            if cup.role is CupRole.SHAKE:
                cup.start_shaking()

    def _stop_shaking(self) -> None:
        for cup in self._cups:
            cup.let_go()

    def _play(self, action: BaseAction) -> None:
        # A second click, before the table has answered the first, would only earn a refusal.
        if not self._sent:
            self._sent = True
            self._controls.play(action)
