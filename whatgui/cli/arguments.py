"""The command line's grammar. Programs rely on it: see docs/command-line.md."""

import os
import sys
from argparse import SUPPRESS, ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any, NoReturn

from whatgui import __version__
from whatgui.cli.output import print_error

STAND_IN_AFTER = 60.0


class _Parser(ArgumentParser):
    """Reports a mistake in one line, and takes no abbreviations."""

    def __init__(self, **settings: Any) -> None:
        # An abbreviation that works today would break on the day that a flag is added.
        super().__init__(allow_abbrev=False, **settings)

    def error(self, message: str) -> NoReturn:
        sys.exit(print_error(f"{message} (see {self.prog} --help)"))


def parse(argv: Sequence[str] | None) -> Namespace:
    parser = _Parser(
        prog="whatgui",
        description="Party games for laptops on one Wi-Fi. With no command, opens the window.",
    )
    _add_common(parser, "early_interfaces")
    commands = parser.add_subparsers(dest="command", metavar="COMMAND")
    host = commands.add_parser("host", help="open a table")
    join = commands.add_parser("join", help="sit down at a table")
    deck = commands.add_parser("deck", help="work with question decks")
    check = deck.add_subparsers(required=True, metavar="ACTION").add_parser(
        "check", help="show what would be understood of a file"
    )
    check.add_argument("file", type=Path, metavar="FILE")
    check.add_argument("--json", action="store_true", help="print one JSON object")
    _add_import_options(check)
    doctor = commands.add_parser("doctor", help="find out why a table cannot be seen")
    _add_host(host)
    _add_join(join)
    for command in (host, join, deck, check, doctor):
        _add_common(command, "interfaces")

    args = parser.parse_args(argv, Namespace(profile=None, port=None, verbose=False))
    named = getattr(args, "early_interfaces", []) + getattr(args, "interfaces", [])
    listed = (name.strip() for name in os.environ.get("WHATGUI_INTERFACES", "").split(","))
    args.interfaces = named or [name for name in listed if name]
    if not args.profile and (folder := os.environ.get("WHATGUI_PROFILE")):
        args.profile = Path(folder)
    if args.command == "host":
        _check_host(host, args)
    return args


def _add_common(parser: ArgumentParser, interfaces: str) -> None:
    # Suppressed defaults let these stand before the command or after it.
    group = parser.add_argument_group("everywhere", argument_default=SUPPRESS)
    group.add_argument(
        "--profile", type=Path, metavar="DIR", help="this player's folder (or WHATGUI_PROFILE)"
    )
    group.add_argument(
        "--interface",
        action="append",
        dest=interfaces,
        metavar="NAME",
        help="use only this interface, such as loopback; repeatable (or WHATGUI_INTERFACES)",
    )
    group.add_argument(
        "--port", type=_whole_number(1, 65535), metavar="N", help="the discovery port"
    )
    group.add_argument("--verbose", action="store_true", help="log everything to standard error")
    group.add_argument("--version", action="version", version=f"whatgui {__version__}")


def _add_host(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("--headless", action="store_true", help="no window, and no seat")
    add("--browsers", action="store_true", help="let phones join; a window has a switch for it")
    add("--resume", action="store_true", help="go on with this profile's unfinished game")
    add(
        "--players",
        type=_whole_number(0),
        metavar="N",
        help="headless: let in the first N who knock",
    )
    add("--game", metavar="G", help="the game's id")
    add("--bots", type=_whole_number(0), default=0, metavar="N", help="seat N bots")
    add("--option", action="append", default=[], metavar="KEY=VALUE", help="repeatable")
    add("--deck", action="append", default=[], type=Path, metavar="FILE", help="repeatable")
    _add_import_options(parser)
    add("--seed", type=int, metavar="N", help="the same dice and cards each time")
    _add_stand_in(parser)


def _add_join(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("address", nargs="?", metavar="ADDRESS[:PORT]", help="by default, the table nearby")
    add("--name", type=_decoded, help="by default, the profile's")
    add("--watch", action="store_true", help="take no seat, and see only what is public")
    without_window = parser.add_mutually_exclusive_group().add_argument
    without_window("--stdio", action="store_true", help="JSON lines out, and actions in")
    without_window("--bot", action="store_true", help="JSON lines out, and play by itself")
    add("--ask", action="store_true", help="with --stdio, choose between two copies of a table")
    add("--level", choices=("casual", "sharp"), default="casual", help="how well --bot plays")
    _add_stand_in(parser)


def _add_import_options(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add(
        "--blank",
        choices=("name", "answer"),
        default="name",
        help="what ___ stands for in a deck file (%(default)s)",
    )
    add(
        "--deck-language",
        type=_language,
        metavar="CODE",
        help="which language to keep of a deck file that has several; by default, the system's",
    )


def _add_stand_in(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--stand-in-after",
        type=_seconds,
        default=STAND_IN_AFTER,
        metavar="SECONDS",
        help="hosting without a window: when a bot takes an absent player's seat (%(default)g)",
    )


def _check_host(parser: ArgumentParser, args: Namespace) -> None:
    chosen = (args.game, args.players, args.seed)
    if args.resume:
        if any(each is not None for each in chosen) or args.bots or args.option or args.deck:
            parser.error("--resume goes on with the saved game, and takes no table options")
    elif args.headless and (args.game is None or args.players is None):
        parser.error("--headless needs --game and --players, or --resume")
    elif not args.headless and args.players is not None:
        parser.error("--players goes with --headless")


def _whole_number(least: int, most: int = 1000) -> Callable[[str], int]:
    def read(text: str) -> int:
        if not (
            text.isascii() and text.isdigit() and len(text) < 10 and least <= int(text) <= most
        ):
            raise ArgumentTypeError(f"{text!r} is not a whole number from {least} to {most}")
        return int(text)

    return read


def _decoded(text: str) -> str:
    """Reads as UTF-8 any bytes that the locale could not decode."""
    return text.encode(errors="surrogateescape").decode(errors="replace")


def _language(text: str) -> str:
    from whatgui.decks.languages import stated_tag

    if not (tag := stated_tag(text)):
        raise ArgumentTypeError(f"{text!r} is not a language's code, such as de or pt-BR")
    return tag


def _seconds(text: str) -> float:
    try:
        if (seconds := float(text)) >= 0:
            return seconds
    except ValueError:
        pass
    raise ArgumentTypeError(f"{text!r} is not a number of seconds")
