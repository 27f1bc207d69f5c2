"""Fingerprints the searching players on a fixed workload: python -m tests.benchmarks.fingerprint

A change that is meant to alter no move must leave fingerprint.json as it is. One that is meant to
renews it with --write. Each round has a digest of its decisions, and a stricter one of the exact
scores and worths behind them, which can differ with the C library's logarithms.
"""

import argparse
import json
import sys
import time
from hashlib import sha256
from pathlib import Path

from tractor_desktop.ai.player import Limit, Player
from tractor_desktop.ai.roster import load_player
from tractor_desktop.ai.search.position import faces_of
from tractor_desktop.ai.search.race import run_worlds
from tractor_desktop.ai.selfplay import play_round
from tractor_desktop.engine.round import Round
from tractor_desktop.engine.rules import read_rules
from tractor_desktop.lab.arena.deals import opening_of

RECORDED = Path(__file__).with_suffix(".json")
RULES = (
    "classic",
    "modern",
    "classic,follow_tractor=whole_lead,failed_throw_penalty=flat,talon_multiplier=power",
    "modern,throws=false,self_overcall=true,talon_multiplier=twice_longest",
)
ROUNDS = {"expert": 16, "master": 12}
_WORLDS = 4


class Recorder(Player):
    def __init__(self, player):
        self.player, self.count = player, 0
        self.decisions, self.numbers = sha256(), sha256()

    def declare(self, view, seed, limit):
        cards = self.player.decide(view, seed)
        self.count += 1
        self.decisions.update(repr(faces_of(cards)).encode())
        self.numbers.update(repr(self._numbers(view, seed)).encode())
        return cards

    bury = play = declare

    def _numbers(self, view, seed):
        trials = self.player.trials(view, seed)
        suggestions = trials.suggestions(48)
        tried = [faces for faces, _ in suggestions[:3]]
        self.player.start_sampling(trials)
        trials.compare(tried)
        run_worlds(trials, _WORLDS, Limit())
        return suggestions, [trials.mean(place) for place in range(len(tried))], trials.work


def fingerprint(name, number):
    recorder = Recorder(load_player(name))
    rules = read_rules(RULES[number % len(RULES)])
    play_round(Round.start(opening_of(rules, 18, number)), [recorder] * 4, number)
    return {
        "count": recorder.count,
        "decisions": recorder.decisions.hexdigest()[:12],
        "numbers": recorder.numbers.hexdigest()[:12],
    }


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--write", action="store_true", help="record what is found")
    parser.add_argument("--rounds", type=int, help="check only so many of each player's")
    options = parser.parse_args()
    found = {
        f"{name} {number}": fingerprint(name, number)
        for name, rounds in ROUNDS.items()
        for number in range(rounds)[: None if options.write else options.rounds]
    }
    if options.write:
        RECORDED.write_text(json.dumps(found, indent=1) + "\n", encoding="utf-8")
    recorded = json.loads(RECORDED.read_text(encoding="utf-8"))
    print(f"{sum(each['count'] for each in found.values())} decisions in {len(found)} rounds")
    for kind in ("decisions", "numbers"):
        changed = [key for key in found if found[key][kind] != recorded[key][kind]]
        print(f"{kind}:", f"changed in {', '.join(changed)}" if changed else "the same")
    print(f"{time.process_time():.0f} s of processor time")
    return int(any(found[key] != recorded[key] for key in found))


if __name__ == "__main__":
    sys.exit(main())
