"""The list of lessons, with a tick on each that has been finished."""

from __future__ import annotations

from collections.abc import Collection

from PySide6.QtWidgets import QListWidget, QWidget

from tractor_desktop.engine.rules import Rules
from tractor_desktop.ui.dialogs.forms import Dialog, note
from tractor_desktop.ui.lessons.course import COURSE, Subject, first_unfinished, title_of
from tractor_desktop.ui.words.game import rules_name
from tractor_desktop.ui.words.translate import translate


class LessonChooser(Dialog):
    def __init__(self, done: Collection[str], rules: Rules, parent: QWidget) -> None:
        super().__init__(translate("Lessons", "Lessons"), parent)
        self.list = QListWidget()
        self.list.setAccessibleName(self.windowTitle())
        for number, topic in enumerate(COURSE, start=1):
            if topic in done:
                row = translate("Lessons", "{number}. {title}  ✓ done")
            else:
                row = translate("Lessons", "{number}. {title}")
            self.list.addItem(row.format(number=number, title=title_of(topic)))
        self.list.setCurrentRow(COURSE.index(first_unfinished(done)))
        self.list.itemDoubleClicked.connect(self.accept)
        self.list.ensurePolished()
        self.list.setMinimumSize(380, len(COURSE) * self.list.sizeHintForRow(0) + 12)
        about = translate(
            "Lessons",
            "Seven lessons on the rules and then seven on strategy, a minute or two each."
            " Rules: {rules}.",
        )
        self.column.addWidget(note(about.format(rules=rules_name(rules))))
        self.column.addWidget(self.list)
        self.add_buttons(translate("Lessons", "Start the lesson"))

    def subject(self) -> Subject:
        return COURSE[self.list.currentRow()]
