import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication

from tests.loopback import until
from tests.ui.screens.doctor.reports import report, table
from tests.ui.screens.hands import click
from whatgui.ui.kit.text import isolate
from whatgui.ui.screens.doctor.page import DoctorPage


@pytest.fixture
def page(qtbot, loopback, tmp_path):
    page = DoctorPage(["loopback"], loopback.port, tmp_path / "whatgui.log")
    qtbot.addWidget(page)
    page.resize(1280, 720)
    page.show()
    return page


def test_checking_again_finds_a_table_that_has_opened_since(loopback, page):
    page.show_report(report())
    assert page.heading.text() == "No table answers"
    loopback.table("cup", ["<h1>R&D"])
    click(page.again)
    assert not page.rows and not page.copy.isEnabled()
    until(lambda: page.rows)
    assert page.heading.text() == f"{isolate('<h1>R&D')}’s table is on this laptop"


def test_each_finding_explains_itself_by_keyboard_and_escape_closes(qtbot, page):
    page.show_report(report(tables=(table("Bo", "unreachable"),)))
    assert [row.isChecked() for row in page.rows] == [False, False, False, True]
    qtbot.keyClick(page.rows[0], Qt.Key.Key_Return)
    assert [row.isChecked() for row in page.rows] == [True, False, False, False]
    assert "Wi-Fi (wlan0): 192.0.2.23" in page.advice.text()
    with qtbot.waitSignal(page.closed):
        qtbot.keyClick(page.rows[0], Qt.Key.Key_Escape)


@pytest.mark.parametrize("logs", [{}, {"whatgui.log.1": b"older \xff\n", "whatgui.log": b"newer"}])
def test_the_findings_and_whatever_log_there_is_can_be_copied(page, tmp_path, logs):
    for name, content in logs.items():
        (tmp_path / name).write_bytes(content)
    page.show_report(report())
    click(page.copy)
    copied = QGuiApplication.clipboard().text()
    assert "PROBLEM  No table answers" in copied
    assert copied.endswith("older \ufffd\nnewer") == bool(logs)
    assert page.notice.text().startswith("Copied")
