"""A long run of the monkey test: python -m tests.benchmarks.monkey --events 100000

One seed in four meets the strongest players and the whole judge. The others save their thinking.
"""

import argparse
import os
import sys
import tempfile
import traceback
from contextlib import ExitStack
from pathlib import Path

import pytest
from PySide6.QtWidgets import QApplication

from tests.support.monkey import HURRIED, Monkey
from tests.support.reviews import use_few_worlds
from tests.support.sets import quick_sets
from tractor_desktop.controller.seating import strongest
from tractor_desktop.ui.garbage import collect_on_this_thread
from tractor_desktop.ui.table.pace import Pace

EVENTS_A_SEED = 5000


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--events", type=int, default=100_000)
    parser.add_argument("--seed", type=int, default=100)
    options = parser.parse_args()
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    application = QApplication([])
    application.setQuitOnLastWindowClosed(False)
    collect_on_this_thread(application)
    errors = []
    sys.excepthook = lambda *caught: errors.append("".join(traceback.format_exception(*caught)))
    for seed, done in enumerate(range(0, options.events, EVENTS_A_SEED), start=options.seed):
        with ExitStack() as changes:
            folder = changes.enter_context(tempfile.TemporaryDirectory())
            patch = changes.enter_context(pytest.MonkeyPatch.context())
            patch.setattr(Pace, "of", lambda _: HURRIED)
            if seed % 4:
                use_few_worlds(patch)
                changes.enter_context(quick_sets())
            monkey = Monkey(Path(folder), seed, strongest() if seed % 4 == 0 else "club")
            try:
                monkey.run(min(EVENTS_A_SEED, options.events - done))
            except Exception:
                errors.append(traceback.format_exc())
            monkey.person.close()
        counts = f"{monkey.events} events, {monkey.actions} actions, {monkey.checks} checks"
        print(f"seed {seed}: {counts}, on", ", ".join(sorted(monkey.visited)), flush=True)
        if errors:
            print(*dict.fromkeys(errors), sep="\n")
            return 1
    return 0


if __name__ == "__main__":
    sys.exit(main())
