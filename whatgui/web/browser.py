"""One browser's conversation with the table, with no I/O."""

import logging
from hashlib import sha256
from typing import TYPE_CHECKING, Literal

from msgspec.structs import replace

from whatgui.presenter import page_shell
from whatgui.presenter.join_page import join_page, knocking_page
from whatgui.presenter.language import from_accept_language, preferred
from whatgui.presenter.page import (
    Form,
    Intent,
    Join,
    Leave,
    Objection,
    Page,
    SendNudge,
    SetLanguage,
)
from whatgui.presenter.refusals import explain
from whatgui.presenter.table_page import table_page
from whatgui.rules.contract import BaseAction
from whatgui.rules.refusal import Refused
from whatgui.table.laptop import Laptop
from whatgui.table.protocol import names
from whatgui.table.protocol.limits import COLOURS
from whatgui.table.protocol.messages import Malformed, Nudged, Reaction
from whatgui.table.protocol.refusals import Refusal, TableWhy
from whatgui.table.protocol.requests import SlipIn
from whatgui.table.protocol.snapshot import Member, Table
from whatgui.table.session import SeatSession
from whatgui.web import messages
from whatgui.web.channel import Channel
from whatgui.web.messages import Memo
from whatgui.web.nudge_clock import NudgeClock
from whatgui.web.sender import PageSender

if TYPE_CHECKING:
    from whatgui.web.browser_group import BrowserGroup

log = logging.getLogger(__name__)


