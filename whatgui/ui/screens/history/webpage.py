"""A keepsake as one HTML page, with no script and nothing to fetch.

It is built as a tree, so that no word of a player's can become markup. Each of their words has
an element of its own that isolates its direction.
"""

import re
from collections.abc import Iterable, Sequence
from xml.etree.ElementTree import Element, SubElement, tostring

from PySide6.QtCore import QCoreApplication, QPointF, QRectF

from whatgui.presenter.album import Album, AlbumEntry, Finisher
from whatgui.rules.words import tidy
from whatgui.ui.kit import theme
from whatgui.ui.kit.players import player_color
from whatgui.ui.screens.winner.chart_layout import ChartLine, lay_out_chart
from whatgui.ui.screens.winner.keepsake_art import chart_title

_OVERRIDES = re.compile("[\u202a-\u202e]")
_CHART = QRectF(0, 0, 900, 440)
_MIDLINE = 5
"""How far the middle of a line of text is above its foot."""
_POLICY = "default-src 'none'; style-src 'unsafe-inline'"
_STYLE = f"""
body {{ background: {theme.DUSK.name()}; color: {theme.PAPER.name()}; max-width: 60em;
  margin: 0 auto; padding: 1.5em; font: 600 17px/1.35 Quicksand, ui-rounded, system-ui, sans-serif;
  overflow-wrap: anywhere; }}
header, footer, h2 {{ text-align: center; }}
h1, h2, .awards h3 {{ color: {theme.GOLD.name()}; }}
h1 {{ font-size: 2.8em; margin: .2em; }}
h3, li p {{ font-size: 1em; margin: .2em 0; unicode-bidi: plaintext; text-align: left; }}
body > svg, .awards li {{ background: {theme.PANEL.name()}; border-radius: 20px; }}
body > svg {{ display: block; padding: 14px; }}
svg text {{ unicode-bidi: isolate; }}
ul {{ display: grid; grid-template-columns: repeat(auto-fit, minmax(16em, 1fr)); gap: 10px;
  list-style: none; padding: 0; }}
li {{ padding: .7em 1em; }}
.rounds li {{ background: {theme.PAPER.name()}; color: {theme.INK.name()}; border-radius: 14px; }}
.rounds h3, .rounds small {{ color: {theme.PENCIL.name()}; }}
.rounds .highlight {{ font: 700 1.3em "Comic Neue", "Comic Sans MS", cursive; }}
.unpicked {{ border-top: 1px solid {theme.WOOD.name()}44; padding-top: .3em; }}
.likes {{ color: {theme.RED_INK.name()}; margin-left: .5em; white-space: nowrap; }}
table {{ margin: 1.5em auto; border-spacing: 1em .2em; text-align: left; }}
footer {{ color: {theme.MIST.name()}; }}
"""


def as_html(album: Album, when: str) -> bytes:
    page = Element("html", lang=album.language.tag)
    head = SubElement(page, "head")
    SubElement(head, "meta", charset="utf-8")
    SubElement(head, "meta", {"http-equiv": "Content-Security-Policy"}, content=_POLICY)
    SubElement(head, "meta", name="viewport", content="width=device-width, initial-scale=1")
    _add(head, "title", f"{album.title} · {when}")
    SubElement(head, "style").text = _STYLE
    body = SubElement(page, "body")
    header = SubElement(body, "header")
    _add(header, "h1", album.result)
    _add(header, "p", f"{album.title} · {when}")
    _chart(body, album)
    _ranking(body, album)
    _entries(body, album, "awards", QCoreApplication.translate("History", "Awards"), album.awards)
    _entries(
        body, album, "rounds", QCoreApplication.translate("History", "The rounds"), album.rounds
    )
    footer = SubElement(body, "footer")
    for note in filter(None, (album.missing_note, album.verdict)):
        _add(footer, "p", note)
    return f"<!DOCTYPE html>\n{tostring(page, encoding='unicode', method='html')}\n".encode()


def _add(parent: Element, tag: str, text: str, kind: str = "", **attributes: object) -> Element:
    named = {name.replace("_", "-"): _number(value) for name, value in attributes.items()}
    element = SubElement(parent, tag, named | ({"class": kind} if kind else {}))
    element.text = _OVERRIDES.sub("", tidy(text))
    return element


