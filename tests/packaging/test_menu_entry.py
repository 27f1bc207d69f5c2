"""The archive's script, held to what a real desktop's library then does with a record."""

import os
import subprocess
import sys

import pytest
from recipes import linux, project

from tests.support.needs import need_tools
from tractor_desktop.store.exporting import RECORD_SUFFIX


@pytest.fixture
def run(tmp_path):
    if sys.platform != "linux":
        pytest.skip("the archive is for Linux")
    need_tools("gio", "update-mime-database", "update-desktop-database")
    folders = dict.fromkeys(("XDG_DATA_HOME", "XDG_CONFIG_HOME"), str(tmp_path / "home"))
    # The game may be installed on this machine.
    folders["XDG_DATA_DIRS"] = str(tmp_path / "system")
    env = os.environ | folders | {"LC_ALL": "C.UTF-8", "DBUS_SESSION_BUS_ADDRESS": "disabled:"}
    return lambda *words: subprocess.check_output(words, env=env, encoding="utf-8")


def unpacked(folder):
    for size in linux.ICON_SIZES:
        project.write(folder / f"{size}.png", "")
    project.write(folder / "tractor-desktop", '#!/bin/sh\necho "opened $1"\n').chmod(0o755)
    linux.add_menu_script(folder, folder)
    return folder / "menu-entry"


def test_the_installers_register_the_suffix_that_the_game_writes():
    assert project.RECORD_SUFFIX == RECORD_SUFFIX
    assert project.RECORD_KINDS.keys() == project.TITLES.keys()


@pytest.mark.parametrize("name", ["games", "nire jokoak ñ", '100% "$HOME" `a` \\ & b\'s'])
def test_a_record_opens_in_the_game_until_the_entry_is_removed(run, tmp_path, name):
    script, record = unpacked(tmp_path / name), project.write(tmp_path / "a b.tractor", "{}")
    run(script, "add")
    assert project.RECORD_MEDIA_TYPE in run("gio", "info", record)
    assert run("gio", "open", record) == f"opened {record}\n"
    run(script, "remove")
    assert project.RECORD_MEDIA_TYPE not in run("gio", "info", record)
    assert not [*(tmp_path / "home").rglob("*tractor*")]


def test_an_old_folder_leaves_a_newer_ones_entry_alone(run, tmp_path):
    old, new = unpacked(tmp_path / "old"), unpacked(tmp_path / "new")
    run(old, "add")
    run(new, "add")
    assert "no entry" in run(old, "remove")
    assert "no longer" in run(new, "remove")
