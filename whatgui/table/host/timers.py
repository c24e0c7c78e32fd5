"""Moves that come with time: bots, stand-ins, and timers running out."""

from collections import Counter

from msgspec import Raw

from whatgui.rules.chance import Chance
from whatgui.rules.contract import Move, Tempo, Wits
from whatgui.table.host.held_result import is_held
from whatgui.table.host.match import RunningMatch
from whatgui.table.host.peers import Peers
from whatgui.table.host.table_state import TableState
from whatgui.table.protocol.fields import BROWSER
from whatgui.table.protocol.limits import (
    HEARTBEAT,
    HURRY,
    OFFER_WAIT,
    PASSING,
    SILENCE,
    TIMER_GRACE,
)
from whatgui.table.protocol.messages import encode
from whatgui.table.protocol.snapshot import Countdown, Timer

_TIMERS: dict[Timer, float] = {"gentle": 2.5, "brisk": 1.0}


class Stopwatch:
    """Counts only the time for which the laptop was running, so that a sleep adds very little."""

    def __init__(self, now: float) -> None:
        self.elapsed = 0.0
        self._at = now

    def run_to(self, moment: float, *, counting: bool = True) -> None:
        if counting:
            self.elapsed += min(max(moment - self._at, 0), 2 * HEARTBEAT)
        self._at = max(self._at, moment)


class Timers:
    """Times the present prompt, and plays for a seat whose time has come."""

    def __init__(self, state: TableState, peers: Peers, *, bots_pause: bool) -> None:
        self._state = state
        self._peers = peers
        self._bots_pause = bots_pause
        self._prompt: tuple[str, str] | None = None
        self._waited = self._timer = Stopwatch(state.env.now())
        self._queue = 0
        """The most players of one shared laptop who were awaited when the timer started."""
        self._hurried = False

    def advance(self) -> None:
        """Count only up to when a guest was last heard, so a Wi-Fi outage uses up no time."""
        if not (match := self._state.playing):
            return
        now = self._state.env.now()
        if self._prompt != (prompt := (match.id, match.prompt)):
            self._prompt = prompt
            self._waited, self._timer = Stopwatch(now), Stopwatch(now)
            self._queue, self._hurried = self._longest_queue(match), False
        if match.hurried == match.prompt and not self._hurried:
            self._hurry(match, now)
        self._waited.run_to(now, counting=not match.paused)
        if self._hurried or self._state.timer != "off":
            self._timer.run_to(self._last_guest_heard(match), counting=not match.paused)

    def countdown(self) -> Countdown | None:
        match = self._state.playing
        if not match or not (total := self._allowed(match)):
            return None
        guests_here = self._state.env.now() - self._last_guest_heard(match) < SILENCE
        running = guests_here and not match.paused
        return Countdown(total, round(max(total - self._timer.elapsed, 0), 1), running)

    @property
    def holding(self) -> bool:
        """Whether bots wait for a person, or the timer. On a headless host they never wait."""
        return self._bots_pause and is_held(self._state)

    def due_seat(self) -> str | None:
        """Whose move a bot is due to make."""
        match = self._state.playing
        if not match or match.paused:
            return None
        return next((id for id in match.awaited if self._is_due(match, id)), None)

    def step(self) -> bool:
        """Deal or make one move, if that is due."""
        self.advance()
        match = self._state.playing
        if match and not match.state and self._waited.elapsed >= OFFER_WAIT:
            match.deal()
        elif due_seat := self.due_seat():
            self._state.play(bot_move(self._state, due_seat))
        else:
            return False
        return True

    def _last_guest_heard(self, match: RunningMatch) -> float:
        """When a player on another device was last heard; now, if the game has none."""
        env = self._state.env
        seated = (self._state.seats[id] for id in match.seats)
        remote = (member for member in seated if env.key not in (member.id, member.device))
        guests = (member for member in remote if member.is_player and not member.stand_in)
        heard = (0.0 if guest.away else self._peers[guest.id].heard for guest in guests)
        return max(heard, default=env.now())

    def _is_due(self, match: RunningMatch, id: str) -> bool:
        member = self._state.seats[id]
        if (member.bot or member.stand_in) and not self.holding:
            return not self._bots_pause or self._waited.elapsed >= self._thinking_time(match, id)
        allowed = self._allowed(match)
        return allowed is not None and self._timer.elapsed >= allowed + TIMER_GRACE

    def _thinking_time(self, match: RunningMatch, id: str) -> float:
        # The delay ignores the bot's secrets, so that it cannot give them away.
        jitter = Chance(match.bot_seed, "pause", match.prompt, id).below(50) / 100
        return _tempo(match).bot * (0.8 + jitter)

    def _allowed(self, match: RunningMatch) -> float | None:
        factor = _TIMERS.get(self._state.timer)
        if not match.state or not (self._hurried or factor):
            return None
        each = HURRY if self._hurried or not factor else factor * _tempo(match).brisk
        return _with_passing(each, self._queue)

    def _hurry(self, match: RunningMatch, now: float) -> None:
        """A timer that would end sooner is left as it is."""
        allowed, queue = self._allowed(match), self._longest_queue(match)
        if allowed is None or allowed - self._timer.elapsed > _with_passing(HURRY, queue):
            self._timer, self._queue, self._hurried = Stopwatch(now), queue, True

    def _longest_queue(self, match: RunningMatch) -> int:
        """0 if nobody who is awaited shares a laptop."""
        players = (self._state.seats[id] for id in match.seats)
        laptop_of = {p.id: p.device or p.id for p in players if p.is_player and p.device != BROWSER}
        if len(set(laptop_of.values())) == len(laptop_of):
            return 0
        sharing = Counter(laptop_of.values())
        queues = Counter(laptop_of[id] for id in match.awaited if id in laptop_of)
        return max((count for laptop, count in queues.items() if sharing[laptop] > 1), default=0)


def _with_passing(seconds: float, queue: int) -> float:
    """Those who share a laptop move one after another, and it takes a moment to reach each."""
    return queue * (seconds + PASSING) if queue else seconds


def _tempo(match: RunningMatch) -> Tempo:
    return match.game.tempo[match.game.view(match.state, None).phase]


def bot_move(state: TableState, id: str) -> Move:
    """What a bot does in that seat, given only the seat's view."""
    match = state.require_playing()
    seated = [state.seats[each] for each in match.seats]
    seat = match.seats.index(id)
    bots_first = sorted(seated, key=lambda member: member.bot is None)
    wits = Wits(
        seed=match.bot_seed,
        phrasebook=state.env.library.phrasebook()
        .speaking(match.language)
        .plus(match.box.questions),
        names=tuple(member.name for member in seated),
        level=seated[seat].bot or "casual",
        rank=bots_first.index(seated[seat]),
    )
    action = match.game.bot(match.game.view(match.state, seat), seat, wits)
    return Move(seat, Raw(encode(action)), by_bot=True)
