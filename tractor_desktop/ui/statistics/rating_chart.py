"""The rating over calendar time, among the bands of the computer players."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from datetime import datetime
from math import ceil, floor

from PySide6.QtCore import QDateTime

from tractor_desktop.ai.coach.rating import band_limits
from tractor_desktop.controller.progress import DAY, Milestone
from tractor_desktop.store.rows import moment
from tractor_desktop.ui.charts.canvas import Spots
from tractor_desktop.ui.charts.plot import Plot, faded, round_step
from tractor_desktop.ui.statistics.chart import Chart
from tractor_desktop.ui.statistics.legend import Key, Swatch
from tractor_desktop.ui.words import numbers
from tractor_desktop.ui.words.game import strength_name
from tractor_desktop.ui.words.rating import points_text, range_text, rating_text
from tractor_desktop.ui.words.translate import translate

_WIDE = 100
"""The x axis runs so far from the first milestone to the last."""
_MARGIN = 2
_MOST_DOTS = 30
_TICKS = 4
_EDGE = 12
_MONTH = 30.5 * DAY
_TINT = 0.22


def draw_rating(chart: Chart, milestones: Sequence[Milestone]) -> None:
    # The first guesses swing widely, and would look like progress beside the settled ratings.
    settled = [each for each in milestones if not each.rating.is_provisional]
    milestones, theme = settled if len(settled) > 1 else milestones, chart.plot.theme
    times = [each.last.finished for each in milestones]
    span = times[-1] - times[0] if times else 0
    xs = [_WIDE * (each - times[0]) / span if span else _WIDE / 2 for each in times]
    ratings = [each.rating for each in milestones]

    def describe(spot: int) -> list[str]:
        rating = ratings[spot]
        rounds = translate("Progress", "From %n round(s)", "", rating.rounds)
        return [rating_text(rating), range_text(rating), rounds, _when(span)(moment(times[spot]))]

    keys = (
        Key(Swatch.LINE, theme.accent, translate("Progress", "Rating")),
        Key(
            Swatch.BAR,
            theme.outline if theme.dark else theme.tint,
            translate("Progress", "Likely range"),
        ),
        Key(Swatch.NONE, "", translate("Progress", "It follows your decisions, not your cards")),
    )
    empty = translate("Progress", "Your rating will climb through these bands as you improve.")
    plot = chart.begin(keys, Spots(len(xs), describe, places=xs), empty)
    plot.x_axis(-_MARGIN, _WIDE + _MARGIN, _dates(times[0], span) if times else {})
    _draw_bands(plot, milestones)
    if not milestones:
        return
    points = [each.points for each in ratings]
    # One moment has no width of its own.
    edges, spread = (xs, ratings) if span else ([xs[0] - 1, xs[0] + 1], ratings[-1:] * 2)
    lows, highs = [each.low for each in spread], [each.high for each in spread]
    plot.ribbon("range", edges, lows, highs, faded(theme.accent, _TINT))
    plot.line("rating", xs, points, theme.accent)
    if len(xs) <= _MOST_DOTS:
        plot.dots("days", xs, points, theme.accent, size=6)
    plot.dots("now", xs[-1:], points[-1:], theme.accent, size=11)


def _draw_bands(plot: Plot, milestones: Sequence[Milestone]) -> None:
    limits = band_limits()
    values = [limit for pair in limits.values() for limit in pair]
    values += [each.rating.points for each in milestones]
    values += [limit for each in milestones[-1:] for limit in (each.rating.low, each.rating.high)]
    low, high = min(values) - 20, max(values) + 20
    step = max(100, round_step(high - low, 6))
    ticks = range(step * ceil(low / step), step * floor(high / step) + 1, step)
    plot.y_axis(low, high, {tick: points_text(tick) for tick in ticks}, ruled=False)
    plot.name_heights({sum(pair) / 2: strength_name(name) for name, pair in limits.items()})
    ink, depth = (plot.theme.us, 0.05) if plot.theme.dark else (plot.gold, 0.045)
    for place, (bottom, top) in enumerate(limits.values(), start=1):
        gap = (high - low) / 400
        plot.shade(bottom + gap, top - gap, faded(ink, 0.02 + depth * place))


def _dates(first: float, span: float) -> dict[float, str]:
    """Mark the starts of months or of days, and within a day the first and the last time."""
    if span < 2 * DAY:
        ends = {_EDGE: first, _WIDE - _EDGE: first + span} if span else {_WIDE / 2: first}
        return {x: _when(span)(moment(seconds)) for x, seconds in ends.items()}
    day = QDateTime.fromSecsSinceEpoch(int(first)).date()
    if span < _TICKS * _MONTH:
        start, step = day.startOfDay(), ceil(span / DAY / _TICKS)
        marks, write = [start.addDays(step * n + 1) for n in range(_TICKS + 1)], numbers.date
    else:
        start, step = day.addDays(1 - day.day()).startOfDay(), ceil(span / _MONTH / _TICKS)
        marks, write = [start.addMonths(step * n + 1) for n in range(_TICKS + 1)], numbers.month
    xs = {_WIDE * (each.toSecsSinceEpoch() - first) / span: each for each in marks}
    return {x: write(moment(each.toSecsSinceEpoch())) for x, each in xs.items() if x <= _WIDE}


def _when(span: float) -> Callable[[datetime], str]:
    return numbers.date_and_time if span < DAY else numbers.date
