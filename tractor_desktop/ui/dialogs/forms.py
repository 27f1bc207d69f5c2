"""Pieces that the dialogs share."""

from __future__ import annotations

from collections.abc import Mapping

from PySide6.QtCore import Qt
from PySide6.QtWidgets import (
    QComboBox,
    QDialog,
    QDialogButtonBox,
    QFormLayout,
    QLabel,
    QVBoxLayout,
    QWidget,
)

from tractor_desktop.ui.look.theme import TextSize
from tractor_desktop.ui.widgets import label, set_primary

_Button = QDialogButtonBox.StandardButton


class Dialog(QDialog):
    """A column of content over a row of buttons. It deletes itself when closed."""

    def __init__(self, title: str, parent: QWidget | None) -> None:
        super().__init__(parent)
        self.setWindowTitle(title)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.column = QVBoxLayout(self)
        self.column.setContentsMargins(22, 18, 22, 18)
        self.column.setSpacing(12)

    def add_buttons(self, accept_text: str | None = None) -> None:
        """Finish with this button and Cancel or, given no text, with Close."""
        self.buttons = QDialogButtonBox(
            _Button.Ok | _Button.Cancel if accept_text else _Button.Close
        )
        if accept_text:
            self.buttons.button(_Button.Ok).setText(accept_text)
            set_primary(self.buttons.button(_Button.Ok), True)
        self.buttons.accepted.connect(self.accept)
        self.buttons.rejected.connect(self.reject)
        self.column.addWidget(self.buttons)


def form() -> QFormLayout:
    rows = QFormLayout()
    rows.setHorizontalSpacing(14)
    rows.setVerticalSpacing(9)
    rows.setFieldGrowthPolicy(QFormLayout.FieldGrowthPolicy.AllNonFixedFieldsGrow)
    return rows


def heading(text: str) -> QLabel:
    return label(text, TextSize.HEADING, bold=True)


def note(text: str = "", *, wraps: bool = True) -> QLabel:
    made = label(text, TextSize.SMALL)
    made.setProperty("muted", True)
    made.setWordWrap(wraps)
    return made


def chooser(names: Mapping[str, str], chosen: str) -> QComboBox:
    """Make a drop-down list of values by name; ``currentData`` gives the value as a string."""
    box = QComboBox()
    for value, name in names.items():
        box.addItem(name, str(value))
    box.setCurrentIndex(max(0, box.findData(str(chosen))))
    return box
