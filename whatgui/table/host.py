"""The one authority at a table: frames and the time in, frames out."""

import logging
from collections.abc import Callable, Mapping
from dataclasses import dataclass

from msgspec.structs import replace

from whatgui.rules.refusal import Refused
from whatgui.table import limits
from whatgui.table import messages as m
from whatgui.table.allowance import Allowance
from whatgui.table.doorway import Doorway
from whatgui.table.orders import carry_out
from whatgui.table.pace import Pace
from whatgui.table.party import Party
from whatgui.table.public import NOTHING, Rank, Table, Visitor
from whatgui.table.reasons import Refusal, TableWhy
from whatgui.table.requests import DoorOrder, LetIn, Play
from whatgui.table.saves import Saver
from whatgui.table.steward import Steward

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Habits:
    bots_pause: bool = True
    stand_in_after: float | None = None
    """Set where there is no window: a steward then minds the door and the absent."""


class _Contact:
    """What the host keeps in mind about a laptop at the table, and does not save."""

    def __init__(self, now: float) -> None:
        self.heard = now
        self.frames = Allowance(limits.FRAME_RATE, now)
        self.reactions = Allowance(limits.REACTION_RATE, now)
        self.papers = Allowance(limits.PAPERS_RATE, now)
        self.denied: tuple[m.Request, m.Denied] | None = None
        self.finished: str | None = None


