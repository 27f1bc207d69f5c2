import sqlite3
import sys
from contextlib import closing, contextmanager
from threading import Thread

import pytest
from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QLabel

from tests.support.dialogs_open import answer, open_dialog
from tests.support.histories import opened, played_match, rewrite, store_match, tamper
from tractor_desktop.controller.profile import Profile
from tractor_desktop.store.database import history_file
from tractor_desktop.store.faults import Trouble
from tractor_desktop.ui.exception_reporter import ExceptionDialog, ExceptionReporter
from tractor_desktop.ui.window import MainWindow
from tractor_desktop.ui.words.storage import trouble_text, unsaved_text


@contextmanager
def reporting(data_dir):
    reporter = ExceptionReporter(data_dir)
    reporter.install()
    try:
        yield reporter
    finally:
        reporter.remove()
        if reporter.dialog:
            reporter.dialog.close()


@contextmanager
def game_window(qtbot, data_dir):
    with closing(Profile(data_dir)) as profile:
        profile.resume_latest()
        window = MainWindow(profile)
        qtbot.addWidget(window)
        window.show()
        qtbot.waitUntil(window.pages.isVisible)
        yield window


def begin(data_dir):
    with opened(data_dir) as history:
        return store_match(history, played_match(), actions=120).key


def fail():
    raise RuntimeError("<b>boom</b>")


@pytest.mark.parametrize("run", [lambda: QTimer.singleShot(0, fail), Thread(target=fail).start])
def test_an_exception_is_logged_and_can_be_copied_and_the_match_survives(qtbot, tmp_path, run):
    key, hook = begin(tmp_path), sys.excepthook
    with game_window(qtbot, tmp_path) as window, reporting(tmp_path):
        run()
        dialog = open_dialog(qtbot, ExceptionDialog)
        assert not dialog.isModal()
        qtbot.mouseClick(dialog.copy_button, Qt.MouseButton.LeftButton)
        assert window.profile.game.log.key == key
    for text in (QGuiApplication.clipboard().text(), (tmp_path / "tractor.log").read_text()):
        assert "in fail" in text
        assert "RuntimeError: <b>boom</b>" in text
    QGuiApplication.clipboard().clear()
    assert sys.excepthook is hook


def test_a_fault_that_repeats_is_shown_once_even_with_no_room_for_a_log(qtbot, tmp_path):
    with reporting(tmp_path / "missing") as reporter:
        for shown in (True, False):
            with qtbot.waitSignal(reporter.raised):
                reporter.report(RuntimeError("again"))
            assert reporter.dialog.isVisible() == shown
            reporter.dialog.close()


@pytest.mark.parametrize(
    ("spoil", "words"),
    [
        (lambda folder: history_file(folder).write_bytes(b"x" * 9999), "Matches repaired: 1"),
        (lambda folder: tamper(folder, "PRAGMA user_version = 99"), "left untouched"),
        (lambda folder: rewrite(folder, "UPDATE rounds SET log = 'T;'"), "could not be resumed"),
    ],
)
def test_the_window_tells_what_happened_to_the_history(qtbot, tmp_path, spoil, words):
    begin(tmp_path)
    spoil(tmp_path)
    with game_window(qtbot, tmp_path):
        assert words in answer(qtbot, "Close")


def test_the_warning_stays_up_for_as_long_as_saving_fails(qtbot, tmp_path):
    begin(tmp_path)
    with game_window(qtbot, tmp_path) as window:

        def warned():
            window.profile.check_saving()
            labels = window.findChildren(QLabel)
            return any(w.isVisible() and w.text() == unsaved_text(Trouble.LOCKED) for w in labels)

        with closing(sqlite3.connect(history_file(tmp_path))) as other:
            other.execute("BEGIN IMMEDIATE")
            window.profile.start_match()
            assert warned()
        assert not warned()


def test_every_trouble_has_its_own_words(qapp):
    assert len(set(map(trouble_text, Trouble))) == len(Trouble)
