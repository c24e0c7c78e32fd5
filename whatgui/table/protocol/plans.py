"""Checking a plan against the games that this build has."""

from whatgui.rules.catalog import games
from whatgui.rules.contract import AnyGame
from whatgui.rules.refusal import Refused
from whatgui.table.protocol.refusals import TableWhy
from whatgui.table.protocol.snapshot import Plan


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
