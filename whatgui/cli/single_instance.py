"""How a second start on one profile brings the open window forward, or adds a player to it."""

import hashlib
import os
import sys
from pathlib import Path

from PySide6.QtCore import QObject, Signal
from PySide6.QtNetwork import QLocalServer, QLocalSocket

_CONNECT_TIMEOUT_MS = 1000
_ANY_PROCESS = -1
_ADD_PLAYER = "-add"
"""Each request has a socket of its own, so connecting is the whole message."""


class SingleInstance(QObject):
    """Listens for later starts. Only the process that holds the profile's lock may make one."""

    activation_requested = Signal()
    player_requested = Signal()

    def __init__(self, folder: Path, parent: QObject) -> None:
        super().__init__(parent)
        self._servers = [self._listen(_name(folder) + request) for request in ("", _ADD_PLAYER)]

    def close(self) -> None:
        for server in self._servers:
            server.close()

    def _listen(self, name: str) -> QLocalServer:
        server = QLocalServer(self)
        server.setSocketOptions(QLocalServer.SocketOption.UserAccessOption)
        server.newConnection.connect(self._on_connection)
        QLocalServer.removeServer(name)  # Left by a crash.
        server.listen(name)
        return server

    def _on_connection(self) -> None:
        for server in self._servers:
            while client := server.nextPendingConnection():
                client.deleteLater()
                self.activation_requested.emit()
                if server.serverName().endswith(_ADD_PLAYER):
                    self.player_requested.emit()


def activate_open_window(folder: Path, *, add_player: bool = False) -> bool:
    """False if whoever holds the profile has no window."""
    if sys.platform == "win32":
        import ctypes

        # Windows lets a window take the focus only if the foreground process allows it.
        ctypes.windll.user32.AllowSetForegroundWindow(_ANY_PROCESS)
    client = QLocalSocket()
    client.connectToServer(_name(folder) + (_ADD_PLAYER if add_player else ""))
    return client.waitForConnected(_CONNECT_TIMEOUT_MS)


def _name(folder: Path) -> str:
    return "whatgui-" + hashlib.sha256(os.fsencode(folder.resolve())).hexdigest()[:16]
