"""A game written out move by move, with what changed for whom.

A change of rule, or a leak, shows as a diff. To record one, or to record it again:
`python -m tests.rules.playthrough GAME`.
"""

import argparse
import json
from pathlib import Path

import msgspec

from tests.rules.tables import NAMES, Table, box, move
from whatgui.rules.catalog import games

FOLDER = Path(__file__).parent / "playthroughs"
PLAYERS, ROUNDS = 3, 4
HOST, ARROW = "Host", " > "


def path(game):
    return FOLDER / f"{game.id}.txt"


def recorded_moves(game):
    """The moves are read back, so that a cleverer bot does not change the record."""
    for line in path(game).read_text(encoding="utf-8").splitlines():
        who, arrow, action = line.partition(ARROW)
        if arrow and who in (HOST, *NAMES):
            yield move(None if who == HOST else NAMES.index(who), action.encode())


def bots_moves(game):
    table = _table(game)
    while not table.outcome:
        ending = table.state.round == ROUNDS and not table.state.last_round
        made = move(None, {"type": "last_round"}) if ending else table.bot_move(table.awaited[0])
        table.play(made)
        yield made


def write_out(game, moves):
    table = _table(game)
    seats = ", ".join(f"{name} in seat {seat}" for seat, name in enumerate(NAMES[: table.players]))
    lines = [f"{game.title} with {seats}, and a watcher", ""]
    views = _views(table)
    lines += _changes(dict.fromkeys(views, {}), views)  # noqa: RUF024
    for made in moves:
        table.play(made)
        who = HOST if made.seat is None else NAMES[made.seat]
        earlier, views = views, _views(table)
        lines += ["", f"{who}{ARROW}{_json(json.loads(bytes(made.action)))}"]
        lines += _changes(earlier, views)
    return "\n".join([*lines, "", f"Outcome: {_json(msgspec.to_builtins(table.outcome))}", ""])


def _table(game):
    return Table(game, min(game.players, key=lambda seats: abs(seats - PLAYERS)), box("recorded"))


def _views(table):
    names = (*NAMES[: table.players], "watcher")
    return {
        name: dict(_fields(json.loads(msgspec.json.encode(view))))
        for name, view in zip(names, table.views(), strict=True)
    }


def _fields(view):
    """A list of records, or a long one, is told an item at a time."""
    for name, value in view.items():
        if isinstance(value, list) and value and (isinstance(value[0], dict) or len(value) > 9):
            told = ((place, item) for place, item in enumerate(value) if item is not None)
            yield from ((f"{name}[{place}]", _json(item)) for place, item in told)
        else:
            yield name, _json(value)


def _changes(earlier, views):
    seen_by = {}
    for name, view in views.items():
        for field, value in view.items():
            if earlier[name].get(field) != value:
                seen_by.setdefault(f"{field} = {value}", []).append(name)
    for change, names in seen_by.items():
        yield f"    {'all' if len(names) == len(views) else ', '.join(names)}: {change}"


def _json(value):
    return json.dumps(value, ensure_ascii=False)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=games())
    parser.add_argument("--new-moves", action="store_true", help="let the bots play afresh")
    given = parser.parse_args()
    game = games()[given.game]
    afresh = given.new_moves or not path(game).exists()
    text = write_out(game, bots_moves(game) if afresh else recorded_moves(game))
    path(game).write_text(text, encoding="utf-8", newline="\n")


if __name__ == "__main__":
    main()
