"""One laptop's seat: all that its player may know, and the way to act. The host's has one too."""

from collections.abc import Callable
from functools import partial
from typing import Any

import msgspec
from msgspec import Raw

from whatgui.rules.catalog import games
from whatgui.rules.contract import AnyGame, BaseAction
from whatgui.rules.questions import Question
from whatgui.table.environment import Address, Environment
from whatgui.table.events import Events
from whatgui.table.guest.dice_audit import DiceAudit
from whatgui.table.guest.outbox import Outbox
from whatgui.table.guest.store import Draft, GuestStore, SavedSeat
from whatgui.table.keepsake import Keepsake, KeepsakePlayer
from whatgui.table.protocol import limits
from whatgui.table.protocol import messages as m
from whatgui.table.protocol import requests as r
from whatgui.table.protocol.refusals import Refusal, TableWhy
from whatgui.table.protocol.snapshot import NOTHING, Match, Member, Table, Visitor


class Guest:
    def __init__(
        self,
        env: Environment,
        notebook: GuestStore,
        events: Events,
        send: Callable[[m.Up], None],
        place: SavedSeat,
    ) -> None:
        self._env = env
        self._notebook = notebook
        self._events = events
        self._send = send
        self._witness = DiceAudit(env, notebook)
        self._outbox = Outbox(send, self._on_first_send, leap=int.from_bytes(env.entropy()[:3]))
        self._told_at = env.now()
        self._papers_through = 0
        self._proof: m.Proof | None = None
        self._showing: object = None
        self._noted: object = None
        self._public_view = NOTHING

        self.table: Table = place.table
        self.view: Any = m.read_view(place.table, place.view)
        """The game's view for this seat; None in the lobby and until the deal."""
        self.seq = 0
        self.connected = False
        self.lingering = False
        """The game is over and its host has gone, and the player has not got up yet."""
        self.door: tuple[Visitor, ...] = ()
        """For the host's own player: the laptops nearby, and who is knocking."""
        self.slipped: tuple[Question, ...] = place.slipped
        """This player's own questions that have yet to come up."""
        self.keepsake: Keepsake | None = None
        """Of the game just finished, once it has been checked."""
        self.addresses: tuple[Address, ...] = place.addresses

    @property
    def me(self) -> Member:
        member = self.table.member(self._env.key)
        assert member
        return member

    @property
    def seat(self) -> int | None:
        """In the game; None while watching, sitting out or in the lobby."""
        seats = self.table.match.seats if self.table.match else ()
        return seats.index(self._env.key) if self._env.key in seats else None

    @property
    def game(self) -> AnyGame:
        return games()[self.table.match.game if self.table.match else self.table.plan.game]

    @property
    def public_view(self) -> Any:
        """What a watcher sees, on the host's laptop; None elsewhere."""
        return None if self._public_view == NOTHING else m.read_view(self.table, self._public_view)

    @property
    def busy(self) -> bool:
        """Whether a request is still unanswered."""
        return bool(self._outbox)

    @property
    def seconds_left(self) -> float | None:
        countdown = self.table.match.countdown if self.table.match else None
        if countdown and countdown.running and self.connected:
            return max(countdown.left - (self._env.now() - self._told_at), 0)
        return countdown.left if countdown else None

    @property
    def draft(self) -> str:
        """What the player has typed for the present prompt. It outlives the process."""
        draft = self._notebook.draft
        return draft.text if draft.prompt == self._prompt else ""

    @draft.setter
    def draft(self, text: str) -> None:
        self._notebook.note_draft(Draft(self._prompt, text.encode(errors="ignore").decode()))

    def play(self, action: BaseAction) -> None:
        """Answer the present view. `events.answered` tells how it went."""
        if raw := self._encoded(action):
            self.request(r.Play(self._prompt, raw))

    def overrule(self, ruling: BaseAction) -> None:
        if raw := self._encoded(ruling):
            self.request(r.Overrule(self._prompt, raw))

    def request(self, body: r.Body) -> None:
        if not self.connected:
            self._events.answered.emit(Refusal.of(TableWhy.LINK_LOST))
        # A double click is one move.
        elif not (isinstance(body, r.Play) and body in self._outbox) and self._encoded(body):
            self._outbox.put(body)

    def react(self, feeling: m.Feeling) -> None:
        self._send(m.React(feeling))

    # The rest is for the laptop that holds this seat.

    def presence(self) -> m.Presence:
        return m.Presence(
            self.me.name,
            self.me.colour,
            "seated",
            seen=(self.table.epoch, self.seq) if self.connected else None,
            need=self._need(),
            finished=self.keepsake.id if self.keepsake else None,
        )

    def beat(self) -> None:
        self._send(self.presence())
        self._outbox.resend()

    def lose_link(self) -> None:
        self.finish()
        if self.connected:
            self.connected = False
            self._events.link.emit(False)

    def on_update(self, update: m.Update) -> None:
        """Raises Malformed, with nothing changed, if the update makes no sense."""
        table, before = update.table, self.table
        view = m.read_view(table, update.view)
        same_game = table.match and before.match and table.match.id == before.match.id
        lacked = self._need() if self.connected else None
        new_host = table.host != before.host
        abandoned = self._outbox.abandon() if new_host else []
        # They are secret, so no checkpoint has told a new host of them.
        to_slip_in_again = self.slipped if new_host and not update.slipped else ()
        if not same_game or new_host:
            self._papers_through, self._proof = 0, None
        if not (same_game and table.match and table.match.outcome) or new_host:
            self.keepsake = None

        earlier, first, returned = self.view, not self._noted, not self.connected
        self.table, self.view, self.seq, self.connected = table, view, update.seq, True
        self.door, self.slipped, self._told_at = update.door, update.slipped, self._env.now()
        self._public_view = update.public_view
        if same_game and earlier and view and self.game.remember:
            self.view = self.game.remember(earlier, view)
        settled = self._outbox.accepted(update.accepted)
        if settled:
            self._witness.accepted(settled)
        self._take_notes(before)

        if first:
            self._events.seated.emit()
        elif returned:
            self._events.link.emit(True)
        showing = view and table.match and (table.epoch, table.match.prompt, table.match.moves)
        if showing and (returned or showing != self._showing):
            self._showing = showing
            self._events.shown.emit()
        for body in abandoned:
            self._answered(body, Refusal.of(TableWhy.TOO_LATE))
        if settled:
            self._answered(settled, None)
        elif returned:
            self._outbox.resend()
        self._outbox.send_next()
        if to_slip_in_again:
            self._outbox.put(r.SlipIn(to_slip_in_again))
        if not lacked and self._need() and table.playing:
            self._send(self.presence())

    def on_denied(self, denied: m.Denied) -> None:
        if body := self._outbox.denied(denied.number):
            self._answered(body, denied.refusal)
            self._outbox.send_next()

    def on_papers(self, papers: m.MatchHistory) -> None:
        match = self.table.match
        if not match or papers.match != match.id:
            return
        for round, recap in papers.recaps.items():
            self._notebook.note_recap(round, recap)
        if papers.pool:
            self._notebook.note_pool(papers.pool)
        self._papers_through, self._proof = papers.rounds_done, papers.proof
        if papers.rounds_done == match.round:
            self.finish()

    def finish(self) -> None:
        """If the game is over, make its keepsake from what there is."""
        match = self.table.match
        if match and match.outcome and not self.keepsake:
            self.keepsake = self._keepsake(match)
            self._send(self.presence())
            self._events.finished.emit(self.keepsake)

    @property
    def _prompt(self) -> str:
        return self.table.match.prompt if self.table.match else ""

    def _encoded(self, what: msgspec.Struct) -> Raw | None:
        try:
            data = m.encode(what)
        except (ValueError, OverflowError):
            self._events.answered.emit(Refusal.of(TableWhy.UNREADABLE))
            return None
        if len(data) > limits.MAX_REQUEST:
            self._events.answered.emit(Refusal.of(TableWhy.TOO_BIG))
            return None
        return Raw(data)

    def _answered(self, body: r.Body, refusal: Refusal | None) -> None:
        if not isinstance(body, r.Offer):
            self._events.answered.emit(refusal)

    def _need(self) -> m.HistoryRequest | None:
        match = self.table.match
        if not match or not match.round or self.keepsake:
            return None
        pool = self.game.question is not None and not self._notebook.pool and not match.outcome
        if pool or match.outcome or self._papers_through < match.rounds_done:
            return m.HistoryRequest(match.id, min(self._papers_through, match.rounds_done), pool)
        return None

    def _take_notes(self, before: Table) -> None:
        table, match, notebook = self.table, self.table.match, self._notebook
        # The checkpoint changes between rounds, and so is not written with every move.
        seating = match and (match.id, match.round, match.seats, match.joining, match.ending)
        checkpoint = (table.host, table.epoch, table.progress, table.members, table.plan, seating)
        if (checkpoint, self.slipped) != self._noted:
            self._noted = checkpoint, self.slipped
            view = Raw(m.encode(self.view))
            notebook.note_place(SavedSeat(table, view, self.addresses, self.slipped))
        if not match:
            return
        if match.recap != NOTHING and self._papers_through < match.rounds_done:
            notebook.note_recap(match.rounds_done, match.recap)
            self._papers_through += self._papers_through == match.rounds_done - 1
        if match.question and match.question != (before.match and before.match.question):
            self._env.soon(partial(self._env.library.mark_seen, [match.question]))
        if self.view:
            self._witness.saw(table, self.seat, self.view)
        elif (offer := self._witness.offer(table)) and offer not in self._outbox:
            self._outbox.put(offer)

    def _on_first_send(self, body: r.Body) -> None:
        self._witness.sent(self.table, self.seat, body)

    def _keepsake(self, match: Match) -> Keepsake:
        assert match.outcome
        recaps = self._notebook.recaps
        return Keepsake(
            id=match.id,
            game=match.game,
            players=tuple(
                KeepsakePlayer(each.name, each.colour, bool(each.bot)) for each in self.table.seated
            ),
            you=self.seat,
            recaps=tuple(recaps[round] for round in sorted(recaps) if round <= match.round),
            outcome=match.outcome,
            verdict=self._witness.verdict(self.table, self._proof),
        )
