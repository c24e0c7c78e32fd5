"""Asks before the player leaves the table or closes the window, if that would cost anything."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from whatgui.presenter import leaving
from whatgui.rules.refusal import Refused
from whatgui.table.local_players import LocalPlayers
from whatgui.table.protocol.snapshot import Member
from whatgui.table.session import SeatSession
from whatgui.ui.kit.buttons import Kind
from whatgui.ui.kit.overlay import Overlay
from whatgui.ui.refusals import explain
from whatgui.ui.screens.table.people_menu import PersonPicker
from whatgui.ui.translation import language


class LeavePrompt(QObject):
    """The card that confirms leaving, or lets a host pick who carries on."""

    refused = Signal(str)

    def __init__(self, players: LocalPlayers, guest: SeatSession, page: QWidget) -> None:
        super().__init__(page)
        self._players = players
        self._guest = guest
        self._page = page
        self._card: Overlay | None = None
        self._agreed = False
        self.close_after_hand_over = False

    def ask(self) -> None:
        """Leave for Home, asking first if that would cost anybody anything."""
        if self._needs_confirming:
            self._ask(closing=False)
        else:
            self._players.leave()

    def may_close(self) -> bool:
        if self._agreed:
            return True
        if self._players.main.handing_over_to:
            self.close_after_hand_over = True
            return False
        if self._needs_confirming:
            self._ask(closing=True)
            return False
        self._players.leave()
        return True

    def follow(self) -> None:
        # If the hand-over fails, the window stays open to say so.
        self.close_after_hand_over &= self._players.main.handing_over_to is not None

    @property
    def _is_host(self) -> bool:
        return self._players.main.is_host

    @property
    def _shared(self) -> bool:
        return len(self._players.seats) > 1

    @property
    def _needs_confirming(self) -> bool:
        return leaving.needs_confirming(self._guest, is_host=self._is_host, shared=self._shared)

    def _ask(self, *, closing: bool) -> None:
        if self._card:
            self._card.finish()
        guest = self._guest
        heirs = leaving.heirs(guest.table, [each.key for each in self._players.sessions])
        if self._is_host and heirs:
            text = leaving.hand_over_hint(guest.table, language())
            hand_over = partial(self._hand_over, closing)
            people = [(heir, "") for heir in heirs]
            card: Overlay = PersonPicker(
                self._page, self.tr("Who takes the table?"), text, people, hand_over
            )
            go, words = partial(self._go, closing, self._players.leave), self.tr("Close the table")
        elif closing:
            card = Overlay(self._page, self.tr("Close WhatGUI?"), self._cost(closing=True))
            # In mid-game, close without leaving, so that the seat is there at the next start.
            keep = guest.table.playing
            go = partial(self._go, True, None if keep else self._players.leave)
            words = self.tr("Close")
        else:
            card = Overlay(self._page, self.tr("Leave the table?"), self._cost(closing=False))
            go, words = partial(self._go, False, self._players.leave), self.tr("Leave")
        stay = card.add_button(self.tr("Stay"))
        card.add_button(words, go, Kind.DANGER)
        card.closed.connect(self._forget_card)
        self._card = card
        card.open()
        stay.setFocus()

    def _cost(self, *, closing: bool) -> str:
        return leaving.cost(
            self._guest.table,
            language(),
            is_host=self._is_host,
            closing=closing,
            shared=self._shared,
        )

    def _hand_over(self, closing: bool, heir: Member) -> None:
        try:
            self._players.leave(heir.id)
        except Refused as refused:
            self.refused.emit(explain(refused))
        else:
            self.close_after_hand_over = closing

    def _go(self, closing: bool, leave: Callable[[], None] | None) -> None:
        window = self._page.window()
        self._agreed = closing
        if leave:
            leave()
        if closing:
            window.close()

    def _forget_card(self) -> None:
        self._card = None
