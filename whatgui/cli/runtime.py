"""Puts a laptop together from the real clock, network and disk."""

import logging
import os
import secrets
import signal
import time
from argparse import Namespace
from collections.abc import Sequence
from pathlib import Path
from typing import Self

from PySide6.QtCore import QCoreApplication, Qt, QTimer

from whatgui.cli import log
from whatgui.cli.added_players import AddedPlayers
from whatgui.cli.output import CommandError
from whatgui.cli.sleep_inhibitor import SleepInhibitor
from whatgui.decks.library import Library
from whatgui.net import interfaces, tcp
from whatgui.net.jobs import JobQueue, call_logging_errors
from whatgui.net.keys import Identity
from whatgui.net.lan import Lan
from whatgui.net.ports import DEFAULT_PORT
from whatgui.storage.files import NewerFormat
from whatgui.storage.profile import Profile, default_root
from whatgui.table.environment import Environment
from whatgui.table.events import Event
from whatgui.table.host.config import HostConfig
from whatgui.table.laptop import Laptop
from whatgui.table.local_players import LocalPlayers
from whatgui.table.protocol import capabilities
from whatgui.table.protocol.limits import DISTINCT_COLOURS, TICK
from whatgui.table.protocol.refusals import Refusal
from whatgui.web.service import BrowserService


class Runtime:
    """A laptop on the Qt event loop. It owns the profile from here on."""

    def __init__(
        self,
        profile: Profile,
        only: Sequence[str],
        port: int,
        config: HostConfig,
        *,
        has_window: bool = False,
        device: str = "",
    ) -> None:
        self.profile = profile
        self.only = only
        self.port = port
        self.library = Library(profile.decks)
        self.ticked: Event[()] = Event()
        tcp.raise_descriptor_limit()
        self._has_window = has_window
        self._sleep_inhibitor = SleepInhibitor(display=has_window)
        self._device = device
        self._warning: Refusal | None = None
        self._config = config
        self._players: LocalPlayers | None = None
        self._start_laptop()
        self._timer = QTimer(interval=round(TICK * 1000), timerType=Qt.TimerType.PreciseTimer)
        self._timer.timeout.connect(self._tick)
        self._timer.start()

    @classmethod
    def of(
        cls, args: Namespace, profile: Profile, config: HostConfig, *, has_window: bool = False
    ) -> Self:
        port = args.port or DEFAULT_PORT
        return cls(profile, allowed_interfaces(args), port, config, has_window=has_window)

    @property
    def players(self) -> LocalPlayers:
        """Made on first use, because only a window passes the laptop round."""
        if not self._players:
            added = AddedPlayers(self.profile, self._run_added_player)
            self._players = LocalPlayers(self.laptop, added, self._jobs.soon)
        return self._players

    def renew_identity(self) -> None:
        """Start again as a new player, with a new `laptop` and new `players`."""
        self._stop_laptop()
        self.profile.renew_identity()
        self._start_laptop()

    def close(self) -> None:
        self._timer.stop()
        self._stop_laptop()
        self._sleep_inhibitor.set(False)
        self.profile.close()

    def _start_laptop(self) -> None:
        profile, config = self.profile, self._config
        identity = Identity(profile.secret)
        self._jobs = JobQueue()
        self._lan = Lan(identity, self._jobs, self.only, self.port)
        env = Environment(
            key=identity.key,
            instance=secrets.token_hex(8),
            device=self._device,
            # A script was written against some earlier release, whichever build runs it.
            capabilities=() if config.headless else capabilities.everything(),
            network=self._lan,
            host_store=profile.host_store,
            guest_store=profile.guest_store,
            library=self.library,
            now=time.monotonic,
            wall_clock=time.time,
            entropy=lambda: secrets.token_bytes(32),
            soon=self._jobs.soon,
        )
        settings = profile.settings.now
        unchosen = identity.public[0] % DISTINCT_COLOURS
        colour = unchosen if settings.colour is None else settings.colour
        self.laptop = Laptop(env, config, settings.name, colour)
        self.browsers = BrowserService(
            self.laptop, self.port, enabled=self._has_window and settings.browsers
        )

    def _stop_laptop(self) -> None:
        players, self._players = self._players, None
        if players:
            players.close()
        self.browsers.close()
        self.laptop.close()
        self._lan.close()
        self._jobs.close()

    def _must_stay_awake(self) -> bool:
        table = self.laptop.table
        return table is not None and (self._has_window or (self.laptop.is_host and table.playing))

    def _run_added_player(self, profile: Profile) -> "Runtime":
        return Runtime(profile, self.only, self.port, self._config, device=self.laptop.key)

    def _tick(self) -> None:
        call_logging_errors(self._lan.tick)
        call_logging_errors(self.laptop.tick)
        call_logging_errors(self.browsers.tick)
        self._sleep_inhibitor.set(self._must_stay_awake())
        if (warning := self.laptop.warning) != self._warning:
            self._warning = warning
            if warning:
                logging.getLogger(__name__).warning("%s", warning.reason)
        self.ticked.emit()


def allowed_interfaces(args: Namespace) -> list[str]:
    """The interfaces that were named. Raises CommandError."""
    only: list[str] = args.interfaces
    known = interfaces.known_names() if only else []
    if unknown := [name for name in only if name not in known]:
        raise CommandError(f"There is no interface {unknown[0]!r}. There are: {', '.join(known)}.")
    return only


def open_profile(args: Namespace, *, any_free: bool) -> Profile:
    """Also starts its log. Raises CommandError, or InUse unless any free identity will do."""
    root: Path = args.profile or default_root()
    try:
        profile = Profile.lowest_free(root) if any_free else Profile(root)
        log.start(profile.log, verbose=args.verbose)
    except NewerFormat as error:
        raise CommandError(f"{error} Update WhatGUI to use this profile.") from None
    except OSError as error:
        raise CommandError(
            f"Cannot use the profile in {root}: {error.strerror or error}."
        ) from None
    return profile


def start_without_window() -> QCoreApplication:
    # GLib's event loop is there for the desktop's sake, and adds a seventh to every move.
    os.environ.setdefault("QT_NO_GLIB", "1")
    return QCoreApplication([])


def run_loop() -> int:
    """Run Qt's event loop. SIGINT and SIGTERM end it at the next tick, when Python sees them."""

    def on_signal(number: int, _frame: object) -> None:
        # Queued, because an exit asked for just before the loop starts would be lost.
        QTimer.singleShot(0, lambda: QCoreApplication.exit(128 + number))

    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, on_signal)
    return QCoreApplication.exec()
