"""Who is at the table, and in what order."""

from collections.abc import Collection, Iterable, Iterator

from msgspec.structs import replace

from whatgui.rules.contract import Level
from whatgui.rules.refusal import Refused
from whatgui.table.protocol import names
from whatgui.table.protocol.limits import COLOURS, MAX_PLAYERS, MAX_WATCHERS
from whatgui.table.protocol.messages import Presence
from whatgui.table.protocol.refusals import TableWhy
from whatgui.table.protocol.snapshot import Member


class Seats:
    """The table's members, clockwise. Each has a name and a colour unlike the others'."""

    def __init__(self, members: Iterable[Member] = ()) -> None:
        self._members = {member.id: member for member in members}

    def __iter__(self) -> Iterator[Member]:
        return iter(self._members.values())

    def __getitem__(self, id: str) -> Member:
        if id not in self._members:
            raise Refused(TableWhy.NO_SUCH_PLAYER)
        return self._members[id]

    def get(self, id: str) -> Member | None:
        return self._members.get(id)

    def has(self, key: str) -> bool:
        """Whether that laptop is at the table."""
        return key in self._members and not self._members[key].gone

    @property
    def players(self) -> list[Member]:
        """Bots included, and the seats of those who left the running game."""
        return [member for member in self if not member.watcher]

    def laptops(self) -> list[str]:
        """The keys to send to. Players come before watchers, because the game waits for them."""
        laptops = (member for member in self if not (member.bot or member.gone))
        return [member.id for member in sorted(laptops, key=lambda member: member.watcher)]

    def check_room(self, *, watcher: bool) -> None:
        if watcher and sum(member.watcher and not member.away for member in self) >= MAX_WATCHERS:
            raise Refused(TableWhy.TOO_MANY_WATCHERS)
        if not watcher and len(self.players) >= MAX_PLAYERS:
            raise Refused(TableWhy.TABLE_FULL)

    def add(self, key: str, name: str, colour: int, *, watcher: bool = False) -> None:
        if key in self._members:
            self._change(key, gone=False, away=False, stand_in=False)
            return
        self.check_room(watcher=watcher)
        watchers = [member for member in self if member.watcher]
        if watcher and len(watchers) >= MAX_WATCHERS:
            self.drop(next(member.id for member in watchers if member.away))
        name = names.distinct(name, (member.name for member in self))
        colour = colour if watcher else self._free_colour(colour)
        self._members[key] = Member(key, name, colour, watcher=watcher)

    def add_bot(self, id: str, level: Level) -> None:
        self._require_free_seat()
        taken = [member.name for member in self]
        free = (name for name in names.BOT_NAMES if name not in taken)
        self.add(id, next(free, names.BOT_NAMES[0]), 0)
        self._change(id, bot=level)

    def promote(self, id: str, instead_of: str | None = None) -> None:
        """Make a player of a watcher, perhaps in another's place."""
        member = self[id]
        if instead_of:
            order = [id if each == instead_of else each for each in self._members if each != id]
            self.drop(instead_of)
            self.arrange(order)
        elif member.watcher:
            self._require_free_seat()
        if member.watcher:
            self._change(id, colour=self._free_colour(member.colour), watcher=False)

    def describe(self, id: str, presence: Presence) -> bool:
        """Record what a laptop says about itself. Returns whether any of it is new."""
        before = self[id]
        self._change(
            id,
            device=presence.device,
            capabilities=presence.capabilities,
            addresses=presence.addresses,
        )
        return self[id] != before

    def move_to_browser(self, id: str, token_hash: str) -> None:
        """The id stays, so that the game's record and the dice check are untouched."""
        self._change(id, token_hash=token_hash)

    def mark_away(self, id: str) -> None:
        self._change(id, away=True)

    def mark_back(self, id: str) -> None:
        self._change(id, away=False, stand_in=False)

    def mark_gone(self, id: str) -> None:
        self._change(id, gone=True, away=True)

    def give_stand_in(self, id: str) -> None:
        self._change(id, stand_in=True)

    def set_level(self, id: str, level: Level) -> None:
        unknown = tuple(each for each in self[id].unknown if each[0] != "bot")
        self._change(id, bot=level, unknown=unknown)

    def count_win(self, id: str) -> None:
        self._change(id, wins=self[id].wins + 1)

    def mark_only_present(self, here: Collection[str]) -> None:
        """A new host, or a resumed one, has heard from nobody else yet."""
        for member in list(self):
            if member.id in here:
                self.mark_back(member.id)
            elif not member.bot:
                self.mark_away(member.id)

    def strike_name(self, id: str) -> None:
        place = list(self._members).index(self[id].id) + 1
        others = (member.name for member in self if member.id != id)
        self._change(id, name=names.distinct(f"#{place}", others))

    def arrange(self, order: Iterable[str]) -> None:
        named = {id: self._members[id] for id in order if id in self._members}
        self._members = named | self._members

    def drop(self, id: str) -> None:
        del self._members[id]

    def drop_all_gone(self) -> None:
        self._members = {member.id: member for member in self if not member.gone}

    def _change(self, id: str, **changes: object) -> None:
        self._members[id] = replace(self[id], **changes)

    def _require_free_seat(self) -> None:
        if len(self.players) >= MAX_PLAYERS:
            raise Refused(TableWhy.NO_SEAT_LEFT)

    def _free_colour(self, wanted: int) -> int:
        """The one wanted, or else the lowest, since the first few are the easiest to tell apart."""
        taken = {member.colour for member in self.players}
        return next(colour for colour in (wanted, *range(COLOURS)) if colour not in taken)
