"""What is drawn, against figures worked out here from the records' JSON without the engine."""

import json
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from functools import cache
from typing import NamedTuple

import pytest

from tests.support.histories import SHORT, played_match, seating, store_match
from tractor_desktop.engine.record import MatchRecord
from tractor_desktop.engine.rules import CLASSIC
from tractor_desktop.store.importing import Importer
from tractor_desktop.store.record_reader import read_record, verify
from tractor_desktop.store.record_writer import write_record
from tractor_desktop.ui.statistics.match_charts import APART
from tractor_desktop.ui.statistics.tab import Tab

LEVELS = [*"..23456789", "10", *"JQKA", "won"]
POINTS = {"5": 5, "10": 10, "K": 10}


class Worked(NamedTuple):
    declared: bool
    won: bool
    points: int
    penalties: int
    talon_at_stake: int
    levels: list[int]
    gains: list[int]


@cache
def record_text(seed):
    players = seating(opponents="club" if seed % 2 else "beginner")
    started = datetime(2026, 1, 1, tzinfo=UTC) + timedelta(days=seed)
    record = MatchRecord.of(SHORT, players, played_match(seed))
    return write_record(replace(record, started=started))


def work_out(seed):
    document, rounds = json.loads(record_text(seed)), []
    before = [LEVELS.index(document["rules"]["start_level"])] * 2
    for each in document["rounds"]:
        result = each["result"]
        plays = [(a["seat"], len(a["play"].split())) for a in each["actions"] if "play" in a]
        (buried,) = (a["bury"].split() for a in each["actions"] if "bury" in a)
        # A lead longer than the play that follows it is a throw that failed.
        penalties = sum(
            10 * (led - followed) * (1 if (seat - result["starter"]) % 2 == 0 else -1)
            for (seat, led), (_, followed) in zip(plays[::4], plays[1::4], strict=True)
        )
        stake = sum(POINTS.get(card[:-1], 0) for card in buried) * 2 * plays[-1][1]
        declared, levels = result["starter"] in (0, 2), list(map(LEVELS.index, result["levels"]))
        won = declared == (result["points"] < 80)
        gains = [levels[0] - before[0], levels[1] - before[1]]
        rounds.append(Worked(declared, won, result["points"], penalties, stake, levels, gains))
        before = levels
    return rounds


def store(history, seeds):
    importer = Importer(history.data_dir)
    return [importer.add(verify(read_record(record_text(s))), mine=True).key for s in seeds]


def points(chart, name):
    return [(float(x), float(y)) for x, y in zip(*chart.plot.series[name].getData(), strict=True)]


def heights(chart, name):
    bars = chart.plot.series[name].opts if name in chart.plot.series else {"x": []}
    return {round(x): bars["y1"][n] - bars["y0"][n] for n, x in enumerate(bars["x"])}


def mean(values):
    return sum(values) / len(values)


def last_ten(values):
    return [mean(values[max(0, end - 10) : end]) for end in range(1, len(values) + 1)]


@pytest.mark.parametrize("seed", [1, 2])
def test_a_matchs_charts(history, open_panel, seed):
    rounds = work_out(seed)
    page = open_panel(*store(history, [seed])).match_page
    for team, name, apart in ((0, "us", APART), (1, "them", -APART)):
        steps = [10, *(each.levels[team] for each in rounds)]
        assert [y - apart for _, y in points(page.levels, name)[::2]] == pytest.approx(steps)
        declaring = [(n + 1, steps[n]) for n, r in enumerate(rounds) if r.declared == (team == 0)]
        drawn = points(page.levels, f"{name} declaring")
        assert [(x, round(y)) for x, y in drawn] == declaring
    won, lost, talon, penalties = (
        heights(page.scores, name) for name in ("won", "lost", "talon", "penalties")
    )
    assert any(each.penalties for each in rounds)
    for number, each in enumerate(rounds, start=1):
        winners, others = (won, lost) if each.won else (lost, won)
        assert number not in others
        assert penalties.get(number, 0) == abs(each.penalties)
        assert talon.get(number, 0) in (0, each.talon_at_stake)
        assert winners.get(number, 0) + talon.get(number, 0) + each.penalties == each.points


def test_the_level_axis_fits_the_match(history, open_panel):
    key = store_match(history, played_match(1, CLASSIC)[:1]).key
    low, high = open_panel(key).match_page.levels.plot._view.viewRange()[1]
    assert (low, high) == (1.5, 6.5)


def test_the_charts_over_time(history, open_panel):
    seeds = range(1, 7)
    store(history, reversed(seeds))
    panel = open_panel()
    panel.show_page(Tab.TRENDS)
    page, charts = panel.trends_page, panel.trends_page.charts
    matches = {seed: work_out(seed) for seed in seeds}
    rounds = [each for match in matches.values() for each in match]
    wins, match_wins = [r.won for r in rounds], [match[-1].won for match in matches.values()]

    def line(chart, name):
        return [y for _, y in points(charts[chart], name)]

    assert line("round-wins", "rate") == pytest.approx(last_ten(wins))
    assert line("match-wins", "rate") == pytest.approx(last_ten(match_wins))
    assert page.rounds_won.detail.text() == f"{sum(wins)} of {len(wins)}"
    assert page.matches_won.detail.text() == f"{sum(match_wins)} of {len(match_wins)}"
    net = mean([r.gains[0] - r.gains[1] for r in rounds])
    assert float(page.net_levels.figure.text().replace("−", "-")) == pytest.approx(net, abs=0.0051)

    runs = "".join("+" if won else "-" for won in wins).replace("+-", "+ -").replace("-+", "- +")
    streaks = [run.count("+") - run.count("-") for run in runs.split()]
    assert page.streak.figure.text().startswith(f"{abs(streaks[-1])} ")
    assert page.streak.detail.text().startswith(f"Best: {max(streaks)} win")

    for place, group in enumerate((seeds, seeds[1::2], seeds[::2]), start=1):
        played = [each for seed in group for each in matches[seed]]
        for name, outcomes in (
            ("As Defenders", [r.won for r in played if r.declared]),
            ("As Attackers", [r.won for r in played if not r.declared]),
            ("Matches", [matches[seed][-1].won for seed in group]),
        ):
            assert heights(charts["difficulties"], name).get(place, 0) == pytest.approx(
                mean(outcomes)
            )

    bands = ((-999, 0), (5, 35), (40, 75), (80, 115), (120, 155), (160, 9999))
    for name, declared in (("Ours, as Attackers", False), ("Theirs, when we defended", True)):
        scored = [r.points for r in rounds if r.declared == declared]
        for place, (low, high) in enumerate(bands, start=1):
            share = mean([low <= each <= high for each in scored])
            assert heights(charts["bands"], name).get(place, 0) == pytest.approx(share)


def test_a_record_that_seats_its_person_east_is_read_from_there(history, open_panel):
    record = read_record(record_text(1))
    moved = replace(record, players=record.players[-1:] + record.players[:-1])
    key = Importer(history.data_dir).add(verify(moved), mine=True).key
    shown = open_panel(key).match_page.rounds
    assert [(r.we_won, r.ours) for r in shown] == [(not r.won, r.levels[1]) for r in work_out(1)]
