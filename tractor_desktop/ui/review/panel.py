"""The review beside the replay. It follows the table, and asks the table to go elsewhere."""

from __future__ import annotations

from bisect import bisect_left

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QHBoxLayout, QPushButton, QVBoxLayout, QWidget

from tractor_desktop.ai.coach.grades import Grade, Judgement, Review
from tractor_desktop.ai.coach.moments import Moment, moments_of
from tractor_desktop.controller.analyst import Analyst, RoundId
from tractor_desktop.controller.decisions import PERSON
from tractor_desktop.engine.round import Round
from tractor_desktop.ui.look.deck import Deck
from tractor_desktop.ui.review.comparison import Comparison
from tractor_desktop.ui.review.decision_list import DecisionList
from tractor_desktop.ui.review.result_chart import ResultChart
from tractor_desktop.ui.review.status import ReviewStatus
from tractor_desktop.ui.widgets import button
from tractor_desktop.ui.words.translate import translate

_EARLIER_KEY, _LATER_KEY = "Shift+M", "M"


class ReviewPanel(QWidget):
    """A position is a count of the round's actions; one more than all of them is its result."""

    position_chosen = Signal(int)
    practice_requested = Signal(Round, int)

    def __init__(self, analyst: Analyst, deck: Deck) -> None:
        super().__init__()
        self._analyst = analyst
        self._subject = RoundId("", 0)
        self._played: Round | None = None
        self._moments: list[Moment] = []
        self._position = 0
        self._spot = -1
        self.review: Review | None = None
        self.status = ReviewStatus(analyst)
        self.decisions = DecisionList()
        self.comparison = Comparison(deck)
        self.chart = ResultChart()
        """It is the page that finds room for this."""
        self.earlier = self._stepper(translate("Review", "Previous mistake"), _EARLIER_KEY, -1)
        self.later = self._stepper(translate("Review", "Next mistake"), _LATER_KEY, 1)
        self.try_again = button(translate("Review", "Try again"), self._try_again, primary=True)
        self.try_again.setToolTip(
            translate("Review", "Play on from this decision. It does not count in your match.")
        )
        self.replay_deal = button(translate("Review", "Replay the deal"), lambda: self._practise(0))
        self.replay_deal.setToolTip(
            translate(
                "Review", "Play the same cards from the start. It does not count in your match."
            )
        )
        self._lay_out()
        self.decisions.chosen.connect(self._go_to)
        self.chart.chosen.connect(self._go_to)
        analyst.reviewed.connect(self._hear)

    @property
    def judgement(self) -> Judgement | None:
        """The last that was made before the position on the table."""
        return self._judgements[self._spot] if self._spot in range(len(self._judgements)) else None

    def show_round(self, subject: RoundId, played: Round | None) -> None:
        """Show a round's review, and ask for one if it has none."""
        self._subject, self._played = subject, played
        self._moments = list(moments_of(played, PERSON)) if played else []
        self._load()
        if self.review is None and played is not None:
            self._analyst.request(subject, played)

    def show_position(self, position: int) -> None:
        self._position = position
        if self._spot_at(position) != self._spot:
            self._show_spot()
        self.try_again.setEnabled(self._place_to_retry() is not None)

    @property
    def _judgements(self) -> tuple[Judgement, ...]:
        return self.review.judgements if self.review else ()

    @property
    def _positions(self) -> list[int]:
        """For each spot of the chart, the position just before it."""
        if self.review is None or self._played is None:
            return []
        return [*(each.place for each in self._judgements), len(self._played.log)]

    def _spot_at(self, position: int) -> int:
        return bisect_left(self._positions, position) - 1

    def _hear(self, subject: RoundId) -> None:
        if subject == self._subject:
            self._load()

    def _load(self) -> None:
        self.review = self._analyst.review(self._subject) if self._played else None
        self.status.show_round(self._subject, self._played, self.review)
        self.decisions.show_review(self.review)
        self.chart.show_review(self.review)
        # Without a judge this is a plain replay, and the table may as well have the room.
        for part in (self.chart, self.decisions, self.earlier, self.later):
            part.setHidden(self.review is None and self._analyst.judge is None)
        self.replay_deal.setEnabled(self._played is not None)
        self._show_spot()

    def _show_spot(self) -> None:
        self._spot = self._spot_at(self._position)
        judgement = self.judgement
        self.decisions.mark(self._spot)
        self.chart.mark(self._spot if self._spot >= 0 else None)
        if judgement is not None and self._played is not None:
            view = self._played.rewound(judgement.place).view(PERSON)
            self.comparison.show_judgement(judgement, view)
        else:
            advice = translate("Review", "Choose a decision from the list or on the chart.")
            self.comparison.show_text(advice if self.review else "")
        self.earlier.setEnabled(self._mistake(-1) is not None)
        self.later.setEnabled(self._mistake(1) is not None)

    def _mistake(self, direction: int) -> int | None:
        spots = [
            spot
            for spot, each in enumerate(self._judgements)
            if each.grade is not Grade.FINE and (spot - self._spot) * direction > 0
        ]
        return spots[::direction][0] if spots else None

    def _go_to(self, spot: int | None) -> None:
        if spot is not None:
            self.position_chosen.emit(self._positions[spot] + 1)

    def _place_to_retry(self) -> int | None:
        """Of the last decision before the position, if there was a choice. It needs no review."""
        made = [each for each in self._moments if each.place < self._position]
        if not made or self._played is None or self._position > len(self._played.log):
            return None
        return None if made[-1].view.forced_play() else made[-1].place

    def _try_again(self) -> None:
        if (place := self._place_to_retry()) is not None:
            self._practise(place)

    def _practise(self, actions_kept: int) -> None:
        if self._played is not None:
            self.practice_requested.emit(self._played, actions_kept)

    def _stepper(self, text: str, key: str, direction: int) -> QPushButton:
        made = button(text, lambda: self._go_to(self._mistake(direction)))
        made.setShortcut(QKeySequence(key))
        made.setToolTip(made.shortcut().toString(QKeySequence.SequenceFormat.NativeText))
        # The arrow keys keep stepping through the round after a click.
        made.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        return made

    def _lay_out(self) -> None:
        column = QVBoxLayout(self)
        column.setContentsMargins(12, 10, 12, 0)
        column.setSpacing(8)
        column.addWidget(self.status)
        column.addWidget(self.decisions, 1)
        column.addLayout(_row(self.earlier, self.later))
        column.addStretch()
        column.addWidget(self.comparison)
        column.addLayout(_row(self.try_again, self.replay_deal))


def _row(*buttons: QPushButton) -> QHBoxLayout:
    row = QHBoxLayout()
    row.setSpacing(6)
    for each in buttons:
        row.addWidget(each)
    return row
