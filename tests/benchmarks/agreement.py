"""Holds the kernel to the engine at length: python -m tests.benchmarks.agreement --rounds 20000

Each round has random options. The turn and the total are compared after every play, and the
verdicts on follows at every lead of several cards. The kernel's own suggestions, which take far
longer, are checked at a few decisions of each round. At one of them both players search a little,
so that a checked build also goes through the sampler, the deep nets and the solver.
"""

import argparse
import sys
import time
import traceback
from collections import Counter
from math import isfinite
from random import Random

from tests.support import agreement
from tests.support.seat_views import random_round
from tractor_desktop.ai.player import Limit
from tractor_desktop.ai.roster import load_player
from tractor_desktop.ai.search.race import run_worlds

_SAMPLED_DECISIONS = 6
_FOLLOWS_TRIED = 3
_WORLDS = 3


def check_search(view, seed):
    """Return how many worlds were tried. Some world must fit, and each worth must be a number."""
    for player in map(load_player, ("expert", "master")):
        trials = player.trials(view, seed)
        choices = [faces for faces, _ in trials.suggestions(2)]
        assert player.start_sampling(trials), view
        trials.compare(choices)
        run_worlds(trials, _WORLDS, Limit())
        assert all(isfinite(trials.mean(place)[0]) for place in range(len(choices))), view
    return 2 * _WORLDS


def check_round(seed):
    # The cache would keep every round of a long run.
    played, views = random_round.__wrapped__(seed)
    rng = Random(seed)
    sampled = rng.sample(views, _SAMPLED_DECISIONS)
    return {
        "plays": agreement.check_turns_and_totals(played, views),
        "follows": agreement.check_follows(views, rng, _FOLLOWS_TRIED).total(),
        "suggestions": agreement.check_suggestions(sampled),
        "declaring moments": agreement.check_declarations(sampled),
        "searched worlds": check_search(sampled[0], seed),
    }


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=20_000)
    parser.add_argument("--seed", type=int, default=1000, help="of the first round")
    options = parser.parse_args()
    compared, failed = Counter(), 0
    for seed in range(options.seed, options.seed + options.rounds):
        try:
            compared.update(check_round(seed))
        except Exception:
            failed += 1
            print(f"seed {seed}: {traceback.format_exc()}", flush=True)
    print(f"{options.rounds} rounds, {failed} with a disagreement")
    print("compared:", ", ".join(f"{count} {name}" for name, count in compared.items()))
    print(f"{time.process_time():.0f} s of processor time")
    return int(failed > 0)


if __name__ == "__main__":
    sys.exit(main())
