"""Does slow work off the GUI thread, one piece at a time: thinking, analysis and files."""

from __future__ import annotations

import time
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass
from typing import Any, TypeVar

from PySide6.QtCore import QObject, Qt, Signal

from tractor_desktop.ai.player import Limit

_T = TypeVar("_T")
_NAP_SECONDS = 0.01


class _YieldingLimit(Limit):
    """The search looks at its limit about every millisecond, so that is where it can wait."""

    def __init__(self, seconds: float | None, must_yield: Callable[[], bool]) -> None:
        super().__init__(seconds)
        self._must_yield = must_yield

    @property
    def reached(self) -> bool:
        while self._must_yield() and not super().reached:
            time.sleep(_NAP_SECONDS)
        return super().reached


@dataclass(frozen=True)
class _Job:
    limit: Limit
    on_done: Callable[[Any], object]
    on_failure: Callable[[BaseException], object] | None


class Worker(QObject):
    """New work cancels the last, and cancelled work is never heard of again."""

    _finished = Signal(object, object)

    def __init__(
        self, parent: QObject, name: str, must_yield: Callable[[], bool] = lambda: False
    ) -> None:
        """Work stands still, wherever it looks at its limit, while ``must_yield`` is true."""
        super().__init__(parent)
        self._must_yield = must_yield
        self._thread = ThreadPoolExecutor(max_workers=1, thread_name_prefix=name)
        self._job: _Job | None = None
        self._finished.connect(self._deliver, Qt.ConnectionType.QueuedConnection)

    @property
    def busy(self) -> bool:
        return self._job is not None

    def start(
        self,
        work: Callable[[Limit], _T],
        on_done: Callable[[_T], object],
        on_failure: Callable[[BaseException], object] | None = None,
        *,
        seconds: float | None = None,
    ) -> None:
        """Call ``on_done`` with the result, on the GUI thread.

        If the work raises, ``on_failure`` may tidy up, and the fault is then raised on the GUI
        thread, where it is reported.
        """
        self.cancel()
        job = self._job = _Job(_YieldingLimit(seconds, self._must_yield), on_done, on_failure)
        self._thread.submit(work, job.limit).add_done_callback(lambda done: self._post(job, done))

    def cancel(self) -> None:
        if self._job is not None:
            self._job.limit.cancel()
            self._job = None

    def shut_down(self) -> None:
        """Cancel, and wait for the thread to end."""
        self.cancel()
        self._thread.shutdown(cancel_futures=True)

    def _post(self, job: _Job, done: Future[Any]) -> None:
        # The worker's parent may have been deleted meanwhile, and then nobody waits.
        with suppress(RuntimeError):
            self._finished.emit(job, done)

    def _deliver(self, job: _Job, done: Future[Any]) -> None:
        if job is not self._job:
            return
        self._job = None
        if (error := done.exception()) is None:
            job.on_done(done.result())
            return
        if job.on_failure is not None:
            job.on_failure(error)
        raise error
