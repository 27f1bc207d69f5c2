"""The house-rules editor: the rule sets first, then every option in plain words."""

from __future__ import annotations

from dataclasses import replace
from typing import Any

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtWidgets import (
    QDialogButtonBox,
    QHBoxLayout,
    QLineEdit,
    QScrollArea,
    QSizePolicy,
    QTabWidget,
    QVBoxLayout,
    QWidget,
)

from tractor_desktop.engine.rules import PRESETS, Rules, differences
from tractor_desktop.store.settings import MAX_NAME_LENGTH, SavedRules
from tractor_desktop.ui.dialogs.forms import Dialog, heading
from tractor_desktop.ui.dialogs.option_box import OptionBox
from tractor_desktop.ui.dialogs.rule_sets import RuleSets
from tractor_desktop.ui.look.theme import current_theme
from tractor_desktop.ui.rulebook.options import conflict_text
from tractor_desktop.ui.widgets import button, label
from tractor_desktop.ui.words.game import rules_name
from tractor_desktop.ui.words.translate import translate


def _groups() -> dict[str, tuple[str, ...]]:
    return {
        translate("HouseRules", "Trumps"): (
            "permanent_twos",
            "no_trump_level_cards",
        ),
        translate("HouseRules", "Declaring"): (
            "pair_suit_order",
            "joker_declarations",
            "red_jokers_overcall",
            "self_overcall",
            "late_reinforce",
            "no_declaration",
        ),
        translate("HouseRules", "Talon"): ("talon_overcall", "talon_multiplier"),
        translate("HouseRules", "Tricks"): ("follow_tractor", "ruff_compare"),
        translate("HouseRules", "Throws"): (
            "throws",
            "failed_throw_penalty",
            "failed_throw_must_beat",
        ),
        translate("HouseRules", "Levels"): (
            "level_step",
            "takeover_levels",
            "must_defend",
            "jack_drop",
            "start_level",
        ),
    }


class HouseRulesDialog(Dialog):
    saved_changed = Signal(object)

    def __init__(self, rules: Rules, saved: tuple[SavedRules, ...], parent: QWidget | None) -> None:
        super().__init__(translate("HouseRules", "House rules"), parent)
        self._rules, self._saved = rules, saved
        self._boxes: list[OptionBox] = []
        self._title = heading("")
        self._conflict = label(colour=current_theme().danger)
        self._conflict.setWordWrap(True)
        self.name = QLineEdit(maxLength=MAX_NAME_LENGTH)
        self.save = button(translate("HouseRules", "&Save"), self._save)
        self.tabs = QTabWidget()
        # Otherwise a click on a tab puts the focus ring round its first choice, chosen or not.
        self.tabs.tabBar().setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        # Each tab scrolls by itself, so the dialog round them need not.
        self.tabs.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Ignored)
        self.column.setSpacing(2)
        self.column.addLayout(self._header())
        self.column.addWidget(self._conflict)
        self.column.addWidget(self.tabs, 1)
        self._first_tab = self._add_tab(translate("HouseRules", "Rule sets"))
        for title, options in _groups().items():
            self._add_tab(title).setWidget(self._page(options))
        self.add_buttons(translate("HouseRules", "Use these rules"))
        self.wanted = QSize(860, 600)
        self._list_sets()

    def rules(self) -> Rules:
        return self._rules

    def _header(self) -> QHBoxLayout:
        purpose = translate("HouseRules", "A name for these rules")
        self.name.setPlaceholderText(purpose)
        self.name.setAccessibleName(purpose)
        self.name.textChanged.connect(lambda: self._show(self._rules))
        self.name.returnPressed.connect(self.save.click)
        self.save.setAutoDefault(False)
        row = QHBoxLayout()
        row.setSpacing(8)
        row.addWidget(self._title, 3)
        row.addWidget(self.name, 2)
        row.addWidget(self.save)
        return row

    def _add_tab(self, title: str) -> QScrollArea:
        scroller = QScrollArea(widgetResizable=True)
        scroller.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.tabs.addTab(scroller, title)
        return scroller

    def _page(self, options: tuple[str, ...]) -> QWidget:
        page = QWidget()
        column = QVBoxLayout(page)
        column.setContentsMargins(0, 4, 4, 0)
        column.setSpacing(2)
        for box in map(OptionBox, options):
            box.chosen.connect(self._change)
            column.addWidget(box)
            self._boxes.append(box)
        column.addStretch()
        return page

    def _list_sets(self) -> None:
        # The list that is replaced may be in the middle of reporting a click.
        if old := self._first_tab.takeWidget():
            old.deleteLater()
        self._sets = RuleSets(self._saved)
        self._sets.chosen.connect(self._show)
        self._sets.removed.connect(self._remove)
        self._first_tab.setWidget(self._sets)
        self._show(self._rules)
        self.tabs.setFocus()

    def _change(self, option: str, value: Any) -> None:
        self._show(replace(self._rules, **{option: value}))

    def _typed_name(self) -> str:
        return " ".join(self.name.text().split())

    def _save(self) -> None:
        name = self._typed_name()
        self._keep((*self._saved_except(name), SavedRules(name, self._rules)))
        self.name.clear()
        self.tabs.setCurrentIndex(0)

    def _remove(self, name: str) -> None:
        self._keep(self._saved_except(name))

    def _saved_except(self, name: str) -> tuple[SavedRules, ...]:
        return tuple(each for each in self._saved if each.name != name)

    def _keep(self, saved: tuple[SavedRules, ...]) -> None:
        self._saved = saved
        self._list_sets()
        self.saved_changed.emit(saved)

    def _show(self, rules: Rules) -> None:
        self._rules, name = rules, self._typed_name()
        names = (each.name for each in self._saved if each.rules == rules)
        self._title.setText(next(names, rules_name(rules)))
        self._sets.show_rules(rules)
        for box in self._boxes:
            box.show_rules(rules)
        changed = set(differences(rules.at_full_length, PRESETS[rules.preset]))
        for place, (title, options) in enumerate(_groups().items(), start=1):
            self.tabs.setTabText(place, f"{title} •" if changed & set(options) else title)
        self._conflict.setText(conflict_text(rules.conflict) if rules.conflict else "")
        self._conflict.setVisible(rules.conflict is not None)
        self.buttons.button(QDialogButtonBox.StandardButton.Ok).setEnabled(not rules.conflict)
        self.save.setEnabled(bool(name) and not rules.conflict)
        replaces = len(self._saved_except(name)) < len(self._saved)
        self.save.setText(
            translate("HouseRules", "&Replace") if replaces else translate("HouseRules", "&Save")
        )