class Host:
    def __init__(
        self,
        party: Party,
        habits: Habits,
        send: Callable[[Mapping[str, bytes]], None],
        on_checkpoint: Callable[[str, Table], None],
    ) -> None:
        self.party = party
        self.settled = True
        self._world = world = party.world
        self._send = send
        self._on_checkpoint = on_checkpoint
        self._doorway = Doorway()
        self._pace = Pace(party, lambda key: self._contact(key).heard, bots_pause=habits.bots_pause)
        self._saver = Saver(world)
        after = habits.stand_in_after
        self._steward = None if after is None else Steward(party, self._doorway, after)
        self._contacts: dict[str, _Contact] = {}
        self._strangers = Allowance(limits.STRANGERS_RATE, world.now())
        self._visitors: tuple[Visitor, ...] = ()
        self._seq = 0
        self._open = True
        self.table: Table = party.table()

    @property
    def rank(self) -> Rank:
        table, key = self.table, self._world.key
        present = {member.id for member in table.members if member.is_player and not member.away}
        return Rank(self.settled, len(present | {key}), table.progress, table.epoch, key)

    @property
    def end_was_seen(self) -> bool:
        match = self.table.match
        return match is not None and all(
            self._contact(member.id).finished == match.id
            for member in self.table.members
            if member.is_player or (member.watcher and not member.away)
        )

    def begin(self) -> None:
        self._obey_steward()
        self._commit()

    def retire(self) -> None:
        self._open = False

    def say_farewell(self, farewell: m.Farewell) -> None:
        self._send(dict.fromkeys(self._audience(), m.encode(farewell)))

    def tick(self) -> None:
        now = self._world.now()
        self._doorway.expire(now)
        self._contacts = {key: self._contact(key) for key in self._audience()}
        silent = [
            key
            for key, contact in self._contacts.items()
            if now - contact.heard >= limits.SILENCE
            and key != self._world.key
            and not self.party.seats[key].away
        ]
        for key in silent:
            log.info("Laptop %.8s is away", key)
            self.party.seats.change(key, away=True)
        if self._obey_steward() or silent:
            self._commit()
        self._show_door()
        self._keep_pace()

    def on_open(self, key: str) -> None:
        if self.party.seats.has(key) and key not in self._doorway:
            if self._contact(key).frames.take(self._world.now()):
                self._tell(key, self._update(key))
        elif key in self._doorway and self._strangers.take(self._world.now()):
            self._tell(key, self._doorway.answer(key))

    def on_frame(self, key: str, frame: bytes) -> None:
        now = self._world.now()
        member = self.party.seats.has(key)
        if not member and not self._strangers.take(now):
            return
        try:
            message = m.read_up(frame)
        except m.Malformed:
            if not member or self._contact(key).frames.take(now):
                self._tell(key, m.Denied(m.request_number(frame), Refusal.of(TableWhy.UNREADABLE)))
            return
        if member and isinstance(message, m.Request):
            self._hear(key)
            self._on_request(key, message)
        elif member and not self._contact(key).frames.take(now):
            return
        elif isinstance(message, m.Challenge):
            self._tell(key, m.Muster(self.rank))
        elif isinstance(message, m.Presence):
            self._on_presence(key, message)
        elif isinstance(message, m.Request):
            self._tell(key, m.Denied(message.number, Refusal.of(TableWhy.NOT_SEATED)))
        elif member and self._contact(key).reactions.take(now):
            self._send(dict.fromkeys(self._audience(), m.encode(m.Reaction(key, message.feeling))))

    def _on_presence(self, key: str, presence: m.Presence) -> None:
        if self.party.seats.has(key) and presence.checkpoint:
            self._on_checkpoint(key, presence.checkpoint)
            return
        if presence.wish == "watch" and (match := self.party.playing) and key in match.terms.seats:
            self._tell(key, m.Outside(refusal=Refusal.of(TableWhy.HAS_A_SEAT)))
            return
        if self.party.seats.has(key) and presence.wish == "left":
            log.info("Laptop %.8s has left", key)
            self.party.remove(key)
            self._commit()
        if not self.party.seats.has(key) or presence.wish in ("idle", "declined"):
            self._at_the_door(key, presence)
            return
        self._doorway.forget(key)
        contact = self._contact(key)
        contact.finished = presence.finished
        if not self._hear(key):
            current = presence.seen == (self.table.epoch, self._seq)
            self._tell(key, m.Tick() if current else self._update(key))
        match, need = self.party.match, presence.need
        if match and need and need.match == match.terms.id and contact.papers.take(contact.heard):
            self._send({key: _fitted(match.papers(need.after_round, pool=need.pool))})

    def _at_the_door(self, key: str, presence: m.Presence) -> None:
        self._doorway.hear(key, presence, self._world.now())
        visitor = self._doorway.get(key)
        if visitor and visitor.wish == "idle" and self.party.seats.has(key):
            self._doorway.invite(key)  # It has a seat here, and has forgotten.
        changed = False
        if visitor and visitor.knocking:
            try:
                if not self.party.seats.get(key):
                    self.party.seats.check_room(watcher=visitor.wish == "watch")
                if changed := visitor.invited:
                    carry_out(self.party, self._doorway, self._world.key, LetIn(key))
            except Refused as refused:
                self._doorway.turn_away(key, refused)
        if self._obey_steward() or changed:
            self._commit()
        if key in self._doorway or not self.party.seats.has(key):
            self._tell(key, self._doorway.answer(key))
        self._show_door()

    def _on_request(self, key: str, request: m.Request) -> None:
        contact = self._contact(key)
        match, body = self.party.playing, request.body
        awaited = match and isinstance(body, Play) and key in match.awaited
        if request.number <= self.party.books.accepted.get(key, 0):
            if contact.frames.take(contact.heard):
                self._tell(key, self._update(key))
            return
        # A resend gets the same answer: the guest may have told its player already.
        if not (contact.denied and contact.denied[0] == request):
            allowed = awaited or contact.frames.take(contact.heard)
            refusal = self._try(key, request) if allowed else Refusal.of(TableWhy.TOO_FAST)
            if not refusal:
                self.party.books.accepted[key] = request.number
                self._commit()
                if isinstance(body, DoorOrder) and body.who in self._doorway:
                    self._tell(body.who, self._doorway.answer(body.who))
                return
            contact.denied = (request, m.Denied(request.number, refusal))
        self._tell(key, contact.denied[1])

    def _try(self, key: str, request: m.Request) -> Refusal | None:
        try:
            carry_out(self.party, self._doorway, key, request.body)
        except Refused as refused:
            details = refused.details
            if isinstance(seat := details.get("seat"), int):
                details = {"name": self.table.seated[seat].name}
            return Refusal.of(refused.reason, **details)
        except Exception:
            log.exception("A request of type %s failed", type(request.body).__name__)
            return Refusal.of(TableWhy.BUG)
        return None

    def _hear(self, key: str) -> bool:
        """Note a sign of life. True if everybody had to be told of it."""
        self._contact(key).heard = self._world.now()
        if not self.party.seats[key].away:
            return False
        log.info("Laptop %.8s is back", key)
        self.party.seats.change(key, away=False, stand_in=False)
        self._commit()
        return True

    def _obey_steward(self) -> bool:
        changed = False
        for order in self._steward.orders() if self._steward else ():
            carry_out(self.party, self._doorway, self._world.key, order)
            changed = True
        return changed

    def _keep_pace(self) -> None:
        if self._open and self._pace.step():
            self._commit()

    def _commit(self) -> None:
        """Save, and only then show. Everybody is sent something, whoever's view has changed."""
        self._saver.save(self.party)
        before = self.table
        self._seq += 1
        self._visitors = self._doorway.visitors
        self._stamp()
        self._send({key: m.encode(self._update(key, stamp=False)) for key in self._audience()})
        match = self.party.match
        if match and before.playing and not self.table.playing:
            self._send(dict.fromkeys(self._audience(), _fitted(match.papers(0, pool=False))))
        if self._pace.mover():
            self._world.soon(self._keep_pace)

    def _stamp(self) -> None:
        self._pace.advance()
        self.table = self.party.table(self._pace.countdown())

    def _show_door(self) -> None:
        visitors, own = self._doorway.visitors, self._world.key
        if visitors != self._visitors and self.party.seats.has(own):
            self._visitors = visitors
            self._tell(own, self._update(own))

    def _update(self, key: str, *, stamp: bool = True) -> m.Update:
        """The one place where a view leaves the host."""
        if stamp:
            self._stamp()
        match, books, own = self.party.match, self.party.books, key == self._world.key
        return m.Update(
            seq=self._seq,
            table=self.table,
            accepted=books.accepted.get(key, 0),
            view=match.view(match.seat_of(key)) if match else NOTHING,
            slipped=books.slipped.get(key, ()),
            door=self._visitors if own else (),
            public_view=match.view(None) if match and own else NOTHING,
        )

    def _audience(self) -> list[str]:
        """Players before watchers, because somebody is waiting for the players."""
        laptops = (member for member in self.party.seats if not (member.bot or member.gone))
        return [member.id for member in sorted(laptops, key=lambda member: member.watcher)]

    def _contact(self, key: str) -> _Contact:
        if key not in self._contacts:
            self._contacts[key] = _Contact(self._world.now())
        return self._contacts[key]

    def _tell(self, key: str, message: m.Down) -> None:
        self._send({key: m.encode(message)})


def _fitted(papers: m.Papers) -> bytes:
    """A game of thousands of rounds goes without its proof, rather than without its end."""
    frame = m.encode(papers)
    return frame if len(frame) <= limits.MAX_FRAME_DOWN else m.encode(replace(papers, proof=None))
