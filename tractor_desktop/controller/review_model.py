"""The study of a past match: any of its rounds, from any seat."""

from __future__ import annotations

from tractor_desktop.ai.coach.grades import Judgement
from tractor_desktop.ai.coach.moments import moments_of
from tractor_desktop.controller.analyst import Analyst, RoundId
from tractor_desktop.controller.decisions import PERSON
from tractor_desktop.controller.replays import PastMatch
from tractor_desktop.controller.study import Study
from tractor_desktop.controller.study_model import StudyModel
from tractor_desktop.engine.seats import Seat
from tractor_desktop.engine.turning import seen_from
from tractor_desktop.store.faults import StoreError


class ReviewModel(StudyModel):
    def __init__(self, match: PastMatch, study: Study, analyst: Analyst) -> None:
        super().__init__(study, has_judge=analyst.judge is not None)
        self.match, self.analyst = match, analyst
        self._load()
        analyst.reviewed.connect(self._hear_review)

    @property
    def subject(self) -> RoundId:
        return RoundId(self.match.key, self.study.number, self.study.seat)

    @property
    def listed(self) -> tuple[Judgement, ...]:
        """The errors that mattered and the best hard choice, or else every decision."""
        if self.review is None:
            return ()
        highlights = self.review.highlights
        return highlights if highlights and not self.study.lists_all else self.review.decisions

    def turn_to(self, number: int, seat: Seat) -> None:
        self.coach.cancel()
        self.study = self.study.elsewhere(number, seat)
        self._load()

    def analyse(self) -> None:
        if self.played is not None:
            self.analyst.request(self.subject, self.played)

    def shut_down(self) -> None:
        self.analyst.reviewed.disconnect(self._hear_review)
        super().shut_down()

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
            self.take_review(self.analyst.review(subject))
