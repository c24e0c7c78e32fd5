"""Players who were added on a simulated laptop, under the real `LocalPlayers`."""

from collections import deque

from tests.sim.simulation import FakeStore, Machine
from whatgui.table.local_players import StoredPlayer


class AddedMachine(Machine):
    """A key and stores of its own. Its network, clock, disk and process are the owner's."""

    def __init__(self, owner, name):
        self._owner = owner
        self.name, self.device = name, owner.key
        self.key = owner.world.rng.randbytes(32).hex()
        self.host_store, self.guest_store = FakeStore(owner), FakeStore(owner)
        self.laptop = self.server = None
        self._backlog = deque()
        owner.added.append(self)

    def __getattr__(self, name):
        return getattr(self._owner, name)

    def start(self):
        laptop = super().start()
        # Starting resets these, which would hide the owner's.
        del self.fuse, self.cannot_listen, self.stalled_until, self.asleep_until
        return laptop

    def stop(self):
        self.laptop = None
        self._backlog.clear()

    def kill(self):
        self._owner.kill()


class FakeLauncher:
    """A `PlayerLauncher`. `make_person` gives each new machine somebody to play on it."""

    def __init__(self, owner, make_person):
        self.sharing = ()
        self.people = {}
        self._owner = owner
        self._make_person = make_person

    def stored(self):
        return [StoredPlayer(number, each.machine.name, 0) for number, each in self.people.items()]

    def start(self, number, name=None, colour=0):
        if number not in self.people:
            self.people[number] = self._make_person(AddedMachine(self._owner, name))
        return self.people[number].open_the_app()

    def stop(self, number):
        machine = self.people[number].machine
        machine.laptop.close()
        machine.stop()
