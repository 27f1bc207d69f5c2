"""Chooses a set by its day and rules, or by a friend's code."""

from __future__ import annotations

from datetime import date

from PySide6.QtCore import QDate, QSignalBlocker, Signal
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QDateEdit, QHBoxLayout, QLineEdit, QWidget

from tractor_desktop.controller.sets.daily_set import (
    CODE_LENGTH,
    FIRST_DAY,
    LONGEST_TYPED,
    CodeFault,
    DailySet,
    SetCodeError,
    read_code,
)
from tractor_desktop.engine.rules import Preset
from tractor_desktop.ui.charts.parts import note
from tractor_desktop.ui.dialogs.forms import chooser
from tractor_desktop.ui.sets.words import code_fault_text
from tractor_desktop.ui.widgets import button
from tractor_desktop.ui.words import numbers
from tractor_desktop.ui.words.game import preset_name
from tractor_desktop.ui.words.translate import translate


class SetChooser(QWidget):
    chosen = Signal(DailySet)
    remarked = Signal(str)
    """Carries a word on the code: why it was refused, or that it was copied."""

    def __init__(self) -> None:
        super().__init__()
        self.day = QDateEdit()
        self.day.setCalendarPopup(True)
        self.day.setKeyboardTracking(False)
        self.day.setDisplayFormat(numbers.date_format())
        self.day.setAccessibleName(translate("Sets", "Day"))
        self.preset = chooser({preset: preset_name(preset) for preset in Preset}, Preset.CLASSIC)
        self.preset.setAccessibleName(translate("Sets", "Rules"))
        self.code = QLineEdit()
        self.code.setMaxLength(LONGEST_TYPED)
        self.code.setFixedWidth(self.code.fontMetrics().horizontalAdvance("W" * (CODE_LENGTH + 2)))
        self.code.setToolTip(translate("Sets", "Type a friend's code here to play the same set."))
        name = note(translate("Sets", "Code"))
        name.setBuddy(self.code)
        self.copy = button(translate("Sets", "Copy"), self._copy)
        row = QHBoxLayout(self)
        row.setContentsMargins(0, 0, 0, 0)
        row.setSpacing(8)
        for part in (self.day, self.preset, name, self.code, self.copy):
            row.addWidget(part)
        row.insertSpacing(2, 10)
        self.day.dateChanged.connect(self._choose)
        self.preset.activated.connect(self._choose)
        self.code.textEdited.connect(self._try_code)
        self.code.returnPressed.connect(lambda: self._try_code(is_complete=True))

    def show_set(self, daily: DailySet) -> None:
        self._shown = daily
        with QSignalBlocker(self.day):
            self.day.setDateRange(_qdate(FIRST_DAY), _qdate(max(daily.day, date.today())))
            self.day.setDate(_qdate(daily.day))
        self.preset.setCurrentIndex(self.preset.findData(daily.preset.value))
        self.code.setText(daily.code)

    def _choose(self) -> None:
        day = self.day.date()
        preset = Preset(self.preset.currentData())
        self.chosen.emit(DailySet(date(day.year(), day.month(), day.day()), preset))

    def _try_code(self, _text: str = "", *, is_complete: bool = False) -> None:
        try:
            self.chosen.emit(read_code(self.code.text(), date.today()))
        except SetCodeError as error:
            is_due = is_complete or error.fault is not CodeFault.LENGTH
            self.remarked.emit(code_fault_text(error.fault) if is_due else "")

    def _copy(self) -> None:
        QGuiApplication.clipboard().setText(self._shown.code)
        self.remarked.emit(
            translate("Sets", "The code is copied. A friend who types it here gets the same deals.")
        )


def _qdate(day: date) -> QDate:
    return QDate(day.year, day.month, day.day)
