"""Asks for a table's address, when the host is lost and nobody can be found by searching."""

from PySide6.QtWidgets import QWidget

from whatgui.net.address import parse_address
from whatgui.rules.refusal import Refused
from whatgui.table.local_players import LocalPlayers
from whatgui.ui.kit.buttons import Button, Kind
from whatgui.ui.kit.field import TextField
from whatgui.ui.kit.labels import Notice
from whatgui.ui.kit.layout import column
from whatgui.ui.kit.overlay import Overlay
from whatgui.ui.kit.patience import Patience
from whatgui.ui.kit.stage import Stage
from whatgui.ui.refusals import explain

ANSWER_SECONDS = 10.0


class _AddressForm(Stage):
    """The field, over a line for what became of it."""

    def __init__(self) -> None:
        super().__init__()
        self.field = TextField(self.tr("The table’s address"), self, placeholder="192.168.1.20")
        self.notice = Notice(self)

    def arrange(self) -> None:
        field, notice = column(self.area, [62, None], gap=2)
        self.place(self.field, field)
        self.place(self.notice, notice)


class AddressCard(Overlay):
    """It stays open until a table answers, so that a typing mistake can be put right."""

    def __init__(self, over: QWidget, players: LocalPlayers) -> None:
        super().__init__(
            over,
            self.tr("Where is the table now?"),
            self.tr("The laptop that carries on shows its address in its banner, and in its menu."),
            width=720,
        )
        self._players = players
        self._called: object = None
        self._answer = Patience(self, ANSWER_SECONDS)
        self._answer.ran_out.connect(self._on_silence)
        self._form = _AddressForm()
        self._form.field.returnPressed.connect(self._call)
        self.set_body(self._form, 116)
        self.add_button(self.tr("Cancel"), kind=Kind.QUIET)
        self.buttons.append(connect := Button(self.tr("Connect"), self))
        connect.clicked.connect(self._call)

    def _call(self) -> None:
        try:
            self._called = address = parse_address(self._form.field.text())
        except Refused as refused:
            self._form.notice.say(explain(refused))
            return
        for session in self._players.sessions:
            session.ask(address)
        self._answer.is_over(None)  # Start the wait again, even for the same address.
        self._answer.is_over(address)
        self._form.notice.say(self.tr("Calling…"), good=True)

    def _on_silence(self) -> None:
        text = self.tr("No table answered at {address}. Check it against the host’s screen.")
        self._form.notice.say(text.format(address=self._called))
