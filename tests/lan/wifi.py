"""Laptops as network namespaces, on a bridge that has a namespace of its own.

The namespaces have no names. Each is held open by a process that reads a pipe from this one,
so none can clash with another run's or outlive this run, and the machine's network is untouched.
"""

import json
import shutil
import subprocess
import sys
from functools import cache
from itertools import count
from pathlib import Path

from tests.cli.processes import Computer


@cache
def obstacle():
    """Why there can be no namespaces here, or None."""
    if missing := [tool for tool in ("unshare", "nsenter", "ip", "nft") if not shutil.which(tool)]:
        return f"needs Linux with {', '.join(missing)}"
    trial = subprocess.run(["unshare", "--net", "true"], capture_output=True, text=True)
    return f"namespaces are not permitted: {trial.stderr.strip()}" if trial.returncode else None


class Namespace:
    def __init__(self):
        hold = ["unshare", "--net", "sh", "-c", "echo inside && exec cat"]
        self._holder = subprocess.Popen(hold, stdin=subprocess.PIPE, stdout=subprocess.PIPE)
        # Entered any sooner, it would still be the machine's own.
        assert self._holder.stdout.readline() == b"inside\n"
        self.pid = self._holder.pid
        self.enter = ("nsenter", f"--net=/proc/{self.pid}/ns/net")

    def ip(self, *commands):
        self._run("ip", "-batch", "-", script="\n".join(commands))

    def filter(self, hook, *rules, family="inet"):
        """Replaces the rules at that hook."""
        chain = f"{family} test {hook}"
        script = [
            f"add table {family} test",
            f"add chain {chain} {{ type filter hook {hook} priority 0; }}",
            f"flush chain {chain}",
            *(f"add rule {chain} {rule}" for rule in rules),
        ]
        self._run("nft", "-f", "-", script="\n".join(script))

    def counted(self):
        """The packets that each rule with a `counter` has seen."""
        listing = json.loads(self._run("nft", "--json", "list", "ruleset"))["nftables"]
        parts = (part for item in listing for part in item.get("rule", {}).get("expr", ()))
        return [part["counter"]["packets"] for part in parts if "counter" in part]

    def close(self):
        self._holder.communicate()

    def _run(self, *command, script=""):
        done = subprocess.run([*self.enter, *command], input=script, capture_output=True, text=True)
        assert done.returncode == 0, done.stderr
        return done.stdout


class Laptop(Computer):
    """Runs the program as people do: on every interface, and on the usual port."""

    def __init__(self, wifi, number):
        self.net = Namespace()
        super().__init__(wifi.folder / f"laptop-{number}", prefix=self.net.enter, interfaces="")
        self.ip = None
        self._wifi = wifi
        self._socket = self._uplink = f"socket{number}"
        self._delay = None

    def plug_in(self):
        self._wifi.net.ip(
            f"link add name {self._socket} type veth peer name wlan0 netns {self.net.pid}",
            f"link set {self._socket} master air up",
        )
        self.net.ip("link set lo up", "link set wlan0 up")
        self.move()

    def move(self):
        """Take a new address, as after a night with the lid closed."""
        self.ip = f"192.0.2.{next(self._wifi.leases)}"
        self.net.ip("address flush dev wlan0", f"address add {self.ip}/24 broadcast + dev wlan0")

    def cut(self):
        """Silently: the laptop's own link stays up."""
        self._wifi.net.ip(f"link set {self._uplink} nomaster")

    def heal(self):
        self._wifi.net.ip(f"link set {self._uplink} master air")

    def slow_down(self, round_trip):
        """Put a delay between the laptop and the Wi-Fi."""
        net, (near, far, bridge) = self._wifi.net, (f"{self._socket}{end}" for end in "nfb")
        script = [
            sys.executable,
            Path(__file__).with_name("delay.py"),
            near,
            far,
            str(round_trip / 2),
        ]
        self._delay = subprocess.Popen(
            [*net.enter, *script], stdin=subprocess.PIPE, stdout=subprocess.PIPE
        )
        assert self._delay.stdout.readline() == b"ready\n"
        net.ip(
            f"link add name {bridge} up type bridge",
            f"link set {far} master air up",
            f"link set {near} master {bridge} up",
            f"link set {self._socket} master {bridge}",
        )
        self._uplink = far

    def close(self):
        super().close()
        if self._delay:
            self._delay.communicate()
        self.net.close()


class Wifi:
    """It has no router, so there is no default route and no DNS."""

    def __init__(self, folder):
        self.folder = folder
        self.leases = count(10)
        self.net = Namespace()
        self.net.ip("link add name air up type bridge")
        self._laptops = []

    def laptop(self, *first, program=None):
        """These `ip` commands run before it joins the Wi-Fi."""
        laptop = Laptop(self, len(self._laptops))
        laptop.program = program
        self._laptops.append(laptop)
        laptop.net.ip(*first)
        laptop.plug_in()
        return laptop

    def drop_broadcasts(self):
        self.net.filter("forward", "ip daddr 192.0.2.255 drop", family="bridge")

    def lose(self, percent):
        rule = f"numgen random mod 100 < {percent} counter drop"
        self.net.filter("forward", rule, family="bridge")

    def close(self):
        for laptop in self._laptops:
            laptop.close()
        self.net.close()
