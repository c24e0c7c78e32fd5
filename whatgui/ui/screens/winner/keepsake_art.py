"""The keepsake's parts, painted alike on the screen and in a saved picture."""

import math

from PySide6.QtCore import QCoreApplication, QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPen, QPolygonF

from whatgui.presenter.album import Album, AlbumEntry
from whatgui.ui.kit import theme
from whatgui.ui.kit.icons import Icon, paint_icon
from whatgui.ui.kit.layout import centred, column, inset, row
from whatgui.ui.kit.players import paint_token, player_color
from whatgui.ui.kit.surfaces import paint_rounded
from whatgui.ui.kit.text import LEFT, RIGHT, draw_text, fit
from whatgui.ui.kit.theme import Face
from whatgui.ui.screens.winner.chart_layout import ChartLine, lay_out_chart

ROUND_HEIGHT = 128
AWARD_HEIGHT = 96
_DOTS_UP_TO = 20
_LARGE_TEXT_UP_TO = 32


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


def paint_round(painter: QPainter, rect: QRectF, story: AlbumEntry, album: Album) -> None:
    paint_rounded(painter, rect, 14, theme.mix(theme.PAPER, theme.WOOD, 0.35))
    paint_rounded(painter, rect.adjusted(0, 0, 0, -3), 14, theme.PAPER)
    number, words = row(inset(rect, 10, 7), [40, None], gap=10)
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
    draw_text(painter, called, album.names(story.who), 14, theme.INK, align=LEFT)


def paint_award(painter: QPainter, rect: QRectF, award: AlbumEntry, album: Album) -> None:
    paint_rounded(painter, inset(rect, 1), 18, theme.PANEL, theme.mix(theme.GOLD, theme.PANEL, 0.5))
    medal, words = row(inset(rect, 10, 7), [50, None], gap=8)
    _paint_medal(painter, centred(medal.center() - QPointF(0, 9), 50, 50), award)
    title, who, reason = column(words, [26, None, 28], gap=0)
    draw_text(painter, title, award.heading, 20, theme.GOLD, face=Face.TITLE, align=LEFT)
    draw_text(painter, who, album.names(award.who, 2), 17, align=LEFT)
    draw_text(painter, reason, award.highlight, 14, theme.MIST, align=LEFT)


def _paint_medal(painter: QPainter, disc: QRectF, award: AlbumEntry) -> None:
    painter.save()
    for side, color in ((-1, theme.CORAL), (1, theme.SKY)):
        corners = ((0, 0), (13, 0), (22, 40), (13, 37), (7, 44))
        painter.setBrush(color)
        painter.drawPolygon([disc.center() + QPointF(x * side, y) for x, y in corners])
    painter.restore()
    paint_rounded(painter, disc, disc.width(), theme.GOLD)
    if len(award.who) == 1:
        paint_token(painter, inset(disc, 5), award.who[0].colour)
    else:
        paint_icon(painter, inset(disc, 11), Icon.CROWN, theme.INK)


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
