"""The small widgets that stand among charts."""

from __future__ import annotations

from PySide6.QtCore import Qt
from PySide6.QtWidgets import (
    QFrame,
    QLabel,
    QProgressBar,
    QScrollArea,
    QSizePolicy,
    QVBoxLayout,
    QWidget,
)

from tractor_desktop.ui.look.theme import TextSize
from tractor_desktop.ui.widgets import label
from tractor_desktop.ui.words.translate import translate

GAP = 12


def note(text: str = "", size: TextSize = TextSize.BODY) -> QLabel:
    made = label(text, size)
    made.setProperty("muted", True)
    return made


def yielding(made: QLabel) -> QLabel:
    """Let a label be cut short, so that a long name cannot widen the window."""
    made.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
    return made


def wrapping(made: QLabel) -> QLabel:
    """Let a title take a second line in a narrow window."""
    yielding(made).setWordWrap(True)
    return made


def card() -> QFrame:
    made = QFrame()
    made.setProperty("panel", True)
    return made


def scrolling(sheet: QWidget) -> QScrollArea:
    """Let a page scroll up and down where the window is too low for it."""
    scroller = QScrollArea(widgetResizable=True)
    scroller.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    scroller.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
    scroller.setWidget(sheet)
    return scroller


class ThinProgress(QProgressBar):
    def __init__(self) -> None:
        super().__init__(textVisible=False)
        self.setFixedHeight(10)
        self.setAccessibleName(translate("Review", "Progress of the analysis"))

    def show_share(self, share: float | None) -> None:
        """None hides the bar."""
        self.setVisible(share is not None)
        self.setValue(round(self.maximum() * (share or 0)))


class Tile(QFrame):
    """One headline figure."""

    def __init__(self, title: str) -> None:
        super().__init__()
        self.setProperty("panel", True)
        self._title = title
        self.figure = yielding(label(size=TextSize.TITLE, bold=True))
        self.detail = yielding(note(size=TextSize.SMALL))
        layout = QVBoxLayout(self)
        layout.setContentsMargins(14, 9, 10, 9)
        layout.setSpacing(0)
        for line in (wrapping(note(title, TextSize.SMALL)), self.figure, self.detail):
            layout.addWidget(line)

    def show_figure(self, figure: str, detail: str) -> None:
        self.figure.setText(figure)
        self.detail.setText(detail)
        self.setAccessibleName(f"{self._title}, {figure}, {detail}")
