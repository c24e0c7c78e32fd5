"""`whatgui join --stdio` and `--bot`: a seat for a program."""

import secrets
from argparse import Namespace
from contextlib import closing

from PySide6.QtCore import QCoreApplication

from whatgui.cli.game_over import report_and_exit
from whatgui.cli.json_lines import emit
from whatgui.cli.output import CommandError, print_error
from whatgui.cli.runtime import Runtime, open_profile, run_loop, start_without_window
from whatgui.cli.stdio import StdinActions
from whatgui.cli.table_finder import TableFinder
from whatgui.net.address import parse_address
from whatgui.table.autoplay import Autoplay
from whatgui.table.guest.guest import Guest
from whatgui.table.host.config import HostConfig
from whatgui.table.keepsake import Keepsake
from whatgui.table.protocol import names
from whatgui.table.protocol.refusals import Refusal
from whatgui.table.status import Conflict


def run(args: Namespace) -> int:
    address = None if args.address is None else parse_address(args.address)
    name = None if args.name is None else names.checked(args.name)
    _app = start_without_window()
    config = HostConfig(
        bots_pause=False, stand_in_after=args.stand_in_after, asks_player=args.ask and args.stdio
    )
    with closing(Runtime.of(args, open_profile(args, any_free=True), config)) as runtime:
        laptop = runtime.laptop
        laptop.name = name or laptop.name or ("Bot" if args.bot else "Player")
        _EventPrinter(runtime, TableFinder(laptop, address, watch=args.watch))
        if args.bot:
            Autoplay(laptop, runtime.library.phrasebook(), secrets.token_bytes(32), args.level)
        else:
            _actions = StdinActions(laptop)
        return run_loop()


class _EventPrinter:
    """Prints a JSON line for each of the laptop's events, and exits when the game is over."""

    def __init__(self, runtime: Runtime, finder: TableFinder) -> None:
        self._runtime = runtime
        self._finder = finder
        self._missed: str | None = None
        """A game that had ended without this laptop when it sat down."""
        self._done = False
        self._conflict: Conflict | None = None
        events = runtime.laptop.events
        events.seated.connect(self._on_seated)
        events.shown.connect(self._on_shown)
        events.answered.connect(self._on_answered)
        events.link.connect(self._on_link)
        events.finished.connect(self._on_finished)
        events.dismissed.connect(self._on_dismissed)
        events.set_aside.connect(lambda: emit("set_aside"))
        events.handed_over.connect(self._on_handed_over)
        events.changed.connect(self._report_conflict)
        events.changed.connect(self._find)
        runtime.ticked.connect(self._find)

    @property
    def _guest(self) -> Guest:
        assert self._runtime.laptop.guest
        return self._runtime.laptop.guest

    def _find(self) -> None:
        try:
            if not self._done:
                self._finder.look()
        except CommandError as error:
            self._fail(str(error))

    def _report_conflict(self) -> None:
        before, self._conflict = self._conflict, self._runtime.laptop.conflict
        if self._conflict and self._conflict.yours_to_settle and self._conflict != before:
            emit("conflict", ours=self._conflict.our_round, theirs=self._conflict.their_round)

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
            report_and_exit(self._runtime, keepsake.outcome, keepsake.fair)

    def _on_handed_over(self) -> None:
        self._done = True
        QCoreApplication.exit(0)

    def _on_dismissed(self, why: Refusal) -> None:
        if not self._done:
            self._on_answered(why)
            self._fail(why.reason)

    def _fail(self, message: str) -> None:
        self._done = True
        QCoreApplication.exit(print_error(message))
