"""Nudges and the host's countdown, as the window offers and receives them."""

from PySide6.QtCore import QObject, QTimer, Signal
from PySide6.QtWidgets import QApplication, QWidget

from whatgui.presenter import people, waiting
from whatgui.presenter.choices import LocalAction, TableChoice
from whatgui.presenter.news import News
from whatgui.table.local_players import LocalPlayers
from whatgui.table.protocol.limits import NUDGE_GAP
from whatgui.table.protocol.messages import Nudged
from whatgui.table.protocol.snapshot import Member
from whatgui.table.session import SeatSession
from whatgui.ui.kit import sound
from whatgui.ui.kit.patience import Patience
from whatgui.ui.translation import language


class Nudging(QObject):
    """Offers a nudge once a move has taken a while, and passes on one that is for this laptop."""

    changed = Signal()

    def __init__(self, players: LocalPlayers, guest: SeatSession, page: QWidget) -> None:
        super().__init__(page)
        self._players = players
        self._guest = guest
        self._page = page
        self._wait = Patience(self, 0)
        self._wait.ran_out.connect(self.changed)
        self._latest: tuple[Nudged, str] | None = None
        """The latest nudge, and the prompt that it was for. The host takes no other meanwhile."""
        self._gap = QTimer(self, singleShot=True, interval=round(NUDGE_GAP * 1000))
        self._gap.timeout.connect(self._forget_nudge)

    def choices(self) -> list[TableChoice]:
        """What this player can do about the wait just now."""
        if not (slow := self._slow):
            return []
        nudge = waiting.nudge_choice(slow, self._latest[0] if self._latest else None, language())
        hurry = (
            waiting.hurry_choice(self._guest, language()) if self._players.main.is_host else None
        )
        return [choice for choice in (nudge, hurry) if choice]

    def carry_out(self, choice: TableChoice) -> None:
        if isinstance(choice.action, LocalAction):
            self._guest.nudge()
        else:
            self._guest.request(choice.action)

    def news(self) -> News | None:
        table, slow = self._guest.table, self._slow
        overdue = self._is_overdue(bool(slow))
        nudged = self._latest[0] if self._latest and self._latest[1] == self._prompt else None
        if awaited := self._own & {member.id for member in people.awaited(self._guest)}:
            return waiting.reminder(table, awaited, nudged, language())
        if slow and nudged and nudged.by in self._own:
            return waiting.you_nudged(slow, self.choices(), language())
        if overdue and (choices := self.choices()):
            return waiting.still_waiting(slow, choices, language())
        return None

    def on_nudged(self, nudged: Nudged) -> None:
        self._latest = nudged, self._prompt
        self._gap.start()
        if self._own.intersection(nudged.who):
            sound.play("knock")
            QApplication.alert(self._page.window())
        self.changed.emit()

    @property
    def _own(self) -> set[str]:
        return {session.key for session in self._players.sessions}

    @property
    def _slow(self) -> list[Member]:
        return waiting.slow_players(self._guest, self._own)

    @property
    def _prompt(self) -> str:
        match = self._guest.table.match
        return match.prompt if match else ""

    def _is_overdue(self, is_waiting: bool) -> bool:
        """Each move starts the wait again, so a table that is moving is never interrupted."""
        match = self._guest.table.match
        position = is_waiting and match and (match.prompt, match.moves)
        return self._wait.is_over(position, waiting.usual_wait(self._guest))

    def _forget_nudge(self) -> None:
        self._latest = None
        self.changed.emit()
