from pathlib import Path

from tests.ui.screens.doctor.reports import DOCKER, VPN, WIFI, report, table
from whatgui.net.ports import DEFAULT_PORT
from whatgui.ui.screens.doctor.page import DoctorPage

CASES = {
    "no-table": report(interfaces=(WIFI, DOCKER, VPN)),
    "blocked": report(tables=(table("Ana", "unreachable"), table("W" * 24, "update_here"))),
    "fine": report(tables=(table("Ana"),)),
    "offline": report(interfaces=(), sent=False),
}


def pictures(camera):
    page = DoctorPage(["loopback"], DEFAULT_PORT, Path("whatgui.log"))
    camera.shoot("checking", page)
    for name, case in CASES.items():
        page.show_report(case)
        camera.shoot(name, page)
    page.close()
