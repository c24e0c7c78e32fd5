"""The table options of `host`, as a plan."""

import json
from argparse import Namespace
from pathlib import Path
from typing import Any

from msgspec.structs import replace

from whatgui.cli.output import CommandError
from whatgui.decks.library import Library
from whatgui.rules.catalog import games
from whatgui.table.protocol.snapshot import Plan


def plan_from(args: Namespace, library: Library, usual: Plan) -> Plan:
    """The usual plan, changed by what was given. Raises CommandError or Refused."""
    game = games().get(usual.game if args.game is None else args.game)
    if not game:
        raise CommandError(f"There is no game {args.game!r}. There are: {', '.join(games())}.")
    options = usual.options.get(game.id, {}) | _options(args.option)
    game.options(options)
    decks = tuple(_temporary_deck(file, args, library) for file in args.deck) or usual.decks
    return replace(usual, game=game.id, options=usual.options | {game.id: options}, decks=decks)


def _options(given: list[str]) -> dict[str, Any]:
    options: dict[str, Any] = {}
    for each in given:
        key, equals, text = (part.strip() for part in each.partition("="))
        outer, dot, inner = key.partition(".")
        if not (key and equals) or (dot and not isinstance(options.setdefault(outer, {}), dict)):
            raise CommandError(f"--option takes KEY=VALUE, not {each!r}.")
        if dot:
            options[outer][inner] = _value(text)
        else:
            options[key] = _value(text)
    try:
        json.dumps(options, ensure_ascii=False).encode()
    except UnicodeEncodeError:
        raise CommandError("An --option holds something that is not text.") from None
    return options


def _value(text: str) -> object:
    try:
        return json.loads("null" if text.lower() == "none" else text.lower())
    except (ValueError, RecursionError):
        return text


def _temporary_deck(file: Path, args: Namespace, library: Library) -> str:
    from whatgui.cli.deck import import_options
    from whatgui.decks.problems import Code, DeckError
    from whatgui.decks.reading import read_file

    try:
        deck = read_file(file, options=import_options(args)).deck
    except DeckError as error:
        raise CommandError(f"{file}: {error}") from None
    if not deck.questions:
        raise CommandError(f"{file}: {Code.EMPTY.value}")
    return library.add_temporary(deck)
