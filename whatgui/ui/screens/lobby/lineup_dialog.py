"""Picking who plays, when the table has more players than the game has seats."""

from functools import partial

from msgspec.structs import replace
from PySide6.QtCore import QCoreApplication
from PySide6.QtWidgets import QWidget

from whatgui.rules.catalog import games
from whatgui.table.protocol.snapshot import Member
from whatgui.ui.kit import theme
from whatgui.ui.kit.labels import Label
from whatgui.ui.kit.layout import column
from whatgui.ui.kit.players import paint_token
from whatgui.ui.kit.scrolling import ScrollList
from whatgui.ui.kit.stage import Stage
from whatgui.ui.screens.lobby.check_tile import CheckTile
from whatgui.ui.screens.lobby.dialog import LobbyDialog
from whatgui.ui.screens.lobby.plan_editor import PlanEditor
from whatgui.ui.translation import plural

_ROW = 68
_COLUMNS = 4


class _LineupBody(Stage):
    """A count of who is picked, over the list of players."""

    def __init__(self) -> None:
        super().__init__()
        self.count = Label("", self, size=21, color=theme.INK)
        self.list = ScrollList(self, row_height=_ROW, gap=0, columns=_COLUMNS)

    def arrange(self) -> None:
        count, seats = column(self.area, [32, None])
        self.place(self.count, count)
        self.place(self.list, seats)


class LineupDialog(LobbyDialog):
    """Lets the host tick who plays. The others are benched for this game."""

    def __init__(self, over: QWidget, editor: PlanEditor) -> None:
        super().__init__(over, QCoreApplication.translate("Lobby", "Who plays?"), width=1080)
        self.seats: dict[str, CheckTile] = {}
        self._editor = editor
        self._most = games()[editor.plan.game].players[-1]
        self._people = _LineupBody()
        self.add_button(self.tr("Done"))
        if len(editor.playing) > self._most:
            # A first suggestion: people before bots, and those who are here before the rest.
            by_priority = sorted(editor.playing, key=lambda each: (each.away, bool(each.bot)))
            spare = tuple(member.id for member in by_priority[self._most :])
            editor.change(replace(editor.plan, benched=editor.plan.benched + spare))
        self.show_table()

    def show_table(self) -> None:
        members = self._editor.guest.table.members
        players = [member for member in members if not (member.watcher or member.gone)]
        playing = self._editor.playing
        self.seats = {member.id: self._seat(member, member in playing) for member in players}
        if (rows := list(self.seats.values())) != self._people.list.rows:
            self._people.list.set_rows(rows)
            self.set_body(self._people, 48 + _ROW * -(-len(rows) // _COLUMNS))
            self._people.show()
            self.arrange()
        count = plural(
            "Lobby",
            "%n picked for {most} seats. The others keep their places.",
            "%n picked for {most} seats. The others keep their places.",
            len(playing),
        )
        self._people.count.setText(count.format(most=self._most))
        self._people.count.set_color(theme.RED_INK if len(playing) > self._most else theme.INK)

    def _seat(self, member: Member, plays: bool) -> CheckTile:
        if not (seat := self.seats.get(member.id)):
            seat = CheckTile(member.name, partial(paint_token, look=member.colour))
            seat.clicked.connect(partial(self._toggle, member.id))
        bot = self.tr("Bot") if member.bot else ""
        seat.setAccessibleDescription(self.tr("Away") if member.away else bot)
        seat.setChecked(plays)
        seat.update()
        return seat

    def _toggle(self, id: str, _checked: bool = False) -> None:
        plan = self._editor.plan
        benched = tuple(each for each in self.seats if (each in plan.benched) != (each == id))
        self._editor.change(replace(plan, benched=benched))
        self.show_table()
