"""Puts questions about one decision to the coach, off the GUI thread."""

from __future__ import annotations

from collections.abc import Callable
from functools import cached_property
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject

from tractor_desktop.ai.coach.grades import Advice, Judgement
from tractor_desktop.ai.coach.moments import Moment
from tractor_desktop.ai.player import Limit
from tractor_desktop.ai.roster import load_judge
from tractor_desktop.controller.worker import Worker
from tractor_desktop.engine.cards import Cards
from tractor_desktop.engine.round import Round

if TYPE_CHECKING:
    from tractor_desktop.ai.coach.continuation import Continuation
    from tractor_desktop.ai.coach.reviewer import Reviewer


class Coach(QObject):
    """A new question cancels the last. If the coach fails, the answer is None."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._worker = Worker(self, "coach")

    def consult(
        self,
        moment: Moment,
        judgement: Judgement,
        cards: Cards,
        hear: Callable[[Advice | None], object],
    ) -> None:
        def work(limit: Limit) -> Advice:
            from tractor_desktop.ai.coach.consulting import consult

            return consult(self._reviewer, moment, judgement, cards, limit)

        self._worker.start(work, hear, lambda _: hear(None))

    def continue_from(
        self,
        before: Round,
        better: Cards,
        worse: Cards,
        hear: Callable[[Continuation | None], object],
    ) -> None:
        self._worker.start(
            lambda _: self._reviewer.continuation(before, better, worse), hear, lambda _: hear(None)
        )

    def judge(self, moment: Moment, hear: Callable[[Judgement | None], object]) -> None:
        self._worker.start(
            lambda limit: self._reviewer.judge(moment, limit), hear, lambda _: hear(None)
        )

    def find_mistake(self, moment: Moment, hear: Callable[[Judgement | None], object]) -> None:
        self._worker.start(
            lambda limit: self._reviewer.judge_if_mistaken(moment, limit),
            hear,
            lambda _: hear(None),
        )

    def cancel(self) -> None:
        self._worker.cancel()

    def shut_down(self) -> None:
        self._worker.shut_down()

    @cached_property
    def _reviewer(self) -> Reviewer:
        """Made and used on the worker's thread alone."""
        from tractor_desktop.ai.coach.reviewer import Reviewer

        return Reviewer(load_judge())
