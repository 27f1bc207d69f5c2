import csv
import shutil
from dataclasses import replace
from pathlib import Path

import pytest

from tests.support.histories import (
    exported,
    opened,
    played_match,
    record_of_match,
    store_match,
)
from tractor_desktop.controller.analyses import review_of
from tractor_desktop.store.analyses import Analysis, Figures
from tractor_desktop.store.backups import backups_of
from tractor_desktop.store.database import history_file
from tractor_desktop.store.importing import Arrival, Importer
from tractor_desktop.store.record_reader import verify
from tractor_desktop.store.spreadsheets import rounds_csv
from tractor_desktop.store.summaries import read_summaries

SAMPLES = Path(__file__).parent / "samples"
ROUNDS = played_match()[:3]
ANALYSIS = Analysis(Figures("judge-1", 0.5, -1.5, 0.0, 0.25, 0.5, 0.125), "[]")


@pytest.fixture
def history(tmp_path):
    with opened(tmp_path) as history:
        yield history


def judges(history):
    matches = history.read(read_summaries)
    return [played.review and played.review.judge for match in matches for played in match.rounds]


def test_a_version_1_history_takes_analyses(tmp_path):
    shutil.copy(SAMPLES / "history-v1.sqlite3", history_file(tmp_path))
    with opened(tmp_path) as history:
        assert judges(history) == [None, None]
        assert history.save_analysis(history.read(read_summaries)[0].key, 2, ANALYSIS)
        assert judges(history) == [None, "judge-1"]


def test_a_version_2_history_opens_with_its_review(tmp_path):
    shutil.copy(SAMPLES / "history-v2.sqlite3", history_file(tmp_path))
    with opened(tmp_path) as history:
        assert (history.notices, history.unsaved) == ([], None)
        (match,) = history.read(read_summaries)
        review = review_of(history.analysis(match.key, 1))
        assert judges(history) == ["expert-c916a463", None]
        assert review.loss() == pytest.approx(match.rounds[0].review.loss)
        assert [(each.task, each.grade.name) for each in review.decisions[:3]] == [
            ("declaring", "FINE"),
            ("burying", "BLUNDER"),
            ("leading", "MISTAKE"),
        ]


def test_an_analysis_outlasts_later_play_but_not_an_undo_into_its_round(history):
    log = store_match(history, ROUNDS[:1])
    history.save_analysis(log.key, 1, ANALYSIS)
    for action in (ROUNDS[1].opening.deal, *ROUNDS[1].log):
        log.apply(action)
    history.save_analysis(log.key, 2, ANALYSIS)
    log.rewind(120)
    assert not history.save_analysis(log.key, 2, ANALYSIS)
    for action in ROUNDS[1].log[120:]:
        log.apply(action)
    assert (history.analysis(log.key, 1), history.analysis(log.key, 2)) == (ANALYSIS, None)


def test_a_newer_judges_analysis_replaces_the_older(history):
    key = store_match(history, ROUNDS[:1]).key
    history.save_analysis(key, 1, ANALYSIS)
    history.save_analysis(key, 1, Analysis(ANALYSIS.figures._replace(judge="judge-2"), "[]"))
    assert judges(history) == ["judge-2"]


def test_a_deleted_match_leaves_no_analysis_to_the_next(history):
    key = store_match(history, ROUNDS[:1]).key
    history.save_analysis(key, 1, ANALYSIS)
    history.delete(key)
    store_match(history, ROUNDS[:1])
    assert not history.save_analysis(key, 1, ANALYSIS)
    assert judges(history) == [None]


def test_a_longer_import_keeps_the_analyses_of_its_beginning(tmp_path, history):
    importer, record = Importer(tmp_path), record_of_match(rounds=3, id="same")
    key = importer.add(verify(replace(record, rounds=record.rounds[:2])), mine=True).key
    history.save_analysis(key, 2, ANALYSIS)
    assert importer.add(verify(record), mine=True).arrival is Arrival.EXTENDED
    assert judges(history) == [None, "judge-1", None]
    assert exported(tmp_path) == [record]


def test_a_restored_backup_has_the_analyses(tmp_path):
    with opened(tmp_path) as history:
        history.save_analysis(store_match(history, ROUNDS[:1]).key, 1, ANALYSIS)
    history_file(tmp_path).write_bytes(b"spoilt" * 1000)
    with opened(tmp_path) as history:
        assert judges(history) == ["judge-1"]


def test_a_version_1_backup_is_restored_and_brought_up_to_date(tmp_path):
    (tmp_path / "backups").mkdir()
    shutil.copy(SAMPLES / "history-v1.sqlite3", tmp_path / "backups" / "history-000001.sqlite3")
    assert backups_of(history_file(tmp_path))
    with opened(tmp_path) as history:
        assert (judges(history), history.unsaved) == ([None, None], None)


def test_the_spreadsheet_has_the_figures_where_there_are_any(history):
    history.save_analysis(store_match(history, ROUNDS[:2]).key, 1, ANALYSIS)
    (match,) = history.read(read_summaries)
    rows = csv.DictReader(rounds_csv([match], match.rounds).decode("utf-8-sig").splitlines())
    assert [(row["result"], row["burying_loss"]) for row in rows] == [("-1.5", "0.25"), ("", "")]


def test_figures_beyond_any_match_stay_stored_but_out_of_the_statistics(history):
    key = store_match(history, ROUNDS).key
    changes = ({"result": -6794777.8}, {"leading_loss": 51234.5}, {"burying_loss": -0.0})
    stored = [Analysis(ANALYSIS.figures._replace(**change), "[]") for change in changes]
    for number, analysis in enumerate(stored, start=1):
        history.save_analysis(key, number, analysis)
    (match,) = history.read(read_summaries)
    capped = ANALYSIS.figures._replace(result=-15.0)
    assert [played.review for played in match.rounds] == [capped, None, stored[2].figures]
    assert [history.analysis(key, number) for number in (1, 2, 3)] == stored
