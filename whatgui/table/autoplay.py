"""A bot in a guest's seat, at the far end of the line like any player."""

from whatgui.rules.chance import derive
from whatgui.rules.contract import Level, Wits
from whatgui.rules.questions import Phrasebook
from whatgui.table.laptop import Laptop


class Autoplay:
    def __init__(
        self, laptop: Laptop, phrasebook: Phrasebook, seed: bytes, level: Level = "casual"
    ) -> None:
        self._laptop = laptop
        self._phrasebook = phrasebook
        self._seed = seed
        self._level = level
        self._tried: object = None
        laptop.events.changed.connect(self._look)

    def _look(self) -> None:
        guest = self._laptop.guest
        match = guest.table.match if guest else None
        if not (guest and match and guest.view and guest.connected) or guest.busy or match.paused:
            return
        # Once for each update, so that a refusal does not become a quarrel.
        update = (guest.table.host, guest.table.epoch, guest.seq)
        if guest.seat is None or guest.seat not in guest.view.waiting_on or update == self._tried:
            return
        self._tried = update
        names = tuple(member.name for member in guest.table.seated)
        seed = derive(self._seed, "bot", match.id)
        wits = Wits(seed, self._phrasebook, names, self._level, rank=guest.seat)
        guest.play(guest.game.bot(guest.view, guest.seat, wits))
