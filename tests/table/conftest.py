"""Tables in the simulation, where half a minute passes in no time."""

import random

import pytest

from tests.sim.simulation import Simulation, host_of
from whatgui.table.autoplay import Autoplay
from whatgui.table.protocol import requests
from whatgui.table.protocol.messages import encode, read_down
from whatgui.table.protocol.snapshot import Plan


class SimulatedTables:
    def __init__(self):
        self.world = Simulation(random.Random(1))
        self.published = []
        self.world.on_publish = lambda _host, frames: self.published.append(dict(frames))

    def wait(self, seconds):
        self.world.run(seconds)

    def until(self, condition, seconds=60):
        """Returns how long it took."""
        began = self.world.now
        assert self.world.run(seconds, until=condition)
        return self.world.now - began

    def machine(self, name, config=None):
        machine = self.world.machine(name, config)
        self.restart(machine)
        return machine

    def restart(self, machine):
        machine.kill()
        machine.dismissals, machine.set_aside = [], []
        machine.start().events.dismissed.connect(lambda why: machine.dismissals.append(why.code))
        machine.laptop.events.set_aside.connect(lambda: machine.set_aside.append(True))
        machine.laptop.search()

    def table(
        self, game, names=("Ana", "Bo", "Cy"), *, bots=0, timer="off", config=None, **options
    ):
        host = self.machine(names[0], config)
        seed = options.pop("seed", None)
        host.laptop.open_table(Plan(game, {game: options}, timer=timer), seed=seed)
        self.until(lambda: host.laptop.guest)
        guests = [self.seat(host, name) for name in names[1:]]
        for _ in range(bots):
            assert self.ask(host, requests.AddBot()) is None
        return [host, *guests]

    def game(self, *args, **kwargs):
        everybody = self.table(*args, **kwargs)
        assert self.ask(everybody[0], requests.Start()) is None
        self.until(lambda: all(each.laptop.guest.view for each in everybody))
        return everybody

    def knock(self, host, guest, *, watch=False):
        guest.laptop.knock(host.laptop.table.id, watch=watch)
        door = host.laptop.guest
        self.until(lambda: any(each.key == guest.key and each.knocking for each in door.door))

    def seat(self, host, name, *, watch=False):
        guest = self.machine(name)
        self.knock(host, guest, watch=watch)
        assert self.ask(host, requests.LetIn(guest.key)) is None
        self.until(lambda: guest.laptop.guest)
        return guest

    def ask(self, machine, what):
        """Make a request or a move. Returns the refusal's code, or None."""
        answers, guest = [], machine.laptop.guest
        machine.laptop.events.answered.connect(answers.append)
        (guest.request if isinstance(what, requests.Body) else guest.play)(what)
        self.until(lambda: answers)
        machine.laptop.events.answered.disconnect(answers.append)
        self.wait(0.15)
        return answers[0] and answers[0].code

    def autoplay(self, *machines):
        for machine in machines:
            Autoplay(machine.laptop, machine.library.phrasebook(), bytes.fromhex(machine.key))
            machine.laptop.events.changed.emit()

    def advance(self, host, condition):
        """Stand-ins move, one move at a time, until the host's view meets the condition."""
        guest = host.laptop.guest
        while not condition(guest.view):
            awaited = guest.table.match.seats[guest.view.waiting_on[0]]
            if guest.table.member(awaited).stand_in:
                self.wait(0.05)
            else:
                assert self.ask(host, requests.StandIn(awaited)) is None

    def finish(self, *machines):
        self.autoplay(*machines)
        self.until(lambda: all(each.laptop.guest.keepsake for each in machines), 600)
        return [each.laptop.guest.keepsake for each in machines]

    def send(self, host, key, message):
        """Hand the host a frame from that key. Returns what it says to the key at once."""
        before = len(self.published)
        host_of(host).on_frame(key, message if isinstance(message, bytes) else encode(message))
        return [read_down(frames[key]) for frames in self.published[before:] if key in frames]


@pytest.fixture
def sim():
    return SimulatedTables()
