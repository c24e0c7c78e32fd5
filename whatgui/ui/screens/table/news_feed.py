"""The one piece of news that the banner shows: whichever matters most."""

from functools import partial

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from whatgui.rules.refusal import Refused
from whatgui.table.protocol import requests
from whatgui.table.protocol.snapshot import Table
from whatgui.table.session import SeatSession
from whatgui.ui.app_context import AppContext
from whatgui.ui.kit.banner import Bulletin, Deed
from whatgui.ui.kit.buttons import Kind
from whatgui.ui.kit.icons import Icon
from whatgui.ui.kit.patience import Patience
from whatgui.ui.kit.text import isolate
from whatgui.ui.refusals import explain
from whatgui.ui.screens.table.passing_news import PassingNews
from whatgui.ui.screens.table.people_menu import PeopleMenu

LOST_SECONDS = 3.0
"""Before a take-over is offered: most silences end sooner."""
GATHERING_SECONDS = 6.0
"""Whoever can reach this laptop has by then."""


class NewsFeed(QObject):
    changed = Signal()
    refused = Signal(str)

    def __init__(
        self,
        context: AppContext,
        guest: SeatSession,
        left: Table | None,
        people: PeopleMenu,
        page: QWidget,
    ) -> None:
        super().__init__(page)
        self._laptop = context.laptop
        self._port = context.port
        self._guest = guest
        self._people = people
        self._waiting_for: set[tuple[str, bool]] = set()
        """Who is away, and whether for good, where the host has chosen to wait."""
        self._latecomers: set[str] = set()
        self._heeded: object = None
        self._passing_news = PassingNews(guest, left, self)
        self._passing_news.passed.connect(self.changed)
        self._silence = Patience(self, LOST_SECONDS)
        self._gathering = Patience(self, GATHERING_SECONDS)
        self._silence.ran_out.connect(self.changed)
        self._gathering.ran_out.connect(self.changed)

    def latest(self, *, door_in_sight: bool) -> Bulletin | None:
        absent = {(member.id, member.gone) for member in self._guest.table.members if member.away}
        self._waiting_for &= absent
        news = self._lost_link()
        if not news and self._laptop.is_host and not door_in_sight:
            news = self._knock() or self._latecomer() or self._absence()
        return news or self._pause() or self._passing_news.latest() or self._warning()

    def _lost_link(self) -> Bulletin | None:
        guest, take_over_progress = self._guest, self._laptop.take_over_progress
        lost = not guest.connected and not self._laptop.is_host
        long_lost = self._silence.is_over(lost)
        in_vain = self._gathering.is_over(take_over_progress and take_over_progress.claimant)
        if not lost:
            return None
        carry_on = Deed(self.tr("Carry on from this laptop"), self._take_over, Kind.GOLD)
        if not take_over_progress:
            if not (long_lost and guest.me.is_player):
                return Bulletin(self.tr("Lost touch with the table. Reconnecting…"), Icon.WIFI)
            detail = self.tr(
                "Wait, and you go back to your seat when it returns. If it is gone for good, "
                "one player carries on and the rest follow. This round then starts again."
            )
            silent = self.tr("The host’s laptop is silent")
            return Bulletin(silent, Icon.WIFI, (carry_on,), detail if guest.table.playing else "")
        count = {"here": take_over_progress.here, "needed": take_over_progress.needed}
        if take_over_progress.claimant != self._laptop.key:
            claimant = guest.table.member(take_over_progress.claimant)
            text = self.tr("Moving to {name}’s laptop: {here} of {needed} so far")
            name = isolate(claimant.name if claimant else "")
            return Bulletin(text.format(name=name, **count), Icon.WIFI)
        text = self.tr("Gathering the players: {here} of {needed} so far").format(**count)
        if not in_vain:
            return Bulletin(text, Icon.WIFI)
        insist = Deed(self.tr("Go on without the rest"), partial(self._take_over, insist=True))
        return Bulletin(
            text, Icon.WIFI, (insist,), self._advice() if take_over_progress.here == 1 else ""
        )

    def _advice(self) -> str:
        from whatgui.ui.screens.doctor.steps import firewall_steps

        why = self.tr(
            "Nobody has arrived. If their game is still going, check this laptop’s Wi-Fi. "
            "If not, its firewall may be in the way, and another player can try."
        )
        return f"{why}\n{firewall_steps(self._port)}"

    def _knock(self) -> Bulletin | None:
        visitor = next((each for each in self._guest.door if each.knocking), None)
        if not visitor:
            return None
        watching = visitor.wish == "watch"
        text = self.tr("{name} asks to watch") if watching else self.tr("{name} asks to play")
        away = partial(self._guest.request, requests.TurnAway(visitor.key))
        deeds = (
            Deed(self.tr("Let in"), partial(self._let_in, visitor.key, watching), Kind.GOLD),
            Deed(self.tr("Turn away"), away),
        )
        return Bulletin(text.format(name=isolate(visitor.name)), visitor.colour, deeds)

    def _latecomer(self) -> Bulletin | None:
        for member in self._guest.table.members:
            if member.id not in self._latecomers:
                continue
            if seatings := self._people.seatings(member):
                later = Deed(self.tr("Not now"), partial(self._leave_watching, member.id))
                text = self.tr("{name} has no seat yet").format(name=isolate(member.name))
                return Bulletin(text, member.colour, (*seatings, later))
            self._latecomers.discard(member.id)
        return None

    def _absence(self) -> Bulletin | None:
        for member in self._guest.table.seated:
            absent = member.away and not member.stand_in and self._people.is_awaited(member)
            if absent and (member.id, member.gone) not in self._waiting_for:
                wait = Deed(self.tr("Wait"), partial(self._wait_for, member.id, member.gone))
                text = self.tr("{name} has left") if member.gone else self.tr("{name} is away")
                deeds = (*self._people.stand_ins(member), wait)
                return Bulletin(text.format(name=isolate(member.name)), member.colour, deeds)
        return None

    def _pause(self) -> Bulletin | None:
        match = self._guest.table.match
        if not (match and match.paused and self._guest.table.playing):
            return None
        if not self._laptop.is_host:
            return Bulletin(self.tr("The host has paused the game"), Icon.PAUSE)
        go_on = Deed(
            self.tr("Play on"), partial(self._guest.request, requests.Pause(False)), Kind.GOLD
        )
        return Bulletin(self.tr("The game is paused"), Icon.PAUSE, (go_on,))

    def _warning(self) -> Bulletin | None:
        warning = self._laptop.warning
        if not warning or warning == self._heeded:
            return None
        return Bulletin(explain(warning), Icon.WARNING, (Deed(self.tr("OK"), self._heed),))

    def _take_over(self, *, insist: bool = False) -> None:
        try:
            self._laptop.take_over(insist=insist)
        except Refused as refused:
            self.refused.emit(explain(refused))

    def _let_in(self, key: str, watching: bool) -> None:
        if self._guest.table.match and not watching:
            self._latecomers.add(key)
        self._guest.request(requests.LetIn(key))

    def _leave_watching(self, member: str) -> None:
        self._latecomers.discard(member)
        self.changed.emit()

    def _wait_for(self, member: str, gone: bool) -> None:
        self._waiting_for.add((member, gone))
        self.changed.emit()

    def _heed(self) -> None:
        self._heeded = self._laptop.warning
        self.changed.emit()
