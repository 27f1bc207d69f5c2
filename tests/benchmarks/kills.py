"""Kills the autoplaying game at random moments: python -m tests.benchmarks.kills [KILLS]."""

import sys
import tempfile
from pathlib import Path
from random import Random

from tests.support.kills import kill_and_check


def main(kills):
    rng, played = Random(0), []
    with tempfile.TemporaryDirectory() as folder:
        for number in range(kills):
            # One kill in five is timed from the launch, to land while the game is starting.
            in_play = number % 5 > 0
            seconds = rng.uniform(0, 1.5)
            played.append(kill_and_check(Path(folder, "data"), seconds, from_first_action=in_play))
        matches = len(list(Path(folder, "records").iterdir()))
    print(f"{kills} kills, {played.count(0)} of them before the first action")
    print(f"{sum(played)} actions in {matches} match(es): none lost, and every record verified")


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 100)
