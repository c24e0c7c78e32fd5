"""Real games without a network, for testing and picturing a game's screen."""

from pathlib import Path

import msgspec

from whatgui.decks.library import Library
from whatgui.rules.catalog import games
from whatgui.rules.chance import derive
from whatgui.rules.contract import BaseSignal, Box, Move, Wits
from whatgui.rules.refusal import Refused
from whatgui.table.protocol.snapshot import Match, Member
from whatgui.ui.games.contract import Scene

NAMES = ("Ana", "Bo", "Cy", "Dev", "Elif", "Femi")
HARD_NAMES = (
    *("<h1>Bo", "Sam", "sam 2", "مريم عبد الرحمن", "W" * 24, "R&D", "👩‍👩‍👧‍👦 family", "=1+1"),
    *("Maximiliana Wolkenstein", "李小龙", "Bartholomew Fitzgerald", "Zoë", "Jo", "Κωνσταντίνα"),
    *("Oluwaseun Adeyemi-Clarke", "שרה", "Christopher the Second"),
)
HARD_ANSWERS = (
    *("R&D <s>rocks", "=1+1", "W" * 140, "\u202eevil override", "لا أعرف، اسأل قطتي"),
    *("👩‍👩‍👧‍👦🏳️‍🌈👍🏽", "a very long answer that goes on " * 4, "???"),
)
_LIBRARY = Library(Path(__file__).parent / "no-decks-of-its-own")


class Playthrough:
    """A game played straight on its rules, with bots making whichever moves a test does not."""

    def __init__(self, game, names=NAMES[:3], seed=1, **options):
        self.game = games()[game]
        self.options = options
        self.players = tuple(Member(f"p{seat}", name, seat) for seat, name in enumerate(names))
        self.box = Box(derive(b"", seed), _LIBRARY.questions(()))
        self.state = self.game.start(len(names), self.game.options(options), self.box)
        self.moves = 0
        self.recaps = []

    def view(self, seat=None):
        return self.game.view(self.state, seat)

    def scene(self, seat, **changes):
        match = Match(
            id="match",
            game=self.game.id,
            seats=tuple(player.id for player in self.players),
            options=self.options,
            round=self.state.round,
            moves=self.moves,
            prompt=f"deal.{self.state.step}",
            ending=self.state.last_round,
            outcome=self.game.outcome(self.state),
        )
        if signals := self.game.signals:
            who = None if seat is None else self.players[seat].id
            changes = {"side": signals.side_view(self.state, seat, who)} | changes
        return Scene(self.view(seat), seat, self.players, match, **changes)

    def play(self, seat, action):
        """With a seat of None, a ruling by the host."""
        if isinstance(action, BaseSignal):
            self.state = self.game.signals.apply(self.state, seat, self.players[seat].id, action)
            return
        before = self.state
        move = Move(seat, msgspec.Raw(msgspec.json.encode(action)))
        self.state = self.game.play(before, move, self.box)
        self.moves += 1
        if self.state.round != before.round or self.game.outcome(self.state):
            self.recaps.append(self.game.recap(before))

    def step(self, seat=None):
        """A bot makes that seat's move, or the first that is awaited."""
        seat = self.game.awaited(self.state)[0] if seat is None else seat
        names = tuple(player.name for player in self.players)
        wits = Wits(self.box.seed, _LIBRARY.phrasebook(), names, rank=seat)
        self.play(seat, self.game.bot(self.view(seat), seat, wits))

    def until(self, condition):
        """Bots play until the public view meets the condition."""
        while not condition(self.view()):
            self.step()
        return self


class LocalControls:
    """A seat's controls, joined to a playthrough. Set `screen` to have it follow along."""

    def __init__(self, playthrough, seat, **scene):
        self.playthrough = playthrough
        self.seat = seat
        self.screen = None
        self.draft = ""
        self.seconds_left = None
        self.played = []
        self.refused = []
        self._scene = scene

    def show(self):
        self.screen.show_scene(self.playthrough.scene(self.seat, **self._scene))

    def play(self, action):
        self._move(self.seat, action)

    def overrule(self, ruling):
        self._move(None, ruling)

    def _move(self, seat, action):
        try:
            self.playthrough.play(seat, action)
        except Refused as refused:
            self.refused.append(refused.reason)
            self.screen.on_refused()
        else:
            self.played.append(action)
            self.show()
