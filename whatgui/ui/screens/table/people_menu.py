"""The host's say over who is at the table during a game."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QWidget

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

_ROW = 70
_MOST_LINES = 5


class PersonPicker(Overlay):
    """A card on which to pick one person."""

    def __init__(
        self,
        over: QWidget,
        title: str,
        text: str,
        people: Sequence[tuple[Member, str]],
        pick: Callable[[Member], object],
    ) -> None:
        """Each of the people comes with a note, such as "Watching"."""
        columns = min(len(people), 2 if len(people) <= 4 else 3 if len(people) <= 12 else 4)
        super().__init__(over, title, text, width=max(700, 66 + 262 * columns))
        self._pick = pick
        seats = []
        for member, note in people:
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
    def __init__(self, guest: SeatSession, page: QWidget) -> None:
        super().__init__(page)
        self._guest = guest
        self._page = page

    @property
    def others(self) -> list[Member]:
        """A leaver counts for as long as their seat needs filling."""
        return [
            member
            for member in self._guest.table.members
            if not member.bot
            and member.id != self._guest.me.id
            and not (member.gone and member.stand_in)
        ]

    def open(self) -> None:
        if not (people := [(member, self._note(member)) for member in self.others]):
            return
        card = PersonPicker(
            self._page,
            self.tr("Who is here"),
            self.tr("Pick somebody to seat, stand in for or remove."),
            people,
            self.offer,
        )
        card.add_button(self.tr("Close"), kind=Kind.QUIET)
        card.open()

    def offer(self, member: Member) -> None:
        deeds = [*self.stand_ins(member), *self.seatings(member)]
        if not member.gone:
            strike = partial(self._guest.request, requests.StrikeName(member.id))
            remove = partial(self._ask_to_remove, member)
            deeds.append(Deed(self.tr("Strike out the name"), strike, icon=Icon.PENCIL))
            deeds.append(Deed(self.tr("Remove from the table"), remove, icon=Icon.LEAVE))
        back = Deed(self.tr("Back"), self.open, icon=Icon.LEFT)
        Menu(self._page, isolate(member.name), [back, *deeds], self._note(member)).open()

    def is_awaited(self, member: Member) -> bool:
        seated, view = self._guest.table.seated, self._guest.view
        return view is not None and any(seated[seat].id == member.id for seat in view.waiting_on)

    def stand_ins(self, member: Member) -> list[Deed]:
        deeds = []
        if self.is_awaited(member) and not member.stand_in:
            once = partial(self._guest.request, requests.StandIn(member.id))
            deeds.append(Deed(self.tr("Bot plays one move"), once, icon=Icon.BOT))
        if member.away and not member.stand_in and member in self._guest.table.seated:
            hold = partial(self._guest.request, requests.StandIn(member.id, until_back=True))
            text = self.tr("Bot plays on") if member.gone else self.tr("Bot plays until back")
            deeds.append(Deed(text, hold, Kind.GOLD, Icon.BOT))
        return deeds

    def seatings(self, member: Member) -> list[Deed]:
        table, game = self._guest.table, self._guest.game
        match = table.match
        if not (match and table.playing) or member.id in (*match.seats, *match.joining):
            return []
        deeds = []
        if game.admit and len(match.seats) + len(match.joining) + 1 in game.players:
            seat = partial(self._guest.request, requests.GiveSeat(member.id))
            deeds.append(Deed(self.tr("Seat next round"), seat, Kind.GOLD, Icon.PLUS))
        if any(each.bot for each in table.seated):
            swap = partial(self._choose_bot, member)
            kind = Kind.QUIET if deeds else Kind.GOLD
            deeds.append(Deed(self.tr("Replace a bot"), swap, kind, Icon.BOT))
        return deeds

    def _note(self, member: Member) -> str:
        match = self._guest.table.match
        if member.gone:
            return self.tr("Has left")
        if match and member.id in match.joining:
            return self.tr("Joins next round")
        if member.watcher:
            return self.tr("Watching")
        return self.tr("Playing") if match and member.id in match.seats else self.tr("Sitting out")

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
