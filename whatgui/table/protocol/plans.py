"""Fitting a plan to the games that this build has, and to the laptops at the table."""

from collections.abc import Mapping, Sequence
from typing import Any

from msgspec.structs import replace

from whatgui.rules.catalog import games
from whatgui.rules.contract import AnyGame
from whatgui.rules.refusal import Refused
from whatgui.table.protocol import capabilities
from whatgui.table.protocol.refusals import TableWhy
from whatgui.table.protocol.snapshot import Member, OptionsByGame, Plan


def checked(plan: Plan) -> Plan:
    """Raises Refused."""
    game_by_id(plan.game)
    for id, options in plan.options.items():
        game_by_id(id).options(options)
    return plan


def game_by_id(id: str) -> AnyGame:
    """Raises Refused."""
    if id not in games():
        raise Refused(TableWhy.NO_SUCH_GAME)
    return games()[id]


def known_options(game: AnyGame, options: Mapping[str, Any]) -> dict[str, Any]:
    """Without any option, or value of one, that only a later version understands."""
    if _accepts(game, options):
        return dict(options)
    known = {name: value for name, value in options.items() if _accepts(game, {name: value})}
    return known if _accepts(game, known) else {}


def readable(plan: Plan) -> Plan:
    """With every option that this build understands in `options`, and the rest in `withheld`."""
    wanted = _merged(plan.withheld, plan.options)
    return _split(plan, wanted, {id: _known(id, options) for id, options in wanted.items()})


def understood(plan: Plan) -> Plan:
    """A host's plan as a guest can use it: what the host withheld stays withheld."""
    known = {id: _known(id, options) for id, options in plan.options.items()}
    return _split(plan, _merged(plan.withheld, plan.options), known)


def playable_by(plan: Plan, members: Sequence[Member]) -> Plan:
    """With any option that somebody's laptop lacks moved to `withheld`."""
    playable = {
        id: {name: value for name, value in options.items() if _all_know(members, id, name)}
        for id, options in plan.options.items()
    }
    if playable == plan.options:
        return plan
    return _split(plan, _merged(plan.withheld, plan.options), playable)


def _all_know(members: Sequence[Member], game: str, option: str) -> bool:
    added = option in games()[game].added_options
    return not (added and capabilities.lacking(members, capabilities.for_option(game, option)))


def _known(game: str, options: Mapping[str, Any]) -> dict[str, Any]:
    return known_options(games()[game], options) if game in games() else {}


def _accepts(game: AnyGame, options: Mapping[str, Any]) -> bool:
    try:
        game.options(options)
    except Refused:
        return False
    return True


def _merged(under: OptionsByGame, over: OptionsByGame) -> OptionsByGame:
    return {id: under.get(id, {}) | over.get(id, {}) for id in under | over}


def _split(plan: Plan, wanted: OptionsByGame, used: OptionsByGame) -> Plan:
    rest = {
        id: {name: value for name, value in options.items() if name not in used.get(id, {})}
        for id, options in wanted.items()
    }
    return replace(
        plan,
        options={id: options for id, options in used.items() if id in games()},
        withheld={id: options for id, options in rest.items() if options or id not in games()},
    )
