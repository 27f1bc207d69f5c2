import json
from dataclasses import replace

import pytest

from tests.support.histories import SHORT, played_match, record_of_match, seating
from tests.support.reviews import quick_review, use_few_worlds
from tractor_desktop.cli.main import main
from tractor_desktop.controller.analyses import analysis_of
from tractor_desktop.engine.record import MatchRecord
from tractor_desktop.store.record_writer import save_record


@pytest.fixture
def rate(capsys, monkeypatch, tmp_path):
    use_few_worlds(monkeypatch)
    monkeypatch.chdir(tmp_path)

    def run(line, **records):
        for name, record in records.items():
            save_record(record, tmp_path / name)
        status = main(["rate", *line.split()])
        return status, *capsys.readouterr()

    return run


def with_first_round(**changes):
    record = record_of_match(rounds=1)
    return replace(record, rounds=(replace(record.rounds[0], **changes),))


def test_it_gives_the_windows_figure_and_counts_a_round_once(rate):
    status, out, _ = rate("one one --json", one=record_of_match(rounds=1))
    figures = json.loads(out)
    assert (status, list(figures)) == (0, ["rating", "low", "high", "rounds"])
    assert figures["rating"] == round(analysis_of(quick_review()).merit.performance)
    assert figures["low"] < figures["rating"] < figures["high"]
    assert figures["rounds"] == 1


def test_the_stronger_seat_rates_higher(rate):
    record = MatchRecord.of(SHORT, seating(), played_match(1, SHORT, "random", "club")[:2])
    south, east = (json.loads(rate(f"r --json --seat {n}", r=record)[1]) for n in (0, 1))
    assert east["rating"] > south["rating"]


def test_help_is_left_out(rate):
    slips = frozenset(each.place for each in quick_review().decisions if each.glance.loss)
    out = rate("helped", helped=with_first_round(helped=slips, assisted=True))[1]
    assert int(out.split()[1].rstrip(",")) > 1400
    assert "provisional" in out


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("empty", "no finished round"),
        ("assisted", "unaided"),
        ("empty absent", "absent"),
        ("empty --seat 4", "--seat"),
        ("", "RECORDS"),
    ],
)
def test_bad_input_is_refused_in_a_line(rate, line, cause):
    records = {"empty": record_of_match(rounds=0), "assisted": with_first_round(assisted=True)}
    status, out, error = rate(line, **records)
    assert (status, out, error.count("\n")) == (2, "", 1)
    assert cause in error
