"""Keeps a review's ``Study`` in step with the analyst, and puts the player's questions."""

from __future__ import annotations

from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal

from tractor_desktop.ai.coach.grades import Advice, Judgement, Review
from tractor_desktop.ai.coach.moments import Moment, moments_of
from tractor_desktop.controller.analyst import Analyst, RoundId
from tractor_desktop.controller.coach import Coach
from tractor_desktop.controller.decisions import PERSON
from tractor_desktop.controller.replays import PastMatch
from tractor_desktop.controller.study import Study
from tractor_desktop.controller.table.selection import Selection
from tractor_desktop.engine.cards import Cards
from tractor_desktop.engine.round import Round
from tractor_desktop.engine.seats import Seat
from tractor_desktop.engine.turning import seen_from
from tractor_desktop.store.faults import StoreError

if TYPE_CHECKING:
    from tractor_desktop.ai.coach.continuation import Continuation


class StudyModel(QObject):
    """The round is turned so that the seat under review sits South."""

    changed = Signal()
    reviewed = Signal()
    """The round's review has arrived."""

    def __init__(self, match: PastMatch, study: Study, analyst: Analyst, parent: QObject) -> None:
        super().__init__(parent)
        self.match, self.study, self.analyst = match, study, analyst
        self.played: Round | None = None
        self.error: StoreError | None = None
        """Why the round cannot be shown, if it cannot."""
        self.review: Review | None = None
        self.moments: dict[int, Moment] = {}
        self._coach = Coach(self)
        self._load()
        analyst.reviewed.connect(self._hear_review)
        self.study = study.inquiring(awaited=False)

    @property
    def subject(self) -> RoundId:
        return RoundId(self.match.key, self.study.number, self.study.seat)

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
        return judgement is not None and not judgement.forced and self.analyst.judge is not None

    @property
    def listed(self) -> tuple[Judgement, ...]:
        """The errors that mattered and the best hard choice, or else every decision."""
        if self.review is None:
            return ()
        highlights = self.review.highlights
        return highlights if highlights and not self.study.lists_all else self.review.decisions

    def turn_to(self, number: int, seat: Seat) -> None:
        self._coach.cancel()
        self.study = self.study.elsewhere(number, seat)
        self._load()

    def analyse(self) -> None:
        if self.played is not None:
            self.analyst.request(self.subject, self.played)

    def change(self, **changes: bool) -> None:
        self._become(replace(self.study, **changes))  # type: ignore[arg-type]

    def move_to(self, frame: int, focus: int | None) -> None:
        if focus != self.study.focus:
            self._coach.cancel()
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
            self._coach.consult(moment, judgement, cards, partial(self._hear_advice, judgement))
            self._await_answer()

    def give_clue(self) -> None:
        self._become(self.study.inquiring(has_clue=True))

    def reveal(self) -> None:
        self._coach.cancel()
        self._become(self.study.revealing().inquiring(awaited=False))
        self._explain_if_due()

    def show_continuation(self) -> None:
        judgement = self.judgement
        why = judgement and self.study.explanation(judgement)
        if judgement and why and self.played:
            before = self.played.rewound(judgement.place)
            self._coach.continue_from(before, why.better, why.worse, self._hear_continuation)
            self._await_answer()

    def follow_line(self, *, better: bool, step: int = 1) -> None:
        self._become(self.study.inquiring(follows_better=better, step=step))

    def end_continuation(self) -> None:
        self._become(self.study.inquiring(continuation=None))

    def shut_down(self) -> None:
        self._coach.shut_down()

    def _load(self) -> None:
        study = self.study
        try:
            self.played, self.error = (
                seen_from(study.seat, self.match.load_round(study.number)),
                None,
            )
        except StoreError as error:
            self.played, self.error = None, error
        self.moments = {m.place: m for m in moments_of(self.played, PERSON)} if self.played else {}
        self.review = self.analyst.review(self.subject) if self.played else None
        if self.review is None:
            self.analyse()

    def _hear_review(self, subject: RoundId) -> None:
        if subject == self.subject:
            self.review = self.analyst.review(subject)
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
