"""Collects reference cycles on the GUI thread only.

Python's own collector runs on whichever thread is allocating, and a Qt object that it frees on a
worker's thread leaves its timers and events behind, to crash the event loop later.
"""

from __future__ import annotations

import gc

from PySide6.QtCore import QObject, QTimer

_INTERVAL_MS = 500


def collect_if_due() -> None:
    """Take the oldest generation that has passed Python's own threshold, if any."""
    pairs = zip(gc.get_count(), gc.get_threshold(), strict=True)
    due = [generation for generation, (count, most) in enumerate(pairs) if count > most]
    if due:
        gc.collect(due[-1])


def collect_on_this_thread(owner: QObject) -> None:
    gc.disable()
    timer = QTimer(owner, interval=_INTERVAL_MS)
    timer.timeout.connect(collect_if_due)
    timer.start()
