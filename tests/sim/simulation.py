"""A fake clock and disk, and the machines on which real laptops run."""

import heapq
from collections import deque
from functools import cache
from itertools import count

from msgspec.structs import replace

from tests.sim.network import FakeNetwork
from whatgui.rules.questions import CATEGORIES, Phrasebook, Question
from whatgui.table.environment import Environment
from whatgui.table.host.config import HostConfig
from whatgui.table.laptop import Laptop
from whatgui.table.protocol.capabilities import everything
from whatgui.table.protocol.limits import TICK


class Crash(BaseException):
    """The process dies here. No handler of ours may catch it."""


class FakeStore:
    problem = None

    def __init__(self, machine):
        self.items = {}
        self.archived = []
        self._machine = machine

    def read(self):
        return dict(self.items)

    def write(self, items):
        self._machine.perhaps_crash()
        self.items.update(items)
        self._machine.perhaps_crash()

    def rewrite(self, items):
        self._machine.perhaps_crash()
        self.items = dict(items)
        self._machine.perhaps_crash()

    def sync(self):
        pass

    def archive(self):
        self.archived.append(dict(self.items))

    def set_aside(self):
        raise AssertionError("a save that was never damaged could not be read")


class FakeLibrary:
    QUESTIONS = tuple(
        Question(f"Question {category}.{number} about _____?", category)
        for category in CATEGORIES
        for number in range(8)
    )

    def __init__(self):
        self.seen = []

    def questions(self, ids):
        return self.flag_seen(self.QUESTIONS)

    def existing(self, ids):
        return tuple(ids)

    def flag_seen(self, questions):
        return tuple(replace(each, seen=self.seen.count(each.text)) for each in questions)

    def mark_seen(self, texts):
        self.seen += texts

    @staticmethod
    @cache
    def phrasebook():
        return Phrasebook((), {kind: [f"line {n}" for n in range(20)] for kind in CATEGORIES})


class Simulation:
    """The clock, and the conditions on the network."""

    def __init__(self, rng):
        self.rng = rng
        self.now = 100.0
        self.machines = []
        self.loss = self.repeats = 0.0
        self.broadcasts = True
        self.on_publish = lambda machine, frames: None
        self._agenda = []
        self._numbers = count(1)

    def machine(self, name, config=None):
        self.machines.append(Machine(self, name, config or HostConfig(bots_pause=False)))
        return self.machines[-1]

    def number(self):
        return next(self._numbers)

    def after(self, seconds, job):
        heapq.heappush(self._agenda, (self.now + seconds, self.number(), job))

    def delay(self, *ends):
        return 0.002 + self.rng.expovariate(100) + sum(machine.latency for machine in ends)

    def run(self, seconds, until=lambda: False):
        """True if the condition came true in time."""
        deadline = self.now + seconds
        while self._agenda and self._agenda[0][0] <= deadline:
            if until():
                return True
            self.now, _, job = heapq.heappop(self._agenda)
            job()
        self.now = deadline
        return bool(until())

    def joined(self, one, other):
        return one.island == other.island


class Machine:
    device = ""

    def __init__(self, world, name, config):
        self.world = world
        self.name = name
        self.config = config
        self.key = world.rng.randbytes(32).hex()
        self.island = 0
        """Machines reach each other only on the same island."""
        self.latency = 0.0
        """Seconds added each way."""
        self.stalled_until = self.asleep_until = self.frames_held_until = 0.0
        self.time_lost = 0.0
        """Seconds for which it has been stalled or asleep."""
        self._clock_behind = 0.0
        self.cannot_listen = self.firewalled = False
        self.capabilities = everything()
        self.fuse = None
        """Disk operations until the process dies."""
        self.host_store, self.guest_store = FakeStore(self), FakeStore(self)
        self.library = FakeLibrary()
        self.laptop = self.server = None
        self.added = []
        """The `AddedMachine`s of the players who share this one."""
        self.move()
        self._backlog = deque()

    @property
    def asleep(self):
        return self.world.now < self.asleep_until

    def stall(self, seconds):
        """Returns how much of that is on top of a stall already under way."""
        since = max(self.stalled_until, self.world.now)
        self.stalled_until = max(since, self.world.now + seconds)
        self.time_lost += self.stalled_until - since
        return self.stalled_until - since

    def sleep(self, seconds, *, clock_stops):
        """Frames that were already on their way are read when it wakes."""
        self._clock_behind += self.stall(seconds) * clock_stops
        self.asleep_until = self.stalled_until

    def start(self):
        world = self.world
        self.fuse, self.cannot_listen = None, False
        self.stalled_until = self.asleep_until = 0.0
        env = Environment(
            key=self.key,
            instance=str(world.number()),
            capabilities=self.capabilities,
            device=self.device,
            network=FakeNetwork(self),
            host_store=self.host_store,
            guest_store=self.guest_store,
            library=self.library,
            now=lambda: world.now - self._clock_behind,
            wall_clock=lambda: world.now,
            entropy=lambda: world.rng.randbytes(32),
            soon=lambda job: self.later(0, job),
        )
        self.laptop = Laptop(env, self.config, self.name)
        self.every(TICK, self.laptop.tick)
        return self.laptop

    def kill(self):
        self.laptop = self.server = self.fuse = None
        self._backlog.clear()
        for added in self.added:
            added.stop()

    def move(self):
        number = self.world.number()
        self.ip = f"10.{number >> 16}.{number >> 8 & 255}.{number & 255}"

    def perhaps_crash(self):
        if self.fuse is not None:
            self.fuse -= 1
            if self.fuse < 0:
                raise Crash

    def later(self, seconds, job, process=None):
        """Run a job in this process, unless it has died by then. A stalled one catches up."""
        process = process or self.laptop

        def arrive():
            if process is not None and self.laptop is process:
                self._backlog.append(job)
                if len(self._backlog) == 1:
                    self._work()

        self.world.after(seconds, arrive)

    def every(self, seconds, job):
        def again():
            self.later(seconds, again)
            job()

        self.later(seconds * self.world.rng.random(), again)

    def _work(self):
        if self.world.now < self.stalled_until:
            self.world.after(self.stalled_until - self.world.now + 1e-6, self._work)
            return
        while self._backlog:
            try:
                self._backlog.popleft()()
            except Crash:
                self.kill()


def host_of(machine):
    """The real Host in a machine, which no product code outside the table can reach."""
    return machine.server.handler.host if machine.server else None
