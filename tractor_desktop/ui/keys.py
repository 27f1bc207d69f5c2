"""Makes the keyboard behave alike under every layout and on every system."""

from __future__ import annotations

import sys

from PySide6.QtCore import QCoreApplication, QEvent, QObject, Qt
from PySide6.QtGui import QGuiApplication, QKeyEvent
from PySide6.QtWidgets import QApplication, QLineEdit, QWidget

_AFTER_LATIN = 0x250
_FUNCTION_KEYS = Qt.Key.Key_Escape.value
_PC_ROWS = {16: "QWERTYUIOP", 30: "ASDFGHJKL", 44: "ZXCVBNM", 51: ",./"}
_MAC_ROWS = {0: "ASDFHGZXCV", 11: "BQWERYT", 31: "OU", 34: "IP", 37: "LJ", 40: "K", 43: ",/NM."}
_XKB_OFFSET = 8


def let_tab_reach_every_control() -> None:
    """By default macOS stops only at text fields and lists."""
    QGuiApplication.styleHints().setTabFocusBehavior(Qt.TabFocusBehavior.TabFocusAllControls)


def latin_letter(event: QKeyEvent, platform: str = sys.platform) -> str | None:
    """Return what an American keyboard has on the key, if its own letter is of another script."""
    if not _AFTER_LATIN <= event.key() < _FUNCTION_KEYS:
        return None
    if platform == "darwin":
        rows, code = _MAC_ROWS, event.nativeVirtualKey()
    else:
        rows, code = _PC_ROWS, event.nativeScanCode() - (0 if platform == "win32" else _XKB_OFFSET)
    return next(
        (row[code - first] for first, row in rows.items() if 0 <= code - first < len(row)), None
    )


class LatinKeys(QObject):
    """Under a Cyrillic, Greek or Arabic layout, a window hears each key as its Latin letter.

    It watches the native window alone: a filter on the application would slow every frame.
    """

    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self._window = window
        window.winId()
        window.windowHandle().installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent, /) -> bool:
        if not isinstance(event, QKeyEvent) or event.type() is not QEvent.Type.KeyPress:
            return False
        letter = latin_letter(event)
        target = QApplication.activePopupWidget() or QApplication.focusWidget() or self._window
        if letter is None or isinstance(target, QLineEdit):
            return False
        again = QKeyEvent(
            event.type(), ord(letter), event.modifiers(), letter.lower(), event.isAutoRepeat()
        )
        # A key press that the program sends is offered to the shortcuts first.
        QCoreApplication.sendEvent(target, again)
        return True
