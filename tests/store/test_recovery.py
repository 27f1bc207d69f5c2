import shutil
from random import Random

import pytest

from tests.support import flips
from tests.support.damage import (
    PAGE,
    blot,
    contents,
    examined,
    flip,
    place_of,
    wipe_page,
    without_backups,
)
from tests.support.histories import (
    actions_of,
    exported,
    opened,
    played_match,
    store_match,
    tamper,
)
from tractor_desktop.engine.replaying import replay
from tractor_desktop.store import keeper
from tractor_desktop.store.analyses import Analysis, Figures
from tractor_desktop.store.backups import back_up, backups_of
from tractor_desktop.store.database import history_file
from tractor_desktop.store.faults import Restored, StoreError, Trouble
from tractor_desktop.store.rows import UNKNOWN_PLAYERS, RoundRow
from tractor_desktop.store.summaries import read_summaries

ROUNDS, OTHER = played_match()[:3], played_match(2)[:1]
ANALYSIS = Analysis(Figures("judge-1", 0.5, -1.5, 0.0, 0.25, 0.5, 0.125), "[]")
USER_VERSION = 63


def deck_of(played):
    return RoundRow.of(1, played).deck[:60]


@pytest.fixture(scope="module")
def template(tmp_path_factory):
    """The backup has a match that was then deleted, and lacks one that was then played."""
    folder = tmp_path_factory.mktemp("template")
    with opened(folder) as history:
        store_match(history, OTHER)
        deleted = store_match(history, played_match(3)[:1]).key
    earlier = backups_of(history_file(folder))[0]
    kept = earlier.read_bytes()
    with opened(folder) as history:
        history.delete(deleted)
        history.save_analysis(store_match(history, ROUNDS).key, 3, ANALYSIS)
    without_backups(folder)
    earlier.parent.mkdir()
    earlier.write_bytes(kept)
    return folder


@pytest.fixture
def path(template, tmp_path):
    shutil.copytree(template, tmp_path, dirs_exist_ok=True)
    return history_file(tmp_path)


def recovered(path):
    with opened(path.parent) as history:
        (notice,) = history.notices
        assert history.unsaved is None
    return notice


def test_a_sample_of_flipped_bits_is_harmless_or_repaired_with_a_message(tmp_path):
    trial, rng = flips.FlipTrial(tmp_path, older_rounds=2), Random(1)
    outcomes = {
        trial.outcome(rng.choice(trial.places), rng.randrange(8), in_background=number % 2 == 1)
        for number in range(12)
    }
    assert outcomes | {flips.HARMLESS} == {flips.HARMLESS, flips.REPAIRED}


def test_later_play_and_deletions_are_kept_while_a_backup_mends_the_rest(template, path):
    blot(path, deck_of(OTHER[0]))
    notice = recovered(path)
    assert (notice.kept, notice.mended, notice.shortfalls) == (1, 1, ())
    assert contents(path.parent) == contents(template)


def test_one_flipped_bit_is_put_right_with_no_backup(template, path):
    without_backups(path.parent)
    flip(path, place_of(path, deck_of(ROUNDS[1])) + 500, bit=3)
    assert recovered(path).shortfalls == ()
    assert contents(path.parent) == contents(template)


@pytest.mark.parametrize(
    ("place", "bit"), [(USER_VERSION, 2), (USER_VERSION, 0), (60, 6), (18, 4), (16, 4), (0, 0)]
)
def test_a_flip_in_the_header_is_damage_and_loses_nothing(template, path, place, bit):
    flip(path, place, bit)
    assert isinstance(recovered(path), Restored)
    assert contents(path.parent) == contents(template)


