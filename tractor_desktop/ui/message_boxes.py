"""Message boxes that keep a player's text as text, and never stop the event loop's caller."""

from __future__ import annotations

from collections.abc import Callable, Mapping

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QMessageBox, QWidget

from tractor_desktop.ui.words.translate import translate


def tell(parent: QWidget | None, title: str, text: str, *, warning: bool = True) -> QMessageBox:
    icon = QMessageBox.Icon.Warning if warning else QMessageBox.Icon.Information
    box = _box(parent, icon, title, text)
    box.addButton(translate("Faults", "Close"), QMessageBox.ButtonRole.AcceptRole)
    box.open()
    return box


def ask(
    parent: QWidget, title: str, text: str, answers: Mapping[str, Callable[[], object]]
) -> QMessageBox:
    """Offer a button for each answer, and Cancel, which is what Enter and Escape press."""
    box = _box(parent, QMessageBox.Icon.Question, title, text)
    for label, act in answers.items():
        button = box.addButton(label, QMessageBox.ButtonRole.AcceptRole)
        button.clicked.connect(lambda _checked=False, act=act: act())
    cancel = box.addButton(translate("Faults", "Cancel"), QMessageBox.ButtonRole.RejectRole)
    box.setDefaultButton(cancel)
    for each in box.buttons():
        # The theme's least width would let a short question squeeze its answers.
        each.ensurePolished()
        each.setMinimumWidth(each.sizeHint().width())
    box.open()
    return box


def _box(parent: QWidget | None, icon: QMessageBox.Icon, title: str, text: str) -> QMessageBox:
    box = QMessageBox(parent)
    box.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    box.setTextFormat(Qt.TextFormat.PlainText)
    box.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
    box.setIcon(icon)
    box.setWindowTitle(title)
    box.setText(text)
    return box
