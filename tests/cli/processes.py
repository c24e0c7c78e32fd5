"""The real program in processes of its own, and the JSON lines that they print."""

import json
import os
import signal
import subprocess
import sys
from contextlib import contextmanager, suppress
from itertools import count
from threading import Condition, Thread
from time import monotonic

from tests.cli.sizes import FULL_SIZE

TIMEOUT = 60

# Shortens the two long waits, and changes nothing else.
_HURRIED = """import sys
from whatgui.cli import game_over, main, table_finder
table_finder.SEARCH_TIMEOUT, game_over.HOST_LINGER = 1.0, 0.5
sys.exit(main.main())"""
STOPPING_CLOCK = (
    sys.executable,
    "-c",
    """import sys, time
real, last, lost = time.monotonic, time.monotonic(), 0.0
def monotonic():
    global last, lost
    last, gap = real(), real() - last
    lost += gap if gap > 2 else 0
    return last - lost
time.monotonic = monotonic
from whatgui.cli import main
sys.exit(main.main())""",
)
"""The program with a monotonic clock that stops while it is suspended, as a laptop's does."""
# No display and no desktop; and Python as users have it, buffering output and caching code.
_UNSET = (
    *("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM", "DBUS_SESSION_BUS_ADDRESS"),
    *("PYTHONUNBUFFERED", "PYTHONDONTWRITEBYTECODE"),
)
_output_arrived = Condition()


class Process:
    """A running command, with all that it has printed so far."""

    def __init__(self, command, env, profile):
        self.profile = profile
        self.lines = []
        self.times = []
        self.said = ""
        """Standard output that is not JSON lines."""
        self.errors = ""
        self._open_pipes = 2
        pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
        self.popen = subprocess.Popen(command, env=env, **pipes)
        self._readers = [
            Thread(target=self._read, args=each, daemon=True)
            for each in ((self.popen.stdout, self._note), (self.popen.stderr, self._note_error))
        ]
        for reader in self._readers:
            reader.start()

    def __repr__(self):
        return f"<process, exit {self.popen.poll()}: {self.lines[-3:]} {self.said}{self.errors}>"

    @property
    def failed(self):
        """Whether it has logged a bug."""
        return "Traceback" in self.errors or " ERROR " in self.errors

    @property
    def ended(self):
        return not self._open_pipes

    @property
    def events(self):
        return [line["event"] for line in self.lines]

    @property
    def views(self):
        return self.all("view")

    @property
    def latest(self):
        return next((line for line in reversed(self.lines) if line["event"] == "view"), None)

    @property
    def view(self):
        return self.latest["view"]

    @property
    def connected(self):
        """Once it is back, and has printed the view that comes with that."""
        last = next(line for line in reversed(self.lines) if line["event"] in ("view", "link"))
        return last["event"] == "view"

    def all(self, event, since=0, **fields):
        wanted = {"event": event, **fields}.items()
        return [line for line in self.lines[since:] if wanted <= line.items()]

    def expect(self, event, since=0, **fields):
        """The first such line, from line number `since` on."""
        until(lambda: self.all(event, since, **fields) or self.ended, self)
        assert self.all(event, since, **fields), f"no {event} {fields} from {self}"
        return self.all(event, since, **fields)[0]

    def time_of(self, line):
        return next(at for each, at in zip(self.lines, self.times, strict=False) if each is line)

    def send(self, action):
        line = action if isinstance(action, bytes) else json.dumps(action).encode()
        self.popen.stdin.write(line + b"\n")
        self.popen.stdin.flush()

    def ask(self, action):
        """Send an action, and return the line that follows."""
        before = len(self.lines)
        self.send(action)
        return until(lambda: self.lines[before:], self)[0]

    def exit_code(self):
        until(lambda: self.ended, self)
        code = self.popen.wait(TIMEOUT)
        assert not self.failed, self.errors
        return code

    def complaint(self):
        """Its one message, on exiting 2."""
        assert self.exit_code() == 2, self
        assert self.errors.count("whatgui: ") == 1, self
        return self.errors.partition("whatgui: ")[2].strip()

    @contextmanager
    def suspended(self):
        self.popen.send_signal(signal.SIGSTOP)
        yield
        self.popen.send_signal(signal.SIGCONT)

    def kill(self):
        self.popen.kill()
        self.popen.wait()
        for reader in self._readers:
            reader.join()
        with suppress(OSError):
            self.popen.stdin.close()

    def _read(self, pipe, note):
        with pipe:
            for line in pipe:
                with _output_arrived:
                    note(line.decode())
                    _output_arrived.notify_all()
        with _output_arrived:
            self._open_pipes -= 1
            _output_arrived.notify_all()

    def _note(self, line):
        if line.startswith("{"):
            self.times.append(monotonic())
            self.lines.append(json.loads(line))
        else:
            self.said += line

    def _note_error(self, line):
        self.errors += line


def until(condition, *processes):
    """Wait for the processes to print something that makes the condition give something."""
    with _output_arrived:
        _output_arrived.wait_for(
            lambda: condition() or any(each.failed for each in processes), TIMEOUT
        )
        found = condition()
    assert found, f"the condition never came true: {processes}"
    return found


class Computer:
    """Starts processes, each on a new profile unless it is given one, and ends them all."""

    def __init__(self, folder, flags=(), prefix=(), interfaces="loopback", address=None):
        self.folder = folder
        self.processes = []
        self.program = None
        """The command that starts WhatGUI, if it is not this build as it is."""
        self._flags, self.prefix, self._interfaces = flags, prefix, interfaces
        self._address = [address] if address else []
        self._numbers = count()

    def command(self, *args, hurried=False):
        program = ["-c", _HURRIED] if hurried and not FULL_SIZE else ["-m", "whatgui"]
        return [
            *self.prefix,
            *(self.program or [sys.executable, *program]),
            *map(str, (*self._flags, *args)),
        ]

    def environment(self, profile):
        ours = {"WHATGUI_INTERFACES": self._interfaces, "WHATGUI_PROFILE": str(profile)}
        return {key: value for key, value in os.environ.items() if key not in _UNSET} | ours

    def run(self, *args, profile=None, env=None, hurried=False):
        profile = profile or self.folder / f"profile-{next(self._numbers)}"
        command = self.command(*args, hurried=hurried)
        self.processes.append(Process(command, self.environment(profile) | (env or {}), profile))
        return self.processes[-1]

    def host(self, game, players, *args, **how):
        host = self.run("host", "--headless", "--game", game, "--players", players, *args, **how)
        host.expect("listening")
        return host

    def resume(self, earlier, *args):
        host = self.run("host", "--headless", "--resume", *args, profile=earlier.profile)
        host.expect("listening")
        return host

    def join(self, name, *args, **how):
        mode = () if "--bot" in args else ("--stdio",)
        return self.run("join", "--name", name, *mode, *args, **how)

    def sit(self, name, *args, **how):
        """Join, and wait to be let in. An address saves the wait for other tables."""
        player = self.join(name, *self._address, *args, **how)
        player.expect("joined")
        return player

    def close(self):
        for process in self.processes:
            process.kill()
