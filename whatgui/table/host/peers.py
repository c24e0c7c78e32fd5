"""What a host remembers about each laptop at its table. None of it is saved."""

from collections.abc import Callable, Iterable

from whatgui.table.protocol import limits
from whatgui.table.protocol import messages as m
from whatgui.table.protocol.rate_limit import RateLimiter


class Peer:
    """One laptop: when it was last heard, its rate limits, and the answer that it last got."""

    def __init__(self, now: float) -> None:
        self.heard = now
        self.frames = RateLimiter(limits.FRAME_RATE, now)
        self.reactions = RateLimiter(limits.REACTION_RATE, now)
        self.histories = RateLimiter(limits.HISTORY_RATE, now)
        self.nudged = float("-inf")
        self.denied: tuple[m.Request, m.Denied] | None = None
        self.finished: str | None = None
        """The id of the game whose end it has seen."""
        self.instance: str | None = None
        """The run of the app that holds the seat."""
        self._instance_heard = now
        self._second: tuple[str, float] | None = None
        """Another run with this key, and when it was first heard."""

    def hear_instance(self, presence: m.Presence, now: float) -> bool:
        """Returns whether it holds the seat. Another gets it only once the holder is silent."""
        instance = presence.instance
        vacant = now - self._instance_heard >= limits.RESTART_WAIT
        # A copy that was left open must not take the seat whenever the holder's Wi-Fi drops.
        if self._second and self._second[0] == instance and self._overlap >= limits.COPY_OVERLAP:
            vacant &= presence.wish == "play"
        if self.instance in (None, instance) or vacant:
            if instance != self.instance:
                self._second = None
            self.instance, self._instance_heard = instance, now
            return True
        if not (self._second and self._second[0] == instance):
            self._second = (instance, now)
        return False

    @property
    def key_is_shared(self) -> bool:
        """Whether two laptops are using this key at once, rather than one having restarted."""
        return self._overlap >= limits.RESTART_WAIT

    @property
    def _overlap(self) -> float:
        """Seconds for which the holder has gone on talking since another appeared."""
        return self._instance_heard - self._second[1] if self._second else 0.0


class Peers:
    """The peers by key. One that has not been heard yet counts as heard when first asked for."""

    def __init__(self, now: Callable[[], float]) -> None:
        self._now = now
        self._peers: dict[str, Peer] = {}

    def __getitem__(self, key: str) -> Peer:
        if key not in self._peers:
            self._peers[key] = Peer(self._now())
        return self._peers[key]

    def keep_only(self, keys: Iterable[str]) -> None:
        self._peers = {key: self[key] for key in keys}

    def silent(self) -> list[str]:
        now = self._now()
        return [key for key, peer in self._peers.items() if now - peer.heard >= limits.SILENCE]
