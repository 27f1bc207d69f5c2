"""The presets and the player's saved rules, each with a line on how it differs."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QButtonGroup, QGridLayout, QRadioButton, QVBoxLayout, QWidget

from tractor_desktop.engine.rules import PRESETS, Rules, differences
from tractor_desktop.store.settings import SavedRules
from tractor_desktop.ui.dialogs.forms import note
from tractor_desktop.ui.look.theme import TextSize, font
from tractor_desktop.ui.rulebook.options import option_title
from tractor_desktop.ui.widgets import button
from tractor_desktop.ui.words.game import preset_name, preset_summary
from tractor_desktop.ui.words.joining import listed
from tractor_desktop.ui.words.translate import translate

_INDENT = 28


class RuleSets(QWidget):
    chosen = Signal(object)
    removed = Signal(str)

    def __init__(self, saved: Sequence[SavedRules]) -> None:
        super().__init__()
        self._buttons: list[tuple[QRadioButton, Rules]] = []
        self._group = QButtonGroup(self)
        self._column = QVBoxLayout(self)
        self._column.setContentsMargins(4, 10, 8, 0)
        self._column.setSpacing(8)
        for preset, rules in PRESETS.items():
            self._add(preset_name(preset), preset_summary(preset), rules)
        for each in saved:
            remove = button(
                translate("HouseRules", "Remove"), partial(self.removed.emit, each.name)
            )
            remove.setAutoDefault(False)
            remove.setAccessibleDescription(each.name)
            self._add(each.name, _changes(each.rules), each.rules).addWidget(remove, 0, 1, 2, 1)
        self._column.addStretch()
        self._column.addWidget(
            note(
                translate(
                    "HouseRules",
                    "Start from one of these, change any option on the other tabs, and save the "
                    "result under a name.",
                )
            )
        )

    def show_rules(self, rules: Rules) -> None:
        """Mark the set that these rules are, at any length. There may be none."""
        marked = self._group.checkedButton()
        exact = [control for control, each in self._buttons if each == rules]
        alike = [control for control, each in self._buttons if each == rules.at_full_length]
        wanted = marked if marked in exact else next(iter(exact[::-1] + alike), None)
        self._group.setExclusive(False)
        for control, _ in self._buttons:
            control.setChecked(control is wanted)
        self._group.setExclusive(True)

    def _add(self, name: str, summary: str, rules: Rules) -> QGridLayout:
        control, line = QRadioButton(name.replace("&", "&&")), note(summary)
        control.setFont(font(TextSize.BODY, bold=True))
        control.setAccessibleDescription(summary)
        control.clicked.connect(lambda: self.chosen.emit(rules))
        line.setIndent(_INDENT)
        self._buttons.append((control, rules))
        self._group.addButton(control)
        row = QGridLayout()
        row.setVerticalSpacing(0)
        row.setColumnStretch(0, 1)
        row.addWidget(control, 0, 0)
        row.addWidget(line, 1, 0)
        self._column.addLayout(row)
        return row


def _changes(rules: Rules) -> str:
    changed = differences(rules, PRESETS[rules.preset])
    if not changed:
        return preset_summary(rules.preset)
    return translate("HouseRules", "{preset}, with these changed: {options}").format(
        preset=preset_name(rules.preset), options=listed(map(option_title, changed))
    )
