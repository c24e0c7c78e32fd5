"""`whatgui doctor`: why a table cannot be seen, and what to do about it."""

from argparse import Namespace

from PySide6.QtCore import QCoreApplication

from whatgui.cli.output import printable, say
from whatgui.cli.runtime import allowed_interfaces, run_loop
from whatgui.net.diagnostics import NetworkCheck, NetworkReport
from whatgui.net.ports import DEFAULT_PORT
from whatgui.storage.profile import default_root
from whatgui.ui.screens.doctor.findings import as_text, diagnose


def run(args: Namespace) -> int:
    _app = QCoreApplication([])
    check = NetworkCheck(allowed_interfaces(args), args.port or DEFAULT_PORT)

    def tell(report: NetworkReport) -> None:
        log = QCoreApplication.translate("Doctor", "The log is in {folder}")
        say(as_text(diagnose(report, printable)))
        say("\n" + log.format(folder=args.profile or default_root()))
        QCoreApplication.exit(0)

    check.finished.connect(tell)
    check.start()
    return run_loop()
