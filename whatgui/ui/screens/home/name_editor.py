"""The player's name and colour."""

from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QHideEvent, QPainter
from PySide6.QtWidgets import QWidget

from whatgui.storage.settings import SettingsFile
from whatgui.table.protocol.limits import MAX_NAME
from whatgui.table.session import Session
from whatgui.ui.kit import theme
from whatgui.ui.kit.buttons import RING, Kind, Pressable
from whatgui.ui.kit.field import TextField
from whatgui.ui.kit.icons import Icon, paint_icon
from whatgui.ui.kit.layout import inset, row
from whatgui.ui.kit.overlay import Overlay
from whatgui.ui.kit.players import LOOK_COUNT, look_name, paint_token
from whatgui.ui.kit.scrolling import ScrollList
from whatgui.ui.kit.stage import Stage
from whatgui.ui.kit.surfaces import paint_rounded
from whatgui.ui.kit.text import set_tip

_ACROSS = 6
_PIECE = 92


class ColourButton(Pressable):
    """A playing piece of one colour, as a button."""

    focus_radius = 60.0

    def __init__(self, look: int, parent: QWidget | None = None) -> None:
        super().__init__(look_name(look), parent)
        self.look = look

    def draw(self, painter: QPainter) -> None:
        paint_token(painter, inset(self.area, RING + 2 - 3 * self.hover.value), self.look)
        if self.isChecked():
            self._draw_badge(painter, Icon.CHECK)

    def _draw_badge(self, painter: QPainter, icon: Icon) -> None:
        disc = QRectF(self.area.right() - 32, self.area.bottom() - 32, 28, 28)
        paint_rounded(painter, disc, 14, theme.PLUM, theme.PAPER)
        paint_icon(painter, inset(disc, 6), icon, theme.PAPER)


class _OwnColourButton(ColourButton):
    """The player's own piece, with a pencil to show that it can be changed."""

    def draw(self, painter: QPainter) -> None:
        super().draw(painter)
        self._draw_badge(painter, Icon.PENCIL)


class NameEditor(Stage):
    """Edits the laptop's name and colour, and stores them in the settings."""

    def __init__(self, laptop: Session, settings: SettingsFile, parent: QWidget) -> None:
        super().__init__(parent)
        self._laptop = laptop
        self._settings = settings
        self.piece = _OwnColourButton(laptop.colour, self)
        self.piece.setText(self.tr("Choose your colour"))
        self.piece.setAccessibleDescription(look_name(laptop.colour))
        set_tip(self.piece, self.piece.text())
        self.piece.clicked.connect(self._choose_colour)
        self.name = TextField(
            self.tr("Your name"),
            self,
            placeholder=self.tr("What’s your name?"),
            size=30,
            face=theme.Face.HAND,
        )
        self.name.setMaxLength(MAX_NAME)
        self.name.setText(laptop.name)
        self.name.textEdited.connect(self._rename)
        self.name.editingFinished.connect(self._remember)

    def arrange(self) -> None:
        piece, name = row(self.area, [self.area.height(), None], gap=8)
        self.place(self.piece, piece)
        self.place(self.name, inset(name, 0, 6))

    def hideEvent(self, event: QHideEvent) -> None:
        self._remember()

    def _rename(self, typed: str) -> None:
        self._laptop.name = typed

    def _remember(self) -> None:
        if self.name.isModified():
            self._settings.change(name=self._laptop.name)

    def _choose_colour(self) -> None:
        card = Overlay(self, self.tr("Pick your piece"), width=_ACROSS * _PIECE + 66)
        pieces = [ColourButton(look) for look in range(LOOK_COUNT)]
        for piece in pieces:
            piece.setCheckable(True)
            piece.setChecked(piece.look == self._laptop.colour)
            piece.clicked.connect(card.finish)
            piece.clicked.connect(partial(self._recolour, piece.look))
        tray = ScrollList(row_height=_PIECE, gap=0, columns=_ACROSS)
        card.set_body(tray, -(-LOOK_COUNT // _ACROSS) * _PIECE + 4)
        tray.set_rows(pieces)
        card.add_button(self.tr("Close"), kind=Kind.QUIET)
        card.open()
        pieces[self._laptop.colour].setFocus()

    def _recolour(self, look: int) -> None:
        self._laptop.colour = self.piece.look = look
        self._settings.change(colour=look)
        self.piece.setAccessibleDescription(look_name(look))
        self.piece.update()
