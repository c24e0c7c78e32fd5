"""What is worth a passing word, and wants no answer."""

from PySide6.QtCore import QObject, QTimer, Signal

from whatgui.table.protocol.snapshot import Table
from whatgui.table.session import SeatSession
from whatgui.ui.kit.banner import Bulletin
from whatgui.ui.kit.icons import Icon
from whatgui.ui.kit.text import isolate

_SHOWN_MS = 6000


class PassingNews(QObject):
    passed = Signal()

    def __init__(self, guest: SeatSession, left: Table | None, parent: QObject) -> None:
        """`left` is the table as this laptop last knew it, if it is coming back to one."""
        super().__init__(parent)
        self._guest = guest
        self._host = left.host if left and left.id == guest.table.id else guest.table.host
        self._outlook = ""
        self._news: Bulletin | None = None
        self._passing = QTimer(self, singleShot=True, interval=_SHOWN_MS)
        self._passing.timeout.connect(self._pass)

    def latest(self) -> Bulletin | None:
        if (host := self._guest.table.host) != self._host:
            self._host = host
            self._tell(self._new_host(), Icon.CROWN)
        elif (outlook := self._what_lies_ahead()) != self._outlook:
            self._outlook = outlook
            self._tell(outlook, Icon.FLAG)
        return self._news

    def _tell(self, text: str, icon: Icon) -> None:
        self._news = Bulletin(text, icon) if text else None
        self._passing.start()

    def _pass(self) -> None:
        self._news = None
        self.passed.emit()

    def _new_host(self) -> str:
        if self._host == self._guest.me.id:
            return self.tr("You are the host now.")
        host = self._guest.table.member(self._host)
        return self.tr("{name} is the host now.").format(name=isolate(host.name)) if host else ""

    def _what_lies_ahead(self) -> str:
        table = self._guest.table
        if not (table.match and table.playing):
            return ""
        if table.match.ending:
            return self.tr("The game ends after this round.")
        joining = self._guest.me.id in table.match.joining
        return self.tr("You play from the next round.") if joining else ""
