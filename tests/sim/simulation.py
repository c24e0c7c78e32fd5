"""A fake clock, network and disk, for real laptops."""

import heapq
from collections import deque
from functools import cache
from itertools import count

from msgspec.structs import replace

from whatgui.rules.questions import CATEGORIES, Phrasebook, Question
from whatgui.table.environment import Address, Environment
from whatgui.table.host.config import HostConfig
from whatgui.table.laptop import Laptop
from whatgui.table.protocol.limits import TICK
from whatgui.table.protocol.messages import PROTOCOL, DiscoveryQuery, encode

PORT = 24317


class Crash(BaseException):
    """The process dies here. No handler of ours may catch it."""


class FakeStore:
    problem = None

    def __init__(self, machine):
        self.items = {}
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
        return self.weigh(self.QUESTIONS)

    def weigh(self, questions):
        return tuple(replace(each, seen=self.seen.count(each.text)) for each in questions)

    def mark_seen(self, texts):
        self.seen += texts

    @staticmethod
    @cache
    def phrasebook():
        return Phrasebook((), {kind: [f"line {n}" for n in range(20)] for kind in CATEGORIES})


class Simulation:
    """The clock, and the air between the machines."""

    def __init__(self, rng):
        self.rng = rng
        self.now = 100.0
        self.machines = []
        self.loss = self.repeats = 0.0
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

    def delay(self):
        return 0.002 + self.rng.expovariate(100)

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
    def __init__(self, world, name, config):
        self.world = world
        self.name = name
        self.config = config
        self.key = world.rng.randbytes(32).hex()
        self.island = 0
        """Machines reach each other only on the same island."""
        self.stalled_until = 0.0
        self.fuse = None
        """Disk operations until the process dies."""
        self.host_store, self.guest_store = FakeStore(self), FakeStore(self)
        self.library = FakeLibrary()
        self.trouble = self.laptop = self.server = None
        self.move()
        self._backlog = deque()

    def start(self):
        world = self.world
        self.fuse = None
        env = Environment(
            key=self.key,
            network=self,
            host_store=self.host_store,
            guest_store=self.guest_store,
            library=self.library,
            now=lambda: world.now,
            entropy=lambda: world.rng.randbytes(32),
            soon=lambda job: self.later(0, job),
        )
        self.laptop = Laptop(env, self.config, self.name)
        self.every(TICK, self.laptop.tick)
        return self.laptop

    def kill(self):
        self.laptop = self.server = self.fuse = None
        self._backlog.clear()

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

    # The network, as a laptop sees it.

    def search(self, also, on_reply):
        process = self.laptop

        def answer(other):
            reply = other.server and other.server.handler.on_query(encode(DiscoveryQuery(PROTOCOL)))
            if reply and self.world.joined(self, other):
                source = Address(other.ip, PORT)
                self.later(self.world.delay(), lambda: on_reply(reply, source), process)

        for other in self.world.machines:
            heard = self.world.joined(self, other) and self.world.rng.random() >= self.world.loss
            if other.server and heard:
                other.later(self.world.delay(), lambda other=other: answer(other))

    def call(self, route, table, host, handler):
        return FakeConnection(self, route, table, host, handler)

    def open(self, table, handler):
        assert self.server is None, "one laptop opened two doors"
        self.server = FakeServer(self, table, handler)
        return self.server


class FakeServer:
    def __init__(self, machine, table, handler):
        self.machine = machine
        self.table = table
        self.handler = handler
        self.connections = []
        # Now and then a restarted host finds its usual ports taken.
        up = PORT + 2 * (machine.world.rng.random() < 0.3)
        self.ports = (PORT, up, up + 1)

    @property
    def addresses(self):
        return [Address(self.machine.ip, PORT)]

    def publish(self, frames):
        self.machine.world.on_publish(self.machine, frames)
        self.connections = [connection for connection in self.connections if connection.open]
        for connection in self.connections:
            if connection.machine.key in frames:
                connection.carry(connection.down, frames[connection.machine.key])

    def close(self):
        self.machine.server = None


class FakeConnection:
    """Like TCP under ZeroMQ: it calls again by itself, and holds frames in order over a cut."""

    def __init__(self, machine, route, table, host, handler):
        self.machine = machine
        self.world = machine.world
        self.up, self.down = deque(), deque()
        self._wanted = (route, table, host)
        self._handler = handler
        self._process = machine.laptop
        self._server = self._ips = None
        self._closed = False
        self.world.after(self.world.delay(), self._connect)

    @property
    def open(self):
        return not self._closed and self.machine.laptop is self._process

    def send(self, frame):
        if self._server:
            self.carry(self.up, frame)
            if self.world.rng.random() < self.world.repeats:
                self.carry(self.up, frame)

    def close(self):
        self._closed = True

    def carry(self, queue, frame):
        if self.world.rng.random() >= self.world.loss:
            queue.append(frame)
            if len(queue) == 1:
                self.world.after(self.world.delay(), lambda: self._deliver(queue))

    def _deliver(self, queue):
        server, key = self._server, self.machine.key
        host = server.machine
        if not (self.world.joined(self.machine, host) and self._ips == (self.machine.ip, host.ip)):
            if self.open:
                self.world.after(0.4, lambda: self._deliver(queue))
            return
        while queue:
            frame = queue.popleft()
            if queue is self.up:
                host.later(
                    0, lambda f=frame: host.server is server and server.handler.on_frame(key, f)
                )
            else:
                self._to_caller(lambda f=frame: self._handler.on_frame(f))

    def _to_caller(self, job):
        self.machine.later(0, lambda: self.open and job(), self._process)

    def _connect(self):
        if not self.open:
            return
        self.world.after(0.5, self._connect)
        route, table, host = self._wanted
        for other in self.world.machines:
            server = other.server
            if not server or server is self._server or not self.world.joined(self.machine, other):
                continue
            if ((other.ip, *server.ports[1:]), server.table, other.key) == (route, table, host):
                self._server, self._ips = server, (self.machine.ip, other.ip)
                server.connections.append(self)
                self._to_caller(self._handler.on_open)
                other.later(0, lambda o=other, d=server: o.server is d and self._greet(d))

    def _greet(self, server):
        server.handler.on_open(self.machine.key)


def host_of(machine):
    """The real Host in a machine, which no product code outside the table can reach."""
    return machine.server.handler.host if machine.server else None
