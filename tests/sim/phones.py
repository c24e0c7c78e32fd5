"""Players on phones: the real sessions and pages, with a `Tab` in place of the JavaScript."""

from tests.sim.network import PORT
from tests.web.pages import fill_in
from tests.web.tabs import Tab
from whatgui.net import ports
from whatgui.presenter.page import Form
from whatgui.rules.contract import BaseAction
from whatgui.table.protocol.limits import TICK
from whatgui.web.browser_group import BrowserGroup
from whatgui.web.limits import SILENCE

_SCANS_AGAIN_AFTER = 15


class FakeWebServers:
    """Runs a `BrowserGroup` in each process that hosts, as `BrowserService` does."""

    def __init__(self, world):
        self._world = world
        self._groups = {}

    def at(self, machine):
        laptop = machine.laptop
        if laptop and laptop not in self._groups:
            self._groups[laptop] = None
            machine.every(TICK, lambda: self._tick(laptop))
        return self._groups.get(laptop)

    def _tick(self, laptop):
        group = self._groups[laptop]
        if group and not laptop.is_host:
            self._groups[laptop] = None
            group.close()
        elif group:
            group.tick(self._world.now)
        elif laptop.is_host:
            self._groups[laptop] = BrowserGroup(laptop, lambda: self._world.rng.randbytes(32))


class Phone:
    """It locks its screen now and then, follows its bookmark, and scans again when that fails."""

    island = 0

    def __init__(self, name, world, servers, invariants):
        self.name = name
        self.tab = None
        self.host = None
        self._world, self._servers, self._invariants = world, servers, invariants
        self._process = None
        self._origin = None
        self._storage = {}
        """By address, as localStorage is."""
        self._locked_until = 0.0
        self._heard = world.now
        self._busy = False
        self._look()

    def lock(self, seconds):
        self._locked_until = self._world.now + seconds

    def has_result_of(self, table):
        return bool(self.host and self.tab.page.get("step") == f"{table.match.id}/result")

    def _look(self):
        world = self._world
        world.after(0.3, self._look)
        awake = world.now >= self._locked_until
        if self.host and awake and self._reaches(self.host) and self._is_open():
            self._heard = world.now
            if not self._busy:
                self._in_host(self._act)
        elif self.host and (world.now - self._heard > SILENCE or not self._is_open()):
            self.host.later(0, self.tab.close, self._process)
            self.host = None
        elif awake and not self.host:
            self._find_table()

    def _is_open(self):
        return self.host.laptop is self._process and (self._busy or self.tab.handler)

    def _reaches(self, machine):
        return self._world.joined(self, machine) and self._world.now >= machine.stalled_until

    def _find_table(self):
        known = self.tab.bookmark.get("hosts", ()) if self.tab else ()
        giving_up = not self.tab or self._world.now - self._heard > _SCANS_AGAIN_AFTER
        for machine in self._world.machines:
            if not (self._servers.at(machine) and self._reaches(machine)):
                continue
            address = f"{machine.ip}:{ports.for_browsers(PORT)[0]}"
            if address == self._origin or address in known:
                self._connect(machine, address, self.tab)
            elif giving_up:
                self._connect(machine, address, self._storage.get(address))
            if self.host:
                return

    def _connect(self, machine, address, stored):
        group, rng = self._servers.at(machine), self._world.rng
        spent = not stored or (stored.bye or {}).get("new_token")
        tab = Tab(rng.randbytes(32).hex() if spent else stored.token, group.invitation)
        tab.bookmark = {} if spent else stored.bookmark
        self.tab = self._storage[address] = tab
        self.host, self._process, self._origin = machine, machine.laptop, address
        self._heard = self._world.now
        self._in_host(lambda: tab.connect(group) if self._servers.at(machine) is group else None)

    def _in_host(self, job):
        def run():
            self._busy = False
            job()

        self._busy = True
        self.host.later(self._world.delay(self.host), run, self._process)

    def _act(self):
        tab, rng = self.tab, self._world.rng
        if not (browser := tab.handler):
            return
        received, tab.received = tab.received, b""
        if guest := browser.guest:
            self._invariants.check_words(guest.me.id, received.lower())
            if guest.view and tab.page.get("yours") and not guest.busy:
                self._move(browser, *fill_in(tab.page, rng, f"secret-{self._world.number()}!"))
        elif tab.page.get("step") == "join":
            # Their own name is also the way to ask for their seat back, once it shows as away.
            namesakes = [m for m in browser._group.table.members if m.name == self.name]
            if all(member.away for member in namesakes):
                tab.join(self.name)

    def _move(self, browser, values, commands):
        if commands:
            command, guest = self._world.rng.choice(commands), browser.guest
            intent = browser._sender.command(command).intent(Form(values))
            if isinstance(intent, BaseAction):
                self._invariants.sent(guest.me.id, guest.table.match.prompt, guest.seat, intent)
            self.tab.press(command, **values)
