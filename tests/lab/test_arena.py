import json
import signal
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

import psutil
import pytest

from tests.support.needs import UNDER_WINE
from tractor_desktop.cli.main import main
from tractor_desktop.engine.rules import CLASSIC, MODERN
from tractor_desktop.lab.arena.deals import DealResult, Pairing, opening_of, play_deal
from tractor_desktop.lab.arena.journal import Journal, JournalError
from tractor_desktop.lab.arena.outside_bot import read_command
from tractor_desktop.lab.arena.seating import retire_entrants
from tractor_desktop.lab.arena.summary import Summary, summarise
from tractor_desktop.lab.arena.workers import play_deals

SUPPORT = Path(__file__).parents[1] / "support"
RUN_CLI = "import sys; from tractor_desktop.cli.main import main; sys.exit(main())"
PAIRING = Pairing(("club", "random"), CLASSIC, seed=0)


@pytest.fixture
def faulty(tmp_path):
    """Names a bot whose fault shows in deal 0 of seed 0, and not in deal 1."""
    script, level = SUPPORT / "faulty_bot.py", opening_of(CLASSIC, 0, 0).rank.text
    yield lambda fault: f'exec:"{sys.executable}" "{script}" {fault} {level} "{tmp_path}"'
    retire_entrants()


def bot_processes(folder):
    return [int(path.name) for path in folder.iterdir() if path.name.isdigit()]


def all_end(pids):
    def runs(pid):
        with suppress(psutil.NoSuchProcess):
            return psutil.Process(pid).status() != psutil.STATUS_ZOMBIE
        return False

    return eventually(lambda: not any(map(runs, pids)))


def eventually(condition):
    deadline = time.monotonic() + 20
    while not condition() and time.monotonic() < deadline:
        time.sleep(0.05)
    return condition()


def arena(capsys, *arguments):
    assert main(["arena", *map(str, arguments), "--json"]) == 0
    return json.loads(capsys.readouterr().out)


def test_a_deal_has_a_level_and_a_starter_drawn_from_the_seed():
    openings = [opening_of(CLASSIC, 3, number) for number in range(200)]
    assert openings[5] == opening_of(CLASSIC, 3, 5) != opening_of(CLASSIC, 4, 5)
    assert all(opening.levels[0] is opening.levels[1] for opening in openings)
    assert len({opening.rank for opening in openings}) == 13
    assert len({opening.starter for opening in openings}) == 4


def test_a_player_has_no_edge_over_itself_and_swapping_players_negates_the_scores():
    first, second = play_deal(replace(PAIRING, players=("random", "random")), 1).scores
    assert first == -second != 0
    first, second = play_deal(PAIRING, 1).scores
    assert play_deal(replace(PAIRING, players=("random", "club")), 1).scores == (-second, -first)


def test_the_deal_is_the_sample_and_void_ones_are_left_out():
    summary = summarise(
        [
            DealResult(0, (3, 1), (10, 20), (1.0, 1.0), luck=1.0),
            DealResult(1, fault="player B: it stopped"),
            DealResult(2, (1, -1), (30, 20), (1.0, 3.0)),
        ]
    )
    whole, half = (pytest.approx(width, abs=0.001) for width in (1.96, 0.98))
    assert summary == Summary(2, 1.0, whole, 0.75, 1, (0.05, 0.1), 0.5, half)
    assert summarise([DealResult(0, fault="?")]) == Summary(0, None, None, None, 1, (None, None))


def test_any_executor_can_play_the_deals():
    with ThreadPoolExecutor(2) as threads:
        scores = {r.number: r.scores for r in play_deals(PAIRING, [0, 2, 5], threads, jobs=2)}
    assert scores == {number: play_deal(PAIRING, number).scores for number in (0, 2, 5)}


def test_the_result_is_the_same_for_any_jobs_and_over_the_protocol(capsys):
    outside = f'exec:"{sys.executable}" -c "{RUN_CLI}" bot club'
    direct = arena(capsys, "club", "random", "--deals", 3, "--jobs", 1)
    piped = arena(capsys, outside, "random", "--deals", 3, "--jobs", 2)
    released = ["deals", "edge", "ci95", "rounds_won", "void", "cpu_per_play"]
    assert list(direct) == [*released, "edge_less_luck", "ci95_less_luck"]
    assert (direct["deals"], direct["void"]) == (3, 0)
    assert direct["edge"] > 0
    assert direct | {"cpu_per_play": None} == piped | {"cpu_per_play": None}


@pytest.mark.parametrize(
    ("fault", "reason"),
    [
        ("crash", "it stopped without a reply"),
        ("babble", "hard' for a reply"),
        ("flood", "it wrote 'xxx"),
        ("repeat", "it chose"),
        ("illegal", "exactly 8 cards must be buried"),
    ],
)
def test_a_fault_voids_its_deal_and_not_the_next(faulty, fault, reason):
    pairing = replace(PAIRING, players=("random", faulty(fault)))
    void, played = play_deal(pairing, 0), play_deal(pairing, 1)
    assert void.fault.startswith("player B: ")
    assert reason in void.fault
    assert played.scores == play_deal(replace(PAIRING, players=("random", "random")), 1).scores


