"""Pieces that the dialogs share."""

from __future__ import annotations

from collections.abc import Mapping

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import (
    QComboBox,
    QDialog,
    QDialogButtonBox,
    QFormLayout,
    QLabel,
    QScrollArea,
    QVBoxLayout,
    QWidget,
)

from tractor_desktop.ui.look.theme import TextSize, text_scale
from tractor_desktop.ui.widgets import label, set_primary

_MARGIN = 22
_ROUNDING = 2
"""At a scale such as 150% a window may get a pixel less than it asks for."""
_Button = QDialogButtonBox.StandardButton


class Dialog(QDialog):
    """A column of content over a row of buttons. It deletes itself when closed.

    It opens no larger than the game's window, and the column scrolls if it must.
    """

    def __init__(self, title: str, parent: QWidget | None) -> None:
        super().__init__(parent)
        self.setWindowTitle(title)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.wanted = QSize()
        """A size to open at, for content that has no natural one."""
        content = QWidget()
        self.column = QVBoxLayout(content)
        self.column.setContentsMargins(_MARGIN, 14, _MARGIN, 4)
        self.column.setSpacing(10)
        self.scroller = QScrollArea(widgetResizable=True)
        self.scroller.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.scroller.setWidget(content)
        self._whole = QVBoxLayout(self)
        self._whole.setContentsMargins(0, 0, 0, 0)
        self._whole.setSpacing(0)
        self._whole.addWidget(self.scroller)

    def sizeHint(self) -> QSize:
        largest = _outermost(self).size() if self.parentWidget() else self.screen().availableSize()
        wanted = self.wanted * text_scale()
        width = max(wanted.width(), self.column.sizeHint().width())
        height = max(self.column.heightForWidth(width), self.column.minimumSize().height())
        if not self.column.hasHeightForWidth():
            height = self.column.sizeHint().height()
        height += self.buttons.sizeHint().height() + _ROUNDING
        width += self.scroller.verticalScrollBar().sizeHint().width()
        return QSize(width, max(height, wanted.height())).boundedTo(largest)

    def setVisible(self, visible: bool, /) -> None:
        # Left to itself, Qt opens no window larger than two thirds of the screen.
        if visible and not self.testAttribute(Qt.WidgetAttribute.WA_Resized):
            self.ensurePolished()
            self.resize(self.sizeHint())
        super().setVisible(visible)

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
        self.buttons.setContentsMargins(_MARGIN, 8, _MARGIN, 14)
        self._whole.addWidget(self.buttons)


def _outermost(widget: QWidget) -> QWidget:
    parent = widget.parentWidget()
    return widget if parent is None else _outermost(parent)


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
