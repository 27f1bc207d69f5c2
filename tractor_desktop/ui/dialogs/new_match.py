"""Sets up a match: the player's name, the computer players' strength, the length and the rules."""

from __future__ import annotations

from dataclasses import replace

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QCheckBox, QComboBox, QHBoxLayout, QLabel, QLineEdit, QWidget

from tractor_desktop.controller.match_setup import MEDIUM, SHORT, minutes_from
from tractor_desktop.controller.seating import absences, available_strengths, strongest
from tractor_desktop.engine.cards import Rank
from tractor_desktop.engine.rules import PRESETS, Rules
from tractor_desktop.store.settings import MAX_NAME_LENGTH, SavedRules, Settings
from tractor_desktop.ui.dialogs.forms import Dialog, chooser, form, note
from tractor_desktop.ui.dialogs.house_rules import HouseRulesDialog
from tractor_desktop.ui.look.theme import text_scale
from tractor_desktop.ui.widgets import button
from tractor_desktop.ui.words.game import absences_text, preset_summary, rules_name, strength_name
from tractor_desktop.ui.words.translate import translate

_NOTE_WIDTH = 440


class NewMatchDialog(Dialog):
    rules_saved = Signal(object)
    """The player's named rules have changed, whether or not a match is started."""

    def __init__(self, settings: Settings, parent: QWidget, *, interrupts: bool) -> None:
        super().__init__(translate("NewMatch", "New match"), parent)
        self._settings = settings
        self._rule_sets: list[Rules] = []
        self.name = QLineEdit(settings.name, maxLength=MAX_NAME_LENGTH)
        self.name.setPlaceholderText(translate("Game", "You"))
        strengths = {name: strength_name(name) for name in available_strengths()}
        self.partner = chooser(strengths, settings.partner or strongest())
        self.opponents = chooser(strengths, settings.opponents)
        self.length, self.rules = QComboBox(), QComboBox()
        self.house_rules = button(translate("NewMatch", "&House rules…"), self._edit_rules)
        self.house_rules.setAutoDefault(False)
        self.tutor = QCheckBox(
            translate("Settings", "Tutor: let the coach &warn me of mistakes (unrated)")
        )
        self.tutor.setChecked(settings.tutor)
        self._opponents_note, self._length_note, self._rules_note = note(), note(), note()
        self._lay_out(interrupts=interrupts)
        self._choose_rules(settings.rules)
        self.rules.activated.connect(self._switch_rules)
        for box in (self.opponents, self.length):
            box.activated.connect(self._describe)

    def settings(self) -> Settings:
        partner, rules = self.partner.currentData(), self._rule_sets[self.rules.currentIndex()]
        return self._settings.changed(
            name=" ".join(self.name.text().split()),
            partner=None if partner == strongest() else partner,
            opponents=self.opponents.currentData(),
            rules=replace(rules, start_level=Rank(self.length.currentData())),
            tutor=self.tutor.isChecked(),
        )

    def _lay_out(self, *, interrupts: bool) -> None:
        rows, rules = form(), QHBoxLayout()
        rules.setSpacing(8)
        rules.addWidget(self.rules, 1)
        rules.addWidget(self.house_rules)
        rows.setVerticalSpacing(5)
        rows.addRow(translate("NewMatch", "Your &name"), self.name)
        rows.addRow(translate("NewMatch", "Your &partner"), self.partner)
        rows.addRow(translate("NewMatch", "The &other team"), self.opponents)
        rows.addRow("", self._opponents_note)
        rows.addRow(translate("NewMatch", "&Length"), self.length)
        rows.addRow("", self._length_note)
        rules_label = QLabel(translate("NewMatch", "&Rules"))
        rules_label.setBuddy(self.rules)
        rows.addRow(rules_label, rules)
        rows.addRow("", self._rules_note)
        for text, lines in (
            (self._opponents_note, 1),
            (self._length_note, 1),
            (self._rules_note, 2),
        ):
            text.setAlignment(Qt.AlignmentFlag.AlignTop)
            height = lines * text.fontMetrics().lineSpacing() + 5
            text.setMinimumSize(round(_NOTE_WIDTH * text_scale()), height)
        absent = absences()
        if not any(absence.lacks_kernel for absence in absent):
            rows.addRow("", self.tutor)
        self.column.addLayout(rows)
        if absent:
            self.column.addWidget(note(absences_text(absent)))
        if interrupts:
            kept = translate(
                "NewMatch", "The unfinished match stays in your history, ready to resume."
            )
            self.column.addWidget(note(kept))
        self.add_buttons(translate("NewMatch", "Start the match"))

    def _edit_rules(self) -> None:
        editor = HouseRulesDialog(self.settings().rules, self._settings.saved_rules, self)
        editor.saved_changed.connect(self._keep_saved)
        editor.accepted.connect(lambda: self._choose_rules(editor.rules()))
        editor.open()

    def _keep_saved(self, saved: tuple[SavedRules, ...]) -> None:
        self._settings = self.settings().changed(saved_rules=saved)
        self._choose_rules(self._settings.rules)
        self.rules_saved.emit(saved)

    def _choose_rules(self, chosen: Rules) -> None:
        offered = [SavedRules(rules_name(rules), rules) for rules in PRESETS.values()]
        offered += self._settings.saved_rules
        if all(each.rules.at_full_length != chosen.at_full_length for each in offered):
            offered.append(SavedRules(rules_name(chosen), chosen.at_full_length))
        self._rule_sets = [each.rules for each in offered]
        self.rules.clear()
        self.rules.addItems([each.name for each in offered])
        # The same rules at another length will do, if none start at this level.
        alike = [rules.at_full_length for rules in self._rule_sets]
        exact = [row for row, rules in enumerate(self._rule_sets) if rules == chosen]
        self.rules.setCurrentIndex(exact[-1] if exact else alike.index(chosen.at_full_length))
        self._offer_lengths(chosen, chosen.start_level)

    def _switch_rules(self, row: int) -> None:
        """Saved rules bring their own length. Otherwise a shortened match stays shortened."""
        rules, level = self._rule_sets[row], Rank(self.length.currentData())
        keeps_length = row < len(PRESETS) and level in (SHORT, MEDIUM)
        self._offer_lengths(rules, level if keeps_length else rules.start_level)

    def _offer_lengths(self, rules: Rules, wanted: Rank) -> None:
        full = rules.at_full_length.start_level
        levels = sorted({SHORT, MEDIUM, full, wanted}, reverse=True)
        self.length.clear()
        for level in levels:
            if not replace(rules, start_level=level).conflict:
                self.length.addItem(_length_name(level, full), int(level))
        self.length.setCurrentIndex(max(0, self.length.findData(int(wanted))))
        self._describe()

    def _describe(self) -> None:
        chosen = self.settings()
        climb = translate("NewMatch", "Both teams start at level {level}. The first past Ace wins.")
        self._length_note.setText(climb.format(level=chosen.rules.start_level.text))
        self._rules_note.setText(_rules_text(self._rule_sets[self.rules.currentIndex()]))
        self._opponents_note.setText(_strength_text(chosen.opponents))


def _length_name(level: Rank, full: Rank) -> str:
    minutes = minutes_from(level)
    return {
        SHORT: translate("NewMatch", "Short: about %n minute(s)", "", minutes),
        MEDIUM: translate("NewMatch", "Medium: about %n minute(s)", "", minutes),
        full: translate("NewMatch", "Full: about %n minute(s)", "", minutes),
    }.get(level, translate("NewMatch", "Your own: about %n minute(s)", "", minutes))


def _rules_text(rules: Rules) -> str:
    if rules.at_full_length.has_house_rules:
        return translate("NewMatch", "Your own choice of options, fixed for the whole match.")
    return preset_summary(rules.preset)


def _strength_text(strength: str) -> str:
    return {
        "beginner": translate("NewMatch", "They have sound habits, but do not remember the cards."),
        "club": translate("NewMatch", "They count cards, and notice who is out of a suit."),
        "expert": translate(
            "NewMatch", "They try each play against many guesses at the hidden cards."
        ),
        "master": translate("NewMatch", "The strongest: they learned by playing themselves."),
    }.get(strength, "")
