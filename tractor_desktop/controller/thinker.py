"""Runs one computer decision at a time, off the GUI thread."""

from __future__ import annotations

from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass

from PySide6.QtCore import QObject, Qt, Signal

from tractor_desktop.ai.player import Limit
from tractor_desktop.ai.random_player import RandomPlayer
from tractor_desktop.engine.cards import Cards
from tractor_desktop.engine.refusals import IllegalActionError
from tractor_desktop.engine.view import SeatView

SECONDS_A_DECISION = 3.0
"""Budgets are counted in work; this cap only matters on a slow computer."""

Decide = Callable[[SeatView, int, Limit], Cards]


@dataclass(frozen=True)
class _Question:
    view: SeatView
    seed: int
    limit: Limit
    on_answer: Callable[[Cards], None]


class Thinker(QObject):
    """A new question cancels the last, and the answer to a cancelled one is dropped."""

    _finished = Signal(object, object)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._worker = ThreadPoolExecutor(max_workers=1, thread_name_prefix="thinker")
        self._question: _Question | None = None
        self._finished.connect(self._deliver, Qt.ConnectionType.QueuedConnection)

    @property
    def busy(self) -> bool:
        return self._question is not None

    def ask(
        self, decide: Decide, view: SeatView, seed: int, on_answer: Callable[[Cards], None]
    ) -> None:
        self.cancel()
        question = self._question = _Question(view, seed, Limit(SECONDS_A_DECISION), on_answer)
        future = self._worker.submit(_checked_decision, decide, question)
        future.add_done_callback(lambda done: self._finished.emit(question, done))

    def cancel(self) -> None:
        if self._question is not None:
            self._question.limit.cancel()
            self._question = None

    def shut_down(self) -> None:
        self.cancel()
        self._worker.shutdown(cancel_futures=True)

    def _deliver(self, question: _Question, future: Future[Cards]) -> None:
        if question is not self._question:
            return
        self._question = None
        if error := future.exception():
            # Any legal move keeps the match going while the fault is reported.
            question.on_answer(RandomPlayer().decide(question.view, question.seed))
            raise error
        question.on_answer(future.result())


def _checked_decision(decide: Decide, question: _Question) -> Cards:
    view = question.view
    cards = decide(view, question.seed, question.limit)
    if refusal := view.answer_refusal(cards):
        raise IllegalActionError(refusal)
    return cards
