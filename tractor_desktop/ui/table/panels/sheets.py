"""Panels that lie on the felt between rounds and during a pause."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QHBoxLayout, QLabel, QPushButton, QVBoxLayout

from tractor_desktop.ui.look.theme import TextSize, current_theme, font
from tractor_desktop.ui.widgets import button, label
from tractor_desktop.ui.words.translate import translate

Choice = tuple[str, Callable[[], object]]


class Sheet(QFrame):
    """A heading, some content, and a row of choices of which the last is the main one."""

    def __init__(self, heading: str, text: str, width: int, scale: float) -> None:
        super().__init__()
        self.scale = scale
        self.buttons: list[QPushButton] = []
        self.setProperty("panel", True)
        self.setAccessibleName(heading)
        self.setAccessibleDescription(text)
        self.setFixedWidth(round(width * scale))
        self.column = QVBoxLayout(self)
        self.column.setContentsMargins(*(round(side * scale) for side in (28, 20, 28, 22)))
        self.column.setSpacing(round(6 * scale))
        self.add_text(label(heading, TextSize.TITLE, scale=scale, bold=True))
        if text:
            self.add_text(label(text, scale=scale, colour=current_theme().muted))

    def add_text(self, text: QLabel) -> None:
        text.setWordWrap(True)
        text.setAlignment(Qt.AlignmentFlag.AlignHCenter)
        self.column.addWidget(text)

    def add_gap(self) -> None:
        self.column.addSpacing(round(8 * self.scale))

    def add_choices(self, choices: Sequence[Choice]) -> None:
        row = QHBoxLayout()
        row.setSpacing(round(8 * self.scale))
        for place, (text, on_click) in enumerate(choices, start=1):
            main = place == len(choices)
            made = button(text, on_click, primary=main)
            made.setFont(font(TextSize.BODY, bold=main, scale=self.scale))
            made.setMinimumHeight(round(38 * self.scale))
            row.addWidget(made)
            self.buttons.append(made)
        self.setFocusProxy(self.buttons[-1])
        self.add_gap()
        self.column.addLayout(row)

    def needed_height(self) -> int:
        self.ensurePolished()
        return self.column.totalHeightForWidth(self.width())


def pause_sheet(resume: Callable[[], object], scale: float) -> Sheet:
    sheet = Sheet(translate("Pause", "Paused"), "", 280, scale)
    sheet.add_choices([(translate("Pause", "Resume"), resume)])
    return sheet
