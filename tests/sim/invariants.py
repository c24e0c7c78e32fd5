"""What must hold at every moment of a simulated evening."""

import base64
import re
from collections import Counter, defaultdict

import msgspec

from tests.sim.simulation import host_of
from whatgui.rules.chance import Chance
from whatgui.table.protocol.messages import Update, encode, read_down

_SECRET = re.compile(rb"secret-\d+!")


def _deal(prompt):
    return prompt.partition(".")[0]


class Invariants:
    def __init__(self):
        self.keepsakes = []
        self.deals = set()
        self._authors = {}
        self._read_out = set()
        self._sent = defaultdict(Counter)
        self._acknowledged = defaultdict(Counter)
        self._shown = {}
        self._standings = set()

    def sent(self, key, prompt, seat, action):
        self._sent[_deal(prompt)][seat, encode(action)] += 1
        self._authors |= dict.fromkeys(_SECRET.findall(encode(action)), key)

    def acknowledged(self, prompt, seat, action):
        self._acknowledged[_deal(prompt)][seat, encode(action)] += 1

    def finished(self, keepsake):
        self.keepsakes.append(keepsake)

    def on_publish(self, machine, frames):
        host = host_of(machine)
        match = host.state.match if host else None
        # A host that is alone sends only to its own player, which is not through the door.
        showing = not frames or any(b'"update"' in frame[:20] for frame in frames.values())
        if match and match.state and showing:
            self._check_moves(match)
            self._check_standing(match)
            self._check_chips(match)
            self._read_out.update(_SECRET.findall(encode(match.game.view(match.state, None))))
        for key, frame in frames.items():
            self._check_words(key, frame)
            if match:
                self._check_secrets(match, key, frame)

    def _check_moves(self, match):
        deal = match.record.salt
        shown = self._shown.get(deal, [])
        assert match.moves[: len(shown)] == shown, "a move that had been shown was lost"
        self._shown[deal] = list(match.moves)
        made = Counter((each.seat, bytes(each.action)) for each in match.moves if not each.by_bot)
        assert self._acknowledged[deal] <= made, "an acknowledged action was lost"
        assert made <= self._sent[deal], "an action was doubled"

    def _check_standing(self, match):
        standing = (match.record.id, encode(match.game.standing(match.state)))
        if match.record.salt not in self.deals and match.state.round > 1:
            assert standing in self._standings, "a take-over began from scores that never were"
        self.deals.add(match.record.salt)
        self._standings.add(standing)

    def _check_chips(self, match):
        view = match.game.view(match.state, None)
        if hasattr(view, "pot"):
            dealt = match.record.options["chips"] * len(match.record.seats)
            assert sum(view.chips) + view.pot == dealt, "chips were not conserved"

    def _check_words(self, key, frame):
        for words in _SECRET.findall(frame):
            assert words in self._read_out or self._authors[words] == key, "a response leaked"

    def _check_secrets(self, match, key, frame):
        seeds = [match.record.bot_seed]
        if not (match.outcome and match.game.provable):
            seeds += [match.record.secret, match.box.seed]
        for seed in filter(None, seeds):
            assert seed.hex().encode() not in frame, "a seed leaked"
            assert base64.b64encode(seed) not in frame, "a seed leaked"
        if match.state and isinstance(update := read_down(frame), Update):
            seats = update.table.match.seats
            seat = seats.index(key) if key in seats else None
            otherwise = match.game.reimagine(match.state, seat, Chance(b"", len(match.moves)))
            assert update.view == msgspec.Raw(encode(match.game.view(otherwise, seat))), (
                "a view leaked"
            )
            assert not update.door and bytes(update.public_view) == b"null"
