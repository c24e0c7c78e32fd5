"""Where everything in the score chart goes, whether it is painted or written as SVG."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import count

from PySide6.QtCore import QPointF, QRectF

from whatgui.presenter.album import Album, Finisher
from whatgui.ui.kit.text import fit

DASHES: tuple[tuple[float, ...], ...] = ((), (3, 2), (0.1, 2), (5, 2, 0.1, 2))
"""Dash patterns, in line widths, so that lines can be told apart without their colour."""

_AXIS = 34
_TOKEN_AND_SCORE = 76
_NARROWEST_NAME, _WIDEST_NAME = 70, 260
_LEADER = 26
_TALLEST_LABEL = 34
_SPREAD = 12


@dataclass(frozen=True)
class ChartLine:
    """One player's scores as points, with the place for their name."""

    player: Finisher
    points: list[QPointF]
    label: QRectF
    dashes: tuple[float, ...]
    width: float


@dataclass(frozen=True)
class ChartLayout:
    """The frame, grid and lines of a chart, in the units of the rectangle that it was given."""

    frame: QRectF
    scores: list[tuple[int, float]]
    """Each grid line's score and height."""
    rounds: list[tuple[int, float]]
    lines: list[ChartLine]
    """The winner's last, so that it lies on top."""


def lay_out_chart(album: Album, rect: QRectF) -> ChartLayout:
    widths = (fit(each.name, 1000, 100, 12).width + 8 for each in album.players)
    labels = _TOKEN_AND_SCORE + min(_WIDEST_NAME, max([_NARROWEST_NAME, *widths]))
    frame = rect.adjusted(_AXIS, 14, -labels - _LEADER, -_AXIS - 4)
    courses = [album.score_history(each.seat) for each in album.ranking]
    rounds = [round for course in courses for round, _ in course] or [1]
    scores = [score for course in courses for _, score in course]
    scores += [0, 1, *(each.score for each in album.players)]
    first, last, step = min(rounds), max(rounds), _step(max(scores) - min(scores), 6)
    low, high = min(scores) // step * step, -(-max(scores) // step) * step

    def x(round: int) -> float:
        share = (round - first) / (last - first) if last > first else 0.5
        return frame.left() + frame.width() * share

    def y(score: int) -> float:
        return frame.bottom() - frame.height() * (score - low) / (high - low)

    players = max(1, len(courses))
    height = min(_TALLEST_LABEL, rect.height() / players)
    tops = _without_overlap([y(each.score) - height / 2 for each in album.ranking], height, rect)
    level: dict[tuple[int, int], list[int]] = {}
    for rank, course in enumerate(courses):
        for point in course:
            level.setdefault(point, []).append(rank)
    lines = []
    for rank, (player, course, top) in enumerate(zip(album.ranking, courses, tops, strict=True)):
        points = [
            QPointF(x(round), y(score) + _tie_offset(rank, level[round, score]))
            for round, score in course
        ]
        label = QRectF(rect.right() - labels, top, labels, height)
        width = 5 if player.winner and len(album.winners) <= 3 else 3 if players <= 8 else 2
        lines.append(ChartLine(player, points, label, DASHES[rank % len(DASHES)], width))
    every = _step(last - first, 15)
    ticks = range(-(-first // every) * every, last + 1, every)
    grid = range(low, high + 1, step)
    return ChartLayout(frame, [(n, y(n)) for n in grid], [(n, x(n)) for n in ticks], lines[::-1])


def _tie_offset(rank: int, level: list[int]) -> float:
    """A small shift for players with equal scores, so that their lines do not overlap."""
    return ((level.index(rank) + 0.5) / len(level) - 0.5) * min(_SPREAD, 4 * len(level))


def _step(span: int, most: int) -> int:
    """The least round number that covers the span in so many steps."""
    steps: Iterator[int] = (digit * 10**power for power in count() for digit in (1, 2, 5))
    return next(step for step in steps if step * most >= span)


def _without_overlap(tops: list[float], height: float, room: QRectF) -> list[float]:
    """Labels in falling order, each as near to its place as the others allow."""
    floor, pushed = room.top(), []
    for top in tops:
        pushed.append(max(top, floor))
        floor = pushed[-1] + height
    return [min(top, room.bottom() - height * (len(tops) - at)) for at, top in enumerate(pushed)]
