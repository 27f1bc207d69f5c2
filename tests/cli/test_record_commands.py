import json
from pathlib import Path

import pytest

from tests.support.damage import released_folder, wipe_page, without_backups
from tests.support.histories import (
    actions_of,
    exported,
    opened,
    played_match,
    record_of_match,
    store_match,
    tamper,
)
from tractor_desktop.cli.main import main
from tractor_desktop.engine.replaying import replay
from tractor_desktop.store import record_reader
from tractor_desktop.store.database import history_file
from tractor_desktop.store.record_reader import load_record
from tractor_desktop.store.record_writer import write_record


@pytest.fixture
def cli(capsys, monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    good = write_record(record_of_match(rounds=2))
    illegal, wrong = json.loads(good), json.loads(good)
    illegal["rounds"][1]["actions"][9]["seat"] ^= 1
    wrong["rounds"][0]["result"]["points"] += 5
    Path("good.json").write_bytes(good)
    Path("cut.json").write_bytes(good[:-99])
    Path("illegal.json").write_text(json.dumps(illegal))
    Path("wrong.json").write_text(json.dumps(wrong))

    def run(line):
        status = main(line.split())
        out, err = capsys.readouterr()
        return status, out.splitlines(), err.splitlines()

    return run


def test_verify_passes_a_good_record(cli):
    assert cli("verify good.json") == (
        0,
        ["good.json: ok, 2 round(s) played, match unfinished"],
        [],
    )


@pytest.mark.parametrize(
    ("name", "status", "cause"),
    [
        ("illegal.json", 1, "round 2, action 10: it is another seat's turn"),
        ("wrong.json", 1, "wrong result: round 1"),
        ("cut.json", 2, "truncated"),
        ("missing.json", 2, "cannot be read"),
    ],
)
def test_verify_names_the_fault_in_one_line_and_goes_on(cli, name, status, cause):
    got, (passed,), (line,) = cli(f"verify {name} good.json")
    assert got == status
    assert line.startswith(f"tractor-cli: {name}: ")
    assert cause in line
    assert passed.startswith("good.json: ok")


def test_simulate_writes_whole_matches_that_a_seed_repeats(cli):
    line = "simulate --matches 2 --rules modern,start_level=A --seed 5 --out"
    status, paths, (rate,) = cli(f"{line} a")
    assert (status, len(paths)) == (0, 2)
    assert rate.endswith("rounds a second")
    first, second = (load_record(Path(path)) for path in paths)
    assert first.rounds[-1].result.ends_match
    assert first.record.players[0].bot == "club"
    assert first.rounds[0].opening.deal != second.rounds[0].opening.deal
    again = cli(f"{line} b")[1]
    assert [Path(path).read_bytes() for path in again] == [Path(p).read_bytes() for p in paths]


@pytest.mark.parametrize(
    "line",
    [
        "simulate --matches 0 --out a",
        "simulate --matches 1 --out a --player nobody",
        "simulate --matches 1 --out a --rules poker",
        "simulate --matches 1 --out good.json/a",
        "export --out good.json --data-dir data",
        "import good.json --data-dir good.json/data",
        "import illegal.json --data-dir data",
        "import cut.json --data-dir data",
        "verify",
    ],
)
def test_bad_input_gets_one_line_and_changes_nothing(cli, tmp_path, line):
    before = set(tmp_path.iterdir())
    status, out, err = cli(line)
    assert (status, out, len(err), set(tmp_path.iterdir())) == (2, [], 1, before)


def test_import_then_export_gives_the_same_file_once(cli):
    status, out, _ = cli("import good.json cut.json good.json --data-dir data")
    assert (status, out) == (2, ["good.json: imported", "good.json: already in the history"])
    for _ in range(2):
        assert cli("export --out out --data-dir data")[0] == 0
    assert [path.read_bytes() for path in Path("out").iterdir()] == [Path("good.json").read_bytes()]


def test_export_of_no_history_makes_none(cli):
    assert cli("export --out out --data-dir data") == (0, [], ["There are no matches in data"])
    assert not Path("data").exists()


def test_export_and_import_work_beside_a_running_game(cli, tmp_path):
    rounds = played_match(2)[:2]
    with opened(tmp_path / "data") as history:
        log = store_match(history, rounds, actions=150)
        assert cli("import good.json --data-dir data")[0] == 0
        status, paths, _ = cli("export --out out --data-dir data")
        assert (status, load_record(Path(paths[0])).rounds) == (0, (log.match.round,))
        for action in actions_of(rounds)[150:]:
            log.apply(action)
        assert history.unsaved is None
    assert [replay(record) for record in exported(tmp_path / "data")] == [
        rounds,
        played_match()[:2],
    ]


def test_one_damaged_match_does_not_keep_the_others_in(cli, tmp_path):
    with opened(tmp_path / "data") as history:
        store_match(history, played_match()[:3])
        store_match(history, played_match(2)[:1])
    tamper(tmp_path / "data", "UPDATE rounds SET log = '???' WHERE number = 2")
    damaged = history_file(tmp_path / "data").read_bytes()
    status, paths, (warning,) = cli("export --out out --data-dir data")
    assert (status, [len(load_record(Path(path)).rounds) for path in paths]) == (0, [3, 1])
    assert "the history is damaged" in warning
    without_backups(tmp_path / "data")
    status, paths, (_, line) = cli("export --out out --data-dir data")
    assert (status, [len(load_record(Path(path)).rounds) for path in paths]) == (1, [1, 1])
    assert "1 match(es) could not be exported whole" in line
    assert history_file(tmp_path / "data").read_bytes() == damaged


def test_a_history_file_is_imported_like_a_record(cli, tmp_path):
    released_folder("1.0.0", tmp_path / "old")
    line, old = "import old/history.sqlite3 --mine --data-dir data", Path("old/history.sqlite3")
    assert cli(line) == (0, [f"{old}: 4 match(es) imported"], [])
    assert cli(line)[1] == [f"{old}: 4 match(es) already in the history"]
    wipe_page(history_file(tmp_path / "old"), 1)
    status, out, (warning,) = cli("import old/history.sqlite3 --mine --data-dir third")
    assert (status, out) == (1, [f"{old}: 4 match(es) imported"])
    assert "the file is damaged" in warning
    assert cli("import data/history.sqlite3 --data-dir data")[0] == 2


def test_running_out_of_memory_gets_one_line(cli, monkeypatch):
    monkeypatch.setattr(record_reader, "read_record", lambda _: bytearray(1 << 62))
    assert cli("verify good.json") == (2, [], ["tractor-cli: out of memory"])
