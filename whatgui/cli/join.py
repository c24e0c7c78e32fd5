"""`whatgui join --stdio` and `--bot`: a seat for a program."""

import secrets
from argparse import Namespace
from contextlib import closing

from PySide6.QtCore import QCoreApplication

from whatgui.cli.ending import end
from whatgui.cli.finding import Finder
from whatgui.cli.json_lines import emit
from whatgui.cli.output import Unusable, complain
from whatgui.cli.runtime import Runtime, open_profile, run_loop, start_without_window
from whatgui.cli.stdio import Actions
from whatgui.net.address import parse_address
from whatgui.table.autoplay import Autoplay
from whatgui.table.guest.guest import Guest
from whatgui.table.host.host import HostConfig
from whatgui.table.keepsake import Keepsake
from whatgui.table.protocol import names
from whatgui.table.protocol.refusals import Refusal


def run(args: Namespace) -> int:
    address = None if args.address is None else parse_address(args.address)
    name = None if args.name is None else names.checked(args.name)
    _app = start_without_window()
    config = HostConfig(bots_pause=False, stand_in_after=args.stand_in_after)
    with closing(Runtime.of(args, open_profile(args, any_free=True), config)) as running:
        laptop = running.laptop
        laptop.name = name or laptop.name or ("Bot" if args.bot else "Player")
        _Reporter(running, Finder(laptop, address, watch=args.watch))
        if args.bot:
            Autoplay(laptop, running.library.phrasebook(), secrets.token_bytes(32), args.level)
        else:
            _actions = Actions(laptop)
        return run_loop()


class _Reporter:
    def __init__(self, running: Runtime, finder: Finder) -> None:
        self._running = running
        self._finder = finder
        self._missed: str | None = None
        """A game that had ended without this laptop when it sat down."""
        self._done = False
        events = running.laptop.events
        events.seated.connect(self._on_seated)
        events.shown.connect(self._on_shown)
        events.answered.connect(self._on_answered)
        events.link.connect(self._on_link)
        events.finished.connect(self._on_finished)
        events.dismissed.connect(self._on_dismissed)
        events.changed.connect(self._find)
        running.ticked.connect(self._find)

    @property
    def _guest(self) -> Guest:
        assert self._running.laptop.guest
        return self._running.laptop.guest

    def _find(self) -> None:
        try:
            if not self._done:
                self._finder.look()
        except Unusable as unusable:
            self._fail(str(unusable))

    def _on_seated(self) -> None:
        guest, table = self._guest, self._guest.table
        if table.match and table.match.outcome and guest.seat is None:
            self._missed = table.match.id
        players = [member for member in table.members if not member.watcher]
        waiting = guest.me in players and (not table.match or self._missed)
        emit("joined", you=players.index(guest.me) if waiting else guest.seat)

    def _on_shown(self) -> None:
        guest, table = self._guest, self._guest.table
        if table.match and table.match.id != self._missed and not self._done:
            emit(
                "view",
                epoch=table.epoch,
                seq=guest.seq,
                you=guest.seat,
                players=[member.name for member in table.seated],
                game=table.match.game,
                view=guest.view,
            )

    def _on_answered(self, refusal: Refusal | None) -> None:
        if refusal and not self._done:
            emit("refused", code=refusal.code, reason=refusal.reason)

    def _on_link(self, connected: bool) -> None:
        if not self._done:
            emit("link", state="connected" if connected else "lost")

    def _on_finished(self, keepsake: Keepsake) -> None:
        if keepsake.id != self._missed and not self._done:
            self._done = True
            end(self._running, keepsake.outcome, keepsake.fair)

    def _on_dismissed(self, why: Refusal) -> None:
        if not self._done:
            self._on_answered(why)
            self._fail(why.reason)

    def _fail(self, message: str) -> None:
        self._done = True
        QCoreApplication.exit(complain(message))
