"""The plan for the next game in words, as everybody in the lobby reads it."""

from whatgui.decks.built_in import main_deck
from whatgui.presenter import plan_options
from whatgui.presenter.game_text import Dial, GameText, Switch
from whatgui.presenter.language import Language
from whatgui.presenter.names import isolate
from whatgui.rules.catalog import games
from whatgui.rules.contract import Level
from whatgui.rules.refusal import Refused
from whatgui.table.protocol import capabilities
from whatgui.table.protocol.snapshot import Member, Plan, Table, Timer

_SPREAD_WORTH_TELLING = 2
"""In minutes. A narrower range is given as one number."""


def timer_names(language: Language) -> dict[Timer, str]:
    return {
        "off": language.translate("Lobby", "Off"),
        "gentle": language.translate("Lobby", "Gentle"),
        "brisk": language.translate("Lobby", "Brisk"),
    }


def level_names(language: Language) -> dict[Level, str]:
    return {
        "casual": language.translate("Lobby", "Casual"),
        "sharp": language.translate("Lobby", "Sharp"),
    }


def length(table: Table, plan: Plan, text: GameText, language: Language) -> str:
    """How long the game will take. Empty if the host has options that this version lacks."""
    game = games()[plan.game]
    players = min(max(len(plan_options.playing(table, plan)), game.players[0]), game.players[-1])
    try:
        chosen = game.options(plan.options.get(game.id, {}))
    except Refused:
        return ""
    minutes = text.minutes(players, chosen)
    low, high = text.minutes_range(players, chosen) if text.minutes_range else (minutes, minutes)
    if high - low > _SPREAD_WORTH_TELLING:
        return language.translate("Lobby", "Usually {low} to {high} min").format(low=low, high=high)
    return language.translate("Lobby", "About {minutes} min").format(minutes=minutes)


def timed_game_label(language: Language) -> str:
    """For the button that applies `plan_options.timed`."""
    return language.plural(
        "Lobby", "About %n minute", "About %n minutes", plan_options.TIMED_MINUTES
    )


def house_rules(table: Table, plan: Plan, text: GameText, language: Language) -> list[str]:
    """A line for each thing that differs from the usual game, or one to say that none does.

    Any lines of `too_old` come last.
    """
    lines = _changes(table, plan, text, language)
    lines = lines or [language.translate("Lobby", "No house rules.")]
    return lines + too_old(table, text, language)


def is_usual(table: Table, text: GameText, language: Language) -> bool:
    """Whether the planned game is by the book, with the usual deck, and open to every laptop."""
    plan = table.plan
    own_questions = table.slipped or plan.decks not in ((), (main_deck(language.tag),))
    if games()[plan.game].question and own_questions:
        return False
    return not (_changes(table, plan, text, language) or too_old(table, text, language))


def _changes(table: Table, plan: Plan, text: GameText, language: Language) -> list[str]:
    lines = [language.translate("Lobby", "Short game")] if plan_options.is_short(plan, text) else []
    groups: dict[str, list[str]] = {}
    for setting in text.settings():
        usual = plan_options.usual_of(setting)
        if (value := plan_options.option(plan, setting.key, usual)) == usual:
            continue
        if isinstance(setting, Switch):
            lines.append(setting.label)
        elif setting.group:
            groups.setdefault(setting.group, []).append(f"{setting.label} {_shown(setting, value)}")
        else:
            lines.append(labelled(setting.label, _shown(setting, value), language))
    lines += [labelled(group, ", ".join(changes), language) for group, changes in groups.items()]
    if first := plan_options.first_player(table, plan):
        lines.append(labelled(text.first_label(), isolate(first.name), language))
    if plan.timer != "off":
        timers = language.translate("Lobby", "Timers")
        lines.append(labelled(timers, timer_names(language)[plan.timer], language))
    return lines


def too_old(table: Table, text: GameText, language: Language) -> list[str]:
    """Whose laptop is too old for what, in the planned game. One line for each group of laptops."""
    plan = table.plan
    needs = {
        capabilities.for_option(plan.game, setting.key): setting.label
        for setting in text.settings()
        if plan.withheld.get(plan.game, {}).get(setting.key)
    }
    if signals := text.signals_name():
        needs[capabilities.SIGNALS] = signals
    missed: dict[tuple[str, ...], list[str]] = {}
    for capability, label in needs.items():
        if lacking := _lacking(table, capability):
            missed.setdefault(tuple(isolate(each.name) for each in lacking), []).append(label)
    return [
        language.plural(
            "Lobby",
            "{names}’s WhatGUI is too old for: {features}.",
            "{names} have a WhatGUI that is too old for: {features}.",
            len(names),
        ).format(names=language.listed(list(names)), features="; ".join(labels))
        for names, labels in missed.items()
    ]


def _lacking(table: Table, capability: str) -> list[Member]:
    """The first release, as host, passes on nobody's capabilities. Only it is then to blame."""
    lacking = capabilities.lacking(table.members, capability)
    if any(member.capabilities for member in table.members):
        return lacking
    return [member for member in lacking if member.id == table.host]


def labelled(name: str, value: str, language: Language) -> str:
    return language.translate("Lobby", "{name}: {value}").format(name=name, value=value)


def _shown(dial: Dial, value: object) -> str:
    return dial.off if value is None else isolate(str(value))
