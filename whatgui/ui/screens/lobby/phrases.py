"""The plan in words, as everybody in the lobby reads it."""

from collections.abc import Iterator

from PySide6.QtCore import QCoreApplication

from whatgui.decks.library import BUILT_IN, CLASSIC, Library
from whatgui.rules.catalog import games
from whatgui.rules.contract import Level
from whatgui.rules.refusal import Refused
from whatgui.table.protocol.snapshot import Plan, Table, Timer
from whatgui.ui.decks.phrases import category_name
from whatgui.ui.games.contract import Dial, Switch, look_of
from whatgui.ui.kit.text import isolate
from whatgui.ui.screens.lobby import options


def timers() -> dict[Timer, str]:
    return {
        "off": QCoreApplication.translate("Lobby", "Off"),
        "gentle": QCoreApplication.translate("Lobby", "Gentle"),
        "brisk": QCoreApplication.translate("Lobby", "Brisk"),
    }


def levels() -> dict[Level, str]:
    return {
        "casual": QCoreApplication.translate("Lobby", "Casual"),
        "sharp": QCoreApplication.translate("Lobby", "Sharp"),
    }


def length(table: Table, plan: Plan) -> str:
    game = games()[plan.game]
    players = min(max(len(options.playing(table, plan)), game.players[0]), game.players[-1])
    try:
        chosen = game.options(plan.options.get(game.id, {}))
    except Refused:
        return ""  # The host has options that this version lacks.
    minutes = look_of(game.id).minutes(players, chosen)
    return QCoreApplication.translate("Lobby", "About {minutes} min").format(minutes=minutes)


def house_rules(table: Table, plan: Plan) -> list[str]:
    """Only what differs from the usual game."""
    look = look_of(plan.game)
    lines = [QCoreApplication.translate("Lobby", "Short game")] if options.is_short(plan) else []
    groups: dict[str, list[str]] = {}
    for setting in look.settings():
        usual = options.usual_of(setting)
        if (value := options.option(plan, setting.key, usual)) == usual:
            continue
        if isinstance(setting, Switch):
            lines.append(setting.label)
        elif setting.group:
            groups.setdefault(setting.group, []).append(f"{setting.label} {_shown(setting, value)}")
        else:
            lines.append(_named(setting.label, _shown(setting, value)))
    lines += [_named(group, ", ".join(changes)) for group, changes in groups.items()]
    if first := options.first_player(table, plan):
        lines.append(_named(look.first_label(), isolate(first.name)))
    if plan.timer != "off":
        lines.append(_named(QCoreApplication.translate("Lobby", "Timers"), timers()[plan.timer]))
    return lines


def ticked_decks(library: Library, plan: Plan) -> list[str]:
    """As the library deals: decks that are gone do not count, and none means the classic one."""
    return [info.id for info in library.decks() if info.id in plan.decks] or [CLASSIC]


def decks(library: Library, plan: Plan, *, is_host: bool) -> str:
    ids = ticked_decks(library, plan) if is_host else plan.decks or [CLASSIC]
    names = [isolate(library.deck(id).name) for id in ids if is_host or id in BUILT_IN]
    if len(names) < len(ids):
        names.append(QCoreApplication.translate("Lobby", "the host’s own"))
    return _named(QCoreApplication.translate("Lobby", "Questions"), ", ".join(names))


def going_through() -> str:
    return QCoreApplication.translate("Lobby", "Going through the questions…")


def gaps(library: Library, plan: Plan) -> Iterator[str]:
    found = library.mix(plan.decks).gaps(options.questions_asked(plan))
    if borrowed := [category_name(gap.category) for gap in found if gap.borrowed]:
        yield QCoreApplication.translate(
            "Lobby", "{deck} lends what is missing: {categories}."
        ).format(categories=", ".join(borrowed), deck=library.deck(CLASSIC).name)
    if few := [f"{category_name(gap.category)} ({gap.count})" for gap in found if gap.count]:
        yield QCoreApplication.translate(
            "Lobby", "Too few, so some will come round again: {categories}."
        ).format(categories=", ".join(few))


def _shown(dial: Dial, value: object) -> str:
    return dial.off if value is None else isolate(str(value))


def _named(name: str, value: str) -> str:
    return QCoreApplication.translate("Lobby", "{name}: {value}").format(name=name, value=value)
