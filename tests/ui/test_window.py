from collections import Counter

import pytest
from PySide6.QtCore import QMimeData, QPointF, QSize, Qt, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLabel

from tests.support.dialogs_open import answer
from tests.support.disk_faults import needs_posix, no_room
from tests.support.histories import record_of_match
from tests.support.players import lose_players
from tests.support.positions import SOUTH_BURIES, SOUTH_LEADS
from tests.support.table import CONTROL, LEFT, PLAIN, QUICK, pump, wait_until
from tractor_desktop.engine.cards import read_cards
from tractor_desktop.engine.record import Participant
from tractor_desktop.engine.rules import MODERN
from tractor_desktop.store.record_writer import write_record
from tractor_desktop.store.settings import ThemeChoice, load_settings
from tractor_desktop.ui.dialogs.controls import keys
from tractor_desktop.ui.lessons.course import Topic
from tractor_desktop.ui.look.theme import DARK

pytestmark = pytest.mark.usefixtures("no_waits")
Key = Qt.Key


def dialog():
    wait_until(QApplication.activeModalWidget, "a dialog")
    return QApplication.activeModalWidget()


def test_a_new_match_takes_its_name_players_and_rules_and_keeps_the_old_one(sit):
    person = sit(actions=SOUTH_LEADS)
    old_key, old_state = person.game.log.key, person.game.round
    person.key(Key.Key_N, CONTROL)
    setup = dialog()
    QTest.keyClicks(setup.name, "  Ane ")
    QTest.keyClick(setup.opponents, Key.Key_Home)
    QTest.keyClick(setup.rules, Key.Key_Down)
    QTest.keyClick(setup.name, Key.Key_Return)
    log = person.game.log
    assert log.players[:3] == (
        Participant("Ane"),
        Participant("East", "beginner"),
        Participant("North", "club"),
    )
    assert log.match.rules == MODERN
    person.window.pages.resume(old_key)
    assert person.game.round == old_state


def test_closing_and_opening_resumes_at_the_same_card_and_size(sit):
    person = sit(actions=SOUTH_LEADS)
    person.settle()
    person.drag(*person.sprites("AS"))
    person.settle()
    state, folder = person.game.round, person.profile.history.data_dir
    person.close()
    assert load_settings(folder).geometry
    person = sit(None, size=QSize(1100, 700))
    person.settle()
    assert person.game.round == state
    person.assert_scene_matches_engine()


def test_settings_are_saved_and_shown_at_once_without_losing_the_selection(sit):
    person = sit(actions=SOUTH_LEADS)
    person.settle()
    person.click("AS")
    height = person.hand[0].pose.height
    person.key(Key.Key_Comma, CONTROL)
    settings = dialog()
    QTest.keyClick(settings.theme, Key.Key_End)
    QTest.keyClick(settings.switches["large_cards"], Key.Key_Space)
    QTest.keyClick(settings, Key.Key_Return)
    person.settle()
    assert load_settings(person.profile.history.data_dir).theme is ThemeChoice.DARK
    assert person.view.theme is DARK
    assert person.hand[0].pose.height > height
    assert person.selected == Counter(read_cards("AS"))


def test_reduced_motion_moves_nothing(sit):
    person = sit(QUICK.changed(reduced_motion=True), actions=SOUTH_LEADS)
    person.settle()
    person.click("AS")
    assert not person.view.animator.is_moving


def test_changing_the_language_in_the_middle_of_a_trick_loses_no_move(sit):
    person = sit(actions=SOUTH_LEADS)
    person.settle()
    person.drag(*person.sprites("AS"))
    played = person.game.round.log
    person.window.menus.languages["eu"].trigger()
    person.settle()
    assert person.table.buttons.talon.text() == "Hondoa"
    assert person.game.round.log[: len(played)] == played
    assert person.game.round.tricks
    person.assert_scene_matches_engine()


def test_help_lists_every_shortcut(sit):
    person = sit()
    person.key(Key.Key_Slash, CONTROL)
    texts = {label.text() for label in dialog().findChildren(QLabel)}
    assert {*map(keys, ("Ctrl+Z", "F1", "L", "Ctrl+N", "Space")), "Undo", "Rule book"} <= texts


def test_a_record_dropped_on_the_window_is_imported(sit, tmp_path):
    person, path = sit(), tmp_path / "match.json"
    path.write_bytes(write_record(record_of_match(rounds=1)))
    files = QMimeData()
    files.setUrls([QUrl.fromLocalFile(path)])
    copy, window = Qt.DropAction.CopyAction, person.window.windowHandle()
    QApplication.sendEvent(
        window, QDragEnterEvent(QPointF(person.middle), copy, files, LEFT, PLAIN)
    )
    QApplication.sendEvent(window, QDropEvent(QPointF(person.middle), copy, files, LEFT, PLAIN))
    question = dialog()
    next(each for each in question.buttons() if "mine" in each.text()).click()
    wait_until(lambda: person.pages.statistics is not None, "the imported match")
    assert "1 match imported" in dialog().text()


def test_a_missing_player_is_replaced_with_a_notice(sit, monkeypatch):
    lose_players(monkeypatch, ImportError(), "expert", "master")
    person = sit(QUICK.changed(opponents="expert"), seed=1)
    wait_until(person.window.banner.isVisible, "the notice")
    assert "stronger players are missing" in person.window.banner.message.text()


def test_cards_waiting_on_the_talon_stay_there_through_a_change_of_theme(sit):
    person = sit(actions=SOUTH_BURIES)
    person.settle()
    person.drag(*person.sprites("3S"))
    person.click("KS")
    person.profile.change_settings(person.profile.settings.changed(theme=ThemeChoice.DARK))
    person.settle()
    chosen = person.view.selection
    assert [held.card.text for held in (*chosen.staged, *chosen.raised)] == ["3S", "KS"]


@needs_posix
def test_quitting_asks_first_while_play_cannot_be_saved(sit, qtbot):
    person = sit(actions=SOUTH_LEADS)
    person.settle()
    with no_room():
        person.drag(*person.sprites("AS"))
        person.settle()
        assert not person.window.close()
        assert "is lost" in answer(qtbot, "Cancel")
        assert person.window.isVisible()
        person.window.close()
        answer(qtbot, "Quit anyway")
        assert not person.window.isVisible()


@needs_posix
def test_quitting_saves_and_asks_nothing_once_there_is_room_again(sit):
    person = sit(actions=SOUTH_LEADS)
    person.settle()
    with no_room():
        person.drag(*person.sprites("AS"))
        person.settle()
    played = person.game.round
    assert person.window.close()
    person.close()
    assert sit(None).game.round == played


def test_help_lists_the_keys_after_another_table_has_come_and_gone(sit):
    person = sit(actions=SOUTH_LEADS)
    person.pages.show_lesson(Topic.FOLLOWING)
    person.window.appearance.changed.emit()
    pump()
    person.pages.show_table()
    pump()
    person.window.show_controls()
    assert "Hint" in [label.text() for label in dialog().findChildren(QLabel)]
    dialog().reject()
