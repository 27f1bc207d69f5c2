"""Offers to analyse the rounds that have no review by today's judge, and shows how it goes."""

from __future__ import annotations

from collections.abc import Sequence

from PySide6.QtWidgets import QFrame, QHBoxLayout

from tractor_desktop.controller.analyst import Analyst, RoundId
from tractor_desktop.store.faults import StoreError
from tractor_desktop.ui.charts.parts import GAP, ThinProgress
from tractor_desktop.ui.review.words import review_off_text
from tractor_desktop.ui.widgets import button, label
from tractor_desktop.ui.words import numbers
from tractor_desktop.ui.words.storage import trouble_text
from tractor_desktop.ui.words.translate import translate


class BacklogBar(QFrame):
    def __init__(self, analyst: Analyst) -> None:
        super().__init__()
        self.setProperty("panel", True)
        self._analyst = analyst
        self._missing: Sequence[RoundId] = ()
        self._outdated: Sequence[RoundId] = ()
        self._trouble = ""
        self.text = label()
        self.text.setWordWrap(True)
        self.progress = ThinProgress()
        self.action = button("", self._act)
        row = QHBoxLayout(self)
        row.setContentsMargins(14, 6, 8, 6)
        row.setSpacing(GAP)
        row.addWidget(self.text, 1)
        row.addWidget(self.progress, 1)
        row.addWidget(self.action)
        analyst.changed.connect(self._show_state)
        analyst.backlog_stopped.connect(self._note_trouble)

    def offer(self, missing: Sequence[RoundId], outdated: Sequence[RoundId] = ()) -> None:
        """Each list is oldest first."""
        self._missing, self._outdated = missing, outdated
        self._show_state()

    def _act(self) -> None:
        self._trouble = ""
        order = [*reversed(self._missing), *reversed(self._outdated)]
        self._analyst.work_through([] if self._analyst.backlog else order)

    def _note_trouble(self, error: StoreError) -> None:
        self._trouble = trouble_text(error.trouble)

    def _show_state(self) -> None:
        backlog = self._analyst.backlog
        self.setVisible(bool(backlog or self._missing or self._outdated))
        self.progress.show_share(backlog and backlog[0] / backlog[1])
        self.action.setVisible(self._analyst.judge is not None)
        if backlog:
            done, total = map(numbers.number, backlog)
            form = translate("Statistics", "Rounds analysed: {done} of {total}. You can play on.")
            self.text.setText(form.format(done=done, total=total))
            self.action.setText(translate("Review", "Cancel"))
        else:
            self.text.setText(self._trouble or self._offer_text())
            self.action.setText(translate("Review", "Analyse"))

    def _offer_text(self) -> str:
        if self._analyst.judge is None:
            return review_off_text()
        missing, outdated = len(self._missing), len(self._outdated)
        sentences = {
            translate("Statistics", "%n round(s) not analysed yet.", "", missing): missing,
            translate(
                "Statistics", "%n round(s) analysed by another version of the coach.", "", outdated
            ): outdated,
        }
        return " ".join(sentence for sentence, count in sentences.items() if count)
