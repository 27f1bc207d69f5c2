"""Flips single bits of a history: python -m tests.benchmarks.flips [FLIPS] [--stale].

With --stale the backups lack the last session: a deletion, a match and its review.
"""

import logging
import sys
import tempfile
from collections import Counter
from pathlib import Path
from random import Random

from tests.support.flips import HARMLESS, REPAIRED, SILENT, FlipTrial


def main(flips, stale):
    logging.disable()
    rng, outcomes = Random(0), Counter()
    with tempfile.TemporaryDirectory() as folder:
        trial = FlipTrial(Path(folder), older_rounds=20, backups_are_stale=stale)
        print(f"{flips} flips in {len(trial.places)} used bytes", flush=True)
        for number in range(flips):
            place, bit = rng.choice(trial.places), rng.randrange(8)
            outcome = trial.outcome(place, bit, in_background=number % 2 == 1)
            outcomes[outcome] += 1
            if outcome not in (HARMLESS, REPAIRED):
                print(f"flip {number}, byte {place}, bit {bit}: {outcome}", flush=True)
            if outcomes.total() % 100 == 0:
                print(outcomes.total(), "done", file=sys.stderr)
    for outcome, count in outcomes.most_common():
        print(f"{count:5} {outcome}")
    return 1 if outcomes[SILENT] else 0


if __name__ == "__main__":
    counts = [int(word) for word in sys.argv[1:] if word.isdigit()]
    sys.exit(main(counts[0] if counts else 1000, "--stale" in sys.argv))
