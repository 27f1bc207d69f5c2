"""Keeps the ``Study`` of a review or a drill, and puts the player's questions to the coach."""

from __future__ import annotations

from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal

from tractor_desktop.ai.coach.grades import Advice, Judgement, Review
from tractor_desktop.ai.coach.moments import Moment
from tractor_desktop.controller.coach import Coach
from tractor_desktop.controller.study import Study
from tractor_desktop.controller.table.selection import Selection
from tractor_desktop.engine.cards import Cards
from tractor_desktop.engine.round import Round
from tractor_desktop.store.faults import StoreError

if TYPE_CHECKING:
    from tractor_desktop.ai.coach.continuation import Continuation


class StudyModel(QObject):
    """The seat that is studied sits South. A subclass supplies the round and its review."""

    changed = Signal()
    reviewed = Signal()
    """The round's review has arrived."""

    def __init__(self, study: Study, *, has_judge: bool) -> None:
        super().__init__()
        self.study, self.has_judge = study.inquiring(awaited=False), has_judge
        self.played: Round | None = None
        self.error: StoreError | None = None
        """Why the round cannot be shown, if it cannot."""
        self.review: Review | None = None
        self.moments: dict[int, Moment] = {}
        self.coach = Coach(self)

    @property
    def moment(self) -> Moment | None:
        return None if self.study.focus is None else self.moments[self.study.focus]

    @property
    def judgement(self) -> Judgement | None:
        judgements = self.review.judgements if self.review else ()
        return next((each for each in judgements if each.place == self.study.focus), None)

    @property
    def hides_answer(self) -> bool:
        judgement, review = self.judgement, self.review
        if judgement is None or review is None or not self.can_ask:
            return False
        return self.study.hides_answer(judgement, review)

    @property
    def can_ask(self) -> bool:
        judgement = self.judgement
        return judgement is not None and not judgement.forced and self.has_judge

    def change(self, **changes: bool) -> None:
        self._become(replace(self.study, **changes))  # type: ignore[arg-type]

    def move_to(self, frame: int, focus: int | None) -> None:
        if focus != self.study.focus:
            self.coach.cancel()
        self._become(self.study.at(frame, focus))
        self._explain_if_due()

    def select(self, selection: Selection) -> None:
        self._become(self.study.inquiring(selection=selection, refusal=None))

    def ask_about_selection(self) -> None:
        if (moment := self.moment) is None or not self.can_ask:
            return
        cards = self.study.inquiry.selection.cards
        if refusal := moment.view.answer_refusal(cards):
            self._become(self.study.inquiring(refusal=refusal))
        else:
            self.ask_about(cards)

    def ask_about(self, cards: Cards) -> None:
        if (moment := self.moment) and (judgement := self.judgement) and self.can_ask:
            self.coach.consult(moment, judgement, cards, partial(self._hear_advice, judgement))
            self._await_answer()

    def give_clue(self) -> None:
        self._become(self.study.inquiring(has_clue=True))

    def reveal(self) -> None:
        self.coach.cancel()
        self._become(self.study.revealing().inquiring(awaited=False))
        self._explain_if_due()

    def show_continuation(self) -> None:
        judgement = self.judgement
        why = judgement and self.study.explanation(judgement)
        if judgement and why and self.played:
            before = self.played.rewound(judgement.place)
            self.coach.continue_from(before, why.better, why.worse, self._hear_continuation)
            self._await_answer()

    def follow_line(self, *, better: bool, step: int = 1) -> None:
        self._become(self.study.inquiring(follows_better=better, step=step))

    def end_continuation(self) -> None:
        self._become(self.study.inquiring(continuation=None))

    def shut_down(self) -> None:
        self.coach.shut_down()

    def take_review(self, review: Review | None) -> None:
        self.review = review
        self.reviewed.emit()
        self._explain_if_due()

    def _explain_if_due(self) -> None:
        """A fine choice, and a review from before there were reasons, are explained on demand."""
        judgement, inquiry = self.judgement, self.study.inquiry
        is_unexplained = judgement is not None and self.study.explanation(judgement) is None
        if judgement and is_unexplained and not (self.hides_answer or inquiry.awaited):
            self.ask_about(judgement.cards)

    def _await_answer(self) -> None:
        self._become(self.study.inquiring(awaited=True, selection=Selection(), refusal=None))

    def _hear_advice(self, judgement: Judgement, advice: Advice | None) -> None:
        if advice is None or self.review is None:
            self._become(self.study.inquiring(awaited=False))
        else:
            self._become(self.study.advised(advice, judgement, self.review))

    def _hear_continuation(self, found: Continuation | None) -> None:
        shown = {"continuation": found, "follows_better": True, "step": 1}
        self._become(self.study.inquiring(awaited=False, **shown))

    def _become(self, study: Study) -> None:
        self.study = study
        self.changed.emit()
