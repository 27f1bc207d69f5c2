"""Plays a lesson: the other seats follow its script, and the person's moves are checked."""

from __future__ import annotations

from PySide6.QtCore import QObject, Signal

from tractor_desktop.controller.decisions import PERSON
from tractor_desktop.controller.hint import Hint
from tractor_desktop.controller.lessons.lesson import Assignment, Cue, Lesson, Note
from tractor_desktop.controller.practice import PracticeLog, UnsavedGame
from tractor_desktop.engine.actions import Action
from tractor_desktop.engine.cards import Cards
from tractor_desktop.engine.record import Participant
from tractor_desktop.engine.refusals import Reason, Refusal
from tractor_desktop.engine.seats import SEATS, Seat


class LessonGame(UnsavedGame):
    corrected = Signal(str)
    """A legal move was not made, for this reason."""

    def __init__(self, parent: QObject, lesson: Lesson, name: str) -> None:
        super().__init__(parent)
        self._players = tuple(Participant(name if seat is PERSON else "") for seat in SEATS)
        self._exercise = self._place = 0
        self.is_closed = False
        """No other lesson follows, and the pupil has gone past this one's end."""
        self.begin(lesson)

    @property
    def cue(self) -> Cue:
        return self.lesson[self._exercise].cues[self._place]

    @property
    def is_complete(self) -> bool:
        """Only the closing note is left."""
        return (self._exercise, self._place) == (len(self.lesson) - 1, self._last_place)

    @property
    def last_asked(self) -> Note | Assignment | None:
        """What the person has last read or done in this exercise."""
        past = self.lesson[self._exercise].cues[: self._place]
        return next((cue for cue in past[::-1] if isinstance(cue, Note | Assignment)), None)

    @property
    def tasks_done(self) -> tuple[int, int]:
        """How many, and of how many."""
        done = [
            (number, place) < (self._exercise, self._place)
            for number, exercise in enumerate(self.lesson)
            for place, cue in enumerate(exercise.cues)
            if isinstance(cue, Assignment)
        ]
        return sum(done), len(done)

    @property
    def can_declare(self) -> bool:
        return self.awaits_person and super().can_declare

    @property
    def can_delegate(self) -> bool:
        return False

    def begin(self, lesson: Lesson) -> None:
        self.lesson = lesson
        """It may be replaced by the same lesson in another language."""
        self._open_exercise(0)

    def read_on(self) -> None:
        if not isinstance(self.cue, Note) or self.is_complete:
            return
        if self._place == self._last_place:
            self._open_exercise(self._exercise + 1)
        else:
            self._place += 1
            self._plan()

    def submit(self, cards: Cards) -> Refusal | None:
        state, task = self.round, self.cue
        assert state is not None
        refusal = state.refusal(state.decision(PERSON, cards))
        if refusal or not isinstance(task, Assignment):
            return refusal or Refusal(Reason.WRONG_PHASE)
        if correction := task.correction(cards):
            self.corrected.emit(correction)
            return None
        return super().submit(cards)

    def undo(self) -> None:
        if self.can_undo:
            past = self.lesson[self._exercise].cues[: self._place]
            self._place = max(
                place for place, cue in enumerate(past) if isinstance(cue, Assignment)
            )
            super().undo()

    def request_hint(self) -> None:
        if isinstance(task := self.cue, Assignment):
            self.hinted.emit(Hint(task.answer, is_lessons_answer=True))

    @property
    def _last_place(self) -> int:
        return len(self.lesson[self._exercise].cues) - 1

    def _open_exercise(self, number: int) -> None:
        self._exercise, self._place = number, 0
        self._open(PracticeLog(self.lesson[number].start, self._players), {})

    def _apply(self, action: Action) -> None:
        self._place += 1
        super()._apply(action)

    def _next_step(self) -> Action | Seat | None:
        cue = self.cue
        if isinstance(cue, Assignment):
            return PERSON
        return None if isinstance(cue, Note) else cue
