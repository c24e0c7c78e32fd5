"""What must hold at every moment of a simulated evening."""

import base64
import re
from collections import Counter, defaultdict

from tests.sim.simulation import host_of
from whatgui.rules.chance import Chance
from whatgui.table.protocol.messages import encode, read_down

_SECRET = re.compile(rb"secret-\d+!")


def _deal(prompt):
    return prompt.partition(".")[0]


def _is_update(frame):
    return b'"update"' in frame[:20]


class Invariants:
    def __init__(self, world):
        self._world = world
        self.keepsakes = []
        self.deals = set()
        self._authors = {}
        self._read_out = set()
        self._sent = defaultdict(Counter)
        self._acknowledged = defaultdict(Counter)
        self._shown = {}
        self._standings = set()
        self._tables = {}
        self._witnesses = defaultdict(set)
        self._countdowns = {}
        self._last_published = {}
        self._reimagined = {}
        self._violations = []
        self.finished_together = {}
        """By (game, round): its recap, and the keys of those who saw it finish."""

    def sent(self, key, prompt, seat, action):
        self._sent[_deal(prompt)][seat, encode(action)] += 1
        self._authors |= dict.fromkeys(_SECRET.findall(encode(action)), key)

    def acknowledged(self, prompt, seat, action):
        self._acknowledged[_deal(prompt)][seat, encode(action)] += 1

    def finished(self, keepsake):
        self.keepsakes.append(keepsake)

    def on_change(self, machine):
        """Noted for the end, because the laptop would log an error raised here and go on."""
        guest = machine.laptop.guest
        before = self._tables.get(machine)
        table = self._tables[machine] = guest.table if guest and guest.connected else None
        if table and table is not before:
            self._count_witness(machine.key, before, table)
            if undone := self._undone_for(machine.key, table):
                self._violations.append(f"round {undone} was undone for {machine.name}")

    def at_the_end(self):
        assert not self._violations, f"finished together, but {self._violations[0]}"
        verdicts = {each.verdict for each in self.keepsakes if each.fair is False}
        assert not verdicts, f"an honest host was accused: {verdicts}"

    def _count_witness(self, key, before, table):
        """A witness was at the table, and known to be, both before the round's end and after."""
        if not (before and before.playing and table.match and table.progress > before.progress):
            return
        if (before.host, before.epoch) != (table.host, table.epoch):
            return
        if before.member(key).away or table.member(key).away:
            return
        match, players = table.match, {each.id for each in table.members if each.can_host}
        witnesses = self._witnesses[match.id, match.rounds_done, table.host, table.epoch]
        witnesses |= {key} & players
        if 2 * len(witnesses) > len(players):
            self.finished_together[table.games, match.rounds_done] = bytes(match.recap), witnesses

    def _undone_for(self, key, table):
        """A round that this player finished with most of the others, and that the table lacks."""
        hosts = [host_of(each) for each in self._world.machines if each.key == table.host]
        match = hosts[0] and hosts[0].table.epoch == table.epoch and hosts[0].state.match
        for (game, round), (recap, witnesses) in self.finished_together.items():
            replayed = match and bytes(match.recaps.get(round, recap)) != recap
            if key in witnesses and (table.progress < (game, round) or replayed):
                return round
        return None

    def on_publish(self, machine, frames):
        host = host_of(machine)
        match = host.state.match if host else None
        # A host that is alone sends only to its own player, which is not through the door.
        showing = not frames or any(map(_is_update, frames.values()))
        if match and match.state and showing:
            self._check_moves(match)
            self._check_standing(match)
            self._check_chips(match)
            self._check_countdown(machine, host.table)
            self._read_out.update(_SECRET.findall(encode(match.game.view(match.state, None))))
        for key, frame in frames.items():
            self.check_words(key, frame)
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

    def _check_countdown(self, machine, table):
        # A heartbeat makes no new snapshot, and the old one has the time that was left back then.
        if table is self._last_published.get(machine):
            return
        self._last_published[machine] = table
        if not (table.match and table.match.countdown):
            return
        match, awake_for = table.match, self._world.now - machine.time_lost
        now = (match.countdown.left, match.paused, awake_for, machine.time_lost)
        left, paused, then, lost = self._countdowns.get((match.prompt, table.epoch), now)
        self._countdowns[match.prompt, table.epoch] = now
        used = left - match.countdown.left
        # It counts only up to a guest's latest heartbeat, and so catches up in steps.
        assert not (paused and match.paused and used > 0.1), "the timer ran during a pause"
        assert lost == machine.time_lost or used < awake_for - then + 6, "a sleep used up the timer"

    def check_words(self, key, frame):
        for words in _SECRET.findall(frame):
            assert words in self._read_out or self._authors[words] == key, "a response leaked"

    def _view_without_secrets(self, match, seat):
        """Of a state in which all that the seat may not know is different."""
        state, view = self._reimagined.get(seat, (None, None))
        if state is not match.state:
            otherwise = match.game.reimagine(match.state, seat, Chance(b"", len(match.moves)))
            view = encode(match.game.view(otherwise, seat))
            self._reimagined[seat] = match.state, view
        return view

    def _check_secrets(self, match, key, frame):
        seeds = [match.record.bot_seed]
        if not (match.outcome and match.game.provable):
            seeds += [match.record.secret, match.box.seed]
        for seed in filter(None, seeds):
            assert seed.hex().encode() not in frame, "a seed leaked"
            assert base64.b64encode(seed) not in frame, "a seed leaked"
        if match.state and _is_update(frame):
            update = read_down(frame)
            seats = update.table.match.seats
            seat = seats.index(key) if key in seats else None
            assert bytes(update.view) == self._view_without_secrets(match, seat), "a view leaked"
            assert not update.door and bytes(update.public_view) == b"null"
