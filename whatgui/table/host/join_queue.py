"""The laptops nearby that are not at the table: idle, invited or knocking."""

from collections import deque
from dataclasses import dataclass

from msgspec.structs import replace

from whatgui.rules.refusal import Refused
from whatgui.table.protocol import names
from whatgui.table.protocol.limits import MAX_STRANGERS, SILENCE
from whatgui.table.protocol.messages import JoinStatus, Presence
from whatgui.table.protocol.refusals import Refusal, TableWhy
from whatgui.table.protocol.snapshot import Visitor


@dataclass
class _Stranger:
    visitor: Visitor
    presence: Presence
    heard: float
    refusal: Refusal | None = None
    """Stands until the laptop wishes for something else."""


class JoinQueue:
    """Lists the visitors, up to a limit, with any invitation or refusal that each has had."""

    def __init__(self) -> None:
        self._strangers: dict[str, _Stranger] = {}
        self._expected: deque[str] = deque(maxlen=MAX_STRANGERS)

    def __contains__(self, key: str) -> bool:
        return key in self._strangers

    @property
    def visitors(self) -> tuple[Visitor, ...]:
        """Those who knock are in the order of their knocks."""
        return tuple(each.visitor for each in self._strangers.values() if not each.refusal)

    def get(self, key: str) -> Visitor | None:
        stranger = self._strangers.get(key)
        return stranger.visitor if stranger and not stranger.refusal else None

    def presence_of(self, key: str) -> Presence:
        return self._strangers[key].presence

    def hear(self, key: str, presence: Presence, now: float) -> None:
        known = self._strangers.get(key)
        if known and known.visitor.wish == presence.wish and known.refusal:
            known.heard = now
            return
        if not known and not self._make_room(presence):
            return
        if known and known.visitor.wish != presence.wish:
            self.forget(key)  # A new knock goes to the back of the queue.
        invited = known is not None and known.visitor.invited and presence.wish != "declined"
        if key in self._expected and presence.wish in ("play", "watch"):
            self._expected.remove(key)
            invited = True
        visitor = Visitor(key, "", presence.colour, presence.wish, invited, presence.device)
        self._strangers[key] = stranger = _Stranger(visitor, presence, now)
        try:
            stranger.visitor = replace(visitor, name=names.checked(presence.name))
        except Refused as refused:
            if not visitor.knocking:
                self.forget(key)  # Its player is still typing a name.
                return
            self.turn_away(key, refused)
        if presence.wish == "seated":
            self.turn_away(key, Refused(TableWhy.NOT_SEATED))

    def expect(self, key: str) -> None:
        """Invite somebody who is not at the door yet. It holds for one knock."""
        if key not in self._expected:
            self._expected.append(key)

    def invite(self, key: str) -> None:
        self._strangers[key].visitor = replace(self._strangers[key].visitor, invited=True)

    def turn_away(self, key: str, why: Refused) -> None:
        stranger = self._strangers[key]
        stranger.refusal = Refusal.caught(why)
        stranger.visitor = replace(stranger.visitor, invited=False)

    def status(self, key: str) -> JoinStatus:
        if stranger := self._strangers.get(key):
            return JoinStatus(stranger.visitor.invited, stranger.refusal)
        crowded = len(self._strangers) >= MAX_STRANGERS
        return JoinStatus(refusal=Refusal.of(TableWhy.CROWDED) if crowded else None)

    def forget(self, key: str) -> None:
        self._strangers.pop(key, None)

    def expire(self, now: float) -> None:
        self._strangers = {
            key: stranger
            for key, stranger in self._strangers.items()
            if now - stranger.heard < SILENCE
        }

    def _make_room(self, newcomer: Presence) -> bool:
        if len(self._strangers) < MAX_STRANGERS:
            return True
        # A crowd of idle laptops must not keep out a friend who knocks.
        idle = [key for key, each in self._strangers.items() if not each.visitor.knocking]
        if idle and newcomer.wish in ("play", "watch"):
            self.forget(idle[0])
            return True
        return False
