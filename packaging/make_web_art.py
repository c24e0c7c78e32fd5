"""Draw the browser page's pictures, outlines and fonts from the window's, so that they match.

python packaging/make_web_art.py

A host without a window cannot paint, so these are made once and kept in resources/web.
"""

import json
import math
import re
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from typing import Any

from fontTools.ttLib import woff2
from PIL import ImageQt
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QImage, QPainter
from PySide6.QtWidgets import QApplication

from whatgui.presenter.game_page import game_page
from whatgui.presenter.language import ENGLISH, Language, available
from whatgui.presenter.page import Picture
from whatgui.resources import RESOURCES
from whatgui.rules.catalog import games
from whatgui.rules.cup.cards import FACES, MIX, Card
from whatgui.ui import translation
from whatgui.ui.games.contract import look_of
from whatgui.ui.games.cup.art.card_pictures import paint_picture, tint
from whatgui.ui.games.cup.art.cards import paint_deck
from whatgui.ui.games.cup.art.die import facet_colour
from whatgui.ui.games.cup.art.piece_art import paint_chips
from whatgui.ui.games.cup.dodecahedron import Facet, facets
from whatgui.ui.games.what.paper_art import paint_card_back
from whatgui.ui.kit import theme
from whatgui.ui.kit.icons import Icon
from whatgui.ui.kit.players import LOOKS
from whatgui.ui.screens.table.reactions import FEELING_FACES
from whatgui.web.files import FOLDER

Painting = Callable[[QPainter, QRectF], None]
QUALITY = 50


def pictures() -> Iterator[tuple[str, int, int, Painting]]:
    """Each one's name, width, height and painter."""
    for game in games():
        if not (pages := game_page(game)):
            continue
        look, how_to_play = look_of(game), pages.how_to_play(ENGLISH)
        yield f"{game}-cover", 480, 320, look.cover
        for number, lesson in enumerate(look.lessons(), 1):
            if Picture(name := f"{game}-lesson-{number}") in how_to_play:
                yield name, 330, 220, partial(_on_panel, lesson.picture)
    cards: list[Card] = [*MIX, "game_over"]
    for card in cards:
        yield f"card-{card}", 200, 200, partial(_card, card)
    yield "chips", 120, 90, lambda painter, _: paint_chips(painter, QPointF(58, 66), 19, 12)
    yield "deck", 80, 100, lambda painter, _: paint_deck(painter, QPointF(40, 52), 0.36, 6)
    yield "what-deck", 240, 240, _question_cards


def _on_panel(paint: Painting, painter: QPainter, rect: QRectF) -> None:
    painter.fillRect(rect, theme.PANEL)
    paint(painter, rect)


def _card(card: Card, painter: QPainter, rect: QRectF) -> None:
    painter.fillRect(rect, tint(card))
    paint_picture(painter, rect.adjusted(14, 14, -14, -14), card)


def _question_cards(painter: QPainter, rect: QRectF) -> None:
    painter.translate(rect.center())
    for turn in (-14, 10, 9):
        painter.rotate(turn)
        paint_card_back(painter, QRectF(-68, -92, 136, 184))


def _drawn(code: str) -> Iterator[tuple[str, QImage]]:
    """Each picture's file name, and the picture in this language."""
    translation.choose(code)
    for name, width, height, paint in pictures():
        image = QImage(width, height, QImage.Format.Format_ARGB32_Premultiplied)
        image.fill(Qt.GlobalColor.transparent)
        with QPainter(image) as painter:
            hint = QPainter.RenderHint
            painter.setRenderHints(hint.Antialiasing | hint.SmoothPixmapTransform)
            painter.setPen(Qt.PenStyle.NoPen)
            paint(painter, QRectF(image.rect()))
        yield f"{name}.webp", image


def _save(image: QImage, path: Path) -> None:
    path.parent.mkdir(exist_ok=True)
    ImageQt.fromqimage(image).save(path, quality=QUALITY, alpha_quality=QUALITY, method=6)


