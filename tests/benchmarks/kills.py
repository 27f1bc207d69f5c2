"""Kills the game, and its store alone, at random moments: python -m tests.benchmarks.kills [KILLS].

One kill in twenty is of the whole game. A kill of the store that comes too late is not counted.
"""

import logging
import sys
import tempfile
from collections import Counter
from pathlib import Path
from random import Random

from tests.support.kills import kill_and_check
from tests.support.store_kills import AIMS, KillTrial


def main(kills):
    logging.disable()
    rng, of_the_game = Random(0), kills // 20
    with tempfile.TemporaryDirectory() as folder:
        trial, hits, late = KillTrial(Path(folder)), Counter(), 0
        while hits.total() < kills - of_the_game:
            aim = AIMS[hits.total() % len(AIMS)]
            if trial.kill(aim, rng.uniform(0, 1.2)):
                hits[aim] += 1
            else:
                late += 1
        print(f"The store alone: {dict(hits)}, and {late} too late. Nothing was lost.", flush=True)
        # One in five is timed from the launch, to land while the game is starting.
        played = [
            kill_and_check(Path(folder, "data"), rng.uniform(0, 1.5), from_first_action=n % 5 > 0)
            for n in range(of_the_game)
        ]
    print(f"The game: {of_the_game} kills, {played.count(0)} of them before the first action.")
    print(f"None of its {sum(played)} actions was lost, and every record verified.")


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 1000)
