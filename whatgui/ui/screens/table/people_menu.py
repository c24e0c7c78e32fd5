"""The host's cards for seating, standing in for and removing people during a game."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QWidget

from whatgui.presenter import people
from whatgui.presenter.choices import LocalAction, TableChoice
from whatgui.table.protocol import requests
from whatgui.table.protocol.snapshot import Member
from whatgui.table.session import SeatSession
from whatgui.ui.kit.banner import Deed
from whatgui.ui.kit.buttons import Kind
from whatgui.ui.kit.icons import Icon
from whatgui.ui.kit.menu import Menu
from whatgui.ui.kit.overlay import Overlay
from whatgui.ui.kit.scrolling import ScrollList
from whatgui.ui.kit.seat import Player, Seat
from whatgui.ui.kit.text import isolate
from whatgui.ui.translation import language

_ROW = 70
_MOST_LINES = 5
_ICONS: dict[type, Icon] = {requests.GiveSeat: Icon.PLUS, requests.Overrule: Icon.PERSON}


class PersonPicker(Overlay):
    """A card on which to pick one person."""

    def __init__(
        self,
        over: QWidget,
        title: str,
        text: str,
        entries: Sequence[tuple[Member, str]],
        pick: Callable[[Member], object],
    ) -> None:
        """Each person comes with a note, such as "Watching"."""
        columns = min(len(entries), 2 if len(entries) <= 4 else 3 if len(entries) <= 12 else 4)
        super().__init__(over, title, text, width=max(700, 66 + 262 * columns))
        self._pick = pick
        seats = []
        for member, note in entries:
            seats.append(seat := Seat())
            status = {"away": member.away, "stand_in": member.stand_in, "bot": bool(member.bot)}
            seat.show_player(Player(member.name, member.colour, None, note, target=True, **status))
            seat.clicked.connect(partial(self._choose, member))
        tray = ScrollList(row_height=_ROW, gap=0, columns=columns)
        self.set_body(tray, min(_MOST_LINES, -(-len(seats) // columns)) * _ROW + 6)
        tray.set_rows(seats)

    def _choose(self, member: Member) -> None:
        self.finish()
        self._pick(member)


class PeopleMenu(QObject):
    """Lists everybody else at the table, and offers what the host can do about each."""

    def __init__(self, guest: SeatSession, page: QWidget) -> None:
        super().__init__(page)
        self._guest = guest
        self._page = page

    def open(self) -> None:
        if not (entries := [(each, self._role(each)) for each in people.other_people(self._guest)]):
            return
        card = PersonPicker(
            self._page,
            self.tr("Who is here"),
            self.tr("Pick somebody to seat, stand in for or remove."),
            entries,
            self._open_for,
        )
        card.add_button(self.tr("Close"), kind=Kind.QUIET)
        card.open()

    def carry_out(self, choice: TableChoice, member: Member) -> None:
        if choice.action is LocalAction.REPLACE_BOT:
            self._choose_bot(member)
        elif isinstance(choice.action, requests.Overrule) and (match := self._guest.table.match):
            # The game may have moved on while the card was open, and the ruling still stands.
            self._guest.request(requests.Overrule(match.prompt, choice.action.ruling))
        elif not isinstance(choice.action, LocalAction):
            self._guest.request(choice.action)

    def _open_for(self, member: Member) -> None:
        deeds = [
            Deed(
                choice.label,
                partial(self.carry_out, choice, member),
                Kind.GOLD if choice.primary else Kind.QUIET,
                _ICONS.get(type(choice.action), Icon.BOT),
            )
            for choice in (
                *people.stand_in_choices(self._guest, member, language()),
                *people.ruling_choices(self._guest, member, language()),
                *people.seating_choices(self._guest, member, language()),
            )
        ]
        if not member.gone:
            strike = partial(self._guest.request, requests.StrikeName(member.id))
            remove = partial(self._ask_to_remove, member)
            deeds.append(Deed(self.tr("Strike out the name"), strike, icon=Icon.PENCIL))
            deeds.append(Deed(self.tr("Remove from the table"), remove, icon=Icon.LEAVE))
        back = Deed(self.tr("Back"), self.open, icon=Icon.LEFT)
        Menu(self._page, isolate(member.name), [back, *deeds], self._role(member)).open()

    def _role(self, member: Member) -> str:
        return people.role(self._guest.table, member, language())

    def _choose_bot(self, member: Member) -> None:
        def swap(bot: Member) -> None:
            self._guest.request(requests.GiveSeat(member.id, bot.id))

        bots = [(each, "") for each in self._guest.table.seated if each.bot]
        if len(bots) == 1:
            swap(bots[0][0])
        elif bots:
            text = self.tr("{name} takes its seat and its score.").format(name=isolate(member.name))
            card = PersonPicker(self._page, self.tr("Which bot?"), text, bots, swap)
            card.add_button(self.tr("Cancel"), kind=Kind.QUIET)
            card.open()

    def _ask_to_remove(self, member: Member) -> None:
        text = self.tr("{name} will have to knock to come back.").format(name=isolate(member.name))
        card = Overlay(self._page, self.tr("Remove from the table?"), text)
        card.add_button(self.tr("Cancel"))
        remove = partial(self._guest.request, requests.Remove(member.id))
        card.add_button(self.tr("Remove"), remove, Kind.DANGER)
        card.open()
