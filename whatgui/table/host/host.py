"""The one authority at a table: frames and the time in, frames out."""

import logging
from collections.abc import Callable, Mapping
from dataclasses import dataclass

from msgspec.structs import replace

from whatgui.rules.refusal import Refused
from whatgui.table.host.auto_host import AutoHost
from whatgui.table.host.commands import carry_out
from whatgui.table.host.join_queue import JoinQueue
from whatgui.table.host.saves import Saver
from whatgui.table.host.table_state import TableState
from whatgui.table.host.timers import Timers
from whatgui.table.protocol import limits
from whatgui.table.protocol import messages as m
from whatgui.table.protocol.rate_limit import RateLimiter
from whatgui.table.protocol.refusals import Refusal, TableWhy
from whatgui.table.protocol.requests import DoorOrder, LetIn, Play
from whatgui.table.protocol.snapshot import NOTHING, Rank, Table, Visitor

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class HostConfig:
    bots_pause: bool = True
    stand_in_after: float | None = None
    """Set where there is no window: a steward then minds the door and the absent."""


class _Contact:
    """What the host keeps in mind about a laptop at the table, and does not save."""

    def __init__(self, now: float) -> None:
        self.heard = now
        self.frames = RateLimiter(limits.FRAME_RATE, now)
        self.reactions = RateLimiter(limits.REACTION_RATE, now)
        self.papers = RateLimiter(limits.HISTORY_RATE, now)
        self.denied: tuple[m.Request, m.Denied] | None = None
        self.finished: str | None = None


class Host:
    def __init__(
        self,
        party: TableState,
        config: HostConfig,
        send: Callable[[Mapping[str, bytes]], None],
        on_checkpoint: Callable[[str, Table], None],
    ) -> None:
        self.party = party
        self.settled = True
        self._env = env = party.env
        self._send = send
        self._on_checkpoint = on_checkpoint
        self._doorway = JoinQueue()
        self._pace = Timers(
            party, lambda key: self._contact(key).heard, bots_pause=config.bots_pause
        )
        self._saver = Saver(env)
        after = config.stand_in_after
        self._steward = None if after is None else AutoHost(party, self._doorway, after)
        self._contacts: dict[str, _Contact] = {}
        self._strangers = RateLimiter(limits.STRANGERS_RATE, env.now())
        self._visitors: tuple[Visitor, ...] = ()
        self._seq = 0
        self._open = True
        self.table: Table = party.table()

    @property
    def rank(self) -> Rank:
        table, key = self.table, self._env.key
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
        now = self._env.now()
        self._doorway.expire(now)
        self._contacts = {key: self._contact(key) for key in self._audience()}
        silent = [
            key
            for key, contact in self._contacts.items()
            if now - contact.heard >= limits.SILENCE
            and key != self._env.key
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
            if self._contact(key).frames.take(self._env.now()):
                self._tell(key, self._update(key))
        elif key in self._doorway and self._strangers.take(self._env.now()):
            self._tell(key, self._doorway.answer(key))

    def on_frame(self, key: str, frame: bytes) -> None:
        now = self._env.now()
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
        elif isinstance(message, m.RankQuery):
            self._tell(key, m.RankReply(self.rank))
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
            self._tell(key, m.JoinStatus(refusal=Refusal.of(TableWhy.HAS_A_SEAT)))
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
        self._doorway.hear(key, presence, self._env.now())
        visitor = self._doorway.get(key)
        if visitor and visitor.wish == "idle" and self.party.seats.has(key):
            self._doorway.invite(key)  # It has a seat here, and has forgotten.
        changed = False
        if visitor and visitor.knocking:
            try:
                if not self.party.seats.get(key):
                    self.party.seats.check_room(watcher=visitor.wish == "watch")
                if changed := visitor.invited:
                    carry_out(self.party, self._doorway, self._env.key, LetIn(key))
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
        self._contact(key).heard = self._env.now()
        if not self.party.seats[key].away:
            return False
        log.info("Laptop %.8s is back", key)
        self.party.seats.change(key, away=False, stand_in=False)
        self._commit()
        return True

    def _obey_steward(self) -> bool:
        changed = False
        for order in self._steward.orders() if self._steward else ():
            carry_out(self.party, self._doorway, self._env.key, order)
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
            self._env.soon(self._keep_pace)

    def _stamp(self) -> None:
        self._pace.advance()
        self.table = self.party.table(self._pace.countdown())

    def _show_door(self) -> None:
        visitors, own = self._doorway.visitors, self._env.key
        if visitors != self._visitors and self.party.seats.has(own):
            self._visitors = visitors
            self._tell(own, self._update(own))

    def _update(self, key: str, *, stamp: bool = True) -> m.Update:
        """The one place where a view leaves the host."""
        if stamp:
            self._stamp()
        match, books, own = self.party.match, self.party.books, key == self._env.key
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
            self._contacts[key] = _Contact(self._env.now())
        return self._contacts[key]

    def _tell(self, key: str, message: m.Down) -> None:
        self._send({key: m.encode(message)})


def _fitted(papers: m.MatchHistory) -> bytes:
    """A game of thousands of rounds goes without its proof, rather than without its end."""
    frame = m.encode(papers)
    return frame if len(frame) <= limits.MAX_FRAME_DOWN else m.encode(replace(papers, proof=None))
