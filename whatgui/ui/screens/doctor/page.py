"""The page that finds out why a table cannot be seen, and says what to do."""

from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path

from PySide6.QtCore import QRectF, Qt, Signal
from PySide6.QtGui import QGuiApplication, QHideEvent, QKeyEvent, QPainter, QShowEvent

from whatgui.net.diagnostics import NetworkCheck, NetworkReport
from whatgui.ui.kit import theme
from whatgui.ui.kit.buttons import RING, Button, Kind, Pressable
from whatgui.ui.kit.icons import Icon, paint_icon
from whatgui.ui.kit.labels import Label, Notice, announce
from whatgui.ui.kit.layout import centred, column, inset, row
from whatgui.ui.kit.scrolling import ScrollList
from whatgui.ui.kit.stage import Screen
from whatgui.ui.kit.surfaces import paint_panel, paint_paper, paint_rounded
from whatgui.ui.kit.text import LEFT, TOP_LEFT, draw_text, isolate
from whatgui.ui.kit.theme import Face
from whatgui.ui.screens.back import BACK_CORNER, back_button
from whatgui.ui.screens.doctor.findings import Finding, Severity, as_text, diagnose, main_finding

_LOG_LINES = 200
_BADGES = {
    Severity.PROBLEM: (Icon.CROSS, theme.CORAL),
    Severity.NOTE: (Icon.QUESTION, theme.SKY),
    Severity.OK: (Icon.CHECK, theme.MINT),
}


class FindingRow(Pressable):
    """A finding's title and badge. Choosing it shows its advice."""

    def __init__(self, finding: Finding) -> None:
        super().__init__(finding.title)
        self.finding = finding
        self.setCheckable(True)
        self.setAccessibleDescription(finding.advice)

    def draw(self, painter: QPainter) -> None:
        body = inset(self.area, RING - 1)
        lit = 1.0 if self.isChecked() else 0.25 + 0.35 * self.hover.value
        paint_rounded(painter, body, 15, theme.mix(theme.PANEL, theme.PLUM, lit))
        mark, words, arrow = row(inset(body, 14, 3), [36, None, 22], gap=14)
        icon, color = _BADGES[self.finding.severity]
        badge = centred(mark.center(), 36, 36)
        paint_rounded(painter, badge, 18, color)
        paint_icon(painter, inset(badge, 7), icon, theme.INK)
        draw_text(painter, words, self.text(), 20, align=LEFT)
        if self.isChecked():
            paint_icon(painter, centred(arrow.center(), 22, 22), Icon.RIGHT, theme.PAPER)


class DoctorPage(Screen):
    """Examines the network each time it is shown."""

    closed = Signal()

    def __init__(self, only: Sequence[str], port: int, log_path: Path) -> None:
        super().__init__()
        self.rows: list[FindingRow] = []
        self._log_path = log_path
        self._tray = self._paper = QRectF()
        self._check = NetworkCheck(only, port, self)
        title = self.tr("Why can’t I see the table?")
        self.setAccessibleName(title)
        self._title = Label(title, self, size=46, face=Face.TITLE)
        self._list = ScrollList(self, row_height=72, gap=0)
        self._waiting = Label(self.tr("Checking…"), self, size=24, color=theme.MIST)
        self.heading = Label("", self, size=28, color=theme.INK, align=LEFT)
        self.advice = Label("", self, size=22, color=theme.INK, align=TOP_LEFT)
        self.notice = Notice(self)
        self.copy = Button(self.tr("Copy findings and log"), self, Kind.QUIET, Icon.CARDS)
        self.again = Button(self.tr("Check again"), self, icon=Icon.SEARCH)
        self.back = back_button(self)
        self._check.finished.connect(self.show_report)
        self.again.clicked.connect(self.check)
        self.copy.clicked.connect(self._copy)
        self.back.clicked.connect(self.closed)

    def check(self) -> None:
        self.again.setFocus()
        self._show_findings([])
        self.notice.say("")
        self._explain(
            self.tr("Listening for tables"),
            self.tr("This takes a few seconds. It helps if a friend has clicked Host."),
        )
        self._check.start()

    def show_report(self, report: NetworkReport) -> None:
        self._check.stop()
        findings = diagnose(report, isolate)
        self._show_findings(findings)
        self._choose(self.rows[findings.index(main_finding(findings))])

    def arrange(self) -> None:
        stage = centred(self.area.center(), min(self.area.width(), 1400), self.area.height())
        top, body, foot = column(inset(stage, 28, 12), [68, None, 64], gap=16)
        self.place(self.back, BACK_CORNER)
        self.place(self._title, inset(top, BACK_CORNER.width(), 0))
        self._tray, self._paper = row(body, [480, None], gap=28)
        self.place(self._list, inset(self._tray, 14))
        self.place(self._waiting, self._tray)
        heading, advice = column(inset(self._paper, 34, 20), [64, None], gap=22)
        self.place(self.heading, heading)
        self.place(self.advice, advice)
        copy, notice, again = row(foot, [320, None, 280])
        self.place(self.copy, inset(copy, 0, 5))
        self.place(self.notice, notice)
        self.place(self.again, again)

    def draw(self, painter: QPainter) -> None:
        paint_panel(painter, self._tray)
        paint_paper(painter, self._paper)
        rule = QRectF(self._paper.left() + 34, self._paper.top() + 88, self._paper.width() - 68, 3)
        paint_rounded(painter, rule, 1.5, theme.faded(theme.WOOD, 0.3))

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        if not event.spontaneous():
            self.check()

    def hideEvent(self, event: QHideEvent) -> None:
        if not event.spontaneous():
            self._check.stop()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape and not event.isAutoRepeat():
            self.back.click()
        else:
            event.ignore()

    def _show_findings(self, findings: list[Finding]) -> None:
        self.rows = [FindingRow(finding) for finding in findings]
        for each in self.rows:
            each.clicked.connect(partial(self._choose, each))
        self._list.set_rows(self.rows)
        self._waiting.setVisible(not findings)
        self.copy.setEnabled(bool(findings))

    def _choose(self, chosen: FindingRow) -> None:
        for each in self.rows:
            each.setChecked(each is chosen)
        self._explain(chosen.finding.title, chosen.finding.advice)

    def _explain(self, heading: str, advice: str) -> None:
        self.heading.setText(heading)
        self.advice.setText(advice)
        announce(self, f"{heading}\n{advice}")

    def _copy(self) -> None:
        log: list[str] = []
        # The log may have only just been rotated.
        for file in (self._log_path.with_name(f"{self._log_path.name}.1"), self._log_path):
            with suppress(OSError):
                log += file.read_text(encoding="utf-8", errors="replace").splitlines()
        findings = as_text([each.finding for each in self.rows])
        QGuiApplication.clipboard().setText("\n".join([findings, "", *log[-_LOG_LINES:]]))
        self.notice.say(self.tr("Copied. It holds no answers, dice or secret keys."), good=True)
