"""Chooses the one piece of news that the banner shows, and carries out its buttons."""

from dataclasses import replace
from functools import partial

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from whatgui.presenter import news
from whatgui.presenter.choices import LocalAction, TableChoice
from whatgui.presenter.news import News
from whatgui.rules.refusal import Refused
from whatgui.table.protocol import requests
from whatgui.table.protocol.refusals import Refusal
from whatgui.table.protocol.snapshot import Member, Table
from whatgui.table.session import SeatSession
from whatgui.ui.app_context import AppContext
from whatgui.ui.bulletins import bulletin_of
from whatgui.ui.kit.banner import Bulletin
from whatgui.ui.kit.patience import Patience
from whatgui.ui.refusals import explain
from whatgui.ui.screens.table.address_card import AddressCard
from whatgui.ui.screens.table.arrivals import Arrivals
from whatgui.ui.screens.table.nudging import Nudging
from whatgui.ui.screens.table.pass_round import PassRound
from whatgui.ui.screens.table.people_menu import PeopleMenu
from whatgui.ui.screens.table.timed_news import TimedNews
from whatgui.ui.translation import language

LOST_SECONDS = 3.0
"""How long the host is silent before a take-over is offered. Most silences end sooner."""
GATHERING_SECONDS = 10.0
"""How long a take-over waits for players. Even on a slow link they have arrived by then."""


class NewsFeed(QObject):
    """Ranks the table's news, and remembers what the player has dismissed."""

    changed = Signal()
    refused = Signal(str)

    def __init__(
        self,
        context: AppContext,
        guest: SeatSession,
        left: Table | None,
        people: PeopleMenu,
        pass_round: PassRound,
        nudging: Nudging,
        page: QWidget,
    ) -> None:
        super().__init__(page)
        self._laptop = context.players.main
        self._port = context.port
        self._guest = guest
        self._people = people
        self._pass_round = pass_round
        self._nudging = nudging
        self._players = context.players
        self._page = page
        self._address_card: AddressCard | None = None
        self._dismissed_absences: set[tuple[str, bool]] = set()
        """(id, gone), so that the host is asked again if somebody who was away then leaves."""
        self._dismissed_warning: object = None
        self._arrivals = Arrivals(guest)
        self._timed_news = TimedNews(self._laptop, guest, left, self)
        self._timed_news.expired.connect(self.changed)
        self._silence = Patience(self, LOST_SECONDS)
        self._gathering = Patience(self, GATHERING_SECONDS)
        self._silence.ran_out.connect(self.changed)
        self._gathering.ran_out.connect(self.changed)

    def latest(self, *, lobby_in_sight: bool) -> Bulletin | None:
        """The lobby shows knocks and absences itself, so the banner does not repeat them."""
        table, is_host = self._guest.table, self._laptop.is_host
        self._dismissed_absences &= {(each.id, each.gone) for each in table.members if each.away}
        self._arrivals.follow()
        item = self._lost_link()
        if not item and is_host and not lobby_in_sight:
            item = self._knock() or self._arrivals.news() or self._absence()
        holder, waiting = self._pass_round.news(), self._nudging.news()
        item = (
            item
            or news.pause(table, language(), is_host=is_host)
            or (holder if holder and holder.choices else None)
            or self._timed_news.latest()
            or self._warning()
            or waiting
            or holder
        )
        return bulletin_of(item, partial(self._choose, item)) if item else None

    def _lost_link(self) -> News | None:
        guest, progress = self._guest, self._laptop.take_over_progress
        lost = not guest.connected and not self._laptop.is_host
        long_lost = self._silence.is_over(lost)
        overdue = self._gathering.is_over(progress and progress.claimant)
        if self._address_card and (progress or not lost):
            self._address_card.finish()
        if not lost:
            return None
        if not progress:
            if long_lost:
                return news.host_is_silent(guest.table, guest.me, language())
            return news.reconnecting(language())
        if progress.claimant != self._laptop.key:
            return news.moving_to_claimant(guest.table, progress, language())
        item = news.gathering(progress, language(), overdue=overdue)
        address = news.own_address(self._laptop.addresses, language())
        lines = (address, item.detail, self._firewall_steps() if item.detail else "")
        return replace(item, detail="\n".join(filter(None, lines)))

    def _firewall_steps(self) -> str:
        from whatgui.ui.screens.doctor.steps import firewall_steps

        return firewall_steps(self._port)

    def _knock(self) -> News | None:
        visitor = next((each for each in self._guest.door if each.knocking), None)
        return news.knock(visitor, language(), self._guest.table.members) if visitor else None

    def _absence(self) -> News | None:
        for member in self._guest.table.seated:
            dismissed = (member.id, member.gone) in self._dismissed_absences
            if not dismissed and (item := news.absence(self._guest, member, language())):
                return item
        return None

    @property
    def _problem(self) -> Refusal | None:
        return next(filter(None, (each.warning for each in self._players.sessions)), None)

    def _warning(self) -> News | None:
        problem = self._problem
        if not problem or problem == self._dismissed_warning:
            return None
        return news.warning(problem, language())

    def _choose(self, item: News, choice: TableChoice) -> None:
        match choice.action, item.about:
            case LocalAction.DISMISS, _:
                self._dismiss(item)
            case ((LocalAction.TAKE_OVER | LocalAction.TAKE_OVER_NOW) as action, _):
                self._take_over(insist=action is LocalAction.TAKE_OVER_NOW)
            case LocalAction.TYPE_ADDRESS, _:
                self._ask_for_address()
            case LocalAction.NUDGE | requests.Hurry(), _:
                self._nudging.carry_out(choice)
            case LocalAction.PUT_DOWN, _:
                self._pass_round.put_down()
            case _, Member() as member:
                self._people.carry_out(choice, member)
            case request, _:
                assert not isinstance(request, LocalAction)
                self._guest.request(request)

    def _dismiss(self, item: News) -> None:
        if not isinstance(member := item.about, Member):
            self._dismissed_warning = self._problem
        elif member.away and member in self._guest.table.seated:
            self._dismissed_absences.add((member.id, member.gone))
        else:
            self._arrivals.dismiss(member)
        self.changed.emit()

    def _ask_for_address(self) -> None:
        if not self._address_card:
            self._address_card = AddressCard(self._page, self._players)
            self._address_card.closed.connect(self._forget_address_card)
            self._address_card.open()

    def _forget_address_card(self) -> None:
        self._address_card = None

    def _take_over(self, *, insist: bool) -> None:
        try:
            self._laptop.take_over(insist=insist)
        except Refused as refused:
            self.refused.emit(explain(refused))
