"""A bot that plays a guest's seat, over the network like any player."""

from whatgui.rules.chance import derive
from whatgui.rules.contract import Level, Wits
from whatgui.rules.questions import Phrasebook
from whatgui.table.laptop import Laptop


class Autoplay:
    """Makes a move whenever the laptop's seat is awaited."""

    def __init__(
        self, laptop: Laptop, phrasebook: Phrasebook, seed: bytes, level: Level = "casual"
    ) -> None:
        self._laptop = laptop
        self._phrasebook = phrasebook
        self._seed = seed
        self._level = level
        self._tried: object = None
        laptop.events.changed.connect(self._move_if_awaited)

    def _move_if_awaited(self) -> None:
        guest = self._laptop.guest
        match = guest.table.match if guest else None
        if not (guest and match and guest.view and guest.connected) or guest.busy or match.paused:
            return
        # Try once for each update, or a refused move would be resent in a loop.
        update = (guest.table.host, guest.table.epoch, guest.seq)
        if guest.seat is None or guest.seat not in guest.view.waiting_on or update == self._tried:
            return
        self._tried = update
        names = tuple(member.name for member in guest.table.seated)
        seed = derive(self._seed, "bot", match.id)
        phrasebook = self._phrasebook.speaking(match.language)
        wits = Wits(seed, phrasebook, names, self._level, rank=guest.seat)
        guest.play(guest.game.bot(guest.view, guest.seat, wits))
