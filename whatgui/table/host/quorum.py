"""Whether a host is really hearing from most of its players."""

from collections.abc import Iterable

from whatgui.table.environment import Environment
from whatgui.table.protocol.limits import LOST_TIME
from whatgui.table.protocol.snapshot import Member


class Quorum:
    """Counts a player only once they have echoed an update sent since they were last in doubt.

    Receiving a frame proves nothing: one that was queued before the host slept, or before the
    network was cut, arrives afterwards and makes an absent player look present.
    """

    def __init__(self, env: Environment) -> None:
        self._env = env
        self._clocks = (env.now(), env.wall_clock())
        self._seq = 0
        self._woke_at_seq = 0
        self._doubted_at_seq: dict[str, int] = {}
        self._confirmed: set[str] = set()
        self._steady = False

    @property
    def steady(self) -> bool:
        """Whether the host has run without a break since it last had a majority."""
        self._check_clocks()
        return self._steady

    @property
    def needs_update(self) -> bool:
        """Whether the host has lost time, and has sent nothing since that could be echoed."""
        self._check_clocks()
        return self._woke_at_seq == self._seq

    def has_majority(self, members: Iterable[Member]) -> bool:
        self._check_clocks()
        voters = {member.id for member in members if member.can_host}
        majority = 2 * len(voters & {*self._confirmed, self._env.key}) > len(voters)
        self._steady |= majority
        return majority

    def on_published(self, seq: int) -> None:
        self._check_clocks()
        self._seq = seq

    def on_echo(self, key: str, seq: int) -> bool:
        """The laptop has that update. Returns whether this makes it count, when it did not."""
        self._check_clocks()
        fresh = max(self._woke_at_seq, self._doubted_at_seq.get(key, 0)) < seq <= self._seq
        if confirmed := fresh and key not in self._confirmed:
            self._confirmed.add(key)
        return confirmed

    def on_disconnected(self, key: str) -> None:
        """The laptop says that it is not hearing this host."""
        self._confirmed.discard(key)

    def on_silent(self, key: str) -> None:
        self._confirmed.discard(key)
        self._doubted_at_seq[key] = self._seq

    def _check_clocks(self) -> None:
        # A suspend stops the monotonic clock on Linux and macOS, so the wall clock is watched too.
        before, self._clocks = self._clocks, (self._env.now(), self._env.wall_clock())
        if max(self._clocks[0] - before[0], self._clocks[1] - before[1]) >= LOST_TIME:
            self._woke_at_seq, self._confirmed, self._steady = self._seq, set(), False
