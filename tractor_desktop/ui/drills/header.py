"""Above a drill: which drills are being done, where this one is from, and how it is going."""

from __future__ import annotations

from PySide6.QtWidgets import QComboBox, QVBoxLayout, QWidget

from tractor_desktop.ai.coach.facts import Theme
from tractor_desktop.controller.drill_book import Drill, Recall
from tractor_desktop.controller.drill_model import DRILLS_A_LESSON, DrillModel, DrillRun
from tractor_desktop.ui.charts.parts import note, wrapping
from tractor_desktop.ui.drills.commentary import return_text
from tractor_desktop.ui.lessons.course import heading_of
from tractor_desktop.ui.lessons.strategy import advice_on
from tractor_desktop.ui.look.theme import TextSize, current_theme
from tractor_desktop.ui.widgets import label
from tractor_desktop.ui.words.coach import theme_name
from tractor_desktop.ui.words.joining import sentences
from tractor_desktop.ui.words.translate import translate


class DrillHeader(QWidget):
    def __init__(self, model: DrillModel) -> None:
        super().__init__()
        self._model = model
        self.themes = QComboBox()
        self.themes.setAccessibleName(translate("Drills", "Theme"))
        self.themes.addItem(translate("Drills", "All themes"), None)
        offered = model.book.themes()
        for theme in Theme:
            if theme in offered:
                self.themes.addItem(theme_name(theme), theme.value)
        self.themes.setCurrentIndex(max(0, self.themes.findData(model.run.theme)))
        self.themes.activated.connect(lambda: model.choose_theme(self.themes.currentData()))
        self.title = wrapping(label(bold=True, colour=current_theme().accent))
        self.advice, self.progress = wrapping(label()), wrapping(note(size=TextSize.SMALL))
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 4, 0, 0)
        for part in (self.themes, self.title, self.advice, self.progress):
            column.addWidget(part)
        self.themes.setVisible(not model.run.is_lesson)

    def refresh(self) -> None:
        run, title, advice = self._model.run, "", ""
        if run.is_lesson:
            theme = Theme(run.theme or "")
            title, advice = heading_of(theme), advice_on(theme) * run.shows_example
        progress = _lesson_progress(run) if run.is_lesson else _progress(run, self._model.due)
        for line, text in ((self.title, title), (self.advice, advice), (self.progress, progress)):
            line.setText(text)
            line.setVisible(bool(text))


def _lesson_progress(run: DrillRun) -> str:
    if run.shows_example:
        return translate("Drills", "On the table is an example from real play.")
    if run.ends_lesson:
        return sentences(
            _solved(run), translate("Drills", "They will come back among your drills.")
        )
    number = len(run.recalls) + (run.comes_back is None)
    return translate("Drills", "Drill {number} of {count}").format(
        number=number, count=DRILLS_A_LESSON
    )


def _progress(run: DrillRun, due: int) -> str:
    return sentences(
        return_text(run.comes_back) if run.comes_back else _origin(run.drill),
        _solved(run) if run.recalls else "",
        translate("Drills", "%n drill(s) still due today.", "", due) if due else "",
    )


def _solved(run: DrillRun) -> str:
    count = len(run.recalls)
    solved = translate("Drills", "Right at the first try: {solved} of %n drill(s).", "", count)
    return solved.format(solved=sum(recall is not Recall.MISSED for recall in run.recalls))


def _origin(drill: Drill | None) -> str:
    if drill is None:
        return ""
    if drill.difficulty is None:
        return translate("Drills", "This is a mistake of your own, with the suits changed round.")
    return (
        translate("Drills", "This drill is easy."),
        translate("Drills", "This drill is of medium difficulty."),
        translate("Drills", "This drill is hard."),
    )[drill.difficulty - 1]
