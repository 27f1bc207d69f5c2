"""The row of controls that chooses which rounds count."""

from __future__ import annotations

import time
from collections.abc import Mapping, Sequence
from typing import Generic, NamedTuple, TypeVar

from PySide6.QtCore import QSignalBlocker, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QBoxLayout, QCheckBox, QComboBox, QHBoxLayout, QSizePolicy, QWidget

from tractor_desktop.controller.progress import DAY
from tractor_desktop.store.statistics import Filter, RuleSet
from tractor_desktop.store.summaries import MatchSummary
from tractor_desktop.ui.charts.parts import note
from tractor_desktop.ui.statistics.words import difficulty_order, difficulty_text
from tractor_desktop.ui.words.game import rules_name
from tractor_desktop.ui.words.translate import translate

_T = TypeVar("_T")
_WIDEST_CHOICE = 220


class FilterState(NamedTuple):
    chosen: tuple[int, ...]
    offered: tuple[int, ...]
    """How many entries each list had: a place in it means nothing once that has changed."""
    ticked: tuple[bool, ...]


class FilterBar(QWidget):
    changed = Signal()

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.period = _Choice[int](
            translate("Statistics", "Period"), translate("Statistics", "All time")
        )
        self.period.offer(
            {
                1: translate("Statistics", "Last 24 hours"),
                7: translate("Statistics", "Last 7 days"),
                30: translate("Statistics", "Last 30 days"),
                365: translate("Statistics", "Last 12 months"),
            }
        )
        self.difficulty = _Choice[str](
            translate("Statistics", "Difficulty"), translate("Statistics", "Any difficulty")
        )
        self.rule_set = _Choice[RuleSet](
            translate("Statistics", "Rules"), translate("Statistics", "Any rules")
        )
        self.assisted = _check(
            translate("Statistics", "Assisted"),
            translate("Statistics", "Include rounds played with an undo or a hint"),
        )
        self.autoplayed = _check(
            translate("Statistics", "Autoplayed"),
            translate("Statistics", "Include rounds in which the computer took every seat"),
        )
        self.someone_elses = _check(
            translate("Statistics", "Someone else's"),
            translate("Statistics", "Include imported rounds that you did not play"),
        )
        self.assisted.setChecked(True)
        self._choices = (self.period.box, self.difficulty.box, self.rule_set.box)
        self._checks = (self.assisted, self.autoplayed, self.someone_elses)
        choices, checks = QHBoxLayout(), QHBoxLayout()
        for choice in self._choices:
            choice.currentIndexChanged.connect(self.changed)
            choices.addWidget(choice)
        checks.addWidget(note(translate("Statistics", "Include:")))
        for check in self._checks:
            check.toggled.connect(self.changed)
            checks.addWidget(check)
        self._groups = choices, checks
        self._layout = QBoxLayout(QBoxLayout.Direction.LeftToRight, self)
        self._layout.setContentsMargins(0, 0, 0, 0)
        for group, stretch in zip(self._groups, (1, 0), strict=True):
            group.addStretch()
            self._layout.addLayout(group, stretch)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._wrap()

    def offer(self, history: Sequence[MatchSummary]) -> None:
        """List the difficulties and rule sets that these matches were played with."""
        bots = {match.difficulty for match in history if match.difficulty is not None}
        order = sorted(bots, key=difficulty_order)
        self.difficulty.offer({bot: difficulty_text(bot) for bot in order})
        sets = {RuleSet.of(rules): rules for rules in {match.rules for match in history}}
        self.rule_set.offer({each: rules_name(sets[each]) for each in sorted(sets)})
        self._wrap()

    def chosen(self) -> Filter:
        days = self.period.value
        return Filter(
            since=None if days is None else time.time() - days * DAY,
            difficulty=self.difficulty.value,
            rule_set=self.rule_set.value,
            assisted=self.assisted.isChecked(),
            autoplayed=self.autoplayed.isChecked(),
            someone_elses=self.someone_elses.isChecked(),
        )

    def admit_everything(self) -> None:
        with QSignalBlocker(self):
            for choice in self._choices:
                choice.setCurrentIndex(0)
            for check in self._checks:
                check.setChecked(True)
        self.changed.emit()

    @property
    def state(self) -> FilterState:
        return FilterState(
            tuple(choice.currentIndex() for choice in self._choices),
            tuple(choice.count() for choice in self._choices),
            tuple(check.isChecked() for check in self._checks),
        )

    def restore(self, state: FilterState) -> None:
        """Choose as the state says, once the history has been offered."""
        with QSignalBlocker(self):
            for choice, place, count in zip(
                self._choices, state.chosen, state.offered, strict=True
            ):
                choice.setCurrentIndex(place if count == choice.count() else 0)
            for check, ticked in zip(self._checks, state.ticked, strict=True):
                check.setChecked(ticked)

    def _wrap(self) -> None:
        needed = sum(group.sizeHint().width() + self._layout.spacing() for group in self._groups)
        direction = QBoxLayout.Direction
        fits = needed <= self.width()
        self._layout.setDirection(direction.LeftToRight if fits else direction.TopToBottom)


class _Choice(Generic[_T]):
    """A drop-down whose first entry, None, leaves everything in."""

    def __init__(self, name: str, everything: str) -> None:
        self.box = QComboBox()
        self.box.setAccessibleName(name)
        self.box.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToContents)
        self.box.setMaximumWidth(_WIDEST_CHOICE)
        self.box.addItem(everything)
        self._values: list[_T | None] = [None]

    @property
    def value(self) -> _T | None:
        return self._values[self.box.currentIndex()]

    def offer(self, names: Mapping[_T, str]) -> None:
        chosen, values = self.value, [None, *names]
        if values != self._values:
            with QSignalBlocker(self.box):
                everything = self.box.itemText(0)
                self.box.clear()
                self.box.addItems([everything, *names.values()])
                self.box.setCurrentIndex(values.index(chosen) if chosen in values else 0)
            self._values = values


def _check(text: str, meaning: str) -> QCheckBox:
    check = QCheckBox(text)
    check.setToolTip(meaning)
    check.setAccessibleName(meaning)
    return check
