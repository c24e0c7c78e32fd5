"""What the lobby asks of each person, and what the host must do before a game can start."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple

from whatgui.presenter import plan_options
from whatgui.presenter.language import Language
from whatgui.presenter.model import Caption
from whatgui.presenter.names import isolate
from whatgui.rules.catalog import games
from whatgui.table.protocol.snapshot import Member, Table, Visitor
from whatgui.table.status import Listing


class HostStep(Enum):
    """What the host has to do next."""

    GATHER = auto()
    PICK = auto()
    ADD_ROUNDS = auto()
    START = auto()


@dataclass(frozen=True)
class HostPrompt:
    """The host's next step, with the words for the main button and the headline."""

    step: HostStep
    button: str
    caption: Caption


class OtherTable(NamedTuple):
    """A table that a friend has opened at the same time as this one."""

    id: str
    advised: bool
    """Whether this host is the one who should move."""
    caption: Caption


def host_prompt(table: Table, language: Language) -> HostPrompt:
    game, playing = games()[table.plan.game], len(plan_options.playing(table, table.plan))
    if (missing := game.players[0] - playing) > 0:
        return _gather(table, missing, language)
    if playing > game.players[-1]:
        button = language.translate("Lobby", "Pick who plays")
        line = language.translate("Lobby", "More players than seats")
        hint = language.translate(
            "Lobby", "Pick who plays this game. The others watch, and keep their places."
        )
        return HostPrompt(HostStep.PICK, button, Caption(line, hint))
    if game.question and table.slipped > plan_options.questions_asked(table.plan):
        button = language.translate("Lobby", "Add rounds")
        line = language.translate("Lobby", "More questions than rounds")
        hint = language.plural(
            "Lobby",
            "%n was slipped in, and needs a round of its own.",
            "%n were slipped in, and each needs a round of its own.",
            table.slipped,
        )
        return HostPrompt(HostStep.ADD_ROUNDS, button, Caption(line, hint))
    return _start(table, language)


def knock_caption(knocking: Sequence[Visitor], language: Language) -> Caption:
    if len(knocking) > 1:
        line = language.plural("Lobby", "%n is knocking", "%n are knocking", len(knocking))
    else:
        line = language.translate("Lobby", "{name} is knocking")
        line = line.format(name=isolate(knocking[0].name))
    return Caption(line, language.translate("Lobby", "Let them in at the door, or turn them away."))


def waiting_for_the_host(visitors: Sequence[Visitor]) -> list[Visitor]:
    """Those whom one click lets in: all who knock, then all who are nearby and not yet invited."""
    idle = [each for each in visitors if each.wish == "idle" and not each.invited]
    return [each for each in visitors if each.knocking] + idle


def other_table(table: Table, nearby: Sequence[Listing], language: Language) -> OtherTable | None:
    """For a host who is still alone: the fullest other table that has not started."""
    if any(not each.bot and each.id != table.host for each in table.members):
        return None
    joinable = [each for each in nearby if each.reach == "open" and not each.playing]
    if not (other := max(joinable, key=lambda each: (each.players, each.id), default=None)):
        return None
    # Both hosts make this comparison, so only one of them is advised to move.
    advised = (other.players, other.id) > (len(table.members), table.id)
    if advised:
        hint = language.translate("Lobby", "One table is enough for everybody. Join theirs?")
    else:
        hint = language.translate("Lobby", "One table is enough. Call them over to yours.")
    line = language.translate("Lobby", "{name} is hosting too").format(name=isolate(other.name))
    return OtherTable(other.id, advised, Caption(line, hint))


def guest_caption(table: Table, me: Member, language: Language) -> Caption:
    line = language.translate("Lobby", "Waiting for the game to start")
    if host := table.member(table.host):
        line = language.translate("Lobby", "Waiting for {name} to start")
        line = line.format(name=isolate(host.name))
    if me.watcher:
        hint = language.translate("Lobby", "You are watching. The host can give you a seat.")
    elif me.id in plan_options.benched(table):
        hint = language.translate(
            "Lobby", "You sit this game out, and keep your place for the next."
        )
    elif games()[table.plan.game].question:
        hint = language.translate("Lobby", "You’re in! Meanwhile, slip in a question of your own.")
    else:
        hint = language.translate("Lobby", "You’re in! Make yourself comfortable.")
    return Caption(line, hint)


def _gather(table: Table, missing: int, language: Language) -> HostPrompt:
    button = language.plural("Lobby", "Needs %n more player", "Needs %n more players", missing)
    if plan_options.benched(table):
        hint = language.translate("Lobby", "Too many are sitting out. Change who plays.")
    else:
        hint = language.translate(
            "Lobby", "Invite friends as they appear at the door, or add a bot."
        )
    line = language.translate("Lobby", "Gather your players")
    return HostPrompt(HostStep.GATHER, button, Caption(line, hint))


def _start(table: Table, language: Language) -> HostPrompt:
    if away := [isolate(each.name) for each in table.members if each.is_player and each.away]:
        hint = language.translate(
            "Lobby", "Away: {names}. Wait for them, or click a seat to remove it."
        ).format(names=", ".join(away))
    else:
        hint = language.translate("Lobby", "Drag the seats into the order of your real table.")
    line = language.translate("Lobby", "Start when everybody is here")
    return HostPrompt(HostStep.START, language.translate("Lobby", "Start"), Caption(line, hint))
