"""What the host can do about one player, bot or watcher."""

from PySide6.QtCore import QCoreApplication
from PySide6.QtWidgets import QWidget

from whatgui.presenter.plan import level_names
from whatgui.table.protocol import requests
from whatgui.table.protocol.snapshot import Member
from whatgui.table.session import SeatSession
from whatgui.ui.kit.buttons import Kind
from whatgui.ui.kit.controls import Choice
from whatgui.ui.screens.lobby.dialog import LobbyDialog
from whatgui.ui.translation import language


class MemberDialog(LobbyDialog):
    """Removes somebody, strikes out their name, or sets a bot's level."""

    def __init__(self, over: QWidget, guest: SeatSession, member: Member) -> None:
        super().__init__(over, member.name, self._about(member), width=600 if member.bot else 780)
        self._guest, self._id = guest, member.id
        self.add_button(self.tr("Done"))
        if member.bot:
            levels = level_names(language())
            self.level = Choice(self.tr("How well it plays"), list(levels.values()))
            self.level.set_index(list(levels).index(member.bot))
            self.level.chosen.connect(self._set_level)
            self.set_body(self.level, 54)
        else:
            strike = requests.StrikeName(member.id)
            self.add_button(
                self.tr("Strike out the name"), lambda: guest.request(strike), Kind.QUIET
            )
        remove = requests.Remove(member.id)
        self.add_button(self.tr("Remove"), lambda: guest.request(remove), Kind.DANGER)

    def show_table(self) -> None:
        if not self._guest.table.member(self._id):
            self.finish()

    @staticmethod
    def _about(member: Member) -> str:
        if member.bot:
            return QCoreApplication.translate("Lobby", "How well should this bot play?")
        return QCoreApplication.translate(
            "Lobby",
            "Striking out a name puts a number in its place.\nWhoever is removed can knock again.",
        )

    def _set_level(self, index: int) -> None:
        self._guest.request(requests.SetLevel(self._id, list(level_names(language()))[index]))
