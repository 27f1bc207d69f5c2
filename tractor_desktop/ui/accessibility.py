"""Speaking to screen readers."""

import sys

from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent
from PySide6.QtWidgets import QApplication, QWidget

_SPEAKS = "speaksForItsPage"


def let_speak(control: QWidget) -> None:
    """While this control has the focus, its description may be replaced by what is announced."""
    control.setProperty(_SPEAKS, True)


def announce(source: QWidget, sentence: str) -> None:
    focused = QApplication.focusWidget()
    # Orca takes announcements only from version 45, but always speaks a new description.
    if sentence and sys.platform == "linux" and focused and focused.property(_SPEAKS):
        focused.setAccessibleDescription("")
        focused.setAccessibleDescription(sentence)
    elif sentence and QAccessible.isActive():
        QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(source, sentence))
