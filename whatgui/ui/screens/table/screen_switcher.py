"""Chooses the screen for the table's state: the lobby, the deal, the game or the winner."""

import dataclasses
from collections.abc import Callable
from typing import Any

from msgspec.structs import replace
from PySide6.QtCore import QPointF, Signal
from PySide6.QtWidgets import QWidget

from whatgui.presenter.scenes import scene_of
from whatgui.rules.contract import BaseAction, BaseSignal
from whatgui.table.protocol import requests
from whatgui.table.session import SeatSession
from whatgui.ui.games.contract import Controls, GameScreen, Scene, look_of
from whatgui.ui.kit.labels import announce
from whatgui.ui.kit.motion import settle
from whatgui.ui.kit.overlay import discard
from whatgui.ui.kit.screen_reader import announcer
from whatgui.ui.kit.stage import Stage
from whatgui.ui.screens.table.dealing import DealingScreen
from whatgui.ui.screens.table.viewpoint import Curtained, Viewpoint


class _ReadOnlyControls:
    """For a screen that everybody sees: they cannot play, or read any player's draft."""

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


class _SharedControls(_ReadOnlyControls):
    """For a shared laptop's public screen. A move is one seat's, but a signal may be anybody's."""

    def __init__(self, guest: SeatSession, send_signal: Callable[[BaseSignal], None]) -> None:
        super().__init__(guest)
        self._send_signal = send_signal

    def play(self, action: BaseAction) -> None:
        if isinstance(action, BaseSignal):
            self._send_signal(action)
        else:
            self._guest.play(action)

    def overrule(self, ruling: BaseAction) -> None:
        self._guest.overrule(ruling)


class ScreenSwitcher(Stage):
    """Holds one screen at a time. An `unattended` one, for the big screen, offers no buttons.

    A change of viewpoint always makes a new screen, so no widget that held one player's secrets is
    ever shown to another.
    """

    arranged = Signal()
    followed = Signal()
    """Tells the lobby, while it is up, to redraw itself from the table."""
    curtain_lifted = Signal()
    other_player_wanted = Signal()
    winner_named = Signal()
    signal_sent = Signal(object, object)
    """(the game's signal, the scene): from a shared laptop's public screen, by no known player."""

    def __init__(
        self,
        guest: SeatSession,
        lobby: Callable[["ScreenSwitcher"], QWidget],
        parent: QWidget,
        *,
        unattended: bool,
    ) -> None:
        super().__init__(parent)
        self._guest = guest
        self._lobby = lobby
        self._unattended = unattended
        self._showing: object = None
        self.scene: Scene[Any] | None = None
        self.content: QWidget | None = None

    def follow(
        self, viewpoint: Viewpoint | Curtained, *, is_host: bool, dealing: bool = False
    ) -> None:
        guest, match = self._guest, self._guest.table.match
        if not match and not dealing:
            self._switch_to("lobby", lambda: self._lobby(self))
            self.followed.emit()
        elif isinstance(viewpoint, Curtained):
            self._switch_to(viewpoint, lambda: self._curtain(viewpoint))
        elif match and guest.keepsake:
            self._switch_to(
                ("winner", match.id, is_host), lambda: self._winner(viewpoint.you, is_host)
            )
        elif match and viewpoint.view is not None:
            self._show_game(viewpoint)
        else:
            self._switch_to("dealing", lambda: DealingScreen(guest.game.id))

    def seat_centre(self, member: str) -> QPointF | None:
        seats = self.scene.match.seats if self.scene else ()
        if member in seats and isinstance(self.content, GameScreen):
            return self.content.seat_centre(seats.index(member))
        return None

    def name_winner(self) -> None:
        """Skip what is left of the best-liked responses."""
        from whatgui.ui.screens.winner.screen import WinnerScreen

        if isinstance(self.content, WinnerScreen):
            self.content.end_suspense()

    def arrange(self) -> None:
        if self.content:
            self.content.setGeometry(self.rect())
        self.arranged.emit()

    def _switch_to(self, showing: object, make: Callable[[], QWidget]) -> None:
        if showing == self._showing:
            return
        before, self.content = self.content, make()
        self._showing, self.scene = showing, None
        if before:
            discard(before)
        self.content.setParent(self)
        self.arrange()
        # Otherwise Qt would focus a corner button, and a late Space would press it.
        if not self.content.focusWidget():
            self.content.setFocus()
        self.content.show()

    def _show_game(self, viewpoint: Viewpoint) -> None:
        guest, you, match = viewpoint.guest, viewpoint.you, viewpoint.table.match
        assert match
        showing = (match.id, you, viewpoint.public, len(match.seats))
        self._switch_to(showing, lambda: look_of(guest.game.id).screen(self._controls(viewpoint)))
        screen = self.content
        assert isinstance(screen, GameScreen)
        scene = dataclasses.replace(
            scene_of(guest, is_host=viewpoint.is_host),
            view=viewpoint.view,
            you=you,
            players=viewpoint.table.seated,
            match=match,
            side=guest.public_side_view if viewpoint.public else guest.side_view,
            bot_moves=() if viewpoint.public else guest.bot_moves,
            shared_sides=viewpoint.shared_sides,
        )
        earlier = viewpoint.earlier_view
        if not self.scene and earlier and earlier.round == viewpoint.view.round:
            before = replace(match, moves=match.moves - 1, prompt="")
            screen.show_scene(dataclasses.replace(scene, view=earlier, match=before))
            settle(screen)
        if scene != self.scene:
            self.scene = scene
            screen.show_scene(scene)

    def _controls(self, viewpoint: Viewpoint) -> Controls:
        if not viewpoint.public:
            return viewpoint.guest
        if viewpoint.you is None:
            return _ReadOnlyControls(viewpoint.guest)
        return _SharedControls(viewpoint.guest, self._send_signal)

    def _send_signal(self, signal: BaseSignal) -> None:
        self.signal_sent.emit(signal, self.scene)

    def _curtain(self, curtained: Curtained) -> QWidget:
        from whatgui.ui.screens.table.curtain import Curtain

        curtain = Curtain(*curtained)
        curtain.lifted.connect(self.curtain_lifted)
        curtain.other_wanted.connect(self.other_player_wanted)
        announcer.forget()  # The next player must not hear again what the last one was told.
        announce(self, f"{curtained.text.line}\n{curtained.text.hint}")
        return curtain

    def _winner(self, you: int | None, is_host: bool) -> QWidget:
        from whatgui.ui.screens.winner.screen import WinnerScreen

        assert self._guest.keepsake
        keepsake = replace(self._guest.keepsake, you=you)
        screen = WinnerScreen(keepsake, is_host=is_host, unattended=self._unattended)
        screen.suspense_ended.connect(self.winner_named)
        screen.again.connect(self._play_again)
        screen.to_lobby.connect(self._go_to_lobby)
        return screen

    def _play_again(self) -> None:
        if not self._guest.busy:
            self._guest.request(requests.Start())

    def _go_to_lobby(self) -> None:
        self._guest.request(requests.ToLobby())
