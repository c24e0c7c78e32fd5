"""People who turn up during a game, and cannot play until the host acts."""

from whatgui.presenter import news
from whatgui.presenter.news import News
from whatgui.table.protocol.snapshot import Member
from whatgui.table.session import SeatSession
from whatgui.ui.translation import language


class Arrivals:
    """Watches the list of members, because a phone that scans the code gets in without a knock."""

    def __init__(self, guest: SeatSession) -> None:
        self._guest = guest
        self._new: set[str] = set()
        self._back: set[str] = set()
        self._players, self._present = self._player_ids()

    def follow(self) -> None:
        players, present = self._player_ids()
        if self._guest.table.playing:
            self._new |= players - self._players
            self._back = (self._back | (present - self._present)) & present
        else:
            self._new, self._back = set(), set()
        self._players, self._present = players, present

    def news(self) -> News | None:
        """About the first of them who still needs the host."""
        for member in self._guest.table.members:
            for waiting, describe in ((self._new, news.latecomer), (self._back, news.comeback)):
                if member.id in waiting and (item := describe(self._guest, member, language())):
                    return item
                waiting.discard(member.id)
        return None

    def dismiss(self, member: Member) -> None:
        self._new.discard(member.id)
        self._back.discard(member.id)

    def _player_ids(self) -> tuple[set[str], set[str]]:
        """The ids of all the players, and of those who are not away."""
        players = [member for member in self._guest.table.members if member.is_player]
        return {each.id for each in players}, {each.id for each in players if not each.away}
