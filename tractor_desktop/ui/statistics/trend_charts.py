"""The charts that run through time."""

from __future__ import annotations

from tractor_desktop.store.statistics import CountedPlay, Streak, WinCount, rolling_mean
from tractor_desktop.ui.charts.canvas import Spots
from tractor_desktop.ui.charts.plot import Plot
from tractor_desktop.ui.statistics.chart import Chart
from tractor_desktop.ui.statistics.legend import Key, Swatch
from tractor_desktop.ui.statistics.timeline import (
    MOST_DOTS,
    average_text,
    counting_axis,
    curve,
    window_for,
)
from tractor_desktop.ui.statistics.words import (
    difficulty_text,
    outcome_text,
    rate_text,
    round_title,
    when_text,
)
from tractor_desktop.ui.words import numbers
from tractor_desktop.ui.words.translate import translate


def no_rounds_text() -> str:
    return translate("Statistics", "No rounds to show yet.")


def percent_axis(plot: Plot, top: float = 1.05) -> None:
    plot.y_axis(-0.05, top, {step / 4: numbers.percent(step / 4) for step in range(5)})


def draw_round_wins(chart: Chart, selection: CountedPlay) -> None:
    rounds, window = selection.rounds, window_for(len(selection.rounds))
    wins = [played.we_won for played in rounds]
    rates = rolling_mean(wins, window)

    def describe(spot: int) -> list[str]:
        played = rounds[spot]
        return [_rate_line(rates[spot]), round_title(played), when_text(played.finished)]

    average = average_text(window)
    spots = Spots(len(rounds), describe, rounds.__getitem__)
    _draw_wins(
        chart, wins, rates, spots, average=average, empty=no_rounds_text(), axis=_rounds_title()
    )


def draw_match_wins(chart: Chart, selection: CountedPlay) -> None:
    matches, window = selection.matches, window_for(len(selection.matches))
    wins = [bool(match.won) for match in matches]
    rates = rolling_mean(wins, window)

    def describe(spot: int) -> list[str]:
        match = matches[spot]
        length = translate("Statistics", "%n round(s)", "", len(match.rounds))
        facts = " · ".join((outcome_text(match), length, difficulty_text(match.difficulty)))
        return [_rate_line(rates[spot]), facts, when_text(match.rounds[-1].finished)]

    average = translate("Statistics", "Average of the last %n match(es)", "", window)
    empty = translate("Statistics", "A match appears here once a team has gone beyond Ace.")
    axis = translate("Statistics", "Matches played")
    spots = Spots(len(matches), describe, lambda spot: matches[spot].rounds[-1])
    _draw_wins(chart, wins, rates, spots, average=average, empty=empty, axis=axis)


def levels_text(gained: float, conceded: float) -> str:
    return translate("Statistics", "Us {gained}, them {conceded}").format(
        gained=numbers.number(gained, 2), conceded=numbers.number(conceded, 2)
    )


def streak_text(streak: Streak) -> str:
    if streak.won:
        return translate("Statistics", "%n win(s)", "", streak.length)
    return translate("Statistics", "%n loss(es)", "", streak.length)


def _draw_wins(
    chart: Chart,
    wins: list[bool],
    rates: list[float],
    spots: Spots,
    *,
    average: str,
    empty: str,
    axis: str,
) -> None:
    theme, tally = chart.plot.theme, WinCount.of(wins)
    overall = translate("Statistics", "Overall: {rate}").format(rate=rate_text(tally))
    keys = [Key(Swatch.LINE, theme.accent, average), Key(Swatch.DASHES, theme.muted, overall)]
    dotted = 0 < len(wins) <= MOST_DOTS
    if dotted:
        keys.append(Key(Swatch.DOT, theme.us, translate("Statistics", "Won")))
        keys.append(Key(Swatch.DOT, theme.them, translate("Statistics", "Lost")))
    plot = chart.begin(keys, spots, empty)
    counting_axis(plot, len(wins), axis)
    percent_axis(plot)
    if tally.rate is not None:
        plot.dashed_rule(tally.rate)
    curve(plot, "rate", rates, theme.accent)
    if wins:
        plot.wash_under("rate", theme.accent)
    for name, colour, won in (("won", theme.us, True), ("lost", theme.them, False)) * dotted:
        places = [place for place, win in enumerate(wins, start=1) if win == won]
        plot.dots(name, places, [won] * len(places), colour, size=7)


def _rounds_title() -> str:
    return translate("Statistics", "Rounds played")


def _rate_line(rate: float) -> str:
    return translate("Statistics", "Win rate: {rate}").format(rate=numbers.percent(rate))
