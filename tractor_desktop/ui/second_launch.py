"""How a second launch reaches the game that has the data folder: Qt's local socket, no network."""

from __future__ import annotations

import ctypes
import json
import os
import sys
from hashlib import sha256
from pathlib import Path

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtNetwork import QLocalServer, QLocalSocket
from PySide6.QtWidgets import QApplication, QWidget

_PATIENCE_MS = 10_000
_LONGEST_REQUEST = 1 << 18
_ANY_PROCESS = -1
# Wayland lets a window come forward only with the token that the launch was given.
_TOKEN = "XDG_ACTIVATION_TOKEN"


def hand_over(data_dir: Path, record: Path | None) -> bool:
    """Ask the running game to come forward and open the record. Return whether it answered."""
    socket = QLocalSocket()
    socket.connectToServer(_address(data_dir))
    if not socket.waitForConnected(_PATIENCE_MS):
        return False
    if sys.platform == "win32":
        # Only the program that the player has just started may take the foreground, or pass it on.
        ctypes.windll.user32.AllowSetForegroundWindow(_ANY_PROCESS)
    request = [str(record.absolute()) if record else "", os.environ.get(_TOKEN, "")]
    socket.write(json.dumps(request).encode() + b"\n")
    socket.waitForBytesWritten(_PATIENCE_MS)
    return socket.bytesAvailable() > 0 or socket.waitForReadyRead(_PATIENCE_MS)


class LaunchListener(QObject):
    """Raises the window at each later launch. Only the holder of the folder's lock may listen."""

    record_handed = Signal(Path)

    def __init__(self, data_dir: Path, window: QWidget) -> None:
        super().__init__(window)
        self._window = window
        self._server = QLocalServer(self)
        self._server.setSocketOptions(QLocalServer.SocketOption.UserAccessOption)
        self._server.newConnection.connect(self._admit)
        # A game that was killed leaves its socket behind.
        QLocalServer.removeServer(_address(data_dir))
        self._server.listen(_address(data_dir))

    def close(self) -> None:
        self._server.close()

    def _admit(self) -> None:
        socket = self._server.nextPendingConnection()
        socket.setReadBufferSize(_LONGEST_REQUEST)
        socket.disconnected.connect(socket.deleteLater)
        socket.readyRead.connect(lambda: self._answer(socket))
        self._answer(socket)

    def _answer(self, socket: QLocalSocket) -> None:
        if not socket.canReadLine():
            return
        record, token = json.loads(bytes(socket.readLine().data()))
        socket.write(b"\n")
        socket.flush()
        if token:
            os.environ[_TOKEN] = token
        _bring_forward(self._window)
        if record:
            self.record_handed.emit(Path(record))


def _bring_forward(window: QWidget) -> None:
    window.setWindowState(window.windowState() & ~Qt.WindowState.WindowMinimized)
    window.raise_()
    (QApplication.activeModalWidget() or window).activateWindow()


def _address(data_dir: Path) -> str:
    """A socket's path may have about 100 bytes, so it cannot lie in the data folder itself."""
    folder = os.fsencode(os.path.normcase(data_dir.resolve()))
    name = f"tractor-{sha256(folder).hexdigest()[:16]}"
    private = os.environ.get("XDG_RUNTIME_DIR", "") if sys.platform == "linux" else ""
    return str(Path(private, name)) if os.access(private, os.W_OK) else name
