"""A keepsake in words: the result, the ranking, the rounds and the awards.

A keepsake comes from another laptop, so its seats, scores and recaps are all checked before use.
"""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from datetime import datetime
from functools import cached_property

import msgspec
from PySide6.QtCore import QDateTime

from whatgui.presenter.game_text import GameText
from whatgui.presenter.language import Language
from whatgui.presenter.names import isolate
from whatgui.presenter.verdict import verdict_text
from whatgui.rules.catalog import games
from whatgui.rules.contract import BaseRecap
from whatgui.rules.words import inline
from whatgui.table.keepsake import Keepsake

SECONDS_FOR_A_FAVOURITE = 4
"""For reading one of the best-liked responses, before the next appears."""
_HIGHEST_SCORE = 10**9
_MOST_NAMED = 3
_MOST_REPLAYED = 3
# What a game's `story` or `awards` may raise if a recap names a seat that does not exist.
_BAD_RECAP = (LookupError, ValueError, ArithmeticError)


@dataclass(frozen=True)
class Finisher:
    """A player at the end of a game."""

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
class Quote:
    """A response that was read out."""

    question: str
    text: str
    likes: int
    who: tuple[Finisher, ...]
    """Empty unless it was picked, or its author owned up."""
    picked: bool


@dataclass(frozen=True)
class AlbumEntry:
    """A round or an award, and the players whom it is about."""

    heading: str
    highlight: str
    who: tuple[Finisher, ...]
    round: int | None = None
    quotes: tuple[Quote, ...] = ()
    """All that was read out in the round, the highlight included."""

    @property
    def likes(self) -> int:
        """Of the highlight."""
        return sum(each.likes for each in self.quotes if each.picked)

    @property
    def others(self) -> Iterator[Quote | str]:
        """The responses that were not picked.

        Those to an earlier question of the round, which was then started again, come last, each
        group after the text of its question.
        """
        by_question: dict[str, list[Quote]] = {self.heading: []}
        for quote in self.quotes:
            if not quote.picked:
                by_question.setdefault(quote.question, []).append(quote)
        for question, quotes in by_question.items():
            if question != self.heading:
                yield question
            yield from quotes