class Browser:
    """Sends the page for this browser's guest, and carries out what its buttons ask for.

    It lasts as long as its WebSocket. The seat outlasts it, and goes to whoever has the token.
    """

    def __init__(self, group: "BrowserGroup", channel: Channel, accept_language: str) -> None:
        self.key = ""
        """The hash of its token. Empty until it has said hello."""
        self.language = from_accept_language(accept_language)
        self._group = group
        self._channel = channel
        self._sender = PageSender(channel)
        self._invitation = ""
        self._memo = Memo()
        self._session: Laptop | None = None
        self._dismissal: Refusal | None = None
        self._nudges = NudgeClock()
        self._followed: Table | None = None
        self._accepted = self._closed = False

    @property
    def guest(self) -> SeatSession | None:
        return self._session.guest if self._session else None

    def on_message(self, text: str) -> None:
        try:
            message = messages.read_up(text)
        except Malformed:
            message = None
        match message, bool(self.key):
            case messages.Hello() as hello, False:
                self._on_hello(hello)
            case messages.Press() as press, True:
                self._on_press(press)
            case messages.React(feeling), True:
                if guest := self.guest:
                    guest.react(feeling)
            case messages.Pong(), True:
                pass
            case _:
                log.info("Dropping a browser that sent something that our page never does")
                self.hang_up()

    def on_closed(self) -> None:
        self._closed = True
        self._end_session()
        self._group.forget(self)

    def ping(self) -> None:
        if self.key:
            self._sender.send(messages.Ping())
        if self.guest and self._nudges.tick(self.guest):
            self._refresh()

    def follow_table(self) -> None:
        """The host sends no updates to a browser without a seat, so the group calls this."""
        if not self.key or self.guest or self._followed is self._group.table:
            return
        self._followed = self._group.table
        member = self._group.table.browser_member(self.key)
        if member and self._memo.knocking and member.id != self.key:
            self._return_to(member)  # The host has moved an earlier seat to this token.
        self._refresh()

    def hang_up(self, bye: messages.Bye | None = None) -> None:
        if bye:
            self._sender.send(bye)
        self._channel.close()

    def _on_hello(self, hello: messages.Hello) -> None:
        key, table = sha256(hello.token.encode()).hexdigest(), self._group.table
        if not (table.browser_member(key) or self._group.has_time_for_stranger()):
            self.hang_up()  # The page tries again in a second.
            return
        self._group.displace(key)
        self.key, self._invitation = key, hello.invitation
        self._memo = memo = messages.read_memo(hello.memo)
        if memo.table != table.id:
            self._memo = memo = Memo(name=memo.name, look=memo.look, language=memo.language)
        if memo.language:
            self.language = preferred([memo.language])
        if member := table.browser_member(key):
            self._return_to(member)
        elif (first_owner := table.member(key)) and first_owner.token_hash:
            moved = page_shell.seat_moved(self.language)
            self.hang_up(messages.Bye(moved, retry=False, new_token=True))
        elif memo.knocking:
            self._connect(key, "watch" if memo.watching else "play")
        elif memo.seated:
            self._on_dismissed(Refusal.of(TableWhy.NOT_SEATED))
        self._refresh()

    def _on_press(self, press: messages.Press) -> None:
        try:
            if not (self.guest or self._group.has_time_for_stranger()):
                raise Refused(TableWhy.TOO_FAST)
            if not (command := self._sender.command(press.command)):
                raise Refused(TableWhy.TOO_LATE)
            intent = command.intent(Form(press.values))
            if isinstance(intent, BaseAction) and press.step != self._sender.step:
                raise Refused(TableWhy.TOO_LATE)
            self._carry_out(intent)
        except Refused as refused:
            self._on_answered(Refusal.caught(refused))
        except Objection as objection:
            self._sender.send(messages.Answer(str(objection)))

    def _carry_out(self, intent: Intent) -> None:
        if isinstance(intent, Join | Leave | SetLanguage):
            self._carry_out_here(intent)
            self._on_answered(None)
            self._refresh()
        elif not (guest := self.guest):
            raise Refused(TableWhy.NOT_SEATED)
        elif isinstance(intent, SendNudge):
            guest.nudge()
            self._sender.send(messages.Answer())
        elif isinstance(intent, BaseAction):
            guest.play(intent)
        else:
            guest.request(intent)

    def _carry_out_here(self, intent: Join | Leave | SetLanguage) -> None:
        match intent:
            case Join(name, look, watch):
                self._memo = replace(self._memo, name=names.checked(name), look=look)
                self._memo = replace(self._memo, knocking=True, watching=watch)
                self._connect(self.key, "watch" if watch else "play")
            case Leave():
                if self._session:
                    self._group.note_leaving(self._session.key)
                    self._session.leave()
                self._on_dismissed(None)
            case SetLanguage(code):
                self.language, self._memo = preferred([code]), replace(self._memo, language=code)

    def _return_to(self, member: Member) -> None:
        self._memo = replace(self._memo, name=member.name, look=member.colour, knocking=False)
        self._connect(member.id, "seated")

    def _connect(self, id: str, wish: Literal["play", "watch", "seated"]) -> None:
        self._end_session()
        invited = wish != "seated" and self._group.accepts(self._invitation)
        try:
            session = self._group.laptop.connect_browser(
                id, self._memo.name, self._memo.look or 0, wish, invited=invited
            )
        except Refused as refused:
            self._on_dismissed(Refusal.caught(refused))
            return
        self._session, self._dismissal = session, None
        session.events.seated.connect(self._on_seated)
        session.events.changed.connect(self._refresh)
        session.events.answered.connect(self._on_answered)
        session.events.reaction.connect(self._on_reaction)
        session.events.nudged.connect(self._on_nudged)
        session.events.dismissed.connect(self._on_dismissed)

    def _end_session(self) -> None:
        session, self._session = self._session, None
        if session:
            session.events.changed.disconnect(self._refresh)
            session.close()

    def _on_seated(self) -> None:
        self._group.follow_members()
        guest, memo = self.guest, self._memo
        # Slipped-in questions are secret, so a new host learns them only from their authors.
        if guest and memo.slipped and memo.host != guest.table.host and not guest.slipped:
            guest.request(SlipIn(memo.slipped))

    def _on_dismissed(self, why: Refusal | None) -> None:
        self._end_session()
        self._dismissal = why
        self._memo = replace(self._memo, seated=False, knocking=False, slipped=())
        self._refresh()

    def _on_answered(self, refusal: Refusal | None) -> None:
        if refusal:
            self._sender.send(messages.Answer(explain(refusal, self.language)))
        else:
            # Sent after the new page, or the old one would be seen with its button released.
            self._accepted = True

    def _on_reaction(self, reaction: Reaction) -> None:
        if member := self._group.table.member(reaction.who):
            self._sender.send(messages.Reaction(member.name, member.colour, reaction.feeling))

    def _on_nudged(self, nudge: Nudged) -> None:
        if self.guest:
            self._nudges.follow(self.guest)
            self._nudges.on_nudged(nudge)
            self._refresh()

    def _refresh(self) -> None:
        if self._closed or not (page := self._page()):
            return
        guest = self.guest
        table, memo = guest.table if guest else self._group.table, self._memo
        self._sender.show(page, table.current_game, self.language)
        if guest:
            memo = replace(memo, seated=True, knocking=False, slipped=guest.slipped)
        self._memo = replace(memo, table=table.id, host=table.host)
        self._sender.bookmark(self._memo, self._group.other_hosts)
        if self._accepted:
            self._accepted = False
            self._sender.send(messages.Answer())

    def _page(self) -> Page | None:
        """None while a seat is being taken, which is too short a time to be worth a page."""
        if guest := self.guest:
            nudges = self._nudges
            nudges.follow(guest)
            return table_page(guest, self.language, nudges.latest, overdue=nudges.overdue)
        table, memo = self._group.table, self._memo
        look = int(self.key, 16) % COLOURS if memo.look is None else memo.look
        asked = Join(memo.name, look, memo.watching)
        if self._session:
            return knocking_page(table, asked, self.language) if memo.knocking else None
        notice = explain(self._dismissal, self.language) if self._dismissal else ""
        return join_page(table, asked, notice, self.language)
