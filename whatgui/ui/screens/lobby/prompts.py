"""What the lobby asks of each person, and what stands between the host and a game."""

from dataclasses import dataclass
from enum import Enum, auto

from PySide6.QtCore import QObject

from whatgui.rules.catalog import games
from whatgui.table.protocol.snapshot import Table
from whatgui.table.session import SeatSession
from whatgui.ui.kit.icons import Icon
from whatgui.ui.kit.text import isolate
from whatgui.ui.screens.lobby import options


class Step(Enum):
    """The host's next."""

    GATHER = auto()
    PICK = auto()
    ADD_ROUNDS = auto()
    START = auto()


@dataclass(frozen=True)
class Prompt:
    step: Step
    button: str
    icon: Icon
    line: str
    hint: str


class Prompts(QObject):
    def for_host(self, table: Table) -> Prompt:
        game, playing = games()[table.plan.game], len(options.playing(table, table.plan))
        if (missing := game.players[0] - playing) > 0:
            several = self.tr("Needs {count} more players").format(count=missing)
            button = self.tr("Needs 1 more player") if missing == 1 else several
            hint = self.tr("Invite friends as they appear at the door, or add a bot.")
            if options.benched(table):
                hint = self.tr("Too many are sitting out. Change who plays.")
            return Prompt(Step.GATHER, button, Icon.PERSON, self.tr("Gather your players"), hint)
        if playing > game.players[-1]:
            button, line = self.tr("Pick who plays"), self.tr("More players than seats")
            hint = self.tr("Pick who plays this game. The others watch, and keep their places.")
            return Prompt(Step.PICK, button, Icon.PERSON, line, hint)
        if game.question and table.slipped > options.questions_asked(table.plan):
            button, line = self.tr("Add rounds"), self.tr("More questions than rounds")
            hint = self.tr("{count} were slipped in, and each needs a round of its own.")
            return Prompt(
                Step.ADD_ROUNDS, button, Icon.PLUS, line, hint.format(count=table.slipped)
            )
        hint = self.tr("Drag the seats into the order of your real table.")
        if away := [isolate(each.name) for each in table.members if each.is_player and each.away]:
            hint = self.tr("Away: {names}. Wait for them, or click a seat to remove it.")
            hint = hint.format(names=", ".join(away))
        line = self.tr("Start when everybody is here")
        return Prompt(Step.START, self.tr("Start"), Icon.PLAY, line, hint)

    def for_knock(self, name: str) -> tuple[str, str]:
        line = self.tr("{name} is knocking").format(name=isolate(name))
        return line, self.tr("Let them in at the door, or turn them away.")

    def for_guest(self, guest: SeatSession) -> tuple[str, str]:
        table, line = guest.table, self.tr("Waiting for the game to start")
        if host := table.member(table.host):
            line = self.tr("Waiting for {name} to start").format(name=isolate(host.name))
        if guest.me.watcher:
            return line, self.tr("You are watching. The host can give you a seat.")
        if guest.me.id in options.benched(table):
            return line, self.tr("You sit this game out, and keep your place for the next.")
        if games()[table.plan.game].question:
            return line, self.tr("You’re in! Meanwhile, slip in a question of your own.")
        return line, self.tr("You’re in! Make yourself comfortable.")
