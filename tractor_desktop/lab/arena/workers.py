"""Spreads deals over an executor, and provides one whose processes never outlive the run."""

from __future__ import annotations

import multiprocessing
import os
import signal
from collections.abc import Iterable, Iterator
from concurrent.futures import FIRST_COMPLETED, Executor, Future, ProcessPoolExecutor, wait
from contextlib import contextmanager, suppress
from itertools import islice
from multiprocessing.connection import Connection
from threading import Thread

from tractor_desktop.lab.arena.deals import DealResult, Pairing, play_deal
from tractor_desktop.lab.arena.seating import retire_entrants

MAX_JOBS = 61
"""The most processes that a pool may have on Windows."""


def play_deals(
    pairing: Pairing, numbers: Iterable[int], executor: Executor, jobs: int
) -> Iterator[DealResult]:
    """Yield each deal's result as it comes, with one deal in hand for each job."""
    waiting = iter(numbers)
    running: set[Future[DealResult]] = set()
    while True:
        for number in islice(waiting, jobs - len(running)):
            running.add(executor.submit(play_deal, pairing, number))
        if not running:
            return
        done, running = wait(running, return_when=FIRST_COMPLETED)
        yield from (future.result() for future in done)


@contextmanager
def worker_pool(jobs: int) -> Iterator[Executor]:
    context = multiprocessing.get_context("spawn")
    # The pipe closes when the run ends, even if that is by this process being killed.
    lifeline, held = context.Pipe(duplex=False)
    pool = ProcessPoolExecutor(jobs, context, initializer=_start_worker, initargs=(lifeline,))
    with lifeline, pool, held:
        yield pool


def _start_worker(lifeline: Connection) -> None:
    # Ctrl+C reaches the whole group, and is for the main process to act on.
    signal.signal(signal.SIGINT, lambda *_: None)
    for name in ("SIGTERM", "SIGHUP"):
        if hasattr(signal, name):
            signal.signal(getattr(signal, name), _leave_soon)
    Thread(target=_watch, args=(lifeline,), daemon=True).start()


def _watch(lifeline: Connection) -> None:
    with suppress(EOFError, OSError):
        lifeline.recv_bytes()
    retire_entrants()
    if parent := multiprocessing.parent_process():
        parent.join()
    _leave()


def _leave_soon(*_: object) -> None:
    # A handler runs in the main thread, which may be holding an entrant's lock.
    Thread(target=_leave).start()


def _leave() -> None:
    retire_entrants()
    os._exit(1)
