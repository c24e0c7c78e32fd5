"""The 17 players' looks: a colour, and an emblem so that the colour never stands alone.

    paint_token(painter, QRectF(0, 0, 64, 64), look)
    painter.setBrush(player_color(look))

Every colour is light: write on it in `INK`, or with it on the night or a panel, never on paper.
"""

from PySide6.QtCore import QCoreApplication, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from whatgui.ui.kit import theme
from whatgui.ui.kit.layout import centred, inset
from whatgui.ui.kit.shapes import paint_shape

# A table of six or fewer gets the first six, unless its players choose others. Those differ in
# lightness as well as hue, so that they stay distinct under each common colour deficiency.
LOOKS = (
    ("#F85566", "M12 21 C-4 10 6 -2 12 7 C18 -2 28 10 12 21 Z"),
    ("#62BDF0", "M1.5 12 C6 4 14 5 17.5 10.5 L22.5 7 22.5 17 17.5 13.5 C14 19 6 20 1.5 12 Z"
                " O7 11 1.7"),
    ("#FCE83E", "M12 1.5 L15 8.3 22.4 9 16.8 14 18.4 21.3 12 17.5 5.6 21.3 7.2 14 1.6 9 9 8.3 Z"),
    ("#6EF7AC", "M20.5 3.5 C7 3 2 9 5 17.5 L14 9 15 10 3 20.5 3.6 21.2 7 19 C16 22 21 15 20.5 3.5"
                " Z"),
    ("#A074FD", "M11 2.5 C-1 5 0 21 12 21.5 Q19 21.5 21.5 14.5 C13 18 6.5 10 11 2.5 Z O18 6.5 1.3"),
    ("#FA9D13", "M3.5 3 L9 7 Q12 6.2 15 7 L20.5 3 21 13 C21 24 3 24 3 13 Z O8.2 12.8 1.9"
                " O15.8 12.8 1.9 M9.8 16 L14.2 16 12 18.8 Z"),
    ("#4FE0D0", "M14.5 1.5 L4.5 13.5 11 13.5 9.5 22.5 19.5 10 13 10 Z"),
    ("#FF9BD6", "O12 5.4 3.5 O18.3 10 3.5 O15.9 17.4 3.5 O8.1 17.4 3.5 O5.7 10 3.5 O12 12 1.5"),
    ("#F2EEFF", "M4 21.5 L4 11 C4 -.5 20 -.5 20 11 L20 21.5 16 18.5 12 21.5 8 18.5 Z O8.8 10.5 2.1"
                " O15.2 10.5 2.1"),
    ("#C4E84F", "M8 17 L8 4.5 20 2 20 16 C20 21 13 21 13 17.5 Q13.5 14 18.3 14.5 L18.3 7 9.7 8.8"
                " 9.7 18 C9.7 23 2.7 23 2.7 19.5 Q3 16 8 16.5 Z"),
    ("#8FA0FF", "M12 1 Q18 6 16.5 13.5 L20 17 20 20.5 15 18 9 18 4 20.5 4 17 7.5 13.5 Q6 6 12 1 Z"
                " O12 9.5 2.3 M10.5 20.3 L13.5 20.3 12 23 Z"),
    ("#D9A679", "M2 13.5 C2 -1 22 -1 22 13.5 L15 13.5 16 21 8 21 9 13.5 Z O7.5 9.5 1.8"
                " O12.5 6.5 1.8 O17 10 1.6"),
    ("#EE7CF5", "M7 4 L17 4 21.5 9 2.5 9 Z M3.2 11.4 L20.8 11.4 12 21.5 Z"),
    ("#B0E4FF", "M6 19 C0 19 0 11 5.8 10.8 C6 2.5 17 2.5 17.8 9.8 C24 10 24 19 18 19 Z"),
    ("#B4F5C8", "M12 1.5 L17.5 9 15 9 20.5 17.5 13.5 17.5 13.5 22 10.5 22 10.5 17.5 3.5 17.5 9 9"
                " 6.5 9 Z"),
    ("#FFC9B0", "O4 10.5 2.1 O9 5.5 2.3 O15 5.5 2.3 O20 10.5 2.1 M12 11 C16 11 23 22 15 20.7"
                " Q12 20 9 20.7 C1 22 8 11 12 11 Z"),
    ("#A5B4C4", "M11.5 2 L11.5 14.5 3.5 14.5 Z M14 5.5 L20 14.5 14 14.5 Z M2.5 17 L21.5 17 18 21.5"
                " 6 21.5 Z"),
)  # fmt: skip

LOOK_COUNT = len(LOOKS)


def player_color(look: int) -> QColor:
    return QColor(LOOKS[look % LOOK_COUNT][0])


def look_name(look: int) -> str:
    """A look's name, for tooltips and screen readers."""
    return (
        QCoreApplication.translate("Look", "Red heart"),
        QCoreApplication.translate("Look", "Blue fish"),
        QCoreApplication.translate("Look", "Yellow star"),
        QCoreApplication.translate("Look", "Green leaf"),
        QCoreApplication.translate("Look", "Purple moon"),
        QCoreApplication.translate("Look", "Orange cat"),
        QCoreApplication.translate("Look", "Turquoise bolt"),
        QCoreApplication.translate("Look", "Pink flower"),
        QCoreApplication.translate("Look", "White ghost"),
        QCoreApplication.translate("Look", "Lime note"),
        QCoreApplication.translate("Look", "Indigo rocket"),
        QCoreApplication.translate("Look", "Brown mushroom"),
        QCoreApplication.translate("Look", "Magenta gem"),
        QCoreApplication.translate("Look", "Ice-blue cloud"),
        QCoreApplication.translate("Look", "Mint tree"),
        QCoreApplication.translate("Look", "Peach paw"),
        QCoreApplication.translate("Look", "Grey boat"),
    )[look % LOOK_COUNT]


def paint_emblem(painter: QPainter, rect: QRectF, look: int, color: QColor = theme.INK) -> None:
    """The emblem alone, to print on a cup or a card."""
    paint_shape(painter, rect, LOOKS[look % LOOK_COUNT][1], color, stroke=0.9, fill=True)


def paint_token(painter: QPainter, rect: QRectF, look: int, *, dim: bool = False) -> None:
    """The player's playing piece: a thick disc with the emblem on it."""
    side = min(rect.width(), rect.height())
    color = theme.mix(player_color(look), theme.PENCIL, 0.6 if dim else 0)
    top = centred(rect.center(), side * 0.93, side * 0.93).translated(0, -side * 0.035)
    painter.save()
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(theme.mix(color, theme.NIGHT, 0.45))
    painter.drawEllipse(top.translated(0, side * 0.07))
    painter.setBrush(color)
    painter.drawEllipse(top)
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.setPen(QPen(theme.faded(theme.WHITE, 0.2 if dim else 0.5), side * 0.03))
    painter.drawEllipse(inset(top, side * 0.06))
    painter.restore()
    paint_emblem(painter, inset(top, side * 0.19), look)