def test_a_hung_bot_voids_its_deal_and_is_ended_with_what_it_started(faulty, tmp_path):
    void = play_deal(Pairing((faulty("hang"), "random"), CLASSIC, seed=0, timeout=3), 0)
    assert void.fault == "player A: it took over 3 s"
    assert all_end(bot_processes(tmp_path))


def test_our_own_players_are_held_to_the_time_limit_too():
    assert "took over" in play_deal(replace(PAIRING, timeout=-1), 0).fault


@pytest.mark.skipif(UNDER_WINE, reason="Wine 8 gives every process the asker's processor time")
def test_an_outside_bots_processor_time_is_measured(faulty):
    result = play_deal(replace(PAIRING, players=(faulty("busy"), "random")), 1)
    outside, ours = summarise([result]).cpu_per_play
    assert outside > 0.004 > ours


def test_a_void_deal_is_reported_and_the_run_goes_on(faulty, capsys):
    assert main(["arena", "random", faulty("crash"), "--deals", "2", "--jobs", "1"]) == 0
    out, err = capsys.readouterr()
    assert "Deals: 1 scored, 1 void" in out
    assert "deal 0 is void: player B: it stopped without a reply" in err
    assert "2/2" in err


def test_a_bot_that_ignores_the_end_of_its_input_is_ended(faulty, capsys, tmp_path):
    assert arena(capsys, faulty("linger"), "random", "--deals", 1)["void"] == 0
    assert len(bot_processes(tmp_path)) == 2
    assert all_end(bot_processes(tmp_path))


@pytest.mark.skipif(sys.platform == "win32", reason="sends POSIX signals")
@pytest.mark.parametrize(("name", "status"), [("SIGINT", 130), ("SIGKILL", -9)])
def test_no_process_outlives_an_interrupted_run(faulty, tmp_path, name, status):
    heeds_interrupts = "import signal; signal.signal(signal.SIGINT, signal.default_int_handler)"
    arguments = ["arena", faulty("hang"), "random", "--deals", "9", "--jobs", "1"]
    command = [sys.executable, "-c", f"{heeds_interrupts}; {RUN_CLI}", *arguments]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as run:
        assert eventually(lambda: len(bot_processes(tmp_path)) == 2)
        started = [child.pid for child in psutil.Process(run.pid).children(recursive=True)]
        run.send_signal(getattr(signal, name))
        assert "Traceback" not in run.communicate(timeout=20)[1]
    assert run.returncode == status
    assert all_end(started)


def test_a_run_resumes_from_its_journal_even_if_the_last_line_was_cut(capsys, tmp_path):
    path = tmp_path / "run.jsonl"
    Journal(path, PAIRING).add(DealResult(0, (9, 9), (1, 1)))
    with path.open("ab") as file:
        file.write(b'{"number":1,"sco')
    summary = arena(capsys, "club", "random", "--deals", 2, "--jobs", 1, "--resume", path)
    assert summary["edge"] == (18 + sum(play_deal(PAIRING, 1).scores)) / 4
    assert list(Journal(path, PAIRING).results) == [0, 1]


def test_a_first_release_journal_is_read_however_it_was_saved(tmp_path):
    text = (Path(__file__).parent / "arena_journal_v1.jsonl").read_text(encoding="utf-8")
    path = tmp_path / "run.jsonl"
    path.write_text(f"{text}\n", encoding="utf-8-sig", newline="\r\n")
    assert [result.scores for result in Journal(path, PAIRING).results.values()] == [(2, 4), (2, 2)]


@pytest.mark.parametrize(
    "change", [{"seed": 1}, {"rules": MODERN}, {"players": ("random", "club")}]
)
def test_another_runs_journal_is_refused_and_left_alone(tmp_path, change):
    path = tmp_path / "run.jsonl"
    Journal(path, PAIRING)
    before = path.read_bytes()
    with pytest.raises(JournalError, match=f"differs in its {next(iter(change))}"):
        Journal(path, replace(PAIRING, **change))
    assert path.read_bytes() == before


@pytest.mark.parametrize(
    ("arguments", "reason"),
    [
        (["club", "nobody", "--deals", "1"], "'nobody' is not a player"),
        (["exec:", "club", "--deals", "1"], "followed by a command"),
        (["exec:no-such-program x", "club", "--deals", "1"], "no program 'no-such-program'"),
        (['exec:"open', "club", "--deals", "1"], "no closing quotation"),
        (["club", "club", "--deals", "0"], "--deals"),
        (["club", "club", "--deals", "1", "--jobs", "0"], "--jobs"),
        (["club", "club", "--deals", "1", "--resume", __file__], "not an arena journal"),
    ],
)
def test_bad_input_gets_one_line_and_status_2(capsys, arguments, reason):
    assert main(["arena", *arguments]) == 2
    out, err = capsys.readouterr()
    assert (out, err.count("\n")) == ("", 1)
    assert reason in err


def test_a_windows_command_keeps_its_backslashes_and_apostrophes():
    words = read_command(r'"C:\My Bots\bot.exe" C:\Ane\o\'k #1', windows=True)
    assert words == [r"C:\My Bots\bot.exe", r"C:\Ane\o\'k", "#1"]
