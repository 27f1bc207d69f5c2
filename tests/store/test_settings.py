import json
import shutil
from pathlib import Path

import pytest

from tests.support.disk_faults import needs_posix, no_room, public_folder, read_only
from tractor_desktop.engine.rules import read_rules
from tractor_desktop.store.faults import UnopenedSettings
from tractor_desktop.store.settings import (
    FILE_NAME,
    Settings,
    Speed,
    ThemeChoice,
    load_settings,
    save_settings,
    unread_names,
)
from tractor_desktop.store.settings_keeper import SettingsKeeper

SAMPLE = Path(__file__).parent / "samples" / "settings-v1.json"
CHOSEN = Settings(
    deal_speed=Speed.FAST,
    play_speed=Speed.SLOW,
    trumps_first=False,
    high_first=False,
    play_forced=True,
    tracker=True,
    theme=ThemeChoice.DARK,
    four_colour=True,
    large_cards=True,
    reduced_motion=True,
    volume=15,
    language="eu",
    name="Iñaki",
    partner="beginner",
    opponents="expert",
    rules=read_rules("modern,throws=false,must_defend=5+A"),
    geometry=b"\x01\xd9\xd0\xcb",
)


def test_every_setting_survives_saving(tmp_path):
    chosen = CHOSEN.changed(tutor=True, folder="/Home/Ane/Charts", lessons_done=("tractors",))
    save_settings(chosen, tmp_path)
    assert load_settings(tmp_path) == chosen


def test_version_1_opens_whole(tmp_path):
    shutil.copy(SAMPLE, tmp_path / FILE_NAME)
    assert load_settings(tmp_path) == CHOSEN


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_saved_by_a_windows_editor_reads_the_same(tmp_path, encoding):
    (tmp_path / FILE_NAME).write_text(SAMPLE.read_text(), encoding=encoding, newline="\r\n")
    assert load_settings(tmp_path) == CHOSEN


@pytest.mark.parametrize(
    "content", [b"", b'{"volume": 1', b"\xff\x00\xfe", b"[1]", b"[" * 99_999], ids=range(5)
)
def test_a_broken_file_gives_the_defaults(tmp_path, content):
    (tmp_path / FILE_NAME).write_bytes(content)
    assert load_settings(tmp_path) == Settings()


@pytest.mark.parametrize(
    ("written", "typed"),
    [
        ('"fast"', '" Fast "'),
        ('"fast"', '"ｆａｓｔ"'),
        ('"eu"', '"EU"'),
        (": 15", ': "15"'),
        (": 15", ": 15.0"),
        ('levels": 0', 'levels": 0.0'),
        ('"tracker": true', '"tracker": "True"'),
        ('aki"', 'aki\\u0000\\n"'),
        ('=="', '==",'),
        ('"A"', '"A",'),
        ('"version": 1,', '"version": 1,\n  // mine'),
        ('"version": 1,', '# mine\n"version": 1,'),
        ('{\n  "version"', '```json\n{\n  "version"'),
        ('"version": 1,', "version: 1, /* JSON5 */"),
    ],
)
def test_a_hand_edited_file_reads_the_same(tmp_path, written, typed):
    assert written in SAMPLE.read_text()
    (tmp_path / FILE_NAME).write_text(SAMPLE.read_text().replace(written, typed), encoding="utf-8")
    assert load_settings(tmp_path) == CHOSEN
    assert unread_names(tmp_path) is None


def test_a_language_keeps_its_region(tmp_path):
    save_settings(Settings(language="pt_BR"), tmp_path)
    assert load_settings(tmp_path).language == "pt_BR"


def test_one_broken_setting_does_not_lose_the_others(tmp_path):
    broken = {
        "volume": 900,
        "theme": "neon",
        "rules": {"throws": 7},
        "name": "\ud800",
        "geometry": "?",
    }
    (tmp_path / FILE_NAME).write_text(json.dumps(broken | {"tracker": True}))
    assert load_settings(tmp_path) == Settings(tracker=True)


def test_a_newer_releases_settings_are_kept(tmp_path):
    (tmp_path / FILE_NAME).write_text('{"version": 2, "table_colour": "blue"}')
    save_settings(CHOSEN, tmp_path)
    assert json.loads((tmp_path / FILE_NAME).read_text())["table_colour"] == "blue"


def test_an_emoji_survives_a_last_comma(tmp_path):
    (tmp_path / FILE_NAME).write_text('{"name": "Ane \\ud83c\\udca1",}')
    assert load_settings(tmp_path).name == "Ane \U0001f0a1"


@needs_posix
def test_a_file_that_cannot_be_opened_is_not_replaced_and_later_takes_only_the_changes():
    with public_folder() as folder:
        save_settings(CHOSEN, folder)
        notices = []
        with read_only(folder, unreadable=folder / FILE_NAME):
            assert load_settings(folder) == Settings()
            keeper = SettingsKeeper(folder, notices.append)
            keeper.change(Settings(), Settings(volume=99))
        assert load_settings(folder) == CHOSEN
        keeper.catch_up()
        assert load_settings(folder) == CHOSEN.changed(volume=99)
        assert notices == [UnopenedSettings(folder / FILE_NAME)]


@needs_posix
def test_a_broken_file_is_replaced_only_once_it_has_been_copied(tmp_path):
    (tmp_path / FILE_NAME).write_text("{oops")
    notices = []
    with no_room():
        keeper = SettingsKeeper(tmp_path, notices.append)
        assert keeper.trouble is not None
    keeper.change(Settings(), Settings(volume=99))
    assert [notice.copy.read_text() for notice in notices] == ["{oops"]
    assert (keeper.trouble, load_settings(tmp_path)) == (None, Settings(volume=99))


def test_a_file_that_is_broken_during_the_run_costs_no_setting(tmp_path):
    save_settings(CHOSEN, tmp_path)
    notices = []
    keeper = SettingsKeeper(tmp_path, notices.append)
    (tmp_path / FILE_NAME).write_text("{oops")
    keeper.change(CHOSEN, CHOSEN.changed(volume=99))
    assert load_settings(tmp_path) == CHOSEN.changed(volume=99)
    assert notices[0].copy.read_text() == "{oops"
