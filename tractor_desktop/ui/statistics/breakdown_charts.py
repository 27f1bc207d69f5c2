"""The charts that compare groups of rounds."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from itertools import pairwise
from math import ceil

from tractor_desktop.store.statistics import BAND_FLOORS, CountedPlay, WinCount
from tractor_desktop.ui.charts.canvas import Spots
from tractor_desktop.ui.charts.plot import Plot
from tractor_desktop.ui.statistics.chart import Chart
from tractor_desktop.ui.statistics.legend import Key, Swatch
from tractor_desktop.ui.statistics.trend_charts import no_rounds_text, percent_axis
from tractor_desktop.ui.statistics.words import (
    difficulty_order,
    difficulty_text,
    rate_text,
    tally_text,
)
from tractor_desktop.ui.words import numbers
from tractor_desktop.ui.words.translate import translate

_GROUP_WIDTH = 0.84
_MOST_CAPTIONED_BARS = 12
_LONGEST_TICK = 20
_SMALLEST_CARD = 5

_Table = Sequence[Sequence[WinCount]]
"""A row for each group along the axis, with a tally for each key."""


def draw_difficulties(
    chart: Chart, everything: CountedPlay, groups: Mapping[str | None, CountedPlay]
) -> None:
    theme, order = chart.plot.theme, sorted(groups, key=difficulty_order)
    keys = (
        Key(Swatch.BAR, theme.accent, translate("Statistics", "As Defenders")),
        Key(Swatch.BAR, chart.plot.gold, translate("Statistics", "As Attackers")),
        Key(Swatch.BAR, theme.outline, translate("Statistics", "Matches")),
    )
    names = [difficulty_text(difficulty) for difficulty in order]
    selections = [groups[difficulty] for difficulty in order]
    if len(groups) > 1:
        names.insert(0, translate("Statistics", "All", "All difficulties together"))
        selections.insert(0, everything)
    table = [
        (
            each.round_tally(we_declared=True),
            each.round_tally(we_declared=False),
            each.match_tally(),
        )
        for each in selections
    ]
    plot = _draw_groups(chart, keys, names, names, table)
    percent_axis(plot, top=1.14)


def draw_bands(chart: Chart, selection: CountedPlay) -> None:
    theme = chart.plot.theme
    keys = (
        Key(Swatch.BAR, theme.us, translate("Statistics", "Ours, as Attackers")),
        Key(Swatch.BAR, theme.them, translate("Statistics", "Theirs, when we defended")),
    )
    counts = selection.bands(we_declared=False), selection.bands(we_declared=True)
    table = list(zip(*([WinCount(n, sum(role)) for n in role] for role in counts), strict=True))
    names = _band_names()
    form = translate("Statistics", "Attackers' points: {points}")
    titles = [form.format(points=name) for name in names]
    plot = _draw_groups(chart, keys, names, titles, table if selection.rounds else [])
    tenths = ceil(10 * max([0.4, *(tally.rate or 0 for row in table for tally in row)]))
    ticks = [tenth / 10 for tenth in range(0, tenths + 1, 1 if tenths <= 5 else 2)]
    plot.y_axis(-0.005 * tenths, 0.114 * tenths, {tick: numbers.percent(tick) for tick in ticks})


def _band_names() -> list[str]:
    lows = (_SMALLEST_CARD, *BAND_FLOORS[1:])
    closed = (f"{low}–{above - _SMALLEST_CARD}" for low, above in pairwise(lows))
    return ["0", *closed, f"{lows[-1]}+"]


def _draw_groups(
    chart: Chart, keys: Sequence[Key], names: Sequence[str], titles: Sequence[str], table: _Table
) -> Plot:
    def describe(spot: int) -> list[str]:
        form = translate("Statistics", "{group}: {rate} ({tally})")
        lines = (
            form.format(group=key.text, rate=rate_text(tally), tally=tally_text(tally))
            for key, tally in zip(keys, table[spot], strict=True)
        )
        return [titles[spot], *lines]

    plot = chart.begin(keys, Spots(len(table), describe), no_rounds_text())
    rates = [[tally.rate for tally in row] for row in table]
    draw_grouped_bars(plot, keys, names, rates, numbers.percent)
    return plot


def draw_grouped_bars(
    plot: Plot,
    keys: Sequence[Key],
    names: Sequence[str],
    table: Sequence[Sequence[float | None]],
    caption: Callable[[float], str],
) -> None:
    """Draw a group of bars for each name, and in each group a bar for each key."""
    # One or two groups stand in the middle, no wider than three would be.
    spare = max(0, 3 - len(names)) / 2
    ticks = {float(place): name[:_LONGEST_TICK] for place, name in enumerate(names, start=1)}
    plot.x_axis(0.5 - spare, len(names) + 0.5 + spare, ticks)
    width = _GROUP_WIDTH / len(keys)
    for column, key in enumerate(keys):
        shift = (column + 0.5) * width - _GROUP_WIDTH / 2
        heights = {place + shift: row[column] for place, row in enumerate(table, start=1)}
        spans = [(x, 0.0, height) for x, height in heights.items() if height is not None]
        plot.bars(key.text, spans, 0.9 * width, key.colour)
        if len(table) * len(keys) <= _MOST_CAPTIONED_BARS:
            for x, _, height in spans:
                plot.caption(x, height, caption(height))
