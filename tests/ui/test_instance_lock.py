import os
import subprocess
import sys

import pytest

from tests.support.disk_faults import needs_posix, no_room, public_folder, read_only
from tractor_desktop.ui import instance_lock
from tractor_desktop.ui.instance_lock import InstanceLock

HOLD = """
import pathlib, sys
from tractor_desktop.ui.instance_lock import InstanceLock
lock = InstanceLock(pathlib.Path(sys.argv[1]))
print(lock.acquire(), flush=True)
input()
"""


def test_a_running_game_holds_its_folder_and_a_killed_one_does_not(tmp_path):
    command = [sys.executable, "-c", HOLD, tmp_path / "data"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as game:
        assert game.stdout.readline().strip() == b"True"
        assert not InstanceLock(tmp_path / "data").acquire()
        assert not InstanceLock(tmp_path / "data").acquire()
        assert InstanceLock(tmp_path / "other").acquire()
        game.kill()
    assert InstanceLock(tmp_path / "data").acquire()


@pytest.mark.parametrize(
    "left", ["", f"{os.getpid()}\ntractor-desktop\nanother-computer\n"], ids=["empty", "foreign"]
)
def test_a_lock_file_that_nobody_holds_blocks_nobody(tmp_path, left):
    (tmp_path / "game.lock").write_text(left)
    assert InstanceLock(tmp_path).acquire()


@needs_posix
@pytest.mark.parametrize("stale_lock", [False, True])
def test_a_read_only_folder_blocks_nobody(qapp, stale_lock):
    with public_folder() as folder:
        if stale_lock:
            (folder / "game.lock").touch()
        with read_only(folder):
            assert InstanceLock(folder).acquire()


@needs_posix
def test_a_game_started_on_a_full_disk_takes_the_lock_once_it_can(qtbot, monkeypatch, tmp_path):
    monkeypatch.setattr(instance_lock, "_RETRY_MS", 10)
    lock = InstanceLock(tmp_path)
    with no_room():
        assert lock.acquire()
    qtbot.waitUntil((tmp_path / "game.lock").exists)
    assert not InstanceLock(tmp_path).acquire()
    lock.release()
