"""A review's decisions, each with its grade."""

from __future__ import annotations

from PySide6.QtCore import QSignalBlocker, QSize, Qt, Signal
from PySide6.QtWidgets import QHeaderView, QTreeWidget, QTreeWidgetItem

from tractor_desktop.ai.coach.grades import Grade, Review
from tractor_desktop.ui.review import words
from tractor_desktop.ui.review.badges import BADGE_SIZE, badge
from tractor_desktop.ui.words.translate import translate

_MOMENT, _GRADE, _LOSS = _COLUMNS = range(3)


class DecisionList(QTreeWidget):
    chosen = Signal(int)
    """Carries a place in the review's judgements."""

    def __init__(self) -> None:
        super().__init__()
        self._spots: list[int] = []
        self.setAccessibleName(translate("Review", "Your decisions"))
        self.setColumnCount(len(_COLUMNS))
        self.setHeaderHidden(True)
        self.setRootIsDecorated(False)
        self.setAllColumnsShowFocus(True)
        self.setIconSize(QSize(BADGE_SIZE, BADGE_SIZE))
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.header().setStretchLastSection(False)
        self.header().setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
        self.header().setSectionResizeMode(_GRADE, QHeaderView.ResizeMode.Stretch)
        self.itemSelectionChanged.connect(self._choose)
        self.itemClicked.connect(self._choose)
        self.itemActivated.connect(self._choose)

    def show_review(self, review: Review | None) -> None:
        judgements = review.judgements if review else ()
        self._spots = [spot for spot, each in enumerate(judgements) if not each.forced]
        badges = {grade: badge(grade) for grade in Grade}
        with QSignalBlocker(self):
            self.clear()
        for each in review.decisions if review else ():
            texts = words.moment_name(each), words.grade_name(each.grade)
            item = QTreeWidgetItem(self, [*texts, words.loss_figure(each.loss)])
            item.setIcon(_GRADE, badges[each.grade])
            item.setTextAlignment(
                _LOSS, Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
            )

    def mark(self, spot: int | None) -> None:
        item = self.topLevelItem(self._spots.index(spot)) if spot in self._spots else None
        with QSignalBlocker(self):
            if item is None:
                self.clearSelection()
            else:
                self.setCurrentItem(item)

    def _choose(self) -> None:
        for item in self.selectedItems():
            self.chosen.emit(self._spots[self.indexOfTopLevelItem(item)])
