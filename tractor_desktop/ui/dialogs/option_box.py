"""One rule option in the house-rules editor: what it decides, and its values to choose from."""

from __future__ import annotations

from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QAbstractButton, QGridLayout, QGroupBox, QRadioButton, QToolButton

from tractor_desktop.engine.cards import Rank
from tractor_desktop.engine.rules import CLASSIC, PRESETS, Rules
from tractor_desktop.ui.dialogs.forms import note
from tractor_desktop.ui.rulebook.choices import option_choices
from tractor_desktop.ui.rulebook.options import MOOT_WITHOUT, option_purpose, option_title
from tractor_desktop.ui.words.game import preset_name
from tractor_desktop.ui.words.translate import translate

_LEVEL_BUTTON_WIDTH = 44


class OptionBox(QGroupBox):
    chosen = Signal(str, object)
    """The option's name, and the value that the player gave it."""

    def __init__(self, option: str) -> None:
        super().__init__(option_title(option))
        self._option = option
        self._is_set = isinstance(getattr(CLASSIC, option), frozenset)
        self._buttons: dict[object, QAbstractButton] = {}
        self._rows: dict[object, int] = {}
        self._usual = note(wraps=False)
        self._grid = QGridLayout(self)
        self._grid.setContentsMargins(8, 2, 10, 3)
        self._grid.setVerticalSpacing(1)
        self._grid.addWidget(note(option_purpose(option)), 0, 0, 1, -1)
        if self._is_set or isinstance(getattr(CLASSIC, option), Rank):
            self._add_levels()
        else:
            self._add_choices()
        for value, control in self._buttons.items():
            control.clicked.connect(partial(self._choose, value))

    def show_rules(self, rules: Rules) -> None:
        current = getattr(rules, self._option)
        for value, control in self._buttons.items():
            control.setChecked(value in current if self._is_set else value == current)
        needed = MOOT_WITHOUT.get(self._option)
        self.setEnabled(needed is None or getattr(rules, needed))
        # The preset's own value is marked, so that a change is seen and can be taken back.
        if row := self._rows.get(getattr(PRESETS[rules.preset], self._option)):
            self._usual.setText(preset_name(rules.preset))
            self._grid.addWidget(self._usual, row, 1, Qt.AlignmentFlag.AlignRight)

    def _choose(self, value: object) -> None:
        if self._is_set:
            value = frozenset(rank for rank, each in self._buttons.items() if each.isChecked())
        self.chosen.emit(self._option, value)

    def _add_choices(self) -> None:
        self._grid.setColumnStretch(1, 1)
        for row, (value, words) in enumerate(option_choices(self._option).items(), start=1):
            self._buttons[value], self._rows[value] = QRadioButton(words), row
            self._grid.addWidget(self._buttons[value], row, 0)

    def _add_levels(self) -> None:
        self._grid.setVerticalSpacing(5)
        self._grid.setColumnStretch(len(Rank), 1)
        for column, rank in enumerate(Rank):
            control = self._buttons[rank] = QToolButton()
            control.setText(rank.text)
            control.setCheckable(True)
            control.setAutoExclusive(not self._is_set)
            control.setMinimumWidth(_LEVEL_BUTTON_WIDTH)
            control.setAccessibleName(
                translate("HouseRules", "Level {rank}").format(rank=rank.text)
            )
            self._grid.addWidget(control, 1, column)
