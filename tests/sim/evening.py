"""One seed's evening: a game under random faults, which must end once they are healed."""

import random
from collections import Counter

from tests.sim import faults
from tests.sim.invariants import Invariants
from tests.sim.people import Person
from tests.sim.phones import FakeWebServers, Phone
from tests.sim.simulation import Simulation, host_of
from whatgui.rules.catalog import games
from whatgui.table.host.config import HostConfig
from whatgui.table.protocol import requests
from whatgui.table.protocol.snapshot import Plan, Quota

# Failover is decided at the ends of rounds, so a thin deck tries more of it for the same work.
_THIN_DECK = dict.fromkeys(("spy", "swap", "pass_left", "pass_right", "reroll", "reroll_all"), 0)
SHORT = {
    "cup": {"chips": 4, "max_rounds": 3, "cards": _THIN_DECK | {"range": 1}},
    "what": {"rounds": 3},
}
RECOVERY = 400
"""Seconds in which a healed table must finish."""


class Evening:
    def __init__(self, seed):
        self.rng = rng = random.Random(seed)
        self.world = Simulation(rng)
        self.invariants = Invariants(self.world)
        self.world.on_publish = self.invariants.on_publish
        self.faults = Counter()
        self._gone_for_good = None

        game = rng.choice(list(games().values()))
        people = rng.choice([2, 3, 3, 4, 4, 5])
        friends = min(rng.choice([0, 0, 0, 0, 1, 2]), game.players[-1] - people - 1)
        phones = min(2, game.players[-1] - people - friends - 1) if seed % 10 == 9 else 0
        players = people + friends + phones
        bots = max(game.players[0] - players, rng.randint(0, 1))
        timer = rng.choice(["off", "off", "brisk"])
        plan = Plan(game.id, {game.id: SHORT.get(game.id, {})}, timer=timer)
        self.people = [self._person(f"P{number}") for number in range(people)]
        rng.choice(self.people).friends = friends
        if rng.random() < 0.3:
            self.people.append(self._person("TV", watcher=True))
        for person in self.people:
            person.starts_with = players + bots
            person.open_the_app()
        servers = FakeWebServers(self.world)
        self.phones = [
            Phone(f"Phone {number}", self.world, servers, self.invariants)
            for number in range(phones)
        ]
        self.headless = None
        if rng.random() < 0.3:
            config = HostConfig(bots_pause=False, stand_in_after=6, asks_player=False)
            self.headless = self.world.machine("Server", config)
            self.headless.start().open_table(plan, quota=Quota(players, bots))
        else:
            host = self.people[0].machine.laptop
            host.open_table(plan)
            self.world.run(1, until=lambda: host.guest)
            for _ in range(bots):
                host.guest.request(requests.AddBot())

    def run(self):
        machines = [person.machine for person in self.people]
        seated = self.world.run(20, until=lambda: all(map(_has_begun, machines)))
        assert seated, "the game never began"
        self._inject_faults()
        self._heal()
        ended = any(self.world.run(1) or self._all_is_well() for _ in range(RECOVERY))
        assert ended, f"the table never recovered:\n{self._describe()}"
        self.invariants.at_the_end()
        return self

    def person_at(self, machine):
        return next((person for person in self.people if person.machine is machine), None)

    def restart(self, machine):
        if machine.laptop or machine is self._gone_for_good:
            return
        if person := self.person_at(machine):
            person.open_the_app()
        elif machine.start().unfinished():
            machine.laptop.resume()

    def hand_over(self, person, heir):
        if not self._gone_for_good and person.hand_over(heir):
            self._gone_for_good = person.machine

    def _person(self, name, **how):
        # Some are scripts, which cannot be asked which of two tables should go on.
        config = HostConfig(bots_pause=False, asks_player=self.rng.random() < 0.7)
        return Person(self.world.machine(name, config), self.invariants, **how)

    def _inject_faults(self):
        rng, world = self.rng, self.world
        world.loss, world.repeats = rng.choice([0, 0, 0.05, 0.2]), rng.choice([0, 0.2])
        for person in self.people:
            person.hasty = rng.random() < 0.5
        for _ in range(rng.randint(2, 12)):
            world.run(rng.expovariate(1 / 3))
            hosts = [machine for machine in world.machines if machine.server]
            fault = rng.choice(faults.ALL)
            fault(self, rng.choice(hosts if hosts and rng.random() < 0.5 else world.machines))
            self.faults[fault.__name__] += 1
            if self.phones and rng.random() < 0.3:
                rng.choice(self.phones).lock(rng.uniform(1, 20))
                self.faults["lock"] += 1
        world.run(rng.uniform(0, 8))

    def _heal(self):
        """A slow link stays slow. So do dropped broadcasts, unless somebody has a new address."""
        world = self.world
        world.loss = world.repeats = 0
        world.broadcasts |= bool(self.faults["move"])
        faults.mend(self, None)
        dead = [machine for machine in world.machines if not machine.laptop]
        if dead and not self._gone_for_good and self.rng.random() < 0.5:
            self._gone_for_good = dead[0]
        self._gone_for_good = self._gone_for_good or object()
        for machine in world.machines:
            machine.fuse, machine.cannot_listen = None, False
        for person in self.people:
            person.hasty = False
        faults.restart(self, None)

    def _all_is_well(self):
        laptops = [person.machine.laptop for person in self.people if person.machine.laptop]
        hosts = [host_of(machine) for machine in self.world.machines if machine.server]
        if not hosts:
            # Whoever is left had seen the end, and has no reason to open the table again.
            return bool(self.invariants.keepsakes) and not any(
                each.guest.me.is_player if each.guest else each.unfinished() for each in laptops
            )
        table = hosts[0] and hosts[0].table
        if len(hosts) > 1 or not table or table.playing or not table.games:
            return False
        # A host without a window has nobody to give a seat back to a phone that scanned again.
        has_window = not self.headless or table.host != self.headless.key
        if table.match and has_window and not all(p.has_result_of(table) for p in self.phones):
            return False
        for person in self.people:
            if person.machine.laptop:
                # Whoever shares a laptop must be back at the table with its owner.
                laptops += [added.laptop for added in person.machine.added]
        return all(
            laptop
            and laptop.guest
            and laptop.guest.connected
            and laptop.guest.table == table
            and (not table.match or laptop.guest.keepsake)
            for laptop in laptops
        )

    def _describe(self):
        lines = []
        for machine in self.world.machines:
            laptop = machine.laptop
            table = laptop and laptop.table
            lines.append(
                f"{machine.name} {machine.key[:4]}: {laptop and laptop.state} "
                f"at={table and (table.host[:4], table.epoch, table.progress)} "
                f"rank={machine.server and machine.server.handler.rank}"
            )
        lines += [f"{each.name}: {each.tab.page.get('line')}" for each in self.phones]
        return "\n".join(lines)


def _has_begun(machine):
    return machine.laptop.table and machine.laptop.table.games
