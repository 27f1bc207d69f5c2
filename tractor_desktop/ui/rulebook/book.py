"""The rule book's window, which can stay open beside the table."""

from __future__ import annotations

from PySide6.QtCore import QSize
from PySide6.QtWidgets import (
    QDialog,
    QDialogButtonBox,
    QGridLayout,
    QLabel,
    QListWidget,
    QWidget,
)

from tractor_desktop.engine.rules import Rules
from tractor_desktop.ui.look.deck import Deck
from tractor_desktop.ui.look.theme import text_scale
from tractor_desktop.ui.rulebook.contents import page_of, section_title
from tractor_desktop.ui.rulebook.page_view import PageView
from tractor_desktop.ui.rulebook.sections import Section
from tractor_desktop.ui.words.game import rules_name
from tractor_desktop.ui.words.translate import translate

_SECTIONS = tuple(Section)
_CONTENTS_SLACK = 24
_LEAST, _WANTED = QSize(880, 380), QSize(980, 590)


class RuleBook(QDialog):
    def __init__(self, rules: Rules, deck: Deck, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.setWindowTitle(translate("RuleBook", "Rule book"))
        self._rules = rules
        self.page = PageView(rules, deck)
        self.contents = QListWidget(self)
        self.contents.setAccessibleName(translate("RuleBook", "Contents"))
        self.contents.ensurePolished()
        self.contents.addItems([section_title(section) for section in _SECTIONS])
        self.contents.setFixedWidth(self.contents.sizeHintForColumn(0) + _CONTENTS_SLACK)
        self.contents.currentRowChanged.connect(self._turn_to)
        in_force = QLabel(
            translate("RuleBook", "Rules in force: {rules}").format(rules=rules_name(rules))
        )
        in_force.setProperty("muted", True)
        buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Close)
        buttons.rejected.connect(self.reject)

        layout = QGridLayout(self)
        layout.setSpacing(10)
        layout.addWidget(self.contents, 0, 0)
        layout.addWidget(self.page, 0, 1, 1, 2)
        layout.addWidget(in_force, 1, 0, 1, 2)
        layout.addWidget(buttons, 1, 2)
        layout.setColumnStretch(1, 1)
        self.setMinimumSize(_LEAST * text_scale())
        wanted = _WANTED * text_scale()
        self.resize(wanted.boundedTo(parent.size()) if parent else wanted)
        self.show_section(Section.OVERVIEW)

    @property
    def section(self) -> Section:
        return _SECTIONS[self.contents.currentRow()]

    def show_section(self, section: Section) -> None:
        """Turn to a section. The caller shows the window."""
        self.contents.setCurrentRow(_SECTIONS.index(section))

    def _turn_to(self) -> None:
        self.page.show_page(section_title(self.section), page_of(self.section, self._rules))
