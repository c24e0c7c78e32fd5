"""Moves that come with time: bots, stand-ins, and timers running out."""

from collections.abc import Callable

from msgspec import Raw

from whatgui.rules.chance import Chance
from whatgui.rules.contract import Move, Tempo, Wits
from whatgui.table.host.match import RunningMatch
from whatgui.table.host.table_state import TableState
from whatgui.table.protocol.limits import HEARTBEAT, OFFER_WAIT, SILENCE, TIMER_GRACE
from whatgui.table.protocol.messages import encode
from whatgui.table.protocol.snapshot import Countdown, Timer

_TIMERS: dict[Timer, float] = {"gentle": 2.5, "brisk": 1.0}


class Stopwatch:
    """Counts time that was lived through: a laptop's sleep adds next to nothing."""

    def __init__(self, now: float) -> None:
        self.elapsed = 0.0
        self._at = now

    def run_to(self, moment: float, *, counting: bool = True) -> None:
        if counting:
            self.elapsed += min(max(moment - self._at, 0), 2 * HEARTBEAT)
        self._at = max(self._at, moment)


class Timers:
    def __init__(
        self, party: TableState, heard: Callable[[str], float], *, bots_pause: bool
    ) -> None:
        """`heard` tells when a laptop last gave a sign of life."""
        self._party = party
        self._heard = heard
        self._bots_pause = bots_pause
        self._asking: tuple[str, str] | None = None
        self._waited = self._timer = Stopwatch(party.env.now())

    def advance(self) -> None:
        """Timers count only up to the latest sign of a guest, so none runs out while all drop."""
        if not (match := self._party.playing):
            return
        now = self._party.env.now()
        if self._asking != (asking := (match.terms.id, match.prompt)):
            self._asking = asking
            self._waited, self._timer = Stopwatch(now), Stopwatch(now)
        self._waited.run_to(now, counting=not match.terms.paused)
        if self._party.books.plan.timer != "off":
            self._timer.run_to(self._company_until(match), counting=not match.terms.paused)

    def countdown(self) -> Countdown | None:
        match = self._party.playing
        if not match or not (total := self._allowed(match)):
            return None
        company = self._party.env.now() - self._company_until(match) < SILENCE
        running = company and not match.terms.paused
        return Countdown(total, round(max(total - self._timer.elapsed, 0), 1), running)

    def mover(self) -> str | None:
        """Whose move a bot is due to make."""
        match = self._party.playing
        if not match or match.terms.paused:
            return None
        return next((id for id in match.awaited if self._is_due(match, id)), None)

    def step(self) -> bool:
        """Deal or make one move, if that is due."""
        self.advance()
        match = self._party.playing
        if match and not match.state and self._waited.elapsed >= OFFER_WAIT:
            match.deal()
        elif mover := self.mover():
            self._party.play(bot_move(self._party, mover))
        else:
            return False
        return True

    def _company_until(self, match: RunningMatch) -> float:
        """When a guest in the game was last heard; now, if the host plays with bots alone."""
        env = self._party.env
        members = (self._party.seats[id] for id in match.terms.seats if id != env.key)
        guests = (member for member in members if member.is_player and not member.stand_in)
        heard = (0.0 if guest.away else self._heard(guest.id) for guest in guests)
        return max(heard, default=env.now())

    def _is_due(self, match: RunningMatch, id: str) -> bool:
        member = self._party.seats[id]
        if member.bot or member.stand_in:
            return not self._bots_pause or self._waited.elapsed >= self._thinking_time(match, id)
        allowed = self._allowed(match)
        return allowed is not None and self._timer.elapsed >= allowed + TIMER_GRACE

    def _thinking_time(self, match: RunningMatch, id: str) -> float:
        # It depends on nothing that the bot knows, so it gives no author away.
        whim = Chance(match.terms.bot_seed, "pause", match.prompt, id).below(50) / 100
        return _tempo(match).bot * (0.8 + whim)

    def _allowed(self, match: RunningMatch) -> float | None:
        factor = _TIMERS.get(self._party.books.plan.timer)
        return factor * _tempo(match).brisk if factor and match.state else None


def _tempo(match: RunningMatch) -> Tempo:
    return match.game.tempo[match.game.view(match.state, None).phase]


def bot_move(party: TableState, id: str) -> Move:
    """What a bot does in that seat, given only the seat's view."""
    match = party.running
    seated = [party.seats[each] for each in match.terms.seats]
    seat = match.terms.seats.index(id)
    bots_first = sorted(seated, key=lambda member: member.bot is None)
    wits = Wits(
        seed=match.terms.bot_seed,
        phrasebook=party.env.library.phrasebook().plus(match.box.questions),
        names=tuple(member.name for member in seated),
        level=seated[seat].bot or "casual",
        rank=bots_first.index(seated[seat]),
    )
    action = match.game.bot(match.game.view(match.state, seat), seat, wits)
    return Move(seat, Raw(encode(action)), by_bot=True)
