"""The least room that the game is designed for, and how much larger the system wants its text."""

from __future__ import annotations

import sys

from PySide6.QtCore import QSize
from PySide6.QtGui import QFontDatabase, QFontInfo, QGuiApplication

SMALLEST = QSize(896, 470)
"""What a window's frame leaves of 911x512, which is a 1366x768 screen at 150%."""
FRAME = QSize(15, 42)

_USUAL_PIXELS = {"win32": 12, "darwin": 13}.get(sys.platform, 15)
"""The system's own text when nobody has enlarged it. Linux desktops use 12 to 15."""
_LARGEST_SCALE = 2.0


def system_text_pixels() -> int:
    return QFontInfo(QFontDatabase.systemFont(QFontDatabase.SystemFont.GeneralFont)).pixelSize()


def screen_room() -> QSize:
    return QGuiApplication.primaryScreen().availableSize() - FRAME


def measure_text_scale() -> float:
    """Follow the system's text size, as far as the whole window still fits the screen."""
    room = screen_room()
    fits = min(room.width() / SMALLEST.width(), room.height() / SMALLEST.height())
    return max(1.0, min(system_text_pixels() / _USUAL_PIXELS, fits, _LARGEST_SCALE))
