"""The themes that cost the player most, each with a way to practise it."""

from __future__ import annotations

from collections.abc import Container, Sequence

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QBoxLayout, QFrame, QGridLayout, QProgressBar, QVBoxLayout, QWidget

from tractor_desktop.controller.progress import WEAKNESSES, Weakness
from tractor_desktop.ui.charts.parts import note, wrapping
from tractor_desktop.ui.look.theme import TextSize, current_theme
from tractor_desktop.ui.widgets import button, label
from tractor_desktop.ui.words.coach import theme_name
from tractor_desktop.ui.words.rating import record_text
from tractor_desktop.ui.words.translate import translate

_BAR = 6


class WeaknessRow(QWidget):
    chosen = Signal(str)

    def __init__(self) -> None:
        super().__init__()
        self._theme = ""
        self.name = wrapping(label(bold=True))
        self.figures = wrapping(note(size=TextSize.SMALL))
        self.cost = QProgressBar(textVisible=False)
        self.cost.setFixedHeight(_BAR)
        self.cost.setAccessibleName(translate("Progress", "Cost each time that it arises"))
        self.cost.setStyleSheet(
            f"QProgressBar, QProgressBar::chunk {{ border-radius: {_BAR // 2}px }}"
            f"QProgressBar::chunk {{ background: {current_theme().them} }}"
        )
        self.practise = button("", lambda: self.chosen.emit(self._theme))
        grid = QGridLayout(self)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setVerticalSpacing(3)
        grid.addWidget(self.name, 0, 0)
        grid.addWidget(self.cost, 1, 0)
        grid.addWidget(self.practise, 0, 1, 2, 1)
        grid.addWidget(self.figures, 2, 0, 1, 2)
        grid.setColumnStretch(0, 1)
        grid.setRowStretch(3, 1)

    def show_weakness(self, weakness: Weakness, dearest: Weakness, *, has_drills: bool) -> None:
        practise, review = (
            translate("Progress", "Practise"),
            translate("Progress", "See an example"),
        )
        self.practise.setText(practise if has_drills else review)
        self._theme = weakness.theme
        name = theme_name(weakness.theme)
        self.name.setText(name)
        self.cost.setValue(round(self.cost.maximum() * weakness.cost_a_time / dearest.cost_a_time))
        self.practise.setAccessibleName(f"{self.practise.text()} ({name})")
        self.figures.setText(record_text(weakness.record))


class WeaknessCard(QFrame):
    chosen = Signal(str)

    def __init__(self) -> None:
        super().__init__()
        self.setProperty("panel", True)
        self.rows = [WeaknessRow() for _ in range(WEAKNESSES)]
        self.empty = wrapping(
            note(
                translate(
                    "Progress",
                    "The coach sorts your errors by theme. The three that cost you most will"
                    " appear here, with drills to mend them.",
                )
            )
        )
        title = label(translate("Progress", "What to work on"), TextSize.HEADING, bold=True)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(14, 10, 14, 8)
        layout.setSpacing(8)
        order = translate(
            "Progress", "Each bar is what the theme costs you, on average, when it comes up."
        )
        self._order = wrapping(note(order, TextSize.SMALL))
        heading = QVBoxLayout()
        heading.setSpacing(0)
        heading.addWidget(wrapping(title))
        heading.addWidget(self._order)
        layout.addLayout(heading)
        layout.addWidget(self.empty)
        self._list = QBoxLayout(QBoxLayout.Direction.TopToBottom)
        layout.addLayout(self._list, 1)
        for row in self.rows:
            row.chosen.connect(self.chosen)
            self._list.addWidget(row, 1)
        self._list.addStretch()

    def show_weaknesses(self, weaknesses: Sequence[Weakness], drilled: Container[str]) -> None:
        self._order.setVisible(bool(weaknesses))
        self.empty.setVisible(not weaknesses)
        for place, row in enumerate(self.rows):
            row.setVisible(place < len(weaknesses))
        for row, weakness in zip(self.rows, weaknesses, strict=False):
            row.show_weakness(weakness, weaknesses[0], has_drills=weakness.theme in drilled)
        self._list.setStretch(WEAKNESSES, WEAKNESSES - len(weaknesses))

    def lay_out(self, *, across: bool) -> None:
        direction = QBoxLayout.Direction
        self._list.setDirection(direction.LeftToRight if across else direction.TopToBottom)
        self._list.setSpacing(32 if across else 4)
