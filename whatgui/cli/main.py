"""The program's entry. Each command imports only what it needs, so that it starts fast."""

import sys
from argparse import Namespace
from collections.abc import Sequence

from whatgui.cli.arguments import parse
from whatgui.cli.display import start_qt
from whatgui.cli.output import CommandError, print_error
from whatgui.cli.startup_tuning import skip_openssl
from whatgui.rules.refusal import Refused
from whatgui.ui.speech import WORKER_FLAG

EXIT_INTERRUPTED = 130


def main(argv: Sequence[str] | None = None) -> int:
    if sys.argv[1:] == [WORKER_FLAG]:
        from whatgui.ui.speech import worker

        return worker.run()
    args = parse(argv)
    skip_openssl()
    try:
        return _run(args)
    except CommandError as error:
        return print_error(str(error))
    except Refused as refused:
        return print_error(refused.reason.value.format_map(refused.details))
    except KeyboardInterrupt:
        return EXIT_INTERRUPTED


def _run(args: Namespace) -> int:
    if args.command == "deck":
        from whatgui.cli import deck

        return deck.check(args.file, args.json, deck.import_options(args))
    if args.command == "doctor":
        from whatgui.cli import doctor

        return doctor.run(args)
    if args.command == "host" and args.headless:
        from whatgui.cli import host

        return host.run(args)
    if args.command == "join" and (args.stdio or args.bot):
        from whatgui.cli import join

        return join.run(args)
    app = start_qt()  # Before the window's imports, so that a missing library gets a plain message.
    from whatgui.cli import window

    return window.run(app, args)
