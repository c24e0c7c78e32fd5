"""The keepsake's parts, painted alike on the screen and in a saved picture."""

import math
from collections.abc import Iterator

from PySide6.QtCore import QCoreApplication, QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPen, QPolygonF

from whatgui.presenter.album import Album, AlbumEntry, Quote
from whatgui.ui.kit import theme
from whatgui.ui.kit.icons import Icon, paint_icon
from whatgui.ui.kit.layout import centred, column, inset, row
from whatgui.ui.kit.players import paint_token, player_color
from whatgui.ui.kit.shapes import paint_shape
from whatgui.ui.kit.surfaces import paint_rounded
from whatgui.ui.kit.text import LEFT, RIGHT, draw_text, fit
from whatgui.ui.kit.theme import Face
from whatgui.ui.screens.winner.chart_layout import ChartLine, lay_out_chart

_HIGHLIGHT_HEIGHT = 128
AWARD_HEIGHT = 96
_DOTS_UP_TO = 20
_LARGE_TEXT_UP_TO = 32
_ONE_LINE_UP_TO = 36
_LIKES_WIDTH = 52
_RIBBONS = (theme.CORAL, theme.SKY, theme.MINT, theme.LAMP.lighter(160), theme.PAPER)


def chart_title() -> str:
    return QCoreApplication.translate("Winner", "The score after each round")


def paint_chart(painter: QPainter, rect: QRectF, album: Album) -> None:
    paint_rounded(painter, inset(rect, 1), 22, theme.PANEL, theme.PLUM, 1.5)
    chart = lay_out_chart(album, inset(rect, 14, 12))
    frame = chart.frame
    for score, y in chart.scores:
        painter.fillRect(QRectF(frame.left(), y - 0.5, frame.width(), 1), theme.PLUM)
        number = QRectF(frame.left() - 44, y - 10, 34, 20)
        draw_text(painter, number, str(score), 14, theme.MIST, align=RIGHT)
    for round, x in chart.rounds:
        number = centred(QPointF(x, frame.bottom() + 18), 44, 18)
        draw_text(painter, number, str(round), 14, theme.MIST)
    caption = QRectF(frame.left(), frame.bottom() + 26, frame.width(), 20)
    draw_text(painter, caption, chart_title(), 14, theme.MIST)
    for line in chart.lines:
        _paint_line(painter, line)
        _paint_label(painter, line)


def round_height(story: AlbumEntry) -> float:
    others = sum(height for _, height in _other_lines(story))
    return _HIGHLIGHT_HEIGHT + (others + 14 if others else 0)


def paint_round(painter: QPainter, rect: QRectF, story: AlbumEntry, album: Album) -> None:
    paint_rounded(painter, rect, 14, theme.mix(theme.PAPER, theme.WOOD, 0.35))
    paint_rounded(painter, rect.adjusted(0, 0, 0, -3), 14, theme.PAPER)
    top, others = column(rect, [_HIGHLIGHT_HEIGHT, None], gap=0)
    _paint_others(painter, inset(others, 14, 0), story, album)
    number, words = row(inset(top, 10, 7), [40, None], gap=10)
    disc = centred(number.center(), 38, 38)
    paint_rounded(painter, disc, 19, theme.INK)
    draw_text(painter, inset(disc, 2), str(story.round), 19, theme.PAPER)
    needed = fit(story.heading, words.width(), 40, 15, align=LEFT).height
    heading, highlight, who = column(words, [math.ceil(needed), None, 22], gap=0)
    draw_text(painter, heading, story.heading, 15, theme.PENCIL, align=LEFT)
    size = 24 if len(story.highlight) <= _LARGE_TEXT_UP_TO else 19
    draw_text(painter, highlight, story.highlight, size, theme.INK, face=Face.HAND, align=LEFT)
    shown = story.who[:6]
    for at, player in enumerate(shown):
        paint_token(painter, QRectF(who.left() + 16 * at, who.top(), 21, 21), player.colour)
    called = who.adjusted(16 * len(shown) + 11, 0, 0, 0)
    called, likes = row(called, [None, _LIKES_WIDTH + 4], gap=0)
    draw_text(painter, called, album.names(story.who), 14, theme.INK, align=LEFT)
    paint_likes(painter, likes.adjusted(0, 0, -4, 0), story.likes, 15)


def paint_likes(painter: QPainter, rect: QRectF, likes: int, size: float) -> None:
    """A heart and a number, on paper. Nothing for no likes."""
    if likes:
        heart, number = row(rect, [size * 1.2, None], gap=4)
        heart = centred(heart.center(), heart.width(), heart.width())
        paint_shape(painter, heart, Icon.HEART.value, theme.RED_INK, stroke=1, fill=True)
        draw_text(painter, number, str(likes), size, theme.RED_INK, align=LEFT)


