import json
import zipfile
from threading import Event

import pytest
from PySide6.QtCore import QMimeData, Qt, QUrl
from PySide6.QtWidgets import QFileDialog, QMessageBox, QProgressDialog, QPushButton, QWidget
from shiboken6 import isValid

from tests.support.damage import released_folder, wipe_page
from tests.support.dialogs_open import answer, choose_file, open_dialog
from tests.support.histories import exported, opened, played_match, record_of_match, store_match
from tractor_desktop.store import parcels
from tractor_desktop.store.record_errors import Problem, RecordError
from tractor_desktop.store.record_reader import load_record, read_record, verify
from tractor_desktop.store.record_writer import save_record, write_record
from tractor_desktop.store.summaries import read_summaries
from tractor_desktop.ui.records import Records, dropped_files
from tractor_desktop.ui.words.records import record_error_text

RECORD = record_of_match(rounds=2)


@pytest.fixture
def history(tmp_path):
    with opened(tmp_path / "data") as history:
        yield history


@pytest.fixture
def records(qtbot, history):
    window = QWidget()
    qtbot.addWidget(window)
    window.show()
    yield Records(history, window)
    window.close()


@pytest.fixture
def good(tmp_path):
    save_record(RECORD, tmp_path / "good.json")
    return tmp_path / "good.json"


@pytest.mark.parametrize(("reply", "mine"), [("They are mine", True), ("Someone else's", False)])
def test_importing_asks_whose_the_matches_are(qtbot, history, records, good, reply, mine):
    with qtbot.waitSignal(records.imported, timeout=30_000) as imported:
        records.choose_and_import()
        choose_file(qtbot, good)
        answer(qtbot, reply)
    assert answer(qtbot, "Close").startswith("1 match")
    (match,) = history.read(read_summaries)
    assert (imported.args, match.mine) == ([[match.key]], mine)


def test_each_bad_file_is_named_and_the_good_ones_get_in(qtbot, history, records, good):
    bad = good.with_name("&cut.json")
    bad.write_bytes(good.read_bytes()[:-50])
    dropped = QMimeData()
    dropped.setUrls([QUrl("about:blank"), *(QUrl.fromLocalFile(p) for p in (bad, good, good))])
    records.import_files(dropped_files(dropped))
    answer(qtbot, "They are mine")
    report = answer(qtbot, "Close")
    assert "Not imported: &cut.json\nThe file is cut short" in report
    assert "already in your history" in report
    assert exported(history.data_dir) == [RECORD]


def test_a_file_that_is_no_record_is_refused_without_a_question(qtbot, records, good):
    good.write_text("{}")
    records.import_files([good])
    assert "not a Tractor match record" in answer(qtbot, "Close")


def test_a_slow_import_leaves_the_window_alive_and_can_be_cancelled(
    qtbot, monkeypatch, history, records, good
):
    go_on = Event()
    monkeypatch.setattr(parcels, "load_record", lambda p: go_on.wait(30) and load_record(p))
    records.import_files([good])
    progress = open_dialog(qtbot, QProgressDialog)
    qtbot.mouseClick(progress.findChild(QPushButton), Qt.MouseButton.LeftButton)
    go_on.set()
    qtbot.waitUntil(lambda: not isValid(progress), timeout=30_000)
    assert not records.parent().findChildren(QMessageBox)
    assert exported(history.data_dir) == []


def test_every_match_exports_into_a_folder(qtbot, tmp_path, history, records):
    for count in (1, 2):
        store_match(history, played_match()[:count])
    (tmp_path / "out").mkdir()
    records.export_everything()
    choose_file(qtbot, tmp_path / "out")
    assert answer(qtbot, "Close").startswith("2 match")
    assert sorted(len(load_record(path).rounds) for path in tmp_path.glob("out/*.tractor")) == [
        1,
        2,
    ]


def test_an_export_that_cannot_be_written_says_so(qtbot, history, records, good):
    records.export_match(store_match(history, played_match()[:1]).key)
    open_dialog(qtbot, QFileDialog).fileSelected.emit(str(good / "under a file.json"))
    assert "could not be saved" in answer(qtbot, "Close")
    open_dialog(qtbot, QFileDialog).reject()


@pytest.mark.parametrize(
    ("part", "key", "value", "words"),
    [
        ("actions", "play", "1Z", "Round 2, action 10: This is not a card: '1Z'"),
        ("actions", "play", "RJ RJ RJ", "Round 2, action 10: The rules do not allow this."),
        ("actions", "seat", "x", "Round 2, action 10: This entry is missing or wrong: seat"),
        ("result", "points", 1, "Round 2: The result does not match the play."),
    ],
)
def test_a_fault_is_worded_with_its_round_and_action(qapp, part, key, value, words):
    document = json.loads(write_record(RECORD))
    entry = document["rounds"][1][part]
    (entry[9] if part == "actions" else entry)[key] = value
    with pytest.raises(RecordError) as raised:
        verify(read_record(json.dumps(document).encode()))
    assert record_error_text(raised.value).startswith(words)


def test_every_problem_of_a_whole_file_has_its_own_words(qapp):
    whole = set(Problem) - {Problem.NOTATION, Problem.ILLEGAL, Problem.WRONG_RESULT}
    assert len({record_error_text(RecordError(problem, 3)) for problem in whole}) == len(whole)


def test_a_damaged_history_file_is_imported_and_said_to_be(qtbot, tmp_path, history, records):
    old = released_folder("1.0.0", tmp_path / "old") / "history.sqlite3"
    wipe_page(old, 1)
    records.import_files([old])
    answer(qtbot, "They are mine")
    report = answer(qtbot, "Close")
    assert report.startswith("4 match")
    assert "This file is damaged" in report
    assert [len(match.rounds) for match in history.read(read_summaries)] == [4, 1, 2, 2]


def test_saving_rounds_offers_a_typed_spreadsheet_first(qtbot, tmp_path, history, records):
    store_match(history, played_match()[:1])
    (match,) = history.read(read_summaries)
    records.save_rounds([match], match.rounds)
    choose_file(qtbot, tmp_path / "rounds")
    qtbot.waitUntil(lambda: not records.is_busy, timeout=30_000)
    assert "xl/workbook.xml" in zipfile.ZipFile(tmp_path / "rounds.xlsx").namelist()
