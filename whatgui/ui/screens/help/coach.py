"""Coaches a player through their first practice game, one tip at a time, in the banner."""

from typing import Any

from PySide6.QtCore import QObject, Signal

from whatgui.presenter.game_text import Tip
from whatgui.presenter.model import Scene
from whatgui.storage.settings import SettingsFile
from whatgui.table.session import SeatSession
from whatgui.ui.games.contract import look_of
from whatgui.ui.kit.banner import Bulletin, Deed
from whatgui.ui.kit.icons import Icon


class Coach(QObject):
    """Gives each of a game's tips once. Finishing that game, or skipping, ends them for good."""

    changed = Signal()

    def __init__(self, guest: SeatSession, settings: SettingsFile, parent: QObject) -> None:
        super().__init__(parent)
        self._guest = guest
        self._settings = settings
        self._given: set[str] = set()
        self._tip: Tip | None = None
        self._tip_is_for_a_move = False

    def bulletin(self) -> Bulletin | None:
        """The tip to show now. Call it after every change at the table."""
        guest, match = self._guest, self._guest.table.match
        if not match or guest.view is None or match.game in self._settings.now.coached:
            return None
        if match.outcome:
            self._stop_for_good()
            return None
        self._update(Scene(guest.view, guest.seat, guest.table.seated, match))
        if not self._tip:
            return None
        buttons = Deed(self.tr("Got it"), self._dismiss), Deed(self.tr("Skip tips"), self._skip)
        return Bulletin(self._tip.title, Icon.INFO, buttons, self._tip.text)

    def _update(self, scene: Scene[Any]) -> None:
        fitting = look_of(scene.match.game).tips(scene)
        if self._tip in fitting:
            return
        fresh = next((tip for tip in fitting if tip.key not in self._given), None)
        # A tip about a move goes once the move is made. Any other stays until there is a new
        # one, because the bots may move on before it has been read.
        if fresh or self._tip_is_for_a_move:
            self._tip, self._tip_is_for_a_move = fresh, scene.you in scene.view.waiting_on
        if fresh:
            self._given.add(fresh.key)

    def _dismiss(self) -> None:
        self._tip = None
        self.changed.emit()

    def _skip(self) -> None:
        self._stop_for_good()
        self.changed.emit()

    def _stop_for_good(self) -> None:
        self._settings.change(coached=(*self._settings.now.coached, self._guest.game.id))
