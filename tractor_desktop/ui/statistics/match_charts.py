"""The two charts of one match."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from tractor_desktop.engine.cards import Rank
from tractor_desktop.engine.scoring import POINTS_PER_LEVEL, TAKEOVER_POINTS
from tractor_desktop.engine.seats import Team
from tractor_desktop.store.rows import BEYOND_ACE
from tractor_desktop.store.summaries import RoundSummary
from tractor_desktop.ui.charts.canvas import Spots
from tractor_desktop.ui.charts.plot import Plot, counting_ticks, faded, round_step
from tractor_desktop.ui.statistics.chart import Chart
from tractor_desktop.ui.statistics.legend import Key, Swatch
from tractor_desktop.ui.statistics.words import assisted_lines, level_text, round_lines
from tractor_desktop.ui.words import numbers
from tractor_desktop.ui.words.game import team_name
from tractor_desktop.ui.words.translate import translate

APART = 0.06
"""How far each team's line is drawn off its level, so that a tie shows both."""
_FEWEST_ROUNDS_WIDE = 5
_FEWEST_STEPS = 4
_BAR_WIDTH = 0.68
_LEAST_TOP = 160

_Rounds = Sequence[RoundSummary]


def draw_levels(chart: Chart, rounds: _Rounds) -> None:
    theme = chart.plot.theme
    keys = (
        Key(Swatch.LINE, theme.us, team_name(Team.SOUTH_NORTH)),
        Key(Swatch.LINE, theme.them, team_name(Team.EAST_WEST)),
        Key(Swatch.DOT, theme.muted, translate("Statistics", "Defenders of the round")),
    )
    empty = translate("Statistics", "Finish a round to see both teams climb from 2 to A.")
    plot = chart.begin(keys, round_spots(rounds, _level_lines), empty)
    round_axis(plot, rounds[-1].number if rounds else 0)
    levels = _levels_shown(rounds)
    plot.y_axis(levels[0] - 0.5, levels[-1] + 0.5, {level: level_text(level) for level in levels})
    plot.shade(BEYOND_ACE - 0.5, BEYOND_ACE + 0.5, faded(theme.gold, 0.12 if theme.dark else 0.25))
    if not rounds:
        return
    known = _by_number(rounds)
    teams = (
        ("them", theme.them, [*(r.theirs_before for r in known), rounds[-1].theirs], False),
        ("us", theme.us, [*(r.ours_before for r in known), rounds[-1].ours], True),
    )
    for name, colour, steps, ours in teams:
        heights = [level + (APART if ours else -APART) for level in steps]
        edges = [number + side for number in range(1, len(steps) + 1) for side in (-0.5, 0.5)]
        plot.line(name, edges, [height for height in heights for _ in range(2)], colour)
    for name, colour, steps, ours in teams:
        declared = [r.number for r in rounds if r.we_declared == ours]
        heights = [steps[number - 1] + (APART if ours else -APART) for number in declared]
        plot.dots(f"{name} declaring", declared, heights, colour)


def draw_scores(chart: Chart, rounds: _Rounds) -> None:
    theme = chart.plot.theme
    keys = (
        Key(Swatch.BAR, theme.us, translate("Statistics", "We won")),
        Key(Swatch.BAR, theme.them, translate("Statistics", "They won")),
        Key(Swatch.BAR, chart.plot.gold, translate("Statistics", "Talon")),
        Key(Swatch.BAR, theme.outline, translate("Statistics", "Penalties")),
        Key(
            Swatch.DASHES,
            theme.muted,
            translate("Statistics", "Attackers' points: they win from 80"),
        ),
    )
    # The top of a bar is its total, unless a penalty is taken off.
    marked = [played for played in rounds if played.penalties < 0]
    total = [Key(Swatch.LINE, theme.text, translate("Statistics", "Total"))] if marked else []
    empty = translate(
        "Statistics", "Each round's points appear here, against the 80 that decide it."
    )
    plot = chart.begin([*keys, *total], round_spots(rounds, _score_lines), empty)
    round_axis(plot, rounds[-1].number if rounds else 0)
    _points_axis(plot, rounds)
    if not rounds:
        return
    for name, colour, we_won in (("won", theme.us, True), ("lost", theme.them, False)):
        spans = ((r.number, 0, r.tricks) for r in rounds if r.we_won == we_won)
        plot.bars(name, spans, _BAR_WIDTH, colour)
    talons = ((r.number, r.tricks, r.tricks + r.talon) for r in rounds)
    plot.bars("talon", talons, _BAR_WIDTH, plot.gold)
    penalties = (
        (r.number, r.tricks + r.talon, r.points) if r.penalties > 0 else (r.number, r.penalties, 0)
        for r in rounds
    )
    plot.bars("penalties", penalties, _BAR_WIDTH, theme.outline)
    for name, colour, we_won in (("won", theme.us, True), ("lost", theme.them, False)):
        barless = [r.number for r in rounds if r.we_won == we_won and not r.tricks]
        plot.dots(f"{name} without tricks", barless, [0] * len(barless), colour)
    plot.dashes("total", [r.number for r in marked], [r.points for r in marked], 0.9)


