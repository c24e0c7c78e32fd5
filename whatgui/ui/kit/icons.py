"""Line icons.

Button(self.tr("Add a bot"), self, icon=Icon.BOT)
paint_icon(painter, rect, Icon.CROWN, theme.GOLD)
"""

from enum import Enum

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter

from whatgui.ui.kit.shapes import paint_shape


class Icon(Enum):
    """Each value is a path in the notation of `shapes`."""

    PLUS = "M12 5 L12 19 M5 12 L19 12"
    MINUS = "M5 12 L19 12"
    CROSS = "M6 6 L18 18 M18 6 L6 18"
    CHECK = "M4.5 13 L9.5 18 19.5 6.5"
    LEFT = "M20 12 L4 12 M11 5 L4 12 11 19"
    RIGHT = "M4 12 L20 12 M13 5 L20 12 13 19"
    UP = "M12 20 L12 4 M5 11 L12 4 19 11"
    DOWN = "M12 4 L12 20 M5 13 L12 20 19 13"
    GEAR = (
        "M10 2.5 L14 2.5 14.6 5.6 16.2 6.5 19.2 5.5 21.2 9 18.9 11.1 18.9 12.9 21.2 15 19.2 18.5"
        " 16.2 17.5 14.6 18.4 14 21.5 10 21.5 9.4 18.4 7.8 17.5 4.8 18.5 2.8 15 5.1 12.9 5.1 11.1"
        " 2.8 9 4.8 5.5 7.8 6.5 9.4 5.6 Z O12 12 2.6"
    )
    QUESTION = "M7 8 C7 2 17 2 17 8 C17 12 12 11.5 12 15.5 M12 20.2 L12 20.4"
    WARNING = "M12 3 L22 20.5 2 20.5 Z M12 10 L12 13.5 M12 17 L12 17.1"
    BOT = (
        "M7 8 L17 8 Q20 8 20 11 L20 17 Q20 20 17 20 L7 20 Q4 20 4 17 L4 11 Q4 8 7 8 M12 8 L12 4"
        " O12 3 1.2 M9 13 L9 15 M15 13 L15 15"
    )
    PERSON = "O12 7.5 4 M4.5 21 C4.5 13 19.5 13 19.5 21"
    CROWN = "M5 19 L3 7 8.5 11.5 12 4.5 15.5 11.5 21 7 19 19 Z"
    EYE = "M2 12 C7 3.5 17 3.5 22 12 C17 20.5 7 20.5 2 12 Z O12 12 2.4"
    EYE_SHUT = "M3 9 C8 16 16 16 21 9 M12 14.5 L12 18 M6.5 13 L4.5 16 M17.5 13 L19.5 16"
    PLAY = "M7.5 4.5 L19.5 12 7.5 19.5 Z"
    PAUSE = "M8.5 5 L8.5 19 M15.5 5 L15.5 19"
    PENCIL = "M4 20 L5 15 16.5 3.5 20.5 7.5 9 19 Z M14 6.5 L17.5 10"
    TRASH = "M4 7 L20 7 M9 7 L9.5 3.5 14.5 3.5 15 7 M6 7 L7 20.5 17 20.5 18 7 M12 11.5 L12 16.5"
    SEARCH = "O10.5 10.5 6.5 M15.5 15.5 L20.5 20.5"
    MENU = "M4 6 L20 6 M4 12 L20 12 M4 18 L20 18"
    MORE = "O5 12 1.2 O12 12 1.2 O19 12 1.2"
    SOUND = "M3 9.5 L7 9.5 12 5 12 19 7 14.5 3 14.5 Z M16 9 Q18 12 16 15 M19 6 Q23.5 12 19 18"
    CARDS = "M9 3 L20 3 20 17 9 17 Z M4.5 7 L4.5 21 15.5 21"
    IMPORT = "M12 3 L12 15 M7 10 L12 15 17 10 M4 16 L4 20.5 20 20.5 20 16"
    EXPORT = "M12 15 L12 3 M7 8 L12 3 17 8 M4 16 L4 20.5 20 20.5 20 16"
    UNDO = "M8 4 L3.5 8.5 8 13 M3.5 8.5 L14 8.5 C22 8.5 22 20 14 20 L9 20"
    LEAVE = "M11 3.5 L4 3.5 4 20.5 11 20.5 M10 12 L21 12 M16.5 7.5 L21 12 16.5 16.5"
    WIFI = "M2.5 9 Q12 1 21.5 9 M6.5 14 Q12 9 17.5 14 O12 19 1.2"
    FULL_SCREEN = "M4 9 L4 4 9 4 M15 4 L20 4 20 9 M20 15 L20 20 15 20 M9 20 L4 20 4 15"
    SCREEN = "M3 4.5 L21 4.5 21 16 3 16 Z M12 16 L12 20 M7.5 20.5 L16.5 20.5"
    FLAG = "M5.5 21 L5.5 4 19.5 4 16 8.5 19.5 13 5.5 13"
    INFO = "O12 12 9.5 M12 11.5 L12 16.5 M12 7.5 L12 7.6"
    GLOBE = "O12 12 9.5 M2.5 12 L21.5 12 M12 2.5 C6.5 8 6.5 16 12 21.5 C17.5 16 17.5 8 12 2.5"
    HEART = "M12 20.5 C-3 10.5 6 -1 12 7.5 C18 -1 27 10.5 12 20.5 Z"
    CLOCK = "O12 12 9 M12 7 L12 12 15.5 14"


def paint_icon(painter: QPainter, rect: QRectF, icon: Icon, color: QColor) -> None:
    paint_shape(painter, rect, icon.value, color, stroke=2.5)
