"""The review in two lines, for the round's summary."""

from __future__ import annotations

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QFrame, QHBoxLayout, QVBoxLayout

from tractor_desktop.controller.analyst import Analyst, RoundId
from tractor_desktop.ui.charts.parts import ThinProgress, yielding
from tractor_desktop.ui.look.theme import TextSize, current_theme, font
from tractor_desktop.ui.review import words
from tractor_desktop.ui.widgets import button, label
from tractor_desktop.ui.words.joining import labelled
from tractor_desktop.ui.words.translate import translate

_HEIGHT = 68


class RoundVerdict(QFrame):
    """Its height never changes, so that the summary stays still when the review arrives."""

    review_requested = Signal()

    def __init__(self, analyst: Analyst, key: str, number: int, scale: float = 1.0) -> None:
        super().__init__()
        self._analyst, self._subject = analyst, RoundId(key, number)
        theme = current_theme()
        self.setObjectName("verdict")
        self.setStyleSheet(f"#verdict {{ background: {theme.tint}; border-radius: 8px }}")
        self.setFixedHeight(round(_HEIGHT * scale))
        self.cost = yielding(label(scale=scale, bold=True))
        self.luck = yielding(label(size=TextSize.SMALL, scale=scale))
        self.luck.setWordWrap(True)
        self.progress = ThinProgress()
        self.progress.setStyleSheet(f"QProgressBar {{ background: {theme.surface} }}")
        text = translate("Review", "Review") if analyst.judge else translate("Review", "Replay")
        self.button = button(text, self.review_requested.emit)
        self.button.setFont(font(TextSize.BODY, scale=scale))
        self.button.setMinimumHeight(round(36 * scale))
        lines = QVBoxLayout()
        lines.setSpacing(round(3 * scale))
        lines.addStretch()
        for line in (self.cost, self.luck, self.progress):
            lines.addWidget(line)
        lines.addStretch()
        row = QHBoxLayout(self)
        row.setContentsMargins(round(14 * scale), 0, round(10 * scale), 0)
        row.setSpacing(round(12 * scale))
        row.addLayout(lines, 1)
        row.addWidget(self.button)
        analyst.changed.connect(self._show_state)
        self._show_state()

    def _show_state(self) -> None:
        share = self._analyst.progress(self._subject)
        review = self._analyst.review(self._subject) if share is None else None
        if review is not None:
            cost, luck = words.errors_text(review), words.cards_and_play_text(review)
        elif share is not None:
            cost, luck = words.analysing_text(), ""
        else:
            cost = ""
            luck = words.not_analysed_text() if self._analyst.judge else words.review_off_text()
        for line, text in ((self.cost, cost), (self.luck, luck)):
            line.setText(text)
            line.setVisible(bool(text))
        self.progress.show_share(share)
        self.setToolTip(words.cost_text(review.loss()) if review else "")
        self.button.setAccessibleDescription(labelled(cost, luck))
