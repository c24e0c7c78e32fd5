"""When a browser is offered a nudge, and for how long it shows one."""

from whatgui.presenter import waiting
from whatgui.table.protocol.limits import NUDGE_GAP
from whatgui.table.protocol.messages import Nudged
from whatgui.table.session import SeatSession
from whatgui.web.limits import PING_INTERVAL


class NudgeClock:
    """Measures time in the browser's pings, so it needs no timer of its own."""

    def __init__(self) -> None:
        self.latest: Nudged | None = None
        """One that was made at the present prompt, too recently for another."""
        self.overdue = False
        """Whether the present move has taken long enough for a nudge to be offered."""
        self._prompt, self._moves = "", 0
        self._since_move = self._since_nudge = 0.0

    def follow(self, guest: SeatSession) -> None:
        match = guest.table.match
        prompt, moves = (match.prompt, match.moves) if match else ("", 0)
        if prompt != self._prompt:
            self.latest = None
        if (prompt, moves) != (self._prompt, self._moves):
            self._prompt, self._moves = prompt, moves
            self._since_move, self.overdue = 0, False

    def on_nudged(self, nudge: Nudged) -> None:
        self.latest, self._since_nudge = nudge, 0

    def tick(self, guest: SeatSession) -> bool:
        """Call at each ping. True if the page must be made again."""
        before = self.latest, self.overdue
        self._since_move += PING_INTERVAL
        self._since_nudge += PING_INTERVAL
        self.overdue = self._since_move > waiting.usual_wait(guest)
        if self._since_nudge > NUDGE_GAP:
            self.latest = None
        return (self.latest, self.overdue) != before
