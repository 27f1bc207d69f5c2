"""The head of a review: what the round cost, or how far its analysis has got."""

from __future__ import annotations

from PySide6.QtWidgets import QVBoxLayout, QWidget

from tractor_desktop.ai.coach.grades import Review
from tractor_desktop.controller.analyst import Analyst, RoundId
from tractor_desktop.controller.decisions import PERSON
from tractor_desktop.engine.round import Round
from tractor_desktop.ui.charts.parts import ThinProgress, note
from tractor_desktop.ui.review import words
from tractor_desktop.ui.table.cast import Cast
from tractor_desktop.ui.widgets import button, label
from tractor_desktop.ui.words.joining import labelled
from tractor_desktop.ui.words.translate import translate


class ReviewStatus(QWidget):
    def __init__(self, analyst: Analyst) -> None:
        super().__init__()
        self._analyst = analyst
        self._subject = RoundId("", 0)
        self._played: Round | None = None
        self._review: Review | None = None
        self._cast = Cast()
        self._is_brief = False
        self.headline = label(bold=True)
        self.detail = note()
        self.progress = ThinProgress()
        self.action = button("", self._act)
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 4, 0, 4)
        column.setSpacing(2)
        column.addStretch()
        for line in (self.headline, self.detail):
            line.setWordWrap(True)
        for widget in (self.headline, self.detail, self.progress, self.action):
            column.addWidget(widget)
        column.addStretch()
        analyst.changed.connect(self._show_state)

    def show_round(
        self, subject: RoundId, played: Round | None, review: Review | None, cast: Cast
    ) -> None:
        self._subject, self._played, self._review, self._cast = subject, played, review, cast
        self._show_state()

    def set_brief(self, is_brief: bool) -> None:
        """Keep a review's headline, and leave the rest to the tooltip."""
        self._is_brief = is_brief
        self._show_state()

    def _act(self) -> None:
        if self._analyst.progress(self._subject) is not None:
            self._analyst.cancel(self._subject)
        elif self._played is not None:
            self._analyst.request(self._subject, self._played)

    def _show_state(self) -> None:
        share, review = self._analyst.progress(self._subject), self._review
        headline, detail, action = self._texts(running=share is not None)
        judged = translate("Review", "Judged by: {version}")
        notes = [words.deal_note(), judged.format(version=review.judge)] if review else []
        if review and detail and self._is_brief:
            notes, detail = [detail, *notes], ""
        self.setToolTip("\n".join(notes))
        for widget, text in (
            (self.headline, headline),
            (self.detail, detail),
            (self.action, action),
        ):
            widget.setText(text)
            widget.setVisible(bool(text))
        self.progress.show_share(share)

    def _texts(self, *, running: bool) -> tuple[str, str, str]:
        """Return the headline, the detail and what the button does."""
        review, judge = self._review, self._analyst.judge
        if running:
            return words.analysing_text(), "", translate("Review", "Cancel")
        if review is not None:
            outdated = judge not in (None, review.judge)
            again = translate("Review", "Analyse again with today's coach") if outdated else ""
            if not self._cast.is_you(PERSON):
                return labelled(self._cast.name(PERSON), words.errors_text(review)), "", again
            return words.errors_text(review), words.cards_and_play_text(review), again
        if judge is None:
            return "", words.review_off_text(), ""
        if self._played is None or self._played.result is None:
            return "", translate("Review", "Only a finished round can be analysed."), ""
        return words.not_analysed_text(), "", translate("Review", "Analyse")