def paint_award(painter: QPainter, rect: QRectF, award: AlbumEntry, album: Album) -> None:
    paint_rounded(painter, inset(rect, 1), 18, theme.PANEL, theme.mix(theme.GOLD, theme.PANEL, 0.5))
    medal, words = row(inset(rect, 10, 7), [50, None], gap=8)
    paint_medal(painter, centred(medal.center() - QPointF(0, 9), 50, 50), award, album)
    title, who, reason = column(words, [26, None, 28], gap=0)
    draw_text(painter, title, award.heading, 20, theme.GOLD, face=Face.TITLE, align=LEFT)
    draw_text(painter, who, album.names(award.who, 2), 17, align=LEFT)
    draw_text(painter, reason, award.highlight, 14, theme.MIST, align=LEFT)


def paint_medal(painter: QPainter, disc: QRectF, award: AlbumEntry, album: Album) -> None:
    """Each award has a ribbon of its own colour, which hangs 0.4 of the disc's size below it."""
    ribbon, scale = _RIBBONS[album.awards.index(award) % len(_RIBBONS)], disc.width() / 50
    painter.save()
    for side, color in ((-1, ribbon), (1, ribbon.darker(125))):
        corners = ((0, 0), (13, 0), (22, 40), (13, 37), (7, 44))
        painter.setBrush(color)
        painter.drawPolygon([disc.center() + QPointF(x * side, y) * scale for x, y in corners])
    painter.restore()
    paint_rounded(painter, disc, disc.width(), theme.GOLD, theme.mix(theme.GOLD, theme.WOOD, 0.6))
    if len(award.who) == 1:
        paint_token(painter, inset(disc, 5 * scale), award.who[0].colour)
    else:
        paint_icon(painter, inset(disc, 11 * scale), Icon.CROWN, theme.INK)


def _other_lines(story: AlbumEntry) -> Iterator[tuple[Quote | str, float]]:
    """Each of `story.others`, with its height."""
    for line in story.others:
        length = len(line) if isinstance(line, str) else len(line.text) + 16 * len(line.who)
        yield line, 26 if length <= _ONE_LINE_UP_TO else 44 if length <= 100 else 60


def _paint_others(painter: QPainter, rect: QRectF, story: AlbumEntry, album: Album) -> None:
    if not (lines := list(_other_lines(story))):
        return
    painter.fillRect(QRectF(rect.left(), rect.top(), rect.width(), 1), theme.faded(theme.WOOD, 0.3))
    cells = column(rect.adjusted(0, 5, 0, -9), [height for _, height in lines], gap=0)
    for (line, _), cell in zip(lines, cells, strict=True):
        if isinstance(line, str):
            draw_text(painter, cell, line, 14, theme.PENCIL, align=LEFT)
            continue
        words, who, likes = row(cell, [None, 120 if line.who else 0, _LIKES_WIDTH], gap=6)
        draw_text(painter, words, line.text, 17, theme.INK, face=Face.HAND, align=LEFT)
        if line.who:
            draw_text(painter, who, album.names(line.who, 2), 14, theme.PENCIL, align=RIGHT)
        paint_likes(painter, likes, line.likes, 15)


def _paint_line(painter: QPainter, line: ChartLine) -> None:
    if not line.points:
        return
    color = player_color(line.player.colour)
    pen = QPen(color, line.width, c=Qt.PenCapStyle.RoundCap, j=Qt.PenJoinStyle.RoundJoin)
    if line.dashes:
        pen.setDashPattern(line.dashes)
    painter.save()
    painter.setPen(QPen(theme.faded(color, 0.55), 1))
    painter.drawLine(line.points[-1], QPointF(line.label.left(), line.label.center().y()))
    painter.setPen(pen)
    painter.drawPolyline(QPolygonF(line.points))
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(color)
    for point in line.points if len(line.points) <= _DOTS_UP_TO else line.points[-1:]:
        painter.drawEllipse(point, line.width * 1.2, line.width * 1.2)
    painter.restore()


def _paint_label(painter: QPainter, line: ChartLine) -> None:
    player, size = line.player, min(18.0, line.label.height() * 0.66)
    token, score, name = row(line.label, [line.label.height() - 2, 28, None], gap=4)
    ink = theme.GOLD if player.winner else theme.PAPER
    paint_token(painter, token, player.colour)
    draw_text(painter, name, player.name, size, ink, align=LEFT)
    draw_text(painter, score, str(player.score), size, ink)
