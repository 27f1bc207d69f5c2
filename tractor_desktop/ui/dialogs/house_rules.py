"""The house-rules editor: every option in plain words, starting from a preset."""

from __future__ import annotations

from dataclasses import replace
from functools import partial
from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtWidgets import (
    QAbstractButton,
    QDialog,
    QDialogButtonBox,
    QGridLayout,
    QGroupBox,
    QHBoxLayout,
    QLabel,
    QPushButton,
    QRadioButton,
    QTabWidget,
    QToolButton,
    QVBoxLayout,
    QWidget,
)

from tractor_desktop.engine.cards import Rank
from tractor_desktop.engine.rules import PRESETS, Rules
from tractor_desktop.ui.look.theme import TextSize, font
from tractor_desktop.ui.rulebook.options import (
    ABOUT_THROWS,
    defending_explained,
    option_choices,
    option_title,
)
from tractor_desktop.ui.words.game import preset_name, rules_name
from tractor_desktop.ui.words.translate import translate

_LEVEL_BUTTON_WIDTH = 48


class HouseRulesDialog(QDialog):
    def __init__(self, rules: Rules, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.setWindowTitle(translate("HouseRules", "House rules"))
        self._rules = rules
        self._groups: dict[str, QGroupBox] = {}
        self._buttons: dict[tuple[str, object], QAbstractButton] = {}
        self._name = QLabel()
        self._name.setFont(font(TextSize.HEADING, bold=True))

        layout = QVBoxLayout(self)
        layout.setContentsMargins(18, 14, 18, 14)
        layout.addLayout(self._header())
        layout.addWidget(self._tabs(), 1)
        layout.addLayout(self._footer())
        self.setMinimumWidth(820)
        self._show(rules)

    def rules(self) -> Rules:
        return self._rules

    def _header(self) -> QHBoxLayout:
        row = QHBoxLayout()
        row.addWidget(self._name, 1)
        row.addWidget(_muted(translate("HouseRules", "Start again from:")))
        for preset, rules in PRESETS.items():
            button = QPushButton(preset_name(preset), autoDefault=False)
            button.clicked.connect(lambda _=False, rules=rules: self._show(rules))
            row.addWidget(button)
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

    def _footer(self) -> QHBoxLayout:
        standard = QDialogButtonBox.StandardButton
        buttons = QDialogButtonBox(standard.Ok | standard.Cancel)
        buttons.button(standard.Ok).setProperty("primary", True)
        buttons.accepted.connect(self.accept)
        buttons.rejected.connect(self.reject)
        row = QHBoxLayout()
        row.addWidget(_muted(translate("HouseRules", "The rules stay fixed for a whole match.")), 1)
        row.addWidget(buttons)
        return row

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
            presets = _muted(" · ".join(map(preset_name, used_by)))
            presets.setFont(font(TextSize.SMALL))
            grid.addWidget(self._wired(QRadioButton(words), option, value), row, 0)
            grid.addWidget(presets, row, 1, Qt.AlignmentFlag.AlignRight)

    def _add_levels(self, grid: QGridLayout, option: str, explanation: str) -> None:
        grid.setVerticalSpacing(6)
        grid.addWidget(_muted(explanation), 0, 0, 1, len(Rank) + 1)
        grid.setColumnStretch(len(Rank), 1)
        for column, rank in enumerate(Rank):
            button = QToolButton()
            button.setText(rank.text)
            button.setCheckable(True)
            button.setAutoExclusive(option == "start_level")
            button.setMinimumWidth(_LEVEL_BUTTON_WIDTH)
            button.setAccessibleName(translate("HouseRules", "Level {rank}").format(rank=rank.text))
            grid.addWidget(self._wired(button, option, rank), 1, column)

    def _wired(self, button: QAbstractButton, option: str, value: object) -> QAbstractButton:
        self._buttons[option, value] = button
        button.toggled.connect(partial(self._toggled, option, value))
        return button

    def _toggled(self, option: str, value: Any, checked: bool) -> None:
        if option == "must_defend":
            others = self._rules.must_defend - {value}
            self._rules = replace(self._rules, must_defend=others | {value} if checked else others)
        elif checked:
            self._rules = replace(self._rules, **{option: value})
        self._describe()

    def _show(self, rules: Rules) -> None:
        self._rules = rules
        for (option, value), button in self._buttons.items():
            chosen = getattr(rules, option)
            button.setChecked(value in chosen if option == "must_defend" else value == chosen)
        self._describe()

    def _describe(self) -> None:
        self._name.setText(rules_name(self._rules))
        for option in ABOUT_THROWS:
            self._groups[option].setEnabled(self._rules.throws)


def _muted(text: str) -> QLabel:
    label = QLabel(text)
    label.setProperty("muted", True)
    return label
