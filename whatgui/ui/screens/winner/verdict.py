"""What this laptop found when it checked the dice."""

from PySide6.QtCore import QCoreApplication, QRectF
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QWidget

from whatgui.table.keepsake import Keepsake, Verdict
from whatgui.ui.kit import theme
from whatgui.ui.kit.icons import Icon, paint_icon
from whatgui.ui.kit.labels import Label
from whatgui.ui.kit.layout import centred, inset
from whatgui.ui.kit.stage import area_of, painting
from whatgui.ui.kit.surfaces import paint_rounded
from whatgui.ui.kit.text import LEFT, draw_text, fit

_STYLES = {
    True: (theme.FELT, Icon.CHECK),
    False: (theme.RED_INK, Icon.WARNING),
    None: (theme.PANEL, Icon.QUESTION),
}


def sentences() -> dict[Verdict, str]:
    return {
        "fair": QCoreApplication.translate(
            "Verdict", "Checked on this laptop: the dice were fair."
        ),
        "wrong_secret": QCoreApplication.translate(
            "Verdict", "Did not match: the host’s shuffle is not the one it promised at the start."
        ),
        "randomness_ignored": QCoreApplication.translate(
            "Verdict", "Did not match: this laptop’s share of the shuffle was left out."
        ),
        "randomness_added": QCoreApplication.translate(
            "Verdict", "Did not match: something was added to the shuffle after the host’s promise."
        ),
        "wrong_seats": QCoreApplication.translate(
            "Verdict", "Did not match: the seats were changed after the shuffle."
        ),
        "illegal_move": QCoreApplication.translate(
            "Verdict", "Did not match: the host’s record has a move that the rules do not allow."
        ),
        "wrong_view": QCoreApplication.translate(
            "Verdict", "Did not match: a die or a card that you saw is not what the shuffle gives."
        ),
        "wrong_actions": QCoreApplication.translate(
            "Verdict", "Did not match: the host’s record differs from the moves that you made."
        ),
        "wrong_winner": QCoreApplication.translate(
            "Verdict", "Did not match: playing the game again gives another result."
        ),
        "no_dice": "",
        "no_commitment": QCoreApplication.translate(
            "Verdict", "Dice not checked: the game changed hosts, or was dealt from a fixed seed."
        ),
        "own_deal": QCoreApplication.translate(
            "Verdict", "This laptop rolled the dice, so the checking is up to the others."
        ),
        "no_share": QCoreApplication.translate(
            "Verdict", "Dice not checked: this laptop was not there for the shuffle."
        ),
        "resumed": QCoreApplication.translate(
            "Verdict", "Dice not checked: the host restarted, and its record differs from yours."
        ),
        "no_proof": QCoreApplication.translate(
            "Verdict", "Dice not checked: the host’s record of the game did not arrive."
        ),
    }


class VerdictLine(Label):
    """Invisible for a game without dice. Give it about 40 units."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__("", parent)
        self._fair: bool | None = None

    def show_verdict(self, keepsake: Keepsake) -> None:
        self._fair = keepsake.fair
        self.setText(sentences()[keepsake.verdict])

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self.text():
            return
        area, (fill, icon) = inset(area_of(self), 1), _STYLES[self._fair]
        words = fit(self.text(), area.width() - 64, area.height(), 17, align=LEFT)
        pill = centred(area.center(), words.width + 62, area.height())
        room = QRectF(pill.left() + 44, 1, area.width() - 64, area.height())
        with painting(self) as painter:
            paint_rounded(painter, pill, 20, fill, theme.mix(fill, theme.WHITE, 0.2), 1.5)
            paint_icon(painter, QRectF(pill.left() + 14, 1, 20, area.height()), icon, theme.WHITE)
            draw_text(painter, room, self.text(), 17, theme.WHITE, align=LEFT)
