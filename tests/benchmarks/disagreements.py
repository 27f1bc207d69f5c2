"""Gate a change to the search: python -m tests.benchmarks.disagreements A B --rounds 30

A plays all four seats, and B is asked at each turn too. Where they differ, the judge tries both
choices on fresh worlds. This is far quieter than the arena, but it is only the judge's opinion: it
can show that a search has less noise, and never that other nets or beliefs are better.
"""

import argparse
import statistics
import time
from collections import Counter

from tractor_desktop.ai.player import Limit, Player
from tractor_desktop.ai.roster import load_judge
from tractor_desktop.ai.search.evaluation import Comparison
from tractor_desktop.ai.selfplay import play_to_result
from tractor_desktop.engine.round import Round
from tractor_desktop.engine.rules import CLASSIC, MODERN
from tractor_desktop.engine.seats import SEATS, TEAMS
from tractor_desktop.lab.arena.deals import opening_of
from tractor_desktop.lab.arena.entrants import load_entrant

WORLDS = 600


class Shadowed(Player):
    def __init__(self, player, shadow):
        self.player, self.shadow = player, shadow
        self.gain, self.seconds = 0.0, []

    def declare(self, view, seed, limit):
        return self.player.decide(view, seed)

    def play(self, view, seed, limit):
        began = time.process_time()
        cards = self.player.decide(view, seed)
        self.seconds.append(time.process_time() - began)
        other = self.shadow.decide(view, seed)
        if Counter(cards) != Counter(other):
            comparison = Comparison(load_judge(), view, [cards, other], seed + 1)
            comparison.run_to(WORLDS, Limit())
            self.gain += comparison.lead(cards, other).levels
        return cards

    bury = play


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("players", nargs=2)
    parser.add_argument("--rounds", type=int, default=30)
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    entrants = [load_entrant(name) for name in options.players]
    seated, gains = Shadowed(*entrants), []
    for number in range(options.rounds):
        opening = opening_of((CLASSIC, MODERN)[number % 2], options.seed, number)
        seated.gain = 0.0
        play_to_result(Round.start(opening), [seated] * len(SEATS), number)
        gains.append(seated.gain / len(TEAMS))
    for entrant in entrants:
        entrant.retire()
    margin = 1.96 * statistics.stdev(gains) / len(gains) ** 0.5
    print(f"A's judged edge: {statistics.fmean(gains):+.3f} ± {margin:.3f} levels a round")
    print(f"A took {statistics.fmean(seated.seconds):.3f} s, and at most {max(seated.seconds):.2f}")


if __name__ == "__main__":
    main()