def _number(value: object) -> str:
    return f"{value:.1f}" if isinstance(value, float) else str(value)


def _ranking(body: Element, album: Album) -> None:
    table = SubElement(body, "table")
    for player in album.ranking:
        line = SubElement(table, "tr")
        _add(line, "td", album.ordinal(player.place))
        _add(SubElement(line, "th", scope="row"), "bdi", player.name)
        _add(line, "td", album.score_text(player.score))


def _entries(
    body: Element, album: Album, kind: str, title: str, entries: Sequence[AlbumEntry]
) -> None:
    if not entries:
        return
    _add(body, "h2", title)
    cards = _add(body, "ul", "", kind)
    for entry in entries:
        card = SubElement(cards, "li")
        if entry.round:
            number = QCoreApplication.translate("History", "Round {round}")
            _add(card, "small", number.format(round=entry.round))
        _add(card, "h3", entry.heading)
        _add(card, "p", entry.highlight, "highlight")
        _byline(SubElement(card, "p"), entry.who, album.likes_text(entry.likes))
        for quote in entry.others:
            if isinstance(quote, str):
                _add(card, "h3", quote)
                continue
            line = _add(card, "p", "", "unpicked")
            _add(line, "bdi", quote.text).tail = " "
            _byline(SubElement(line, "small"), quote.who, album.likes_text(quote.likes))


def _byline(parent: Element, people: Sequence[Finisher], likes: str) -> None:
    for player in people:
        _add(parent, "bdi", player.name).tail = "" if player is people[-1] else ", "
    if likes:
        _add(parent, "span", likes, "likes")


def _chart(body: Element, album: Album) -> None:
    chart, box = lay_out_chart(album, _CHART), f"0 0 {_CHART.width():.0f} {_CHART.height():.0f}"
    svg = _add(body, "svg", "", viewBox=box, role="img", aria_label=chart_title())
    # Not in the style sheet, which some viewers do not apply to a picture.
    svg.attrib |= {"fill": theme.PAPER.name(), "font-size": "14"}
    left, right, bottom = chart.frame.left(), chart.frame.right(), chart.frame.bottom()
    for score, y in chart.scores:
        _add(svg, "line", "", x1=left, x2=right, y1=y, y2=y, stroke=theme.PLUM.name())
        _add(svg, "text", str(score), x=left - 10, y=y + _MIDLINE, text_anchor="end")
    for round, x in chart.rounds:
        _add(svg, "text", str(round), x=x, y=bottom + 20, text_anchor="middle")
    _add(svg, "text", chart_title(), x=(left + right) / 2, y=bottom + 36, text_anchor="middle")
    for line in chart.lines:
        _line(svg, line)


def _line(svg: Element, line: ChartLine) -> None:
    colour, label = player_color(line.player.colour).name(), line.label
    dot = QPointF(label.left() + 6, label.center().y())
    pen = _add(svg, "g", "", fill="none", stroke=colour, stroke_linecap="round")
    dashes = " ".join(f"{length * line.width:g}" for length in line.dashes) or "none"
    course = _points(line.points)
    _add(pen, "polyline", "", points=course, stroke_width=line.width, stroke_dasharray=dashes)
    _add(pen, "polyline", "", points=_points([*line.points[-1:], dot]), opacity=0.6)
    for point in (*line.points[-1:], dot):
        _add(svg, "circle", "", cx=point.x(), cy=point.y(), r=5, fill=colour)
    score = str(line.player.score)
    _add(svg, "text", score, x=dot.x() + 32, y=dot.y() + _MIDLINE, text_anchor="end")
    # A nested picture clips a name that is too long. The table below has it whole.
    name = label.adjusted(46, 0, 0, 0)
    room = _add(svg, "svg", "", x=name.x(), y=name.y(), width=name.width(), height=name.height())
    _add(room, "text", line.player.name, y=name.height() / 2 + _MIDLINE)


def _points(points: Iterable[QPointF]) -> str:
    return " ".join(f"{point.x():.1f},{point.y():.1f}" for point in points)
