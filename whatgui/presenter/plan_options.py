"""Reading and changing a plan's options. A key is as on the command line, such as `cards.spy`."""

from collections.abc import Collection, Mapping
from typing import Any

from msgspec.structs import replace

from whatgui.decks.built_in import CLASSIC, main_deck
from whatgui.presenter.game_text import Dial, GameText, Switch
from whatgui.presenter.language import Language
from whatgui.rules.catalog import games
from whatgui.rules.refusal import Refused
from whatgui.table.protocol.snapshot import Member, Plan, Table, lineup

FIRST = "first"
TIMED_MINUTES = 15


def playing(table: Table, plan: Plan) -> tuple[Member, ...]:
    return lineup(table.members, plan, games()[plan.game].players[-1])


def benched(table: Table) -> list[str]:
    chosen = playing(table, table.plan)
    return [each.id for each in table.members if not (each in chosen or each.watcher)]


def first_player(table: Table, plan: Plan) -> Member | None:
    return dict(enumerate(playing(table, plan))).get(option(plan, FIRST, -1))


def questions_asked(plan: Plan) -> int:
    game = games()[plan.game]
    return game.asks(game.options(plan.options.get(game.id, {})))


def option(plan: Plan, key: str, usual: Any = None) -> Any:
    found: Any = plan.options.get(plan.game, {})
    for part in key.split("."):
        if not isinstance(found, Mapping) or part not in found:
            return usual
        found = found[part]
    return found


def usual_of(setting: Dial | Switch) -> int | None:
    return setting.usual if isinstance(setting, Dial) else False


def with_option(plan: Plan, key: str, value: Any) -> Plan:
    """None removes the option, so that the game uses its usual value."""
    options = _put(plan.options, [plan.game, *key.split(".")], value)
    return replace(plan, options=options)


def is_short(plan: Plan, text: GameText) -> bool:
    return all(option(plan, key) == value for key, value in text.short_game.items())


def with_short(plan: Plan, text: GameText, short: bool) -> Plan:
    for key, value in text.short_game.items():
        plan = with_option(plan, key, value if short else None)
    return plan


def timed(plan: Plan, text: GameText) -> Plan:
    """The plan, changed to take about TIMED_MINUTES. Unchanged if the game offers no such thing."""
    game = games()[plan.game]
    try:
        options = game.options(plan.options.get(game.id, {}))
    except Refused:
        return plan
    changes = text.options_lasting(TIMED_MINUTES, options) if text.options_lasting else {}
    for key, value in changes.items():
        plan = with_option(plan, key, value)
    return plan


def by_the_book(plan: Plan) -> Plan:
    return replace(plan, options=_put(plan.options, [plan.game], None), timer="off")


def without_first(plan: Plan) -> Plan:
    options = plan.options
    for game in plan.options:
        options = _put(options, [game, FIRST], None)
    return replace(plan, options=options)


def with_usual_decks(plan: Plan, language: Language) -> Plan:
    """A plan that names no deck means Classic, so a host in another language names theirs."""
    usual = main_deck(language.tag)
    return plan if plan.decks or usual == CLASSIC else replace(plan, decks=(usual,))


def for_another_evening(plan: Plan, temporary: Collection[str], language: Language) -> Plan:
    """The plan to remember, without what holds only tonight: people, and temporary decks."""
    decks = tuple(id for id in plan.decks if id not in temporary)
    if decks == (main_deck(language.tag),):
        decks = ()  # So that the usual deck follows a later change of language.
    return replace(without_first(plan), decks=decks, benched=())


def _put(options: Mapping[str, Any], path: list[str], value: Any) -> dict[str, Any]:
    key, *rest = path
    if rest:
        value = _put(options.get(key, {}), rest, value) or None
    others = {name: each for name, each in options.items() if name != key}
    return others if value is None else others | {key: value}
