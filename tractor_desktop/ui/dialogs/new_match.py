"""Sets up a match: the player's name, the computer players' strength and the rules."""

from __future__ import annotations

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QComboBox, QHBoxLayout, QLineEdit, QWidget

from tractor_desktop.controller.seating import absences, available_strengths, strongest
from tractor_desktop.engine.rules import PRESETS, Preset, Rules
from tractor_desktop.store.settings import MAX_NAME_LENGTH, Settings
from tractor_desktop.ui.dialogs.forms import Dialog, chooser, form, note
from tractor_desktop.ui.dialogs.house_rules import HouseRulesDialog
from tractor_desktop.ui.widgets import button
from tractor_desktop.ui.words.game import absences_text, rules_name, strength_name
from tractor_desktop.ui.words.translate import translate


class NewMatchDialog(Dialog):
    def __init__(self, settings: Settings, parent: QWidget, *, interrupts: bool) -> None:
        super().__init__(translate("NewMatch", "New match"), parent)
        self._settings = settings
        self._rule_sets = list(PRESETS.values())
        self.name = QLineEdit(settings.name, maxLength=MAX_NAME_LENGTH)
        self.name.setPlaceholderText(translate("Game", "You"))
        strengths = {name: strength_name(name) for name in available_strengths()}
        self.partner = chooser(strengths, settings.partner or strongest())
        self.opponents = chooser(strengths, settings.opponents)
        self.rules = QComboBox()
        self.rules.addItems([rules_name(rules) for rules in self._rule_sets])
        self.house_rules = button(translate("NewMatch", "&House rules…"), self._edit_rules)
        self.house_rules.setAutoDefault(False)
        self._opponents_note, self._rules_note = note(), note()
        self._lay_out(interrupts=interrupts)
        self.rules.currentIndexChanged.connect(self._describe)
        self.opponents.currentIndexChanged.connect(self._describe)
        self._choose_rules(settings.rules)

    def settings(self) -> Settings:
        partner = self.partner.currentData()
        return self._settings.changed(
            name=" ".join(self.name.text().split()),
            partner=None if partner == strongest() else partner,
            opponents=self.opponents.currentData(),
            rules=self._rule_sets[self.rules.currentIndex()],
        )

    def _lay_out(self, *, interrupts: bool) -> None:
        rows = form()
        rows.addRow(translate("NewMatch", "Your &name"), self.name)
        rows.addRow(translate("NewMatch", "Your &partner"), self.partner)
        rows.addRow(translate("NewMatch", "The &other team"), self.opponents)
        rows.addRow("", self._opponents_note)
        rows.addRow(translate("NewMatch", "&Rules"), self.rules)
        rows.addRow("", self._rules_note)
        beside = QHBoxLayout()
        beside.addWidget(self.house_rules)
        beside.addStretch()
        rows.addRow("", beside)
        for text in (self._opponents_note, self._rules_note):
            text.setAlignment(Qt.AlignmentFlag.AlignTop)
            text.setMinimumSize(360, 2 * text.fontMetrics().lineSpacing())
        self.column.addLayout(rows)
        if absent := absences():
            self.column.addWidget(note(absences_text(absent)))
        if interrupts:
            kept = translate(
                "NewMatch", "The unfinished match stays in your history, ready to resume."
            )
            self.column.addWidget(note(kept))
        self.add_buttons(translate("NewMatch", "Start the match"))

    def _edit_rules(self) -> None:
        editor = HouseRulesDialog(self.settings().rules, self)
        editor.accepted.connect(lambda: self._choose_rules(editor.rules()))
        editor.open()

    def _choose_rules(self, rules: Rules) -> None:
        if rules.has_house_rules:
            self.rules.removeItem(len(PRESETS))
            self._rule_sets = [*PRESETS.values(), rules]
            self.rules.addItem(rules_name(rules))
        self.rules.setCurrentIndex(self._rule_sets.index(rules))
        self._describe()

    def _describe(self) -> None:
        chosen = self.settings()
        self._rules_note.setText(_rules_text(chosen.rules))
        self._opponents_note.setText(_strength_text(chosen.opponents))


def _rules_text(rules: Rules) -> str:
    if rules.has_house_rules:
        return translate("NewMatch", "Your own choice of options, fixed for the whole match.")
    if rules.preset is Preset.CLASSIC:
        return translate(
            "NewMatch", "Any pairs may follow a tractor, and a failed throw costs points."
        )
    return translate(
        "NewMatch",
        "As most people play online: a tractor calls for a tractor, and Ace must be defended.",
    )


def _strength_text(strength: str) -> str:
    return {
        "beginner": translate("NewMatch", "They have sound habits, but do not remember the cards."),
        "club": translate("NewMatch", "They count cards, and notice who is out of a suit."),
        "expert": translate(
            "NewMatch", "They try each play against many guesses at the hidden cards."
        ),
        "master": translate("NewMatch", "The strongest: they learned by playing themselves."),
    }.get(strength, "")
