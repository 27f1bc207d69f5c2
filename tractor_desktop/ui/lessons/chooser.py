"""The list of lessons, with a tick on each that has been finished."""

from __future__ import annotations

from collections.abc import Collection

from PySide6.QtWidgets import QListWidget, QWidget

from tractor_desktop.engine.rules import Rules
from tractor_desktop.ui.dialogs.forms import Dialog, note
from tractor_desktop.ui.lessons.course import Topic, first_unfinished, title_of
from tractor_desktop.ui.words.game import rules_name
from tractor_desktop.ui.words.translate import translate


class LessonChooser(Dialog):
    def __init__(self, done: Collection[str], rules: Rules, parent: QWidget) -> None:
        super().__init__(translate("Lessons", "Lessons"), parent)
        self.list = QListWidget()
        self.list.setAccessibleName(self.windowTitle())
        for number, topic in enumerate(Topic, start=1):
            if topic in done:
                row = translate("Lessons", "{number}. {title}  ✓ done")
            else:
                row = translate("Lessons", "{number}. {title}")
            self.list.addItem(row.format(number=number, title=title_of(topic)))
        self.list.setCurrentRow(list(Topic).index(first_unfinished(done)))
        self.list.itemDoubleClicked.connect(self.accept)
        self.list.ensurePolished()
        self.list.setMinimumSize(380, len(Topic) * self.list.sizeHintForRow(0) + 12)
        about = translate(
            "Lessons", "Short hands on the real table, a minute or two each. Rules: {rules}."
        )
        self.column.addWidget(note(about.format(rules=rules_name(rules))))
        self.column.addWidget(self.list)
        self.add_buttons(translate("Lessons", "Start the lesson"))

    def topic(self) -> Topic:
        return list(Topic)[self.list.currentRow()]
