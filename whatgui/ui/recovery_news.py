"""The banner's news about the laptop itself, which outlasts any one page."""

from contextlib import suppress

from PySide6.QtCore import QObject, Signal

from whatgui.presenter import recovery
from whatgui.presenter.choices import LocalAction, TableChoice
from whatgui.presenter.news import News
from whatgui.rules.refusal import Refused
from whatgui.table.local_players import LocalPlayers
from whatgui.table.protocol.refusals import Refusal, TableWhy
from whatgui.ui.bulletins import bulletin_of
from whatgui.ui.kit.banner import Bulletin
from whatgui.ui.translation import language


class RecoveryNews(QObject):
    """Reports a split table, a hand-over and a copied profile, ahead of the page's own news."""

    changed = Signal()
    new_identity_wanted = Signal()

    def __init__(self, players: LocalPlayers, parent: QObject) -> None:
        super().__init__(parent)
        self._players = players
        self._unread: News | None = None
        self._identity_in_use = False
        players.events.set_aside.connect(self._on_set_aside)

    def take(self, refusal: Refusal) -> bool:
        """True for a refusal that is shown here, because it must stay until it is answered."""
        if refusal.code == TableWhy.HAND_OVER_FAILED.code:
            self._unread = recovery.hand_over_failed(refusal, language())
        elif refusal.code == TableWhy.IDENTITY_IN_USE.code:
            self._identity_in_use = True
        else:
            return False
        self.changed.emit()
        return True

    def latest(self) -> Bulletin | None:
        item = self._latest()
        return bulletin_of(item, self._choose) if item else None

    def _latest(self) -> News | None:
        laptop = self._players.main
        # The laptop reports this for only a few seconds, but the offer stays until it has a seat.
        self._identity_in_use |= laptop.identity_in_use
        self._identity_in_use &= laptop.table is None
        if self._identity_in_use:
            return recovery.identity_in_use(language())
        if conflict := laptop.conflict:
            table = laptop.table or laptop.unfinished()
            other = table.member(conflict.other) if table else None
            return recovery.conflict(conflict, other, language())
        if not laptop.table:
            self._unread = None
        elif laptop.handing_over_to and (heir := laptop.table.member(laptop.handing_over_to)):
            self._unread = None
            return recovery.handing_over(heir, language())
        return self._unread

    def _on_set_aside(self) -> None:
        self._unread = recovery.set_aside(language())

    def _choose(self, choice: TableChoice) -> None:
        if choice.action is LocalAction.NEW_IDENTITY:
            self.new_identity_wanted.emit()
            return
        if choice.action is LocalAction.DISMISS:
            self._unread = None
        else:
            # The other copy may have gone since the banner was drawn, which settles it too.
            with suppress(Refused):
                self._players.main.settle_conflict(keep_ours=choice.action is LocalAction.KEEP_OURS)
        self.changed.emit()
