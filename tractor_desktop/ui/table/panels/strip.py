"""A band under the felt, which tells a practice or a lesson from the match."""

from __future__ import annotations

from collections.abc import Sequence

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QHBoxLayout, QLabel, QPushButton, QWidget

from tractor_desktop.ui.look.theme import TextSize, current_theme, font
from tractor_desktop.ui.table.panels.sheets import Choice
from tractor_desktop.ui.widgets import button, label


class Strip(QFrame):
    """What is made by its ``label`` and ``button`` grows with the table."""

    def __init__(self) -> None:
        super().__init__()
        theme = current_theme()
        self.setObjectName("strip")
        self.setStyleSheet(
            f"#strip {{ background: {theme.surface}; border-top: 3px solid {theme.gold} }}"
        )
        self._lettered: dict[QWidget, tuple[TextSize, bool]] = {}
        self.scale = 1.0

    def label(
        self, text: str, size: TextSize, *, bold: bool = False, colour: str | None = None
    ) -> QLabel:
        made = label(text, size, bold=bold, colour=colour)
        self._lettered[made] = size, bold
        return made

    def button(self, choice: Choice, *, primary: bool = False) -> QPushButton:
        made = button(*choice, primary=primary)
        # A click leaves the focus with the hand, so that Enter still plays.
        made.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self._lettered[made] = TextSize.BODY, primary
        return made

    def fit(self, scale: float) -> None:
        self.scale = scale
        for widget, (size, bold) in self._lettered.items():
            widget.setFont(font(size, bold=bold, scale=scale))


def titled_strip(
    title: str, aside: str, choices: Sequence[Choice]
) -> tuple[Strip, list[QPushButton]]:
    strip = Strip()
    row = QHBoxLayout(strip)
    row.setContentsMargins(14, 7, 12, 4)
    row.setSpacing(10)
    row.addWidget(strip.label(title, TextSize.HEADING, bold=True))
    row.addWidget(strip.label(aside, TextSize.BODY, colour=current_theme().muted), stretch=1)
    buttons = [*map(strip.button, choices)]
    for each in buttons:
        row.addWidget(each)
    return strip, buttons
