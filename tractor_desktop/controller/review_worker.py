"""Does one piece of analysis at a time, off the GUI thread, whenever the game is not thinking."""

from __future__ import annotations

import time
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from functools import cached_property
from typing import TYPE_CHECKING, Any, TypeVar

from PySide6.QtCore import QObject, Qt, Signal

from tractor_desktop.ai.player import Limit
from tractor_desktop.ai.roster import load_judge

if TYPE_CHECKING:
    from tractor_desktop.ai.coach.reviewer import Reviewer

_T = TypeVar("_T")
_NAP_SECONDS = 0.01


class _YieldingLimit(Limit):
    """The search looks at its limit about every millisecond, so that is where it can wait."""

    def __init__(self, must_yield: Callable[[], bool]) -> None:
        super().__init__()
        self._must_yield = must_yield

    @property
    def reached(self) -> bool:
        while self._must_yield() and not super().reached:
            time.sleep(_NAP_SECONDS)
        return super().reached


class ReviewWorker(QObject):
    """New work cancels the last, and cancelled work is never heard of again."""

    _finished = Signal(object, object, object)

    def __init__(self, parent: QObject, must_yield: Callable[[], bool]) -> None:
        super().__init__(parent)
        self._must_yield = must_yield
        self._thread = ThreadPoolExecutor(max_workers=1, thread_name_prefix="analyst")
        self._limit: Limit | None = None
        self._finished.connect(self._deliver, Qt.ConnectionType.QueuedConnection)

    @property
    def busy(self) -> bool:
        return self._limit is not None

    def start(
        self, work: Callable[[Reviewer, Limit], _T], on_done: Callable[[Future[_T]], object]
    ) -> None:
        self.cancel()
        limit = self._limit = _YieldingLimit(self._must_yield)
        future = self._thread.submit(lambda: work(self._reviewer, limit))
        future.add_done_callback(lambda done: self._finished.emit(limit, done, on_done))

    def cancel(self) -> None:
        if self._limit is not None:
            self._limit.cancel()
            self._limit = None

    def shut_down(self) -> None:
        self.cancel()
        self._thread.shutdown(cancel_futures=True)

    @cached_property
    def _reviewer(self) -> Reviewer:
        from tractor_desktop.ai.coach.reviewer import Reviewer

        return Reviewer(load_judge())

    def _deliver(
        self, limit: Limit, future: Future[Any], on_done: Callable[[Future[Any]], object]
    ) -> None:
        if limit is self._limit:
            self._limit = None
            on_done(future)
