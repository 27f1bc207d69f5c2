"""The charts of what the player's decisions cost."""

from __future__ import annotations

from collections.abc import Sequence
from math import ceil
from statistics import fmean

from tractor_desktop.ai.coach.grades import Task
from tractor_desktop.store.analyses import Figures
from tractor_desktop.store.statistics import CountedPlay, rolling_mean
from tractor_desktop.ui.charts.canvas import Spots
from tractor_desktop.ui.charts.plot import Plot, round_step
from tractor_desktop.ui.review.words import cost_text, task_name
from tractor_desktop.ui.statistics.breakdown_charts import draw_grouped_bars
from tractor_desktop.ui.statistics.chart import Chart
from tractor_desktop.ui.statistics.legend import Key, Swatch
from tractor_desktop.ui.statistics.timeline import (
    MOST_DOTS,
    average_text,
    counting_axis,
    curve,
    warm_up,
    window_for,
)
from tractor_desktop.ui.statistics.words import round_title, when_text
from tractor_desktop.ui.words import numbers
from tractor_desktop.ui.words.translate import translate

_HUNDREDTHS = 100


def draw_loss_a_round(chart: Chart, selection: CountedPlay) -> None:
    theme, reviewed = chart.plot.theme, selection.reviewed()
    losses, window = [review.loss for _, review in reviewed], window_for(len(reviewed))
    means = rolling_mean(losses, window)

    def describe(spot: int) -> list[str]:
        played, review = reviewed[spot]
        return [cost_text(review.loss), round_title(played), when_text(played.finished)]

    dotted = len(losses) <= MOST_DOTS
    keys = [Key(Swatch.LINE, theme.accent, average_text(window))]
    if dotted:
        keys.append(Key(Swatch.DOT, theme.outline, translate("Statistics", "One round")))
    keys.append(Key(Swatch.NONE, "", translate("Statistics", "Lower is better")))
    spots = Spots(len(losses), describe, lambda spot: reviewed[spot][0])
    plot = chart.begin(keys, spots, _empty_text())
    counting_axis(plot, len(losses), translate("Statistics", "Rounds analysed"))
    _loss_axis(plot, losses if dotted else means[warm_up(len(means)) :])
    if dotted:
        plot.dots("rounds", range(1, len(losses) + 1), losses, theme.outline, size=7)
    curve(plot, "loss", means, theme.accent)
    if losses:
        plot.wash_under("loss", theme.accent)


def draw_loss_by_task(chart: Chart, selection: CountedPlay) -> None:
    reviews = [review for _, review in selection.reviewed()]
    window = window_for(len(reviews))
    overall = Key(Swatch.BAR, chart.plot.theme.accent, translate("Statistics", "All rounds"))
    groups = {overall: reviews}
    if len(reviews) > window:
        groups[Key(Swatch.BAR, chart.plot.gold, average_text(window))] = reviews[-window:]
    table = list(zip(*map(_mean_losses, groups.values()), strict=True))
    names = [task_name(task) for task in Task]

    def describe(spot: int) -> list[str]:
        form = translate("Statistics", "{group}: {levels} levels a round")
        lines = (
            form.format(group=key.text, levels=numbers.number(loss, 2))
            for key, loss in zip(groups, table[spot], strict=True)
        )
        return [names[spot], *lines]

    plot = chart.begin(list(groups), Spots(len(table), describe), _empty_text())
    draw_grouped_bars(plot, list(groups), names, table, lambda loss: numbers.number(loss, 2))
    _loss_axis(plot, [1.1 * loss for row in table for loss in row])


def _mean_losses(reviews: Sequence[Figures]) -> list[float]:
    return [fmean(column) for column in zip(*(each.losses for each in reviews), strict=True)]


def _loss_axis(plot: Plot, values: Sequence[float]) -> None:
    top = ceil(_HUNDREDTHS * max([0.3, *values]))
    ticks = [tick / _HUNDREDTHS for tick in range(0, top + 1, max(10, round_step(top, 5)))]
    high = top / _HUNDREDTHS
    plot.y_axis(-0.05 * high, 1.05 * high, {tick: numbers.number(tick, 1) for tick in ticks})


def _empty_text() -> str:
    return translate(
        "Statistics", "What your decisions cost appears here once a round is analysed."
    )
