"""News that needs no answer, and so leaves the banner by itself."""

from dataclasses import replace

from PySide6.QtCore import QObject, QTimer, Signal

from whatgui.presenter import news
from whatgui.presenter.news import News
from whatgui.table.protocol.snapshot import Table
from whatgui.table.session import SeatSession, Session
from whatgui.ui.translation import language

_SHOWN_MS = 6000


class TimedNews(QObject):
    """Notices a new host or a last round, and reports it for a few seconds."""

    expired = Signal()

    def __init__(
        self, laptop: Session, guest: SeatSession, left: Table | None, parent: QObject
    ) -> None:
        """`left` is the table as this laptop last knew it, if it is coming back to one."""
        super().__init__(parent)
        self._laptop = laptop
        self._guest = guest
        self._host = left.host if left and left.id == guest.table.id else guest.table.host
        self._next_round: News | None = None
        self._showing: News | None = None
        self._timer = QTimer(self, singleShot=True, interval=_SHOWN_MS)
        self._timer.timeout.connect(self._expire)

    def latest(self) -> News | None:
        table, you = self._guest.table, self._guest.me.id
        if table.host != self._host:
            self._host = table.host
            self._show(self._new_host())
        elif (next_round := news.next_round(table, you, language())) != self._next_round:
            self._next_round = next_round
            self._show(next_round)
        return self._showing

    def _new_host(self) -> News | None:
        table, you = self._guest.table, self._guest.me.id
        item = news.new_host(table, you, language())
        if item and table.host == you:
            return replace(item, detail=news.own_address(self._laptop.addresses, language()))
        return item

    def _show(self, item: News | None) -> None:
        self._showing = item
        self._timer.start()

    def _expire(self) -> None:
        self._showing = None
        self.expired.emit()
