"""The small widgets that the pages share."""

from __future__ import annotations

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QLabel, QPushButton, QSizePolicy, QVBoxLayout

from tractor_desktop.ui.look.theme import TextSize, font

GAP = 12


def label(
    text: str = "", size: TextSize = TextSize.BODY, *, bold: bool = False, muted: bool = False
) -> QLabel:
    made = QLabel(text)
    made.setTextFormat(Qt.TextFormat.PlainText)
    made.setFont(font(size, bold=bold))
    made.setProperty("muted", muted)
    return made


def yielding(made: QLabel) -> QLabel:
    """Let a label be cut short, so that a long name cannot widen the window."""
    made.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
    return made


def button(text: str, act: Callable[[], object], *, primary: bool = False) -> QPushButton:
    made = QPushButton(text)
    made.setProperty("primary", primary)
    made.setAutoDefault(True)
    made.clicked.connect(lambda: act())
    return made


def card() -> QFrame:
    made = QFrame()
    made.setProperty("panel", True)
    return made


class Tile(QFrame):
    """One headline figure."""

    def __init__(self, title: str) -> None:
        super().__init__()
        self.setProperty("panel", True)
        self._title = title
        self.figure = yielding(label(size=TextSize.TITLE, bold=True))
        self.detail = yielding(label(size=TextSize.SMALL, muted=True))
        layout = QVBoxLayout(self)
        layout.setContentsMargins(14, 9, 10, 9)
        layout.setSpacing(0)
        for line in (yielding(label(title, TextSize.SMALL, muted=True)), self.figure, self.detail):
            layout.addWidget(line)

    def show_figure(self, figure: str, detail: str) -> None:
        self.figure.setText(figure)
        self.detail.setText(detail)
        self.setAccessibleName(f"{self._title}, {figure}, {detail}")
