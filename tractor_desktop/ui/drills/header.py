"""Above a drill: which drills are being done, where this one is from, and how it is going."""

from __future__ import annotations

from PySide6.QtWidgets import QComboBox, QVBoxLayout, QWidget

from tractor_desktop.ai.coach.facts import Theme
from tractor_desktop.controller.drill_book import Drill, Recall
from tractor_desktop.controller.drill_model import DrillModel
from tractor_desktop.ui.charts.parts import note
from tractor_desktop.ui.drills.commentary import return_text
from tractor_desktop.ui.look.theme import TextSize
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
        self.progress = note(size=TextSize.SMALL)
        self.progress.setWordWrap(True)
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 4, 0, 0)
        column.addWidget(self.themes)
        column.addWidget(self.progress)

    def refresh(self) -> None:
        run, due = self._model.run, self._model.due
        solved = translate(
            "Drills", "You have solved {solved} of %n drill(s).", "", len(run.recalls)
        )
        count = sum(recall is not Recall.MISSED for recall in run.recalls)
        self.progress.setText(
            sentences(
                return_text(run.comes_back) if run.comes_back else _origin(run.drill),
                solved.format(solved=count) if run.recalls else "",
                translate("Drills", "%n drill(s) still due today.", "", due) if due else "",
            )
        )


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
