"""`whatgui host --headless`: a table on a machine with no player."""

from argparse import Namespace
from contextlib import closing

from PySide6.QtCore import QCoreApplication, QTimer

from whatgui.cli.game_over import report_and_exit
from whatgui.cli.json_lines import emit
from whatgui.cli.output import CommandError, print_error
from whatgui.cli.plans import plan_from
from whatgui.cli.runtime import Runtime, open_profile, run_loop, start_without_window
from whatgui.rules.catalog import games
from whatgui.rules.refusal import Refused
from whatgui.table.autoplay import Autoplay
from whatgui.table.host.config import HostConfig
from whatgui.table.protocol.refusals import Refusal, TableWhy
from whatgui.table.protocol.snapshot import Plan, Quota


def run(args: Namespace) -> int:
    _app = start_without_window()
    config = HostConfig(bots_pause=False, stand_in_after=args.stand_in_after, asks_player=False)
    with closing(Runtime.of(args, open_profile(args, any_free=True), config)) as runtime:
        runtime.laptop.name = runtime.laptop.name or "WhatGUI"
        if args.resume:
            _resume(runtime)
        else:
            _open(runtime, args)
        where: dict[str, object] = {"port": runtime.laptop.addresses[0].port}
        if args.browsers:
            runtime.browsers.set_enabled(True)
            if not runtime.browsers.url:
                raise Refused(TableWhy.CANNOT_LISTEN)
            where["url"] = runtime.browsers.url
        # From inside the loop, so that whoever reads it can stop the host cleanly.
        QTimer.singleShot(0, lambda: emit("listening", **where))
        _watch(runtime)
        return run_loop()


def _open(runtime: Runtime, args: Namespace) -> None:
    plan = plan_from(args, runtime.library, Plan(args.game))
    game = games()[plan.game]
    game.check(args.players + args.bots, game.options(plan.options[game.id]))
    runtime.laptop.open_table(plan, seed=args.seed, quota=Quota(args.players, args.bots))


def _resume(runtime: Runtime) -> None:
    laptop = runtime.laptop
    table = laptop.unfinished()
    if table and table.host == laptop.key and (table.match or table.keeper == laptop.key):
        laptop.resume()
    if not laptop.is_host:
        why = laptop.warning
        if not why or why.code == TableWhy.SAVE_FAILED.code:  # That one is about writing.
            why = Refusal.of(TableWhy.NOTHING_TO_RESUME)
        raise CommandError(why.reason)
    # If the game was hosted from the window, its player's seat needs somebody in it.
    Autoplay(laptop, runtime.library.phrasebook(), runtime.profile.secret)


def _watch(runtime: Runtime) -> None:
    laptop = runtime.laptop

    def look() -> None:
        match = laptop.table.match if laptop.table else None
        if match and match.outcome:
            runtime.ticked.disconnect(look)
            report_and_exit(runtime, match.outcome, None)

    def on_dismissed(why: Refusal) -> None:
        print_error(why.reason)
        QCoreApplication.exit(0)

    runtime.ticked.connect(look)
    laptop.events.dismissed.connect(on_dismissed)
