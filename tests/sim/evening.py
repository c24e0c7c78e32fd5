"""One seed's evening: a game under a storm of faults, then a calm in which it must end."""

import random
from collections import Counter

from tests.sim.invariants import Invariants
from tests.sim.people import Person
from tests.sim.simulation import Simulation, host_of
from whatgui.rules.catalog import games
from whatgui.table.host.config import HostConfig
from whatgui.table.protocol import requests
from whatgui.table.protocol.snapshot import Plan, Quota

SHORT = {"cup": {"chips": 3, "max_rounds": 3}, "what": {"rounds": 4}}
CALM = 300
"""Seconds in which a healed table must finish."""


class Evening:
    def __init__(self, seed):
        self.rng = rng = random.Random(seed)
        self.world = Simulation(rng)
        self.invariants = Invariants()
        self.world.on_publish = self.invariants.on_publish
        self.faults = Counter()
        self._gone_for_good = None

        game = rng.choice(list(games().values()))
        people = rng.randint(2, 4)
        bots = max(game.players[0] - people, rng.randint(0, 1))
        plan = Plan(game.id, {game.id: SHORT.get(game.id, {})})
        self.people = [Person(self.world.machine(f"P{n}"), self.invariants) for n in range(people)]
        if rng.random() < 0.4:
            self.people.append(Person(self.world.machine("TV"), self.invariants, watcher=True))
        for person in self.people:
            person.starts_with = people + bots
            person.open_the_app()
        self.server = None
        if rng.random() < 0.3:
            self.server = self.world.machine(
                "Server", HostConfig(bots_pause=False, stand_in_after=6)
            )
            self.server.start().open_table(plan, quota=Quota(people, bots))
        else:
            host = self.people[0].machine.laptop
            host.open_table(plan)
            self.world.run(1, until=lambda: host.guest)
            for _ in range(bots):
                host.guest.request(requests.AddBot())

    def run(self):
        machines = [person.machine for person in self.people]
        seated = self.world.run(20, until=lambda: all(self._has_begun(each) for each in machines))
        assert seated, "the game never began"
        self._storm()
        self._heal()
        ended = any(self.world.run(1) or self._all_is_well() for _ in range(CALM))
        assert ended, f"the table never recovered:\n{self._describe()}"
        verdicts = {each.verdict for each in self.invariants.keepsakes if each.fair is False}
        assert not verdicts, f"an honest host was accused: {verdicts}"
        return self

    def _has_begun(self, machine):
        return machine.laptop.table and machine.laptop.table.games

    def _storm(self):
        rng = self.rng
        self.world.loss, self.world.repeats = rng.choice([0, 0, 0.05, 0.2]), rng.choice([0, 0.2])
        for person in self.people:
            person.hasty = rng.random() < 0.5
        faults = [self._stall, self._cut, self._split, self._crash, self._crash_on_disk]
        faults += [self._move, self._restart, self._restart, self._mend, self._hand_over]
        for _ in range(rng.randint(2, 12)):
            self.world.run(rng.expovariate(1 / 2.5))
            hosts = [machine for machine in self.world.machines if machine.server]
            fault = rng.choice(faults)
            fault(rng.choice(hosts if hosts and rng.random() < 0.5 else self.world.machines))
            self.faults[fault.__name__.strip("_")] += 1
        self.world.run(rng.uniform(0, 8))

    def _stall(self, machine):
        machine.stalled_until = max(machine.stalled_until, self.world.now + self.rng.uniform(0, 12))

    def _cut(self, machine):
        machine.island = self.world.number()

    def _split(self, _machine):
        for machine in self.world.machines:
            machine.island = self.rng.randint(0, 1)

    def _mend(self, _machine):
        for machine in self.world.machines:
            machine.island = 0

    def _move(self, machine):
        machine.move()

    def _crash(self, machine):
        machine.kill()

    def _crash_on_disk(self, machine):
        machine.fuse = self.rng.randint(0, 5)

    def _hand_over(self, machine):
        def leave():
            laptop = machine.laptop
            members = laptop.table.members if laptop.is_host and laptop.guest else ()
            heirs = [each for each in members if each.is_player and each.id != machine.key]
            if heirs and not self._gone_for_good:
                self._gone_for_good = machine
                laptop.leave(self.rng.choice(heirs).id)
                machine.kill()

        machine.later(0, leave)

    def _restart(self, _machine):
        for person in self.people:
            if not person.machine.laptop and person.machine is not self._gone_for_good:
                person.open_the_app()
        if self.server and not self.server.laptop and self.server is not self._gone_for_good:
            laptop = self.server.start()
            if laptop.unfinished():
                laptop.resume()

    def _heal(self):
        self.world.loss = self.world.repeats = 0
        self._mend(None)
        dead = [machine for machine in self.world.machines if not machine.laptop]
        if dead and not self._gone_for_good and self.rng.random() < 0.5:
            self._gone_for_good = dead[0]
        self._gone_for_good = self._gone_for_good or object()
        for machine in self.world.machines:
            machine.fuse = None
        for person in self.people:
            person.hasty = False
        self._restart(None)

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
        return all(
            laptop.guest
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
                f"{machine.name} {machine.key[:4]}: running={bool(laptop)} "
                f"rank={machine.server and machine.server.handler.rank} "
                f"at={table and (table.host[:4], table.epoch, table.progress)} "
                f"connected={laptop and laptop.guest and laptop.guest.connected}"
            )
        return "\n".join(lines)
