import subprocess
import sys
from contextlib import contextmanager

import pytest

from tests.support.histories import record_of_match
from tractor_desktop.store.record_writer import save_record
from tractor_desktop.ui import application
from tractor_desktop.ui.arguments import read_arguments
from tractor_desktop.ui.instance_lock import InstanceLock

# The real game, minimised. Given a line it says what is in front; a path is opened as on a Mac.
WATCHED_GAME = """
import os, sys, threading
from PySide6.QtCore import QTimer
from PySide6.QtGui import QFileOpenEvent
from PySide6.QtWidgets import QApplication
from tractor_desktop.ui.launch import main
from tractor_desktop.ui.window import MainWindow

# On Windows, a library that is loading waits for any read of the standard input to end.
questions = open(os.dup(0))
os.dup2(os.open(os.devnull, os.O_RDONLY), 0)

def report(window, path):
    if path:
        QApplication.sendEvent(QApplication.instance(), QFileOpenEvent(path))
    front = QApplication.activeModalWidget() or window.pages.currentWidget()
    print(type(front).__name__, "minimised" if window.isMinimized() else "raised", flush=True)

def answer(window):
    for line in questions:
        QTimer.singleShot(0, window, lambda path=line.strip(): report(window, path))

def show(window):
    window.pages
    window.showMinimized()
    threading.Thread(target=answer, args=[window], daemon=True).start()

MainWindow.show = show
sys.exit(main())
"""


@contextmanager
def running_game(folder):
    command = [sys.executable, "-c", WATCHED_GAME, "--data-dir", folder / "data"]
    pipe = subprocess.PIPE
    with subprocess.Popen(command, stdin=pipe, stdout=pipe, text=True) as game:

        def look(path=""):
            print(path, file=game.stdin, flush=True)
            return game.stdout.readline().split()

        try:
            assert look()[1] == "minimised"
            yield look
        finally:
            game.kill()


def launch(folder, *words):
    command = [sys.executable, "-m", "tractor_desktop", "--data-dir", "data", *words]
    return subprocess.run(command, cwd=folder, capture_output=True, text=True, timeout=120)


@pytest.fixture
def record(tmp_path):
    save_record(record_of_match(rounds=1), tmp_path / "match.tractor")
    return tmp_path / "match.tractor"


def test_the_running_game_comes_forward_and_opens_the_record(tmp_path, record):
    record = record.rename(tmp_path / "周末 ñ.tractor")
    with running_game(tmp_path) as look:
        assert launch(tmp_path, record.name).returncode == 0
        assert look() == ["ReplayPage", "raised"]


def test_without_a_record_it_exits_1_and_only_a_person_raises_the_window(tmp_path):
    with running_game(tmp_path) as look:
        for words, state in ((["--autoplay", "1"], "minimised"), ([], "raised")):
            second = launch(tmp_path, "--lang", "en", *words)
            assert (second.returncode, look()[1]) == (1, state)
            assert "already running" in second.stderr


def test_a_file_from_the_finder_is_replayed_or_refused(tmp_path, record):
    with running_game(tmp_path) as look:
        assert look(record)[0] == "ReplayPage"
        record.write_text("{}")
        assert look(record)[0] == "QMessageBox"


def test_a_launch_takes_over_from_a_game_that_is_just_ending(qapp, monkeypatch, tmp_path):
    ending, ours = InstanceLock(tmp_path), InstanceLock(tmp_path)
    assert ending.acquire()
    monkeypatch.setattr(application.time, "sleep", lambda _: ending.release())
    arguments = read_arguments(["--data-dir", str(tmp_path)])
    assert not application._defer_to_running_game(ours, arguments)
    assert not ending.acquire()
    ours.release()
