"""The podium, with the awards handed out beside it."""

from collections import Counter
from functools import partial
from itertools import pairwise

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from whatgui.presenter.album import Album, AlbumEntry
from whatgui.ui.kit import sound
from whatgui.ui.kit.layout import centred, column, inset, row
from whatgui.ui.kit.motion import GLIDE, Tween
from whatgui.ui.kit.stage import Stage
from whatgui.ui.screens.winner.keepsake_art import AWARD_HEIGHT, paint_award, paint_medal
from whatgui.ui.screens.winner.painted_label import DelayedCard
from whatgui.ui.screens.winner.podium import Podium

_AWARDS_WIDTH = 330
_FIRST_AWARD_MS = 100
_NEXT_AWARD_MS = 1800
_DISC = 30
_ARC = 70


class Medal(Stage):
    """One player's medal for one award. It flies from the award's card to them, and stays."""

    def __init__(self, album: Album, award: AlbumEntry, seat: int, parent: QWidget) -> None:
        super().__init__(parent)
        self.album, self.award, self.seat = album, award, seat
        self.flight = Tween(self, ms=500, curve=GLIDE)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.hide()

    def fly(self) -> None:
        self.show()
        self.flight.to(1)

    def draw(self, painter: QPainter) -> None:
        side = self.area.width()
        paint_medal(painter, inset(QRectF(0, 0, side, side), 1), self.award, self.album)


class Ceremony(Stage):
    """Raises the podium, and once the confetti has landed, hands out the awards in turn."""

    def __init__(self, album: Album, parent: QWidget) -> None:
        super().__init__(parent)
        self.podium = Podium(album, self)
        self._make_room = Tween(self.podium, ms=450, curve=GLIDE)
        """The podium starts in the middle, and moves aside for the first award."""
        self._make_room.moved.connect(self._place_podium)
        self.cards: dict[AlbumEntry, DelayedCard] = {}
        for award in album.awards:
            paint = partial(paint_award, award=award, album=album)
            delay = _NEXT_AWARD_MS if self.cards else _FIRST_AWARD_MS
            self.cards[award] = DelayedCard(album.entry_text(award), paint, self, delay)
            self.cards[award].appeared.connect(self._play_sound)
        self.medals = [
            Medal(album, award, player.seat, self) for award in self.cards for player in award.who
        ]
        for medal in self.medals:
            self.cards[medal.award].appeared.connect(medal.fly)
            medal.flight.moved.connect(self._place_medals)
        for earlier, later in pairwise(self.cards.values()):
            earlier.appeared.connect(later.start)
        if self.cards:
            self.podium.confetti.flight.arrived.connect(self._move_aside)
            self._make_room.arrived.connect(next(iter(self.cards.values())).start)

    def play(self) -> None:
        self.podium.play()

    def arrange(self) -> None:
        self._place_podium()
        self.podium.arrange()
        awards = self._columns()[1]
        cells = column(awards.adjusted(0, 6, -22, -6), [AWARD_HEIGHT] * len(self.cards), gap=6)
        for card, cell in zip(self.cards.values(), cells, strict=True):
            self.place(card, cell)
        self._place_medals()

    def _columns(self) -> list[QRectF]:
        return row(self.area, [None, _AWARDS_WIDTH + 22 if self.cards else 0], gap=0)

    def _move_aside(self) -> None:
        self._make_room.to(1)

    def _place_podium(self) -> None:
        podium, awards = self._columns()
        shift = awards.width() / 2 * (1 - self._make_room.value)
        self.place(self.podium, podium.translated(shift, 0))

    def _place_medals(self) -> None:
        pinned: Counter[int] = Counter()
        for medal in self.medals:
            card, share = self.rect_of(self.cards[medal.award]), medal.flight.value
            start = QPointF(card.left() + 35, card.center().y())
            end = self.podium.medal_spot(medal.seat, pinned[medal.seat])
            pinned[medal.seat] += 1
            at = start + (end - start) * share - QPointF(0, _ARC * 4 * share * (1 - share))
            disc = 50 + (_DISC - 50) * share
            self.place(medal, centred(at, disc, disc * 1.4))

    def _play_sound(self) -> None:
        if self.isVisible():
            sound.play("card", table_wide=True)
