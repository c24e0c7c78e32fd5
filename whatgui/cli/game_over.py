"""How a process without a window ends, once its game has."""

from time import monotonic

from PySide6.QtCore import QCoreApplication

from whatgui.cli.json_lines import emit
from whatgui.cli.runtime import Runtime
from whatgui.rules.contract import Outcome

HOST_LINGER = 10.0
"""Seconds that a host stays for players who have not seen the end."""


def report_and_exit(runtime: Runtime, outcome: Outcome, fair: bool | None) -> None:
    """Print the `over` line, and exit as soon as no guest needs this laptop."""
    emit("over", scores=outcome.scores, winners=outcome.winners, fair=fair)
    laptop, deadline = runtime.laptop, monotonic() + HOST_LINGER

    def leave_when_done() -> None:
        if not laptop.is_host or laptop.end_was_seen or monotonic() >= deadline:
            laptop.leave()
            QCoreApplication.exit(0)

    runtime.ticked.connect(leave_when_done)
