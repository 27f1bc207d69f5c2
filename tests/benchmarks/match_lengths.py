"""How many rounds a match of each length lasts, and how often a newcomer wins the first one.

python -m tests.benchmarks.match_lengths [lengths] [first]
"""

import argparse
import statistics
from dataclasses import replace

from tractor_desktop.ai.roster import load_player
from tractor_desktop.ai.selfplay import play_match
from tractor_desktop.controller.decisions import PERSON
from tractor_desktop.controller.match_setup import LENGTHS, kind_first_match
from tractor_desktop.controller.seating import participants_for
from tractor_desktop.engine.rules import CLASSIC
from tractor_desktop.store.settings import Settings


def report(name, rules, names, matches):
    players = [load_player(each) for each in names]
    played = [list(play_match(rules, players, seed)) for seed in range(matches)]
    won = sum(rounds[-1].result.winners is PERSON.team for rounds in played)
    counts = sorted(map(len, played))
    tricks = statistics.mean(len(each.tricks) for rounds in played for each in rounds)
    print(
        f"{name}: South won {won} of {matches}; median {statistics.median(counts)} rounds, "
        f"90th percentile {counts[int(0.9 * matches)]}; {tricks:.1f} tricks a round",
        flush=True,
    )


def lengths():
    for level in LENGTHS:
        report(f"from {level.text}", replace(CLASSIC, start_level=level), ["club"] * 4, 40)


def first():
    """No newcomer has been measured: a computer player stands in."""
    settings = kind_first_match(Settings())
    others = [each.bot for each in participants_for(settings)[1:]]
    for stand_in in ("beginner", "random"):
        report(f"{stand_in} at South", settings.rules, [stand_in, *others], 30)


if __name__ == "__main__":
    measures = {measure.__name__: measure for measure in (lengths, first)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", default=list(measures))
    for chosen in parser.parse_args().names:
        measures[chosen]()
