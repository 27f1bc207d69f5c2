"""Histories of a simulated player, whose rounds vary as much as the calibration says."""

from contextlib import closing
from random import Random

from tests.support.histories import fill_history
from tractor_desktop.ai.coach.facts import Theme
from tractor_desktop.ai.coach.grades import Task
from tractor_desktop.ai.coach.rating import Performance, calibration
from tractor_desktop.store.analyses import Analysis, Figures, write_analysis
from tractor_desktop.store.database import history_file, open_to_write
from tractor_desktop.store.ratings import ErrorCount, Merit, read_own_rounds
from tractor_desktop.store.schema import transaction

WEAKEST = (Theme.FEED_PARTNER, Theme.KEEP_PAIRS, Theme.DRAW_TRUMPS)
_DECISIONS = {Task.DECLARING: 1, Task.BURYING: 1, Task.LEADING: 4, Task.FOLLOWING: 9}


def performances(rounds, first, last, seed=0):
    """Yield the rounds of a player whose strength goes evenly from the first to the last."""
    rng, scale = Random(seed), calibration()
    for number in range(rounds):
        below = scale.ceiling - first - (last - first) * number / rounds
        weight = rng.gammavariate(6, 1 / 6)
        step = scale.spread / weight
        yield Performance(scale.ceiling - rng.gammavariate(below / step, step), weight)


def merits(rounds, first, last, seed=0):
    rng = Random(seed)
    chances = dict.fromkeys(Theme, 0.002) | dict(zip(WEAKEST, (0.3, 0.18, 0.09), strict=True))
    for performance, weight in performances(rounds, first, last, seed):
        below = calibration().ceiling - performance
        counts = {theme: _count(rng, 3, chance) for theme, chance in chances.items()}
        counts |= {task: _count(rng, count, below / 2500) for task, count in _DECISIONS.items()}
        yield Merit.of(performance, weight, counts)


def store_career(data_dir, rounds, first, last, days_apart=1):
    fill_history(data_dir, rounds, different=2, days_apart=days_apart)
    rng = Random(0)
    with closing(open_to_write(history_file(data_dir), 1)) as connection, transaction(connection):
        played = read_own_rounds(connection)
        for each, merit in zip(played, merits(len(played), first, last), strict=True):
            losses = [merit.error_counts[task].cost for task in Task]
            figures = Figures("simulated", rng.gauss(0, 1), rng.gauss(0, 2), *losses)
            write_analysis(connection, each.key, each.number, Analysis(figures, "[]", merit))


def _count(rng, occasions, chance):
    errors = sum(rng.random() < chance for _ in range(occasions))
    return ErrorCount(occasions, errors, 0.15 * errors)
