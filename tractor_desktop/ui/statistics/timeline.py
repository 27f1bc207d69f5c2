"""What the charts that run through time have in common."""

from __future__ import annotations

from collections.abc import Sequence

from tractor_desktop.ui.charts.plot import Plot, counting_ticks, round_step
from tractor_desktop.ui.words.translate import translate

FEWEST_WIDE = 10
MOST_DOTS = 60


def window_for(count: int) -> int:
    """Choose how many values a rolling average takes: more of them, in a longer history."""
    return 10 * round_step(count / 10, 15)


def average_text(rounds: int) -> str:
    return translate("Statistics", "Average of the last %n round(s)", "", rounds)


def warm_up(count: int) -> int:
    """Count the first averages, of a round or two each, that a long curve is better without."""
    return window_for(count) // 2 if count > MOST_DOTS else 0


def curve(plot: Plot, name: str, values: Sequence[float], colour: str) -> None:
    if values:
        first = warm_up(len(values))
        plot.line(name, range(first + 1, len(values) + 1), values[first:], colour)
        plot.dots(f"{name} now", [len(values)], values[-1:], colour)


def counting_axis(plot: Plot, count: int, title: str) -> None:
    wide = max(count, FEWEST_WIDE)
    plot.x_axis(0.5 - wide / 100, 0.5 + wide * 1.04, counting_ticks(wide, most=6), title)
