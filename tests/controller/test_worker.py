import threading
from types import SimpleNamespace

import pytest
from PySide6.QtCore import QObject

from tests.support.positions import SOUTH_LEADS
from tests.support.table import QUICK, pump, wait_until
from tractor_desktop.controller import hint
from tractor_desktop.controller.profile import Profile
from tractor_desktop.controller.worker import Worker
from tractor_desktop.store.settings import save_settings


@pytest.fixture
def worker(qtbot):
    parent, waits = QObject(), threading.Event()
    made = Worker(parent, "test", waits.is_set)
    made.waits = waits
    yield made
    made.shut_down()


def until_cancelled(limit):
    while not limit.reached:
        threading.Event().wait(0.001)
    return "cancelled"


def test_new_work_cancels_the_last_and_only_its_result_is_heard(worker):
    heard = []
    worker.start(until_cancelled, heard.append)
    worker.start(lambda _: threading.current_thread(), heard.append)
    wait_until(lambda: not worker.busy)
    assert len(heard) == 1
    assert heard[0].name.startswith("test")


def test_a_fault_is_tidied_up_after_and_then_reported(worker, qtbot):
    results, faults = [], []
    with qtbot.capture_exceptions() as caught:
        worker.start(lambda _: 1 / 0, results.append, faults.append)
        wait_until(lambda: not worker.busy)
    assert (results, faults) == ([], [caught[0][1]])


def test_work_stands_still_while_it_must_yield(worker):
    heard = []
    worker.waits.set()
    worker.start(lambda limit: limit.reached, heard.append)
    pump(0.05)
    assert worker.busy
    worker.waits.clear()
    wait_until(lambda: heard)
    assert heard == [False]


@pytest.mark.parametrize("advise", [lambda *_: 1 / 0, lambda view, *_: view.hand])
def test_a_faulty_adviser_gives_no_hint_and_may_be_asked_again(
    qtbot, tmp_path, monkeypatch, advise
):
    monkeypatch.setattr(hint, "load_player", lambda _: SimpleNamespace(decide=advise))
    save_settings(QUICK, tmp_path)
    profile, hints = Profile(tmp_path), []
    profile.start_match(1)
    for action in SOUTH_LEADS:
        profile.game.log.apply(action)
    profile.resume_latest()
    game = profile.game
    game.hinted.connect(hints.append)
    with qtbot.capture_exceptions() as caught:
        game.request_hint()
        wait_until(lambda: not game.is_advising)
    assert (len(caught), hints, game.log.assisted, game.can_hint) == (1, [], False, True)
    profile.close()
