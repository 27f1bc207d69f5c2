"""The study of one drill after another."""

from __future__ import annotations

from dataclasses import dataclass, replace
from datetime import UTC, datetime

from PySide6.QtCore import Signal

from tractor_desktop.ai.coach.grades import Judgement, Review
from tractor_desktop.ai.coach.moments import moments_of
from tractor_desktop.controller.coach import Coach
from tractor_desktop.controller.decisions import PERSON
from tractor_desktop.controller.drill_book import Drill, DrillBook, Recall
from tractor_desktop.controller.study import Study
from tractor_desktop.controller.study_model import StudyModel
from tractor_desktop.store.faults import StoreError

DRILLS_A_LESSON = 3


@dataclass(frozen=True)
class DrillRun:
    """The drills done since the page was opened."""

    theme: str | None = None
    drill: Drill | None = None
    seen: frozenset[str] = frozenset()
    recalls: tuple[Recall, ...] = ()
    comes_back: datetime | None = None
    """When the drill on the table is next due, once it has been answered."""
    is_lesson: bool = False
    shows_example: bool = False
    """A lesson begins with a drill that comes answered."""

    @property
    def ends_lesson(self) -> bool:
        return self.is_lesson and (len(self.recalls) >= DRILLS_A_LESSON or self.drill is None)


class DrillModel(StudyModel):
    """A drill is judged afresh, as its suits may be others and the judge a newer one."""

    turned = Signal()
    """Another drill is on the table, or there is none left."""

    def __init__(self, book: DrillBook, run: DrillRun, study: Study) -> None:
        super().__init__(study, has_judge=True)
        self.book, self.run = book, run
        # Stepping through the play cancels a question, but must not cancel this.
        self._judging = Coach(self)
        self.changed.connect(self._record_if_answered)
        if run.drill is None:
            self._turn()
        else:
            self._load(run.drill)

    @property
    def due(self) -> int:
        return len(self.book.due(datetime.now(UTC), self.run.theme))

    def choose_theme(self, theme: str | None) -> None:
        """The drill on the table may come up again, unless it has been answered."""
        run = self.run
        unanswered = {run.drill.key} if run.drill and not run.comes_back else set()
        self.run = replace(run, theme=theme, seen=run.seen - unanswered)
        self._turn()

    def go_on(self) -> None:
        self.run = replace(self.run, shows_example=False)
        self._turn()

    def shut_down(self) -> None:
        self._judging.shut_down()
        super().shut_down()

    def _turn(self) -> None:
        self.coach.cancel()
        self._judging.cancel()
        self.study, self.played, self.review, self.moments = Study(0), None, None, {}
        while self.played is None:
            run = self.run
            drill = self.book.next_drill(
                datetime.now(UTC), run.theme, run.seen, for_lesson=run.is_lesson
            )
            seen = run.seen | {drill.key} if drill else run.seen
            self.run = replace(run, drill=drill, seen=seen, comes_back=None)
            if drill is None:
                break
            self._load(drill)
        self.turned.emit()

    def _load(self, drill: Drill) -> None:
        try:
            played = drill.round()
        except StoreError:
            return
        for moment in [*moments_of(played, PERSON)][-1:]:
            self.played, self.moments = played, {moment.place: moment}
            self._judging.judge(moment, self._hear_judgement)

    def _hear_judgement(self, judgement: Judgement | None) -> None:
        if judgement is not None and judgement.is_faulted:
            if self.run.shows_example:
                self.study = replace(self.study, revealed=frozenset({judgement.place}))
            self.take_review(Review("", (judgement,), 0, 0))
        elif judgement is not None and self.run.drill is not None:
            # Today's judge sees no error here, so there is nothing to learn.
            self.book.retire(self.run.drill, datetime.now(UTC))
            self._turn()

    def _record_if_answered(self) -> None:
        run, inquiry = self.run, self.study.inquiry
        is_answered = inquiry.has_missed or self.study.revealed
        if (
            run.drill is not None
            and run.comes_back is None
            and is_answered
            and not run.shows_example
        ):
            recall = Recall.WITH_A_CLUE if inquiry.has_clue else Recall.AT_ONCE
            recall = recall if inquiry.is_solved else Recall.MISSED
            due = self.book.record(run.drill, recall, datetime.now(UTC))
            self.run = replace(run, recalls=(*run.recalls, recall), comes_back=due)