class Album:
    """One keepsake in one language, for the winner's page, History and the saved files."""

    def __init__(self, keepsake: Keepsake, text: GameText | None, language: Language) -> None:
        """`text` is None for a game that this version lacks, of which only the scores show."""
        self.language = language
        self.keepsake = keepsake
        self.game = games().get(keepsake.game)
        self._text = text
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
        """Who won, by name."""
        count, language = len(self.winners), self.language
        if self.keepsake.unfinished:
            return language.translate("Winner", "Left unfinished")
        if not count:
            return language.translate("Winner", "Game over")
        if count == 1:
            line = language.translate("Winner", "{names} wins!")
        elif count == len(self.players):
            line = language.translate("Winner", "Everybody wins!")
        elif count <= _MOST_NAMED:
            line = language.translate("Winner", "{names} share the win!")
        else:
            line = language.plural("Winner", "%n player wins!", "%n players share the win!", count)
        return line.format(names=self.names(self.winners))

    @property
    def headline(self) -> str:
        """The result, as it is told to the player whose keepsake this is."""
        if len(self.winners) == 1 and self.winners[0].you:
            return self.language.translate("Winner", "You win!")
        return self.result

    @property
    def verdict(self) -> str:
        return verdict_text(self.keepsake.verdict, self.language)

    @property
    def missing_note(self) -> str:
        """Empty unless some rounds could not be read."""
        note = self.language.translate("Winner", "Rounds that this laptop could not read: {count}")
        return note.format(count=self.missing_rounds) if self.missing_rounds else ""

    def names(self, people: Iterable[Finisher], most: int = _MOST_NAMED) -> str:
        """Such as "Ana, Bo and 3 more", with `most` items at most."""
        called = [isolate(each.name) for each in people]
        if len(called) > most:
            left_out = len(called) - most + 1
            called[most - 1 :] = [self.language.plural("Winner", "%n more", "%n more", left_out)]
        return self.language.listed(called)

    def ordinal(self, place: int) -> str:
        language = self.language
        return {
            1: language.translate("Winner", "1st"),
            2: language.translate("Winner", "2nd"),
            3: language.translate("Winner", "3rd"),
        }.get(place, language.translate("Winner", "{place}th").format(place=place))

    def likes_text(self, likes: int) -> str:
        """Empty for none."""
        return self.language.plural("Winner", "%n like", "%n likes", likes) if likes else ""

    def quote_text(self, quote: Quote) -> str:
        """For a screen reader: the response, its author if known, and its likes."""
        parts = (isolate(quote.text), self.names(quote.who), self.likes_text(quote.likes))
        return " · ".join(filter(None, parts))

    def entry_text(self, entry: AlbumEntry) -> str:
        """For a screen reader: all that a round's or an award's card shows."""
        lines = [str(entry.round or ""), entry.heading, entry.highlight]
        lines += [self.names(entry.who, len(entry.who)), self.likes_text(entry.likes)]
        lines += [each if isinstance(each, str) else self.quote_text(each) for each in entry.others]
        return "\n".join(filter(None, lines))

    def date_text(self, played: datetime) -> str:
        """As the clock showed where the game was played."""
        pattern = self.language.translate(
            "Winner", "d MMMM yyyy, HH:mm", "A QDateTime format. Put words in single quotes."
        )
        at = QDateTime(played.year, played.month, played.day, played.hour, played.minute, 0)
        return self.language.locale.toString(at, pattern)

    def score_text(self, score: int) -> str:
        return self._text.score_text(score) if self._text else str(score)

    @cached_property
    def rounds(self) -> tuple[AlbumEntry, ...]:
        return tuple(self._stories())

    @cached_property
    def awards(self) -> tuple[AlbumEntry, ...]:
        """Without any that most of the table would share, which would single nobody out."""
        try:
            awards = self._text.awards(self._recaps, len(self.players)) if self._text else ()
        except _BAD_RECAP:
            return ()
        entries = (AlbumEntry(each.title, each.reason, self._at(each.seats)) for each in awards)
        return tuple(each for each in entries if 0 < len(each.who) <= len(self.players) / 2)

    @cached_property
    def best_liked(self) -> tuple[Quote, ...]:
        """The few responses with the most likes, the best first. A tie goes to the earlier."""
        liked = [quote for entry in self.rounds for quote in entry.quotes if quote.likes > 0]
        return tuple(sorted(liked, key=lambda quote: -quote.likes)[:_MOST_REPLAYED])

    @property
    def replay_seconds(self) -> int:
        """Long enough to read the best liked, and to laugh at the last, before the winner."""
        return SECONDS_FOR_A_FAVOURITE * (len(self.best_liked) + 1) if self.best_liked else 0

    @property
    def missing_rounds(self) -> int:
        played = max((recap.round for recap in self._recaps), default=0)
        return max(played, len(self.keepsake.recaps)) - len(self.rounds)

    def score_history(self, seat: int) -> list[tuple[int, int]]:
        """(round, score), from the first round in which that seat played."""
        return [
            (recap.round, _bounded(recap.scores[seat]))
            for recap in self._recaps
            if seat < len(recap.scores)
        ]

    @cached_property
    def _recaps(self) -> list[BaseRecap]:
        if not (self.game and self._text):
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

    def _stories(self) -> Iterator[AlbumEntry]:
        called = [each.name for each in self.players]
        for recap in self._recaps:
            assert self._text
            try:
                story = self._text.story(recap, called)
            except _BAD_RECAP:
                continue
            quotes = tuple(
                Quote(each.question, each.text, each.likes, self._at(each.seats), each.picked)
                for each in story.responses
            )
            who = self._at(story.seats)
            yield AlbumEntry(story.heading, story.highlight, who, recap.round, quotes)

    def _at(self, seats: Iterable[int]) -> tuple[Finisher, ...]:
        return tuple(self.players[seat] for seat in seats if 0 <= seat < len(self.players))


def _bounded(score: int) -> int:
    return min(max(score, -_HIGHEST_SCORE), _HIGHEST_SCORE)
