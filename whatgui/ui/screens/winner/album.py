"""A keepsake, made ready to show. It came from another laptop, so nothing in it is trusted."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property

import msgspec
from PySide6.QtCore import QCoreApplication

from whatgui.rules.catalog import games
from whatgui.rules.contract import BaseRecap
from whatgui.rules.words import inline
from whatgui.table.keepsake import Keepsake
from whatgui.ui.games.contract import look_of
from whatgui.ui.kit.text import isolate, listed

_HIGHEST_SCORE = 10**9
_MOST_NAMED = 3
# What a game's own words raise over a recap whose seats make no sense.
_NONSENSE = (LookupError, ValueError, ArithmeticError)


@dataclass(frozen=True)
class Finisher:
    seat: int
    name: str
    colour: int
    score: int
    place: int
    """Equal scores share a place."""
    winner: bool
    you: bool
    bot: bool


@dataclass(frozen=True)
class Mention:
    """A round or an award, and whose it was."""

    heading: str
    highlight: str
    who: tuple[Finisher, ...]
    round: int | None = None


class Album:
    def __init__(self, keepsake: Keepsake) -> None:
        self.keepsake = keepsake
        self.game = games().get(keepsake.game)
        self.look = look_of(keepsake.game) if self.game else None
        self.title = self.game.title if self.game else inline(keepsake.game)
        given = dict(enumerate(keepsake.outcome.scores))
        scores = [_bounded(given.get(seat, 0)) for seat in range(len(keepsake.players))]
        self.players = tuple(
            Finisher(
                seat,
                inline(player.name),
                player.colour,
                score,
                place=1 + sum(other > score for other in scores),
                winner=seat in keepsake.outcome.winners,
                you=seat == keepsake.you,
                bot=player.bot,
            )
            for seat, (player, score) in enumerate(zip(keepsake.players, scores, strict=True))
        )
        self.ranking = tuple(sorted(self.players, key=lambda each: each.place))
        self.winners = tuple(each for each in self.players if each.winner)

    @property
    def result(self) -> str:
        count = len(self.winners)
        if not count:
            return QCoreApplication.translate("Winner", "Game over")
        if count == 1:
            line = QCoreApplication.translate("Winner", "{names} wins!")
        elif count == len(self.players):
            line = QCoreApplication.translate("Winner", "Everybody wins!")
        elif count <= _MOST_NAMED:
            line = QCoreApplication.translate("Winner", "{names} share the win!")
        else:
            line = QCoreApplication.translate("Winner", "{count} players share the win!")
        return line.format(names=names(self.winners), count=count)

    def score_text(self, score: int) -> str:
        return self.look.score_text(score) if self.look else str(score)

    @cached_property
    def rounds(self) -> tuple[Mention, ...]:
        return tuple(self._stories())

    @cached_property
    def awards(self) -> tuple[Mention, ...]:
        try:
            awards = self.look.awards(self._recaps, len(self.players)) if self.look else ()
        except _NONSENSE:
            return ()
        return tuple(Mention(each.title, each.reason, self._at(each.seats)) for each in awards)

    @property
    def missing_rounds(self) -> int:
        played = max((recap.round for recap in self._recaps), default=0)
        return max(played, len(self.keepsake.recaps)) - len(self.rounds)

    def course(self, seat: int) -> list[tuple[int, int]]:
        """(round, score), from the first round in which that seat played."""
        return [
            (recap.round, _bounded(recap.scores[seat]))
            for recap in self._recaps
            if seat < len(recap.scores)
        ]

    @cached_property
    def _recaps(self) -> list[BaseRecap]:
        if not self.game:
            return []
        by_round = {}
        for raw in self.keepsake.recaps:
            try:
                recap = msgspec.json.decode(raw, type=self.game.recap_type)
            except (ValueError, RecursionError):
                continue
            if 0 < recap.round < _HIGHEST_SCORE:
                by_round[recap.round] = recap
        return [by_round[round] for round in sorted(by_round)]

    def _stories(self) -> Iterator[Mention]:
        called = [each.name for each in self.players]
        for recap in self._recaps:
            assert self.look
            try:
                story = self.look.story(recap, called)
            except _NONSENSE:
                continue
            yield Mention(story.heading, story.highlight, self._at(story.seats), recap.round)

    def _at(self, seats: Iterable[int]) -> tuple[Finisher, ...]:
        return tuple(self.players[seat] for seat in seats if 0 <= seat < len(self.players))


def names(people: Iterable[Finisher], most: int = _MOST_NAMED) -> str:
    called = [isolate(each.name) for each in people]
    if len(called) > most:
        more = QCoreApplication.translate("Winner", "{count} more")
        called[most - 1 :] = [more.format(count=len(called) - most + 1)]
    return listed(called)


def ordinal(place: int) -> str:
    return {
        1: QCoreApplication.translate("Winner", "1st"),
        2: QCoreApplication.translate("Winner", "2nd"),
        3: QCoreApplication.translate("Winner", "3rd"),
    }.get(place, QCoreApplication.translate("Winner", "{place}th").format(place=place))


def missing_note(album: Album) -> str:
    note = QCoreApplication.translate("Winner", "Rounds that this laptop could not read: {count}")
    return note.format(count=album.missing_rounds) if album.missing_rounds else ""


def _bounded(score: int) -> int:
    return min(max(score, -_HIGHEST_SCORE), _HIGHEST_SCORE)
