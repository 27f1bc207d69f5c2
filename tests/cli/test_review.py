import json

import pytest

from tests.support.histories import record_of_match
from tests.support.reviews import quick_review, use_few_worlds
from tractor_desktop.ai.roster import PlayerUnavailableError
from tractor_desktop.cli.commands import review as review_command
from tractor_desktop.cli.main import main
from tractor_desktop.store.record_writer import save_record


@pytest.fixture
def review(capsys, monkeypatch, tmp_path):
    use_few_worlds(monkeypatch)
    monkeypatch.chdir(tmp_path)
    save_record(record_of_match(rounds=2), tmp_path / "good.json")
    save_record(record_of_match(rounds=0), tmp_path / "empty.json")

    def run(line):
        status = main(["review", *line.split()])
        return status, *capsys.readouterr()

    return run


def test_it_prints_what_the_window_shows(review):
    status, out, _ = review("good.json --round 2")
    expected = quick_review(2)
    assert (status, out.count("Round ")) == (0, 1)
    assert f"The decisions cost {expected.loss():.2f} levels" in out
    assert f"The cards gave a {expected.promised_chance:.0%} chance" in out
    rows = out.splitlines()[2:-3]
    for row, each in zip(rows, expected.decisions, strict=True):
        assert each.grade.name.lower() in row
        assert (", better " in row) == each.is_faulted


def test_json_has_a_line_a_round_and_another_seat_can_be_chosen(review):
    rounds = [json.loads(line) for line in review("good.json --json")[1].splitlines()]
    assert [each["round"] for each in rounds] == [1, 2]
    losses = [each["loss"] for each in rounds[0]["decisions"]]
    assert losses == [each.loss for each in quick_review().decisions]
    east = json.loads(review("good.json --json --round 1 --seat 1")[1])
    assert (east["seat"], east["result"]) == (1, -rounds[0]["result"])


def test_json_ranks_the_alternatives_and_gives_a_reason_for_every_loss(review):
    decisions = json.loads(review("good.json --json --round 1")[1])["decisions"]
    assert any(each["loss"] for each in decisions)
    for each in decisions:
        losses = {other["cards"]: other["loss"] for other in each["alternatives"]}
        assert list(losses.values()) == sorted(losses.values())
        assert next(iter(losses)) == (each["cards"] if each["better"] is None else each["better"])
        assert losses[each["cards"]] == each["loss"]
        assert all(0 <= other["win_chance"] <= 1 for other in each["alternatives"])
        assert ("theme" in each) == ("reason" in each) == bool(each["loss"])
        assert not each["loss"] or each["reason"].endswith(".")


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("missing.json", "missing.json: the file cannot be read"),
        ("good.json --round 3", "has 2 finished round"),
        ("empty.json", "has 0 finished round"),
        ("good.json --seat 4", "--seat"),
    ],
)
def test_bad_input_gets_one_line(review, line, cause):
    status, out, err = review(line)
    assert (status, out, err.count("\n")) == (2, "", 1)
    assert cause in err


def test_without_a_judge_it_says_so(review, monkeypatch):
    def missing():
        raise PlayerUnavailableError("no simulator")

    monkeypatch.setattr(review_command, "load_judge", missing)
    assert review("good.json") == (2, "", "tractor-cli: review is off: no simulator\n")
