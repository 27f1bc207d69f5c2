"""The house-rules editor: every option in plain words, starting from a preset."""

from __future__ import annotations

from dataclasses import replace
from functools import partial
from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtWidgets import (
    QAbstractButton,
    QGridLayout,
    QGroupBox,
    QHBoxLayout,
    QRadioButton,
    QTabWidget,
    QToolButton,
    QVBoxLayout,
    QWidget,
)

from tractor_desktop.engine.cards import Rank
from tractor_desktop.engine.rules import PRESETS, Rules
from tractor_desktop.ui.dialogs.forms import Dialog, heading, note
from tractor_desktop.ui.rulebook.choices import option_choices
from tractor_desktop.ui.rulebook.options import (
    MOOT_WITHOUT,
    defending_explained,
    option_title,
)
from tractor_desktop.ui.widgets import button
from tractor_desktop.ui.words.game import preset_name, rules_name
from tractor_desktop.ui.words.translate import translate

_LEVEL_BUTTON_WIDTH = 48


class HouseRulesDialog(Dialog):
    def __init__(self, rules: Rules, parent: QWidget | None) -> None:
        super().__init__(translate("HouseRules", "House rules"), parent)
        self._rules = rules
        self._groups: dict[str, QGroupBox] = {}
        self._buttons: dict[tuple[str, object], QAbstractButton] = {}
        self._name = heading("")
        self.column.setSpacing(6)
        self.column.addLayout(self._header())
        self.column.addWidget(self._tabs(), 1)
        self.column.addWidget(
            note(translate("HouseRules", "The rules stay fixed for a whole match."))
        )
        self.add_buttons(translate("HouseRules", "Use these rules"))
        self.setMinimumWidth(820)
        self._show(rules)

    def rules(self) -> Rules:
        return self._rules

    def _header(self) -> QHBoxLayout:
        row = QHBoxLayout()
        row.addWidget(self._name, 1)
        row.addWidget(note(translate("HouseRules", "Start again from:"), wraps=False))
        for preset, rules in PRESETS.items():
            start_again = button(preset_name(preset), partial(self._show, rules))
            start_again.setAutoDefault(False)
            row.addWidget(start_again)
        return row

    def _tabs(self) -> QTabWidget:
        tabs = QTabWidget()
        for title, options in (
            (
                translate("HouseRules", "Trumps"),
                ("no_trump_level_cards", "red_jokers_overcall", "self_overcall"),
            ),
            (
                translate("HouseRules", "Tricks"),
                ("follow_tractor", "ruff_compare", "talon_multiplier"),
            ),
            (
                translate("HouseRules", "Throws"),
                ("throws", "failed_throw_penalty", "failed_throw_must_beat"),
            ),
            (translate("HouseRules", "Levels"), ("takeover_levels", "must_defend", "start_level")),
        ):
            page = QWidget()
            column = QVBoxLayout(page)
            column.setContentsMargins(0, 10, 0, 4)
            for option in options:
                column.addWidget(self._group(option))
            column.addStretch()
            tabs.addTab(page, title)
        return tabs

    def _group(self, option: str) -> QGroupBox:
        group = self._groups[option] = QGroupBox(option_title(option))
        grid = QGridLayout(group)
        grid.setContentsMargins(8, 5, 10, 5)
        grid.setVerticalSpacing(2)
        if option == "must_defend":
            self._add_levels(grid, option, defending_explained())
        elif option == "start_level":
            shorter = translate("HouseRules", "Start higher for a shorter match.")
            self._add_levels(grid, option, shorter)
        else:
            self._add_choices(grid, option)
        return group

    def _add_choices(self, grid: QGridLayout, option: str) -> None:
        grid.setColumnStretch(1, 1)
        for row, (value, words) in enumerate(option_choices(option).items()):
            used_by = [name for name, rules in PRESETS.items() if getattr(rules, option) == value]
            presets = note(" · ".join(map(preset_name, used_by)), wraps=False)
            grid.addWidget(self._wired(QRadioButton(words), option, value), row, 0)
            grid.addWidget(presets, row, 1, Qt.AlignmentFlag.AlignRight)

    def _add_levels(self, grid: QGridLayout, option: str, explanation: str) -> None:
        grid.setVerticalSpacing(6)
        grid.addWidget(note(explanation), 0, 0, 1, len(Rank) + 1)
        grid.setColumnStretch(len(Rank), 1)
        for column, rank in enumerate(Rank):
            control = QToolButton()
            control.setText(rank.text)
            control.setCheckable(True)
            control.setAutoExclusive(option == "start_level")
            control.setMinimumWidth(_LEVEL_BUTTON_WIDTH)
            control.setAccessibleName(
                translate("HouseRules", "Level {rank}").format(rank=rank.text)
            )
            grid.addWidget(self._wired(control, option, rank), 1, column)

    def _wired(self, control: QAbstractButton, option: str, value: object) -> QAbstractButton:
        self._buttons[option, value] = control
        control.toggled.connect(partial(self._toggled, option, value))
        return control

    def _toggled(self, option: str, value: Any, checked: bool) -> None:
        if option == "must_defend":
            others = self._rules.must_defend - {value}
            self._rules = replace(self._rules, must_defend=others | {value} if checked else others)
        elif checked:
            self._rules = replace(self._rules, **{option: value})
        self._describe()

    def _show(self, rules: Rules) -> None:
        self._rules = rules
        for (option, value), control in self._buttons.items():
            chosen = getattr(rules, option)
            control.setChecked(value in chosen if option == "must_defend" else value == chosen)
        self._describe()

    def _describe(self) -> None:
        self._name.setText(rules_name(self._rules))
        for option, needed in MOOT_WITHOUT.items():
            self._groups[option].setEnabled(getattr(self._rules, needed))