def write_pictures() -> None:
    """All of them in English, and in each language's folder those that it changes."""
    for old in FOLDER.glob("art/*/*.webp"):
        old.unlink()
    english = dict(_drawn(ENGLISH.code))
    for name, image in english.items():
        _save(image, FOLDER / "art" / name)
    for code in available():
        for name, image in _drawn(code):
            if image != english[name]:
                _save(image, FOLDER / "art" / Language(code).tag / name)
    icon = ImageQt.fromqimage(QImage(str(RESOURCES / "icons" / "window.png")))
    icon.resize((48, 48)).quantize(64).save(FOLDER / "art" / "icon.png", optimize=True)


def write_fonts() -> None:
    for font in (RESOURCES / "fonts").glob("*.[ot]tf"):
        woff2.compress(font, FOLDER / "fonts" / f"{font.stem}.woff2")


def svg_path(shape: str) -> str:
    """Our outlines are SVG paths already, but for "O x y r", which is a circle."""

    def circle(found: re.Match[str]) -> str:
        x, y, radius = map(float, found[1].split())
        half = f"a{radius:g} {radius:g} 0 1 0"
        return f"M{x - radius:g} {y:g} {half} {2 * radius:g} 0 {half} {-2 * radius:g} 0 "

    return re.sub(r"O([^A-Z]*)", circle, shape).strip()


def die() -> dict[str, Any]:
    """The faces that can be seen of a die of radius 100, and their numerals for each roll."""

    def in_order(number: int) -> list[Facet]:
        def bearing(facet: Facet) -> float:
            x, y = map(sum, zip(*facet.outline, strict=True))
            return math.inf if facet.number == number else math.atan2(y, x)

        return sorted(facets(number), key=bearing)

    def drawn(facet: Facet) -> dict[str, str]:
        colour = facet_colour(facet)
        (x0, y0), (x1, y1), (x2, y2), (x3, y3) = facet.square
        # Maps a square of side 100, centred on the origin, onto the face.
        matrix = x1 - x0, y1 - y0, x3 - x0, y3 - y0, 50 * (x0 + x2), 50 * (y0 + y2)
        return {
            "points": " ".join(f"{100 * x:.0f},{100 * y:.0f}" for x, y in facet.outline),
            "fill": colour.name(),
            "edge": theme.mix(colour, theme.WHITE, 0.5).name(),
            "ink": theme.mix(colour, theme.INK, 1 if facet.number == 1 else 0.34).name(),
            "matrix": " ".join(f"{each:.2f}" for each in matrix),
        }

    numerals = [[facet.number for facet in in_order(number)] for number in FACES]
    return {"facets": [drawn(facet) for facet in in_order(1)], "numerals": numerals}


def shapes_module() -> str:
    looks = [{"colour": colour, "emblem": svg_path(emblem)} for colour, emblem in LOOKS]
    icons = {icon.name.lower(): svg_path(icon.value) for icon in Icon}
    faces = {
        feeling: {"colour": colour.name(), "lines": lines, "solid": solid}
        for feeling, (colour, lines, solid) in FEELING_FACES.items()
    }
    return (
        "// Written by packaging/make_web_art.py. Do not edit it.\n\n"
        f"export const LOOKS = {json.dumps(looks, indent=0)};\n\n"
        "/** @type {Record<string, string>} */\n"
        f"export const ICONS = {json.dumps(icons, indent=0)};\n\n"
        "/** @type {Record<string, {colour: string, lines: string, solid: string}>} */\n"
        f"export const FACES = {json.dumps(faces, indent=0)};\n\n"
        f"export const DIE = {json.dumps(die())};\n"
    )


if __name__ == "__main__":
    theme.install(QApplication(["make_web_art", "-platform", "offscreen"]))
    write_pictures()
    write_fonts()
    (FOLDER / "js" / "shapes.js").write_text(shapes_module(), encoding="utf-8", newline="\n")
