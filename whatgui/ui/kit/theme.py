"""Colours and fonts. Call `install(app)` once, before the first page.

    painter.setBrush(theme.GOLD)
    painter.setPen(theme.faded(theme.INK, 0.3))
    painter.setFont(theme.font(Face.HAND, 24))

The colours are shared objects: make a new one with `faded` or `mix`, never change them.
"""

from enum import Enum
from functools import cache

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QFont, QFontDatabase, QPalette
from PySide6.QtWidgets import QApplication

from whatgui.resources import RESOURCES

NIGHT = QColor("#1B1230")
DUSK = QColor("#2C1A47")
LAMP = QColor("#8A4A9E")
PANEL = QColor("#241740")
PLUM = QColor("#4E3A82")
MIST = QColor("#CBBDEA")  # Lesser text on night, panel or plum.
FELT = QColor("#0F6B63")
FELT_DARK = QColor("#094641")
WOOD = QColor("#8A5430")
PAPER = QColor("#FFF6E0")
INK = QColor("#23203A")
PENCIL = QColor("#625C7A")  # Lesser text on paper.
RED_INK = QColor("#B92B3C")  # Errors on paper.
GOLD = QColor("#FFC53D")
CORAL = QColor("#FF5D5D")
SKY = QColor("#4FB8FF")
MINT = QColor("#5FE0A8")
WHITE = QColor("#FFFFFF")
BLACK = QColor("#000000")
# By a question's category. None is the reader's choice.
CATEGORY_COLORS = {1: MINT, 2: QColor("#FF8B84"), 3: SKY, None: MIST}


class Face(Enum):
    """The bundled fonts. HAND is for what players write."""

    TITLE = "Leckerli One"
    INTERFACE = "Quicksand"
    HAND = "Comic Neue"


def font(face: Face, size: float) -> QFont:
    """A font `size` high in the painter's units, before the text-size setting."""
    # The title face has no ellipsis, which would otherwise come from any font of the system's.
    made = QFont([face.value, Face.INTERFACE.value] if face is Face.TITLE else [face.value])
    made.setPixelSize(max(1, round(size)))
    made.setBold(face is not Face.TITLE)
    # Hinted widths would not grow in step with the stage.
    made.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
    return made


def faded(color: QColor, opacity: float) -> QColor:
    made = QColor(color)
    made.setAlphaF(min(1.0, max(0.0, opacity)))
    return made


def mix(start: QColor, end: QColor, share: float) -> QColor:
    """The colour `share` of the way from `start` to `end`."""
    share = min(1.0, max(0.0, share))
    channels = zip(_channels(start), _channels(end), strict=True)
    return QColor.fromRgbF(*(a + (b - a) * share for a, b in channels))


def _channels(color: QColor) -> tuple[float, float, float, float]:
    return color.redF(), color.greenF(), color.blueF(), color.alphaF()


_STYLE = f"""
QToolTip {{ background: {PAPER.name()}; color: {INK.name()}; border: none; padding: 6px; }}
QMenu {{ background: {PANEL.name()}; border: 1px solid {PLUM.name()}; padding: 6px; }}
QMenu::item {{ color: {PAPER.name()}; padding: 7px 22px; border-radius: 6px; }}
QMenu::item:selected {{ background: {GOLD.name()}; color: {INK.name()}; }}
QMenu::item:disabled {{ color: {PENCIL.lighter(130).name()}; }}
QMenu::separator {{ background: {PLUM.name()}; height: 1px; margin: 5px 10px; }}
/* Qt's own file dialog has dark icons, whatever the palette. */
QFileDialog QToolButton {{ background: {MIST.name()}; border-radius: 6px; padding: 4px; }}
QFileDialog QToolButton:hover, QFileDialog QToolButton:checked {{ background: {PAPER.name()}; }}
QFileDialog QToolButton:focus {{ background: {GOLD.name()}; }}
QScrollBar {{ background: transparent; }}
QScrollBar:vertical {{ width: 12px; }}
QScrollBar:horizontal {{ height: 12px; }}
QScrollBar::handle {{ background: {PLUM.lighter(150).name()}; border-radius: 4px; margin: 2px; }}
QScrollBar::handle:vertical {{ min-height: 36px; }}
QScrollBar::handle:horizontal {{ min-width: 36px; }}
QScrollBar::handle:hover {{ background: {MIST.name()}; }}
QScrollBar::add-line, QScrollBar::sub-line {{ width: 0; height: 0; }}
QScrollBar::add-page, QScrollBar::sub-page {{ background: transparent; }}
"""


@cache
def _load_fonts() -> None:
    """Once, however often the theme is installed."""
    for path in sorted((RESOURCES / "fonts").glob("*.[ot]tf")):
        QFontDatabase.addApplicationFont(str(path))


def install(app: QApplication) -> None:
    """Load the bundled fonts, and style the few parts that Qt draws for us."""
    _load_fonts()
    # By default macOS tabs only to text fields and lists, and so never to a button or a cup.
    app.styleHints().setTabFocusBehavior(Qt.TabFocusBehavior.TabFocusAllControls)
    app.setFont(font(Face.INTERFACE, 15))
    palette = QPalette(PLUM, NIGHT)
    role = QPalette.ColorRole
    for part, color in {
        role.WindowText: PAPER,
        role.ButtonText: PAPER,
        role.Base: PAPER,
        role.Text: INK,
        role.PlaceholderText: PENCIL,
        role.Highlight: GOLD,
        role.HighlightedText: INK,
    }.items():
        palette.setColor(part, color)
    app.setPalette(palette)
    app.setStyleSheet(_STYLE)
