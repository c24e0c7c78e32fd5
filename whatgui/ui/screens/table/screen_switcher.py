"""Chooses the screen for the table's state: the lobby, the deal, the game or the winner."""

from collections.abc import Callable
from typing import Any

from msgspec.structs import replace
from PySide6.QtCore import QPointF, Signal
from PySide6.QtWidgets import QWidget

from whatgui.rules.contract import BaseAction
from whatgui.table.protocol import requests
from whatgui.table.session import SeatSession
from whatgui.ui.games.contract import GameScreen, Scene, look_of
from whatgui.ui.kit.overlay import discard
from whatgui.ui.kit.stage import Stage
from whatgui.ui.screens.table.dealing import DealingScreen


class _ReadOnlyControls:
    """The big screen's controls, which cannot play or read the draft of the host's own seat."""

    def __init__(self, guest: SeatSession) -> None:
        self._guest = guest
        self.draft = ""

    @property
    def seconds_left(self) -> float | None:
        return self._guest.seconds_left

    def play(self, action: BaseAction) -> None:
        pass

    def overrule(self, ruling: BaseAction) -> None:
        pass


class ScreenSwitcher(Stage):
    """Holds one screen at a time. A `public` one, for the big screen, shows a watcher's view."""

    arranged = Signal()
    followed = Signal()
    """Tells the lobby, while it is up, to redraw itself from the table."""

    def __init__(
        self,
        guest: SeatSession,
        lobby: Callable[["ScreenSwitcher"], QWidget],
        parent: QWidget,
        *,
        public: bool,
    ) -> None:
        super().__init__(parent)
        self._guest = guest
        self._lobby = lobby
        self._public = public
        self._showing: object = None
        self._scene: Scene[Any] | None = None
        self.content: QWidget | None = None

    def follow(self, *, is_host: bool, dealing: bool = False) -> None:
        guest, match = self._guest, self._guest.table.match
        view, you = (guest.public_view, None) if self._public else (guest.view, guest.seat)
        if not match and not dealing:
            self._switch_to("lobby", lambda: self._lobby(self))
            self.followed.emit()
        elif match and guest.keepsake:
            self._switch_to(("winner", match.id, is_host), lambda: self._winner(is_host))
        elif match and view is not None:
            self._switch_to((match.id, you, len(match.seats)), self._game)
            scene = Scene(view, you, guest.table.seated, match, is_host, guest.connected)
            if scene != self._scene and isinstance(self.content, GameScreen):
                self._scene = scene
                self.content.show_scene(scene)
        else:
            self._switch_to("dealing", lambda: DealingScreen(guest.game.id))

    def seat_centre(self, member: str) -> QPointF | None:
        seats = self._scene.match.seats if self._scene else ()
        if member in seats and isinstance(self.content, GameScreen):
            return self.content.seat_centre(seats.index(member))
        return None

    def arrange(self) -> None:
        if self.content:
            self.content.setGeometry(self.rect())
        self.arranged.emit()

    def _switch_to(self, showing: object, make: Callable[[], QWidget]) -> None:
        if showing == self._showing:
            return
        before, self.content = self.content, make()
        self._showing, self._scene = showing, None
        if before:
            discard(before)
        self.content.setParent(self)
        self.arrange()
        # Otherwise Qt would focus a corner button, and a late Space would press it.
        if not self.content.focusWidget():
            self.content.setFocus()
        self.content.show()

    def _game(self) -> QWidget:
        controls = _ReadOnlyControls(self._guest) if self._public else self._guest
        return look_of(self._guest.game.id).screen(controls)

    def _winner(self, is_host: bool) -> QWidget:
        from whatgui.ui.screens.winner.screen import WinnerScreen

        keepsake = self._guest.keepsake
        assert keepsake
        if self._public:
            keepsake = replace(keepsake, you=None)
        screen = WinnerScreen(keepsake, is_host=is_host, unattended=self._public)
        screen.again.connect(self._play_again)
        screen.to_lobby.connect(self._go_to_lobby)
        return screen

    def _play_again(self) -> None:
        if not self._guest.busy:
            self._guest.request(requests.Start())

    def _go_to_lobby(self) -> None:
        self._guest.request(requests.ToLobby())