def test_whichever_page_is_wiped_the_rounds_on_the_others_are_kept(template, tmp_path):
    data = history_file(template).read_bytes()
    for number in range(1, len(data) // PAGE + 1):
        folder, page = tmp_path / str(number), data[(number - 1) * PAGE : number * PAGE]
        folder.mkdir()
        history_file(folder).write_bytes(data)
        wipe_page(history_file(folder), number)
        with opened(folder) as history:
            kept = {
                row.log for whole in contents(folder).values() for row in whole.rounds if row.result
            }
            assert history.notices or not any(page)
        logs = (RoundRow.of(1, played).log for played in (*ROUNDS, *OTHER))
        assert kept == {log for log in logs if log.encode() not in page}


def test_a_match_past_repair_keeps_its_sound_rounds_and_plays_on(path):
    blot(path, deck_of(ROUNDS[1]))
    assert [shortfall.rounds_lost for shortfall in recovered(path).shortfalls] == [1]
    with opened(path.parent) as history:
        log = history.resume_latest(autoplayed=False)
        for action in actions_of(played_match()[3:4]):
            log.apply(action)
        assert [played.number for played in history.read(read_summaries)[1].rounds] == [1, 3, 4]
        assert history.analysis(log.key, 3) == ANALYSIS
        assert history.load_round(log.key, 4) == played_match()[3]
        with pytest.raises(StoreError):
            history.load_round(log.key, 2)
        assert history.notices == []
    assert replay(exported(path.parent)[1]) == ROUNDS[:1]


def test_a_lost_result_is_worked_out_again(path):
    tamper(path.parent, "DELETE FROM results WHERE number = 2")
    assert [shortfall.rounds_lost for shortfall in recovered(path).shortfalls] == [0]
    assert replay(exported(path.parent)[1]) == ROUNDS


def test_rounds_whose_match_is_lost_get_the_rules_that_explain_them(path):
    without_backups(path.parent)
    blot(path, '"start_level"')
    assert len(recovered(path).shortfalls) == 2
    records = exported(path.parent)
    assert [replay(record) for record in records] == [OTHER, ROUNDS]
    assert records[0].players == UNKNOWN_PLAYERS


def test_a_row_that_has_gone_is_missed(path, monkeypatch):
    monkeypatch.setattr(keeper, "_EXAMINED_AT_ONCE", 0)
    back_up(path)
    tamper(path.parent, "DELETE FROM rounds WHERE number = 3")
    with opened(path.parent) as history:
        assert history.resume_latest(autoplayed=False).match.round == ROUNDS[2]


def test_damage_is_never_backed_up(path):
    before = backups_of(path)
    flip(path, place_of(path, deck_of(ROUNDS[1])) + 500)
    assert (back_up(path), backups_of(path)) == (Trouble.DAMAGED, before)


def test_a_killed_games_log_is_read_with_the_damaged_file(path, tmp_path_factory):
    killed = tmp_path_factory.mktemp("killed")
    with opened(path.parent) as history:
        log = store_match(history, played_match(4), actions=120)
        for ending in ("", "-wal"):
            shutil.copy(f"{path}{ending}", killed)
    flip(history_file(killed), place_of(history_file(killed), "judge-1"))
    with opened(killed) as history:
        assert history.resume_latest(autoplayed=False).match == log.match
        assert history.notices[0].shortfalls == ()


def test_a_backups_round_that_was_undone_since_does_not_fork_the_match(path):
    with opened(path.parent) as history:
        log = examined(history).resume_latest(autoplayed=False)
        back_up(path)
        log.rewind(120)
        tamper(path.parent, "DROP TABLE rounds")
        log.apply(ROUNDS[2].log[120])
        history.catch_up()
        assert history.unsaved is None
    assert [replay(record) for record in exported(path.parent)] == [
        OTHER,
        (*ROUNDS[:2], ROUNDS[2].rewound(121)),
    ]


def test_a_recovery_that_was_killed_between_its_two_renames_is_finished(template, path):
    path.rename(path.with_name(f"{path.name}.rebuilt"))
    recovered(path)
    assert contents(path.parent) == contents(template)
