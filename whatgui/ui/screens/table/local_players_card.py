"""The card on which players are added to this laptop, and taken off it."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from PySide6.QtWidgets import QWidget

from whatgui.rules.refusal import Refused
from whatgui.table.local_players import LocalPlayers
from whatgui.table.protocol.limits import MAX_NAME
from whatgui.ui.kit.buttons import Button, Kind
from whatgui.ui.kit.field import TextField
from whatgui.ui.kit.icons import Icon
from whatgui.ui.kit.labels import Notice
from whatgui.ui.kit.layout import centred, column, row
from whatgui.ui.kit.overlay import Overlay
from whatgui.ui.kit.scrolling import ScrollList
from whatgui.ui.kit.seat import Player, Seat
from whatgui.ui.kit.stage import Stage
from whatgui.ui.kit.text import isolate
from whatgui.ui.refusals import explain

_ROW = 70
_LINES = 3


class _Entry(NamedTuple):
    """What one row shows. A row without a `label` has no button."""

    player: Player
    label: str = ""
    icon: Icon = Icon.CROSS


class _PlayerRow(Stage):
    """A player, and the button that adds or removes them."""

    def __init__(self, entry: _Entry, action: Callable[[], object]) -> None:
        super().__init__()
        self._seat = Seat(self)
        self._seat.show_player(entry.player)
        self._button = Button(entry.label, self, Kind.QUIET, entry.icon, icon_only=True)
        self._button.setVisible(bool(entry.label))
        self._button.clicked.connect(lambda: action())

    def arrange(self) -> None:
        seat, button, _ = row(self.area, [None, 54, 10], gap=0)
        self.place(self._seat, seat)
        self.place(self._button, centred(button.center(), 54, 54))


class _NameAndList(Stage):
    """The card's body."""

    def __init__(self) -> None:
        super().__init__()
        self.name = TextField(
            self.tr("The next player’s name"), self, placeholder=self.tr("Who else is playing?")
        )
        self.name.setMaxLength(4 * MAX_NAME)
        self.add = Button(self.tr("Add"), self, Kind.QUIET, Icon.PLUS)
        self.list = ScrollList(self, row_height=_ROW, gap=0, columns=2)
        self.notice = Notice(self)

    def arrange(self) -> None:
        entry, notice, players = column(self.area, [62, 44, None], gap=0)
        name, add = row(entry, [None, 190], gap=4)
        self.place(self.name, name)
        self.place(self.add, add)
        self.place(self.notice, notice)
        self.place(self.list, players)


class LocalPlayersCard(Overlay):
    """It stays open after each name, so that a whole group can be typed in."""

    def __init__(self, over: QWidget, players: LocalPlayers) -> None:
        super().__init__(
            over,
            self.tr("Who plays on this laptop?"),
            self.tr("You pass it round, and each of you sees only your own secrets."),
            width=820,
        )
        self._players = players
        self._earlier = players.earlier_players()
        self._rows: dict[_Entry, _PlayerRow] = {}
        self._form = form = _NameAndList()
        self.set_body(form, 62 + 44 + _LINES * _ROW + 6)
        self.buttons.append(done := Button(self.tr("Done"), self))
        done.clicked.connect(self._on_done)
        form.name.returnPressed.connect(self._on_return)
        form.name.textEdited.connect(lambda: form.notice.say(""))
        form.add.clicked.connect(self._add_typed)
        self.follow()

    def follow(self) -> None:
        wanted = dict([*self._present(), *self._absent()])
        if list(wanted) != list(self._rows):
            if self._form.list.isAncestorOf(self.focusWidget() or self):
                self._form.name.setFocus()
            self._rows = {
                entry: self._rows.get(entry) or _PlayerRow(entry, action)
                for entry, action in wanted.items()
            }
            self._form.list.set_rows(list(self._rows.values()))

    def say(self, text: str) -> None:
        self._form.notice.say(text)

    def _present(self) -> list[tuple[_Entry, Callable[[], object]]]:
        players, rows = self._players, []
        for session in players.sessions:
            if guest := session.guest:
                player = Player(guest.me.name, guest.me.colour, note=self.tr("At the table"))
            elif session is not players.owner:
                player = Player(session.name, session.colour, note=self.tr("Knocking…"))
            else:
                continue
            stays = session in (players.owner, players.main)
            label = "" if stays else self.tr("Take {name} off").format(name=isolate(player.name))
            rows.append((_Entry(player, label), partial(self._remove, session.key)))
        return list(rows)

    def _absent(self) -> list[tuple[_Entry, Callable[[], object]]]:
        return [
            (
                _Entry(
                    Player(each.name, each.colour or 0, note=self.tr("Played here before")),
                    self.tr("Add {name} again").format(name=isolate(each.name)),
                    Icon.PLUS,
                ),
                partial(self._add, each.name),
            )
            for each in self._earlier
        ]

    def _on_return(self) -> None:
        if self._form.name.text().strip():
            self._add_typed()
        else:
            self.buttons[0].setFocus()

    def _on_done(self) -> None:
        """A name that was typed is added too, and the card stays open if it cannot be."""
        typed = self._form.name.text()
        if not typed.strip() or self._add(typed):
            self.finish()

    def _add_typed(self) -> None:
        if self._add(self._form.name.text()):
            self._form.name.clear()
        self._form.name.setFocus()

    def _add(self, name: str) -> bool:
        try:
            self._players.add(name)
        except Refused as refused:
            self.say(explain(refused))
            return False
        self._reload()
        return True

    def _remove(self, key: str) -> None:
        self._players.remove(key)
        self._reload()

    def _reload(self) -> None:
        self.say("")
        self._earlier = self._players.earlier_players()
        self.follow()
