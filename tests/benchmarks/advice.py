"""Does the search bear out the strategy lessons? ``python -m tests.benchmarks.advice [CASES]``

Wherever a piece of advice plainly applies in rounds between club players, a play that follows it
and one that does not are tried in the same worlds.
"""

import sys
from itertools import count
from statistics import fmean, stdev

from tractor_desktop.ai.coach.moments import moments_of
from tractor_desktop.ai.player import Limit
from tractor_desktop.ai.roster import load_judge, load_player
from tractor_desktop.ai.search.evaluation import Comparison
from tractor_desktop.ai.selfplay import play_to_result
from tractor_desktop.engine.round import Round
from tractor_desktop.engine.rules import CLASSIC, MODERN
from tractor_desktop.engine.seats import SEATS
from tractor_desktop.lab.advice import advice_at
from tractor_desktop.lab.arena.deals import opening_of
from tractor_desktop.ui.lessons.strategy import THEMES

SEED, WORLDS = 2201, 48


def gains(cases):
    """At most one case of a theme is taken from a round, so that they are independent."""
    found = {theme: [] for theme in THEMES}
    for number in count():
        start = Round.start(opening_of((CLASSIC, MODERN)[number % 2], SEED, number))
        played = play_to_result(start, [load_player("club")] * len(SEATS), number)
        views = [each.view for seat in SEATS for each in moments_of(played, seat)]
        choices = {theme: [] for theme in THEMES}
        for view in views:
            for theme, both in advice_at(view).items():
                choices[theme].append((view, [*both]))
        for theme, some in choices.items():
            if some and len(found[theme]) < cases:
                view, both = some[number % len(some)]
                comparison = Comparison(load_judge(), view, both, number)
                comparison.run_to(WORLDS, Limit())
                found[theme].append(comparison.lead(*both).levels)
        if min(map(len, found.values())) == cases:
            break
    return found


if __name__ == "__main__":
    for theme, each in gains(int(sys.argv[1]) if sys.argv[1:] else 150).items():
        margin, clear = 1.96 * stdev(each) / len(each) ** 0.5, [g for g in each if abs(g) >= 0.05]
        right = sum(gain > 0 for gain in clear)
        print(f"{theme}: {fmean(each):+.3f} ± {margin:.3f}; right in {right} of {len(clear)} clear")
