"""What the cards gave, beside what the player's decisions cost."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from math import ceil, floor

from tractor_desktop.ai.coach.grades import Task
from tractor_desktop.controller.progress import summed
from tractor_desktop.store.ratings import ErrorCount, Merit
from tractor_desktop.store.statistics import CountedPlay, rolling_mean
from tractor_desktop.store.summaries import RoundSummary
from tractor_desktop.ui.charts.canvas import Spots
from tractor_desktop.ui.charts.plot import Plot, round_step
from tractor_desktop.ui.review.words import not_analysed_text, task_name
from tractor_desktop.ui.statistics.breakdown_charts import draw_grouped_bars
from tractor_desktop.ui.statistics.chart import Chart
from tractor_desktop.ui.statistics.legend import Key, Swatch
from tractor_desktop.ui.statistics.match_charts import round_axis, round_spots
from tractor_desktop.ui.statistics.timeline import (
    average_text,
    counting_axis,
    curve,
    warm_up,
    window_for,
)
from tractor_desktop.ui.statistics.words import round_title, when_text
from tractor_desktop.ui.words import numbers
from tractor_desktop.ui.words.joining import labelled
from tractor_desktop.ui.words.rating import record_text
from tractor_desktop.ui.words.translate import translate

_BAR_WIDTH = 0.36
_PER = 100
"""Losses are told for so many decisions, since one costs a small fraction of a level."""


def draw_luck_of_match(chart: Chart, rounds: Sequence[RoundSummary]) -> None:
    def lines(played: RoundSummary) -> list[str]:
        review = played.review
        return _luck_lines(review.promised, review.loss) if review else [not_analysed_text()]

    reviews = {played.number: played.review for played in rounds if played.review}
    cards, errors = keys = _luck_keys(chart.plot, Swatch.BAR)
    plot = chart.begin(keys, round_spots(rounds if reviews else (), lines), _empty_text())
    round_axis(plot, rounds[-1].number if rounds else 0)
    gave = [(number - _BAR_WIDTH / 2, 0.0, each.promised) for number, each in reviews.items()]
    cost = [(number + _BAR_WIDTH / 2, 0.0, -each.loss) for number, each in reviews.items()]
    _levels_axis(plot, [-1, 1, *(height for _, _, height in (*gave, *cost))])
    plot.bars("cards", gave, _BAR_WIDTH, cards.colour)
    plot.bars("errors", cost, _BAR_WIDTH, errors.colour)


def draw_luck_over_time(chart: Chart, selection: CountedPlay) -> None:
    reviewed = selection.reviewed()
    window = window_for(len(reviewed))
    gave = rolling_mean([review.promised for _, review in reviewed], window)
    cost = rolling_mean([-review.loss for _, review in reviewed], window)

    def describe(spot: int) -> list[str]:
        played = reviewed[spot][0]
        figures = _luck_lines(gave[spot], -cost[spot])
        return [average_text(window), *figures, round_title(played), when_text(played.finished)]

    cards, errors = _luck_keys(chart.plot, Swatch.LINE)
    keys = (cards, errors, Key(Swatch.NONE, "", average_text(window)))
    spots = Spots(len(reviewed), describe, lambda spot: reviewed[spot][0])
    plot = chart.begin(keys, spots, _empty_text())
    counting_axis(plot, len(reviewed), translate("Statistics", "Rounds analysed"))
    first = warm_up(len(reviewed))
    _levels_axis(plot, [-0.5, 0.5, *gave[first:], *cost[first:]])
    curve(plot, "cards", gave, cards.colour)
    curve(plot, "errors", cost, errors.colour)


def draw_loss_by_task(
    chart: Chart, selection: CountedPlay, merits: Mapping[tuple[str, int], Merit]
) -> None:
    found = [merit for each in selection.rounds if (merit := merits.get((each.key, each.number)))]
    window = 2 * window_for(len(found))
    overall = Key(Swatch.BAR, chart.plot.theme.accent, translate("Statistics", "All rounds"))
    groups = {overall: summed(found, Task)}
    if len(found) > window:
        lately = Key(Swatch.BAR, chart.plot.gold, average_text(window))
        groups[lately] = summed(found[-window:], Task)
    table = [[_rate(counts[task]) for counts in groups.values()] for task in Task if found]
    names = [task_name(task) for task in Task]

    def describe(spot: int) -> list[str]:
        counts = (each[list(Task)[spot]] for each in groups.values())
        lines = map(labelled, (key.text for key in groups), map(record_text, counts))
        return [names[spot], *lines]

    plot = chart.begin(list(groups), Spots(len(table), describe), _empty_text())
    draw_grouped_bars(plot, list(groups), names, table, lambda loss: numbers.number(loss, 1))
    top = ceil(1.1 * max([2, *(loss or 0 for row in table for loss in row)]))
    ticks = range(0, top + 1, round_step(top, 5))
    plot.y_axis(-0.05 * top, 1.05 * top, {tick: numbers.number(tick) for tick in ticks})


def _rate(count: ErrorCount) -> float | None:
    return _PER * count.cost / count.occasions if count.occasions else None


def _luck_keys(plot: Plot, mark: Swatch) -> tuple[Key, Key]:
    return (
        Key(mark, plot.gold, translate("Statistics", "Luck: what the cards were worth")),
        Key(mark, plot.theme.accent, translate("Statistics", "Skill: what your errors cost")),
    )


def _luck_lines(promised: float, loss: float) -> list[str]:
    return [
        translate("Statistics", "The cards: {levels} levels").format(
            levels=numbers.signed(promised, 2)
        ),
        translate("Statistics", "Your errors: {levels} levels").format(
            levels=numbers.signed(-loss, 2)
        ),
    ]


def _levels_axis(plot: Plot, values: Sequence[float]) -> None:
    low, high = floor(2 * min(values)), ceil(2 * max(values))
    step, margin = round_step(high - low, 5), (high - low) / 40
    ticks = [half / 2 for half in range(low, high + 1) if not half % step]
    plot.y_axis(low / 2 - margin, high / 2 + margin, {t: numbers.signed(t, 1) for t in ticks})
    plot.dashed_rule(0)


def _empty_text() -> str:
    return translate(
        "Statistics", "What your decisions cost appears here once a round is analysed."
    )
