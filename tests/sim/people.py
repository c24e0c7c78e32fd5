"""The people behind the simulated laptops: they play, click twice, and take over when stranded."""

from contextlib import suppress
from functools import partial

from msgspec.structs import replace

from tests.sim.shared_laptop import FakeLauncher
from whatgui.rules.contract import Wits
from whatgui.rules.refusal import Refused
from whatgui.table.local_players import LocalPlayers
from whatgui.table.protocol import requests


class Person:
    def __init__(self, machine, invariants, *, watcher=False, friends=0):
        self.machine = machine
        self.world = machine.world
        self.watcher = watcher
        self.hasty = False
        """Takes over at the first chance, and soon insists."""
        self.starts_with = None
        self.pause_until = 0.0
        self.friends = friends
        """How many more play on this laptop."""
        self.launcher = FakeLauncher(machine, lambda added: Person(added, invariants))
        self._players = None
        self._leaving = False
        self._invariants = invariants
        self._playing = self._lost_since = None

    def open_the_app(self):
        laptop = self.machine.start()
        self._playing = self._lost_since = None
        self._opened = self.world.now
        laptop.events.answered.connect(self._on_answered)
        laptop.events.finished.connect(self._invariants.finished)
        laptop.events.changed.connect(lambda: self._invariants.on_change(self.machine))
        if self.friends:
            self._players = LocalPlayers(laptop, self.launcher, partial(self.machine.later, 0))
        laptop.search(visible=not self.machine.device)
        self.machine.every(0.3, self._look)
        return laptop

    def hand_over(self, heir):
        """Returns whether they were the host, and so could try."""
        laptop = self.machine.laptop
        member = laptop.table.member(heir.key) if laptop.is_host and laptop.guest else None
        if member and member.is_player:
            self._leaving = True
            (self._players or laptop).leave(heir.key)
        return self._leaving

    def _look(self):
        laptop = self.machine.laptop
        if self.machine.device:
            # `LocalPlayers` finds the table for them, and they never take it over.
            if laptop.guest and laptop.guest.connected and not laptop.guest.busy:
                self._play(laptop.guest)
        elif self._leaving and not laptop.table:
            self.machine.kill()
        elif (conflict := laptop.conflict) and conflict.yours_to_settle:
            if self.world.rng.random() < 0.2:
                with suppress(Refused):
                    laptop.settle_conflict(keep_ours=self.world.rng.random() < 0.5)
        elif not (guest := laptop.guest):
            self._at_home(laptop)
        elif not guest.connected:
            self._stranded(laptop)
        else:
            self._lost_since = None
            if len(self.launcher.people) < self.friends:
                self._players.add(f"{self.machine.name}’s friend {len(self.launcher.people)}")
            if not guest.busy and not (laptop.is_host and self._as_host(guest)):
                self._play(guest)

    def _at_home(self, laptop):
        self._playing = None
        if laptop.table:
            return
        eager = self.world.rng.random() < 0.3 or self.world.now - self._opened > 5
        if eager and laptop.unfinished():
            with suppress(Refused):
                laptop.resume()
        elif laptop.tables and not any(table.knocking for table in laptop.tables):
            laptop.knock(laptop.tables[0].id, watch=self.watcher)

    def _stranded(self, laptop):
        self._lost_since = self._lost_since or self.world.now
        waited = self.world.now - self._lost_since
        if waited > (1 if self.hasty else 8) and self.world.rng.random() < 0.3:
            with suppress(Refused):
                laptop.take_over(insist=waited > (4 if self.hasty else 20))

    def _as_host(self, guest):
        table = guest.table
        seated = table.seated if guest.view else ()
        absent = [
            seated[seat]
            for seat in (guest.view.waiting_on if guest.view else ())
            if seated[seat].away and not seated[seat].stand_in
        ]
        players = sum(not member.watcher for member in table.members)
        pausing = self.world.now < self.pause_until
        own = () if table.playing else [each.key for each in self.machine.added]
        if knocking := [each for each in guest.door if each.knocking and each.key not in own]:
            guest.request(requests.LetIn(knocking[0].key))
        elif not table.games and players >= self.starts_with:
            guest.request(requests.Start())
        elif guest.view and table.playing and table.match.paused != pausing:
            guest.request(requests.Pause(pausing))
        elif absent and self.world.rng.random() < 0.1:
            guest.request(requests.StandIn(absent[0].id, self.world.rng.random() < 0.7))
        return guest.busy

    def _play(self, guest):
        if not guest.view or guest.seat not in guest.view.waiting_on:
            return
        wits = Wits(self.world.rng.randbytes(8), self.machine.library.phrasebook(), ("Ada",))
        action = guest.game.bot(guest.view, guest.seat, wits)
        if hasattr(action, "text"):
            action = replace(action, text=f"secret-{self.world.number()}!")
        self._playing = (guest.table.match.prompt, guest.seat, action)
        self._invariants.sent(self.machine.key, *self._playing)
        guest.play(action)
        if self.world.rng.random() < 0.1:
            guest.play(action)

    def _on_answered(self, refusal):
        if self._playing and not refusal:
            self._invariants.acknowledged(*self._playing)
        self._playing = None
