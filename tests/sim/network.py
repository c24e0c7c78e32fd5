"""The simulation's network: discovery, listening sockets and connections."""

from collections import deque

from whatgui.rules.refusal import Refused
from whatgui.table.environment import Address
from whatgui.table.protocol.messages import PROTOCOL, DiscoveryQuery, encode
from whatgui.table.protocol.refusals import TableWhy

PORT = 24317
HANDSHAKE_ROUND_TRIPS = 4.5
"""TCP, ZMTP's greeting, CURVE, and the subscription."""


class FakeNetwork:
    trouble = None
    port = PORT

    def __init__(self, machine):
        self.machine = machine
        self.world = machine.world

    @property
    def ips(self):
        return [self.machine.ip]

    def search(self, also, on_reply):
        machine, world, process = self.machine, self.world, self.machine.laptop
        asked = {address.ip for address in also}

        def answer(other):
            reply = other.server and other.server.handler.on_query(encode(DiscoveryQuery(PROTOCOL)))
            if reply and world.joined(machine, other):
                source = Address(other.ip, PORT)
                machine.later(world.delay(machine, other), lambda: on_reply(reply, source), process)

        for other in world.machines:
            reached = (world.broadcasts or other.ip in asked) and world.joined(machine, other)
            if other.server and reached and not other.asleep and world.rng.random() >= world.loss:
                other.later(world.delay(machine, other), lambda other=other: answer(other))

    def call(self, route, table, host, handler):
        return FakeConnection(self.machine, route, table, host, handler)

    def open(self, table, handler):
        assert self.machine.server is None, "one laptop opened two servers"
        if self.machine.cannot_listen:
            raise Refused(TableWhy.CANNOT_LISTEN)
        self.machine.server = FakeServer(self.machine, table, handler)
        return self.machine.server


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
    """Like TCP under ZeroMQ: it reconnects by itself, and holds frames in order over a cut."""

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
            delay = self.world.delay(self.machine, self._server.machine)
            queue.append((self.world.now + delay, frame))
            if len(queue) == 1:
                self.world.after(delay, lambda: self._deliver(queue))

    def _deliver(self, queue):
        world, server, key = self.world, self._server, self.machine.key
        host = server.machine
        if not (world.joined(self.machine, host) and self._ips == (self.machine.ip, host.ip)):
            if self.open:
                world.after(0.4, lambda: self._deliver(queue))
            return
        held_until = (host if queue is self.up else self.machine).frames_held_until
        while queue and max(queue[0][0], held_until) <= world.now + 1e-9:
            _, frame = queue.popleft()
            if queue is self.up:
                host.later(
                    0, lambda f=frame: host.server is server and server.handler.on_frame(key, f)
                )
            else:
                self._to_handler(lambda f=frame: self._handler.on_frame(f))
        if queue:
            world.after(max(queue[0][0], held_until) - world.now, lambda: self._deliver(queue))

    def _to_handler(self, job):
        self.machine.later(0, lambda: self.open and job(), self._process)

    def _connect(self):
        if not self.open:
            return
        server = self._listening()
        if server and server is not self._server:
            round_trip = 2 * (self.machine.latency + server.machine.latency)
            self.world.after(HANDSHAKE_ROUND_TRIPS * round_trip, lambda: self._established(server))
        else:
            self.world.after(0.5, self._connect)

    def _listening(self):
        for other in self.world.machines:
            if (server := other.server) and self.world.joined(self.machine, other):
                route = (other.ip, *server.ports[1:])
                if (route, server.table, other.key) == self._wanted and not (
                    other.asleep or other.firewalled
                ):
                    return server
        return None

    def _established(self, server):
        self.world.after(0.5, self._connect)
        if self.open and server is self._listening():
            host, key = server.machine, self.machine.key
            self._server, self._ips = server, (self.machine.ip, host.ip)
            server.connections.append(self)
            self._to_handler(self._handler.on_open)
            host.later(0, lambda: host.server is server and server.handler.on_open(key))
