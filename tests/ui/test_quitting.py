from threading import Event, Timer

import pytest
from PySide6.QtWidgets import QApplication, QMessageBox, QProgressDialog

from tests.support.dialogs_open import answer, choose_file, open_dialog
from tests.support.histories import (
    exported,
    played_match,
    record_of_match,
    store_match,
)
from tractor_desktop.controller.profile import Profile
from tractor_desktop.store import exporting, parcels
from tractor_desktop.store.record_reader import load_record
from tractor_desktop.store.record_writer import save_record
from tractor_desktop.ui.statistics.place import show_statistics
from tractor_desktop.ui.statistics.tab import Tab
from tractor_desktop.ui.window import MainWindow


@pytest.fixture
def window(qtbot, tmp_path):
    profile = Profile(tmp_path / "data")
    for seed in (1, 2, 3):
        store_match(profile.history, played_match(seed)[:1])
    profile.resume_latest()
    window = MainWindow(profile)
    qtbot.addWidget(window)
    window.show()
    qtbot.waitUntil(window.pages.isVisible)
    yield window
    window.quit_anyway()
    profile.close()


@pytest.fixture
def go_on(monkeypatch):
    """Reading and writing a record wait for this."""
    event = Event()
    monkeypatch.setattr(exporting, "save_record", lambda *to: event.wait(30) and save_record(*to))
    monkeypatch.setattr(parcels, "load_record", lambda path: event.wait(30) and load_record(path))
    yield event
    event.set()


def begin_export(qtbot, window, out):
    out.mkdir()
    window.records.export_everything()
    choose_file(qtbot, out)
    assert not window.close()


def test_quitting_can_wait_for_an_export(qtbot, tmp_path, window, go_on):
    begin_export(qtbot, window, tmp_path / "out")
    buttons = open_dialog(qtbot, QMessageBox).buttons()
    assert all(button.width() >= button.sizeHint().width() for button in buttons)
    assert "still running" in answer(qtbot, "Quit when it is done")
    assert window.isVisible()
    go_on.set()
    qtbot.waitUntil(window.isHidden, timeout=30_000)
    assert len(list(tmp_path.glob("out/*"))) == 3


def test_an_export_that_fails_while_quitting_waits_says_so_first(qtbot, tmp_path, window, go_on):
    begin_export(qtbot, window, tmp_path / "out")
    answer(qtbot, "Quit when it is done")
    qtbot.wait(50)
    (tmp_path / "out").rmdir()
    (tmp_path / "out").touch()
    go_on.set()
    assert "Matches not exported: 3" in answer(qtbot, "Close")
    assert window.isVisible()


def test_quitting_can_stop_an_export_and_leaves_only_whole_files(qtbot, tmp_path, window, go_on):
    begin_export(qtbot, window, tmp_path / "out")
    Timer(0.5, go_on.set).start()
    answer(qtbot, "Stop it and quit")
    qtbot.waitUntil(window.isHidden, timeout=30_000)
    assert not window.records.is_busy
    assert all(load_record(path).rounds for path in tmp_path.glob("out/*"))


def test_an_import_from_the_statistics_outlives_a_rebuild_and_extends_the_table(
    qtbot, tmp_path, window, go_on
):
    profile = window.profile
    save_record(record_of_match(3, rounds=2, id=profile.game.log.key), tmp_path / "longer.json")
    panel = show_statistics(window.pages)
    panel.show_page(Tab.MATCHES)
    panel.list_page.import_requested.emit()
    choose_file(qtbot, tmp_path / "longer.json")
    with qtbot.waitSignal(window.furnished):
        profile.change_settings(profile.settings.changed(four_colour=True))
    go_on.set()
    answer(qtbot, "They are mine")
    assert "brought up to date" in answer(qtbot, "Close")
    assert profile.game.log.match.round == played_match(3)[1]
    assert len(exported(profile.history.data_dir)) == 3


def test_the_table_stands_still_while_matches_are_stored(qtbot, tmp_path, window):
    save_record(record_of_match(4, rounds=1), tmp_path / "new.json")
    window.records.import_files([tmp_path / "new.json"])
    answer(qtbot, "They are mine")
    assert isinstance(QApplication.activeModalWidget(), QProgressDialog)
    assert answer(qtbot, "Close").startswith("1 match")
