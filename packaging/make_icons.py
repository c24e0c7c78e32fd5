"""Draw the app's icon into resources/icons, as each system wants it.

python packaging/make_icons.py
"""

import struct

from PySide6.QtCore import QBuffer, QPointF, QRectF, Qt
from PySide6.QtGui import QImage, QImageWriter, QLinearGradient, QPainter, QPainterPath
from PySide6.QtWidgets import QApplication

from whatgui.resources import RESOURCES
from whatgui.ui.kit import theme
from whatgui.ui.kit.surfaces import paint_glow, paint_rounded

GRID = 100
WINDOWS_SIZES = (16, 24, 32, 48, 64, 128, 256)
MAC_SIZES = {
    b"ic11": 32,
    b"ic12": 64,
    b"ic07": 128,
    b"ic08": 256,
    b"ic13": 256,
    b"ic09": 512,
    b"ic14": 512,
    b"ic10": 1024,
}
MAC_MARGIN = 0.1


def draw(painter: QPainter) -> None:
    """A gold dice cup with a question on it, tipped for a peek, on the felt at night."""
    tile = QPainterPath()
    tile.addRoundedRect(QRectF(0, 0, GRID, GRID), 22, 22)
    painter.fillPath(tile, theme.PLUM.darker(135))
    paint_glow(painter, QRectF(0, -5, 100, 100), theme.LAMP.lighter(125), 1.0)
    for top, color in ((66, theme.WOOD), (70, theme.FELT.lighter(120))):
        table = QPainterPath()
        table.addEllipse(QRectF(-45, top, 190, 90))
        painter.fillPath(table.intersected(tile), color)
    paint_glow(painter, QRectF(12, 76, 80, 18), theme.BLACK, 0.55)

    painter.translate(52, 47)
    painter.rotate(10)
    gold = QLinearGradient(-30, 0, 30, 0)
    for stop, color, share in ((0, theme.WHITE, 0.1), (0.25, theme.WHITE, 0.4)):
        gold.setColorAt(stop, theme.mix(theme.GOLD, color, share))
    gold.setColorAt(0.6, theme.GOLD)
    gold.setColorAt(1, theme.mix(theme.GOLD, theme.WOOD, 0.45))
    cup = QPainterPath(QPointF(-29, 26))
    cup.lineTo(-22, -27)
    cup.quadTo(-21, -35, -12, -35)
    cup.lineTo(12, -35)
    cup.quadTo(21, -35, 22, -27)
    cup.lineTo(29, 26)
    painter.fillPath(cup, gold)
    paint_rounded(painter, QRectF(-33, 23, 66, 11), 5.5, theme.PAPER)

    mark = QPainterPath()
    mark.addText(0, 0, theme.font(theme.Face.TITLE, 200), "?")
    box = mark.boundingRect()
    painter.translate(0, -5.5)
    painter.scale(44 / box.height(), 44 / box.height())
    painter.fillPath(mark.translated(-box.center()), theme.INK)


def png(side: int, margin: float = 0.02) -> bytes:
    image = QImage(side, side, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(Qt.GlobalColor.transparent)
    with QPainter(image) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.translate(side * margin, side * margin)
        scale = side * (1 - 2 * margin) / GRID
        painter.scale(scale, scale)
        draw(painter)
    buffer = QBuffer()
    QImageWriter(buffer, b"png").write(image)
    return bytes(buffer.data().data())


# Qt writes both formats, but only with one size to a file.
def ico() -> bytes:
    pictures = [png(side) for side in WINDOWS_SIZES]
    head = struct.pack("<3H", 0, 1, len(pictures))
    offset = len(head) + 16 * len(pictures)
    for side, picture in zip(WINDOWS_SIZES, pictures, strict=True):
        head += struct.pack("<4B2H2I", side % 256, side % 256, 0, 0, 1, 32, len(picture), offset)
        offset += len(picture)
    return head + b"".join(pictures)


def icns() -> bytes:
    def chunk(kind: bytes, data: bytes) -> bytes:
        return kind + struct.pack(">I", len(data) + 8) + data

    parts = (chunk(kind, png(side, MAC_MARGIN)) for kind, side in MAC_SIZES.items())
    return chunk(b"icns", b"".join(parts))


def main() -> None:
    theme.install(QApplication(["make_icons", "-platform", "offscreen"]))
    icons = {"whatgui.png": png(512), "whatgui.ico": ico(), "whatgui.icns": icns()}
    # The running app keeps its icon in memory, several times over.
    icons["window.png"] = png(128)
    for name, data in icons.items():
        (RESOURCES / "icons" / name).write_bytes(data)


if __name__ == "__main__":
    main()
