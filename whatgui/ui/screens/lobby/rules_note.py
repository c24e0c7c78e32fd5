"""The house rules on a scrap of paper, for everybody to read."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from whatgui.decks.library import Library
from whatgui.presenter import deck_summary
from whatgui.presenter.plan import house_rules, is_usual
from whatgui.rules.catalog import games
from whatgui.table.protocol.snapshot import Table
from whatgui.ui.decks.preparing import Preparation
from whatgui.ui.games.contract import look_of
from whatgui.ui.kit import theme
from whatgui.ui.kit.labels import Label
from whatgui.ui.kit.layout import centred, column, inset
from whatgui.ui.kit.stage import area_of, painting
from whatgui.ui.kit.surfaces import paint_rounded
from whatgui.ui.kit.text import TOP_LEFT, draw_text, fit
from whatgui.ui.kit.theme import Face
from whatgui.ui.translation import language

_RULES_LISTED = 3
_SIZE = 18
_TITLE = 36
_MARGIN_X, _MARGIN_Y = 20, 14


class RulesNote(Label):
    """The house rules and the decks in words, drawn as a note that is taped to the screen."""

    def __init__(self, library: Library, preparation: Preparation, parent: QWidget) -> None:
        super().__init__("", parent)
        self._library, self._preparation = library, preparation
        self._deck_lines: tuple[object, list[str]] = (None, [])
        self.setAccessibleDescription(self.tr("How we play"))

    def show_table(self, table: Table, *, is_host: bool) -> None:
        plan, look = table.plan, look_of(table.plan.game)
        lines = house_rules(table, plan, look, language())
        if is_host and len(lines) > _RULES_LISTED:  # One paragraph leaves room for the door.
            lines = [" · ".join(lines)]
        if games()[plan.game].question:
            # Cached, because the library reads its files: too slow for every change at the table.
            if self._deck_lines[0] != (plan, table.host):
                self._deck_lines = ((plan, table.host), self._describe_decks(table, is_host))
            lines += self._deck_lines[1]
            if table.slipped:
                lines.append(self.tr("Slipped in by players: {count}").format(count=table.slipped))
        self.setText("\n".join(lines))
        # The host chose the rules, and needs the room for the door.
        self.setHidden(is_host and is_usual(table, look, language()))

    def forget_decks(self) -> None:
        """Call this when the library may have changed."""
        self._deck_lines = (None, [])

    def height_for(self, width: float, most: float) -> float:
        margins = _TITLE + 2 * _MARGIN_Y + 8
        room = width - 2 * _MARGIN_X - 2, most - margins
        return fit(self.text(), *room, _SIZE, Face.HAND, TOP_LEFT).height + margins + 2

    def paintEvent(self, event: QPaintEvent) -> None:
        with painting(self) as painter:
            self._draw(painter, area_of(self).adjusted(0, 6, 0, 0))

    def _describe_decks(self, table: Table, is_host: bool) -> list[str]:
        plan = table.plan
        if is_host and not self._preparation.prepare(plan.decks):
            return [deck_summary.going_through(language())]
        gaps = deck_summary.gaps(self._library, plan, language()) if is_host else ()
        return [deck_summary.decks(self._library, table, plan, language(), is_host=is_host), *gaps]

    def _draw(self, painter: QPainter, paper: QRectF) -> None:
        paint_rounded(painter, inset(paper, 3, 0), 6, theme.mix(theme.PAPER, theme.WOOD, 0.35))
        paint_rounded(painter, paper.adjusted(3, 0, -3, -3), 6, theme.PAPER)
        title, words = column(inset(paper, _MARGIN_X, _MARGIN_Y), [_TITLE, None], gap=0)
        heading = self.accessibleDescription()
        draw_text(painter, title, heading, 25, theme.RED_INK, face=Face.TITLE, align=TOP_LEFT)
        draw_text(painter, words, self.text(), _SIZE, theme.INK, face=Face.HAND, align=TOP_LEFT)
        painter.translate(paper.right() - 76, paper.top() + 4)
        painter.rotate(3)
        painter.fillRect(centred(QPointF(), 84, 16), theme.faded(theme.SKY, 0.75))