def _levels_shown(rounds: _Rounds) -> range:
    """Those that the teams have been at, and the next to reach."""
    if not rounds:
        return range(Rank.TWO, BEYOND_ACE + 1)
    seen = [level for r in rounds for level in (r.ours_before, r.theirs_before, r.ours, r.theirs)]
    return range(min(seen), min(max(max(seen) + 1, min(seen) + _FEWEST_STEPS), BEYOND_ACE) + 1)


def round_spots(rounds: _Rounds, lines: Callable[[RoundSummary], list[str]]) -> Spots:
    placed = _by_number(rounds)

    def describe(spot: int) -> list[str]:
        return [*round_lines(placed[spot]), *lines(placed[spot]), *assisted_lines(placed[spot])]

    return Spots(len(placed), describe, placed.__getitem__)


def _by_number(rounds: _Rounds) -> list[RoundSummary]:
    """List a round for each number. The next stands in for one that was lost to damage."""
    placed: list[RoundSummary] = []
    for played in rounds:
        placed += [played] * (played.number - len(placed))
    return placed


def round_axis(plot: Plot, rounds: int) -> None:
    wide = max(rounds, _FEWEST_ROUNDS_WIDE)
    plot.x_axis(0.4, wide + 1.6, counting_ticks(wide, most=14), translate("Statistics", "Round"))


def _points_axis(plot: Plot, rounds: _Rounds) -> None:
    top = max([_LEAST_TOP, *(r.tricks + r.talon + max(0, r.penalties) for r in rounds)])
    bottom = min([0, *(r.penalties for r in rounds)])
    margin = 0.04 * (top - bottom)
    step = POINTS_PER_LEVEL * round_step((top - bottom) / POINTS_PER_LEVEL, 12)
    ticks = range(-(-bottom // step) * step, top + 1, step)
    plot.y_axis(bottom - margin, top + margin, {tick: numbers.number(tick) for tick in ticks})
    for band, opacity in enumerate((0.05, 0.09, 0.13)):
        low = TAKEOVER_POINTS + band * POINTS_PER_LEVEL
        high = low + POINTS_PER_LEVEL if low < _LEAST_TOP else top + margin
        plot.shade(low, high, faded(plot.theme.muted, opacity))
    plot.dashed_rule(TAKEOVER_POINTS)


def _level_lines(played: RoundSummary) -> list[str]:
    def change(before: int, after: int) -> str:
        return " → ".join(map(level_text, dict.fromkeys((before, after))))

    ours, theirs = (
        change(played.ours_before, played.ours),
        change(played.theirs_before, played.theirs),
    )
    return [
        translate("Statistics", "Our level: {level}").format(level=ours),
        translate("Statistics", "Their level: {level}").format(level=theirs),
    ]


def _score_lines(played: RoundSummary) -> list[str]:
    return [
        translate("Statistics", "Tricks {tricks}, talon {talon}, penalties {penalties}").format(
            tricks=numbers.number(played.tricks),
            talon=numbers.number(played.talon),
            penalties=numbers.signed(played.penalties),
        )
    ]
