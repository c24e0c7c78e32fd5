"""Passing one laptop round. `presenter.passing` has the rules; this keeps their state."""

from collections.abc import Callable
from typing import Any

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QClipboard, QGuiApplication
from PySide6.QtWidgets import QWidget

from whatgui.presenter import passing, passing_text, people
from whatgui.presenter.model import Scene
from whatgui.presenter.news import News
from whatgui.presenter.passing import Holder, Mode, Moment
from whatgui.rules.contract import BaseSignal
from whatgui.table.local_players import LocalPlayers
from whatgui.table.protocol.snapshot import Member
from whatgui.table.session import SeatSession
from whatgui.ui.kit.buttons import Kind
from whatgui.ui.screens.table.people_menu import PersonPicker
from whatgui.ui.screens.table.viewpoint import Curtained, Viewpoint
from whatgui.ui.translation import language


class PassRound(QObject):
    """Chooses whose view the window shows. With one player on the laptop, it is always theirs."""

    changed = Signal()
    """The player asked for another view, though the table has not changed."""
    holder_changed = Signal()

    def __init__(self, players: LocalPlayers, main: SeatSession, page: QWidget) -> None:
        super().__init__(page)
        self._players = players
        self._main = main
        self._page = page
        self._holder = Holder()
        self._moment: Moment | None = None
        self._public_views: tuple[Any, Any] = (None, None)
        """The one before the latest move, and the present one."""
        self._copied: set[QClipboard.Mode] = set()
        QGuiApplication.clipboard().changed.connect(self._on_copied)

    @property
    def is_shared(self) -> bool:
        """Whether a game is on in which several of this laptop's players have a seat."""
        return self._moment is not None

    @property
    def acting(self) -> SeatSession:
        """The player in whose name a reaction or a nudge is sent."""
        seats = self._local_seats()
        seat = self._holder.seat if self.is_shared else next(iter(seats), None)
        return self._guest_at(seat) or self._main

    def follow(self) -> Viewpoint | Curtained:
        seats, newest = self._local_seats(), self._newest()
        match = newest.table.match
        if len(seats) < 2:
            self._stop_passing()
            return self._own(self.acting)
        if not match or newest.view is None or self._main.keepsake:
            self._stop_passing()
            return Viewpoint(self._main, self._main.table, None, None, public=True)
        before = self._moment
        self._moment = Moment.of(match.game, match.id, newest.view, seats, held=match.held)
        self._set_holder(passing.advance(self._holder, before, self._moment))
        self._note_public_view(newest)
        return self._viewpoint(newest)

    def news(self) -> News | None:
        if not self._moment:
            return None
        seated = self._newest().table.seated
        return passing_text.holder_news(self._holder, self._moment, seated, language())

    def lift_curtain(self) -> None:
        self._choose(passing.lift_curtain(self._holder))

    def put_down(self) -> None:
        if self._moment:
            self._choose(passing.put_down(self._holder, self._moment))

    def ask_who_takes_it(self) -> None:
        if not (moment := self._moment):
            return
        seated = self._newest().table.seated
        card = PersonPicker(
            self._page,
            self.tr("Who takes the laptop?"),
            self.tr("Anybody here can take it, to look at their own secrets."),
            [
                (seated[seat], self.tr("Their move") if seat in moment.awaited else "")
                for seat in moment.seats
            ],
            self._pass_to,
        )
        card.add_button(self.tr("Cancel"), kind=Kind.QUIET)
        if self._holder.by_choice:
            card.add_button(self.tr("Put it down"), self.put_down, Kind.QUIET)
        card.open()

    def send_signal(self, signal: BaseSignal, scene: Scene[Any]) -> None:
        """Send it from the public screen, first asking whose it is if that matters."""
        senders = passing.passing_rules(scene.match.game).senders
        if not senders:
            return
        seats, question = senders(signal, scene, language())

        def send(player: Member) -> None:
            if guest := self._guest_at(scene.players.index(player)):
                guest.play(signal)

        if question:
            entries = [(scene.players[seat], "") for seat in seats]
            card = PersonPicker(
                self._page, question, self.tr("Choose only yourself."), entries, send
            )
            card.add_button(self.tr("Cancel"), kind=Kind.QUIET)
            card.open()
        elif seats:
            send(scene.players[seats[0]])

    def choose_author(self, then: Callable[[SeatSession], None]) -> None:
        """In the lobby: ask which of this laptop's players is slipping a question in."""
        authors = {each.me.id: each for each in self._players.seats if not each.me.watcher}
        if len(authors) < 2:
            then(next(iter(authors.values()), self._main))
            return

        def chosen(author: Member) -> None:
            if not self._main.table.match:  # The host may have started meanwhile.
                then(authors[author.id])

        card = PersonPicker(
            self._page,
            self.tr("Whose question is it?"),
            self.tr("Everybody else, look away."),
            [(each.me, "") for each in authors.values()],
            chosen,
        )
        card.add_button(self.tr("Cancel"), kind=Kind.QUIET)
        card.open()

    def _viewpoint(self, newest: SeatSession) -> Viewpoint | Curtained:
        mode, seat = self._holder.mode, self._holder.seat
        guest = self._guest_at(seat)
        if seat is not None and (mode is Mode.CURTAIN or not guest):
            player = newest.table.seated[seat]
            return Curtained(passing_text.curtain(player, language()), player.colour)
        if guest and mode is Mode.PRIVATE:
            return self._own(guest)
        earlier, view = self._public_views
        if view is None:
            return Curtained(passing_text.waiting_curtain(people.awaited(newest), language()), None)
        if earlier and passing.passing_rules(newest.game.id).screen_needs_secrets(earlier):
            earlier = None
        is_host = guest is self._main and self._players.main.is_host
        sides = self._side_views(newest) if guest else {}
        return Viewpoint(guest or newest, newest.table, view, seat, is_host, True, earlier, sides)

    def _side_views(self, newest: SeatSession) -> dict[int, Any]:
        if not passing.passing_rules(newest.game.id).senders:
            return {}
        guests = self._in_this_game()
        return {g.seat: g.side_view for g in guests if g.seat is not None and g.side_view}

    def _own(self, guest: SeatSession) -> Viewpoint:
        return Viewpoint.own(guest, is_host=guest is self._main and self._players.main.is_host)

    def _local_seats(self) -> list[int]:
        match, keys = self._main.table.match, {each.key for each in self._players.sessions}
        return [seat for seat, id in enumerate(match.seats if match else ()) if id in keys]

    def _guest_at(self, seat: int | None) -> SeatSession | None:
        guests = self._in_this_game() if seat is not None else ()
        return next((guest for guest in guests if guest.seat == seat), None)

    def _in_this_game(self) -> list[SeatSession]:
        match = self._main.table.match
        return [
            guest
            for guest in self._players.seats
            if match and guest.table.match and guest.table.match.id == match.id
        ]

    def _newest(self) -> SeatSession:
        """Each player hears of a move on a connection of their own, so some are a moment behind."""

        def progress(guest: SeatSession) -> tuple[bool, int, int, int]:
            match = guest.table.match
            assert match
            return guest.view is not None, guest.table.epoch, len(match.seats), match.moves

        return max(self._in_this_game(), key=progress, default=self._main)

    def _note_public_view(self, newest: SeatSession) -> None:
        without_secrets = passing.passing_rules(newest.game.id).without_secrets
        view = without_secrets(newest.view) if without_secrets else self._main.public_view
        if view != (present := self._public_views[1]):
            self._public_views = (present, view)

    def _pass_to(self, player: Member) -> None:
        match = self._main.table.match
        if self._moment and match and player.id in match.seats:
            self._choose(passing.pass_to(match.seats.index(player.id)))

    def _choose(self, holder: Holder) -> None:
        # The latest move was animated when it was made, and a new screen must not repeat it.
        self._public_views = (None, self._public_views[1])
        self._set_holder(holder)
        self.changed.emit()

    def _stop_passing(self) -> None:
        self._moment, self._public_views = None, (None, None)
        self._set_holder(Holder())

    def _set_holder(self, holder: Holder) -> None:
        if holder != self._holder:
            self._holder = holder
            self._clear_what_was_copied()
            self.holder_changed.emit()

    def _on_copied(self, mode: QClipboard.Mode) -> None:
        if self._holder.mode is Mode.PRIVATE and self._page.isActiveWindow():
            self._copied.add(mode)

    def _clear_what_was_copied(self) -> None:
        """The next player could paste an answer that was cut or, on Linux, merely selected."""
        for mode in tuple(self._copied):
            QGuiApplication.clipboard().clear(mode)
        self._copied.clear()
