"""How a second start on one profile brings the open window forward."""

import hashlib
import os
import sys
from pathlib import Path

from PySide6.QtCore import QObject, Signal
from PySide6.QtNetwork import QLocalServer, QLocalSocket

_CONNECT_TIMEOUT_MS = 1000
_ANY_PROCESS = -1


class SingleInstance(QObject):
    """Listens for later starts. Only the process that holds the profile's lock may make one."""

    activation_requested = Signal()

    def __init__(self, folder: Path, parent: QObject) -> None:
        super().__init__(parent)
        self._server = QLocalServer(self)
        self._server.setSocketOptions(QLocalServer.SocketOption.UserAccessOption)
        self._server.newConnection.connect(self._on_connection)
        QLocalServer.removeServer(_name(folder))  # Left by a crash.
        self._server.listen(_name(folder))

    def close(self) -> None:
        self._server.close()

    def _on_connection(self) -> None:
        while client := self._server.nextPendingConnection():
            client.deleteLater()
            self.activation_requested.emit()


def activate_open_window(folder: Path) -> bool:
    """False if whoever holds the profile has no window."""
    if sys.platform == "win32":
        import ctypes

        # Windows lets a window take the focus only if the foreground process allows it.
        ctypes.windll.user32.AllowSetForegroundWindow(_ANY_PROCESS)
    client = QLocalSocket()
    client.connectToServer(_name(folder))
    return client.waitForConnected(_CONNECT_TIMEOUT_MS)


def _name(folder: Path) -> str:
    return "whatgui-" + hashlib.sha256(os.fsencode(folder.resolve())).hexdigest()[:16]
