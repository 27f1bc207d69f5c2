import shutil
from datetime import date, timedelta

import pytest

from tests.support.damage import contents, examined
from tests.support.histories import opened, played_match, store_match
from tractor_desktop.store import backups
from tractor_desktop.store.backups import back_up, backups_of
from tractor_desktop.store.database import history_file

TODAY = date.today()


@pytest.fixture
def path(tmp_path):
    """With two backups for each of the last 400 days, each as large as the history."""
    with opened(tmp_path) as history:
        store_match(history, played_match(), actions=5)
    path = history_file(tmp_path)
    backups_of(path)[0].unlink()
    for number in range(800):
        day = TODAY - timedelta(days=400 - number // 2)
        with (tmp_path / "backups" / f"history-{number:06}-{day}.sqlite3").open("wb") as file:
            file.truncate(path.stat().st_size)
    return path


def days_kept(path):
    return [date.fromisoformat(backup.stem[-10:]) for backup in backups_of(path)]


def test_backups_span_the_latest_some_days_and_some_months(path):
    back_up(path)
    days = days_kept(path)
    assert days[:3] == [TODAY, TODAY - timedelta(1), TODAY - timedelta(1)]
    assert set(days) >= {TODAY - timedelta(back) for back in range(backups.DAYS)}
    assert len({(day.year, day.month) for day in days}) == backups.MONTHS
    assert len(days) <= backups.LATEST + backups.DAYS + backups.MONTHS


@pytest.mark.parametrize(("room", "kept"), [(5, 5), (0, 2)])
def test_backups_stay_within_their_size_and_still_span_time(path, monkeypatch, room, kept):
    monkeypatch.setattr(backups, "MOST_BYTES", room * path.stat().st_size)
    back_up(path)
    days = days_kept(path)
    assert (len(days), days[0]) == (kept, TODAY)
    assert kept == 2 or days[-1].month != TODAY.month


def test_a_file_that_the_player_put_among_the_backups_is_left_alone(path):
    own = shutil.copy(path, path.parent / "backups" / "history-mine.sqlite3")
    back_up(path)
    assert own.exists()


def test_the_start_after_a_kill_backs_up_what_the_killed_game_could_not(tmp_path):
    killed = tmp_path / "killed"
    with opened(tmp_path / "data") as history:
        store_match(history, played_match(), actions=120)
        shutil.copytree(history.data_dir, killed, ignore=shutil.ignore_patterns("*-shm"))
    with opened(killed) as history:
        examined(history)
        shutil.copy(backups_of(history_file(killed))[0], history_file(tmp_path))
    assert contents(tmp_path) == contents(tmp_path / "data")
