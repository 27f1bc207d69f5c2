"""Feeds spoiled input to a reader, and keeps each input that it takes badly."""

import signal
import traceback
from collections import Counter
from hashlib import blake2b
from random import Random

CPU_SECONDS_AN_INPUT = 1.0


class TooSlow(BaseException):
    """Not an ``Exception``, so that no reader can take it for a fault of its own."""


def _interrupt(_number, _frame):
    raise TooSlow("it took too much processor time")


class Campaign:
    def __init__(self, targets, seed, folder):
        self._targets, self._rng, self._folder = targets, Random(seed), folder
        self.totals = {target.name: Counter() for target in targets}
        self.findings = {}
        """By the place that raised, the size of the shortest input, which is the one saved."""

    def try_one(self):
        target = self._rng.choice(self._targets)
        data = target.case(self._rng)
        try:
            outcome = "accepted" if _timed(target, data) else "refused"
        except (Exception, TooSlow) as error:
            outcome = "findings"
            self._keep(target, data, error)
        self.totals[target.name][outcome] += 1

    def _keep(self, target, data, error):
        cause = error
        while cause.__cause__:
            cause = cause.__cause__
        places = [(at.name, at.lineno) for at in traceback.extract_tb(cause.__traceback__)[-2:]]
        digest = blake2b(repr(places).encode(), digest_size=4).hexdigest()
        name = f"{target.name}-{type(cause).__name__}-{digest}"
        if len(data) < self.findings.get(name, len(data) + 1):
            self.findings[name] = len(data)
            self._folder.mkdir(parents=True, exist_ok=True)
            (self._folder / f"{name}.input").write_bytes(data)
            report = "".join(traceback.format_exception(error))
            (self._folder / f"{name}.txt").write_text(report, errors="backslashreplace")


def _timed(target, data):
    previous = signal.signal(signal.SIGPROF, _interrupt)
    signal.setitimer(signal.ITIMER_PROF, CPU_SECONDS_AN_INPUT * target.patience)
    try:
        return target.read(data)
    finally:
        signal.setitimer(signal.ITIMER_PROF, 0)
        signal.signal(signal.SIGPROF, previous)
