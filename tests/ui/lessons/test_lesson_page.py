from collections import Counter

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from tests.support.languages import require_fonts, speaking
from tests.support.lessons import cues_of_course, do_cue, wait_for_cue
from tests.support.positions import SOUTH_LEADS
from tests.support.table import CONTROL, QUICK, pump
from tractor_desktop.engine.cards import read_cards
from tractor_desktop.engine.rules import MODERN, read_rules
from tractor_desktop.store.settings import load_settings
from tractor_desktop.ui.lessons.course import Topic, write_lesson

pytestmark = pytest.mark.usefixtures("no_waits")
Key = Qt.Key
STILL = QUICK.changed(reduced_motion=True)


def at_first_task(sit, **match):
    person = sit(STILL, **match)
    person.pages.show_lesson()
    do_cue(person, wait_for_cue(person))
    wait_for_cue(person)
    return person, person.pages.lesson


def test_a_newcomer_takes_every_lesson_with_the_mouse_and_then_plays(sit):
    person = sit(STILL)
    person.push(person.pages.home.tiles[1])
    for _ in cues_of_course(person):
        assert not person.table.speech.text
        assert "200 still in play" not in person.table.score_bar.spoken or person.game.round.drawn
    assert load_settings(person.profile.history.data_dir).lessons_done == tuple(Topic)
    assert person.profile.history.resume_latest(autoplayed=False) is None
    person.push(person.table.overlays.sheet.buttons[-1])
    QApplication.activeModalWidget().accept()
    person.settle()
    assert person.pages.lesson is None
    assert person.game.log.match.round_number == 1


def test_a_wrong_move_is_explained_and_not_made_and_an_illegal_one_is_refused(sit):
    person, page = at_first_task(sit)
    before = person.game.round
    person.drag(*person.sprites("4S"))
    assert "only your ace" in page.speech.text
    person.drag(*person.sprites("KD"))
    assert "Spades were led" in person.view.prompt
    assert person.game.round == before
    person.key(Key.Key_H)
    assert person.selected == Counter(read_cards("AS"))
    person.key(Key.Key_Return)
    assert "15 points" in wait_for_cue(person).text


def test_a_trick_stays_on_the_table_while_its_note_is_read_and_can_be_undone(sit):
    person, page = at_first_task(sit)
    task = page.game.cue
    do_cue(person, task)
    wait_for_cue(person)
    pump(0.02)
    assert len(person.view.picture.trick) == 4
    person.key(Key.Key_Z, CONTROL)
    assert wait_for_cue(person) == task
    do_cue(person, task)
    wait_for_cue(person)
    person.key(Key.Key_Return)
    assert "leads to the next" in wait_for_cue(person).text
    person.assert_scene_matches_engine()


def test_help_opens_a_lesson_under_the_matchs_rules_and_the_match_waits(sit):
    person = sit(STILL.changed(rules=MODERN, lessons_done=("following",)), actions=SOUTH_LEADS)
    person.settle()
    match, before = person.game, person.game.round
    person.key(Key.Key_F2)
    chooser = QApplication.activeModalWidget()
    assert "done" in chooser.list.item(0).text()
    QTest.keyClick(chooser.list, Key.Key_Return)
    page = person.pages.lesson
    assert (page.topic, page.game.round.rules) == (Topic.TRUMPS, MODERN)
    person.activate()
    person.push(page.strip.skip)
    assert page.topic is Topic.PAIRS
    wait_for_cue(person)
    person.key(Key.Key_H)
    person.push(page.strip.leave)
    assert person.profile.settings.lessons_done == ("following",)
    assert (person.game, match.round, match.log.assisted) == (match, before, False)
    person.settle()
    person.key(Key.Key_H)
    person.settle()
    assert match.log.assisted


def test_a_change_of_language_keeps_the_place_in_the_lesson(sit):
    person, page = at_first_task(sit)
    before = page.game.round
    with speaking("en"):
        person.window.menus.languages["eu"].trigger()
        pump()
        assert wait_for_cue(person).text.startswith("Mendebaldeak pika bat")
        assert person.game.round == before


@pytest.mark.parametrize("language", ["en", "eu"])
def test_every_text_fits_the_strip_of_the_smallest_window(sit, language):
    require_fonts()
    with speaking(language):
        person = sit(STILL.changed(language=language))
        person.pages.show_lesson()
        pump()
        label = person.pages.lesson.strip.text
        for rules in (
            "classic",
            "classic,throws=false,takeover_levels=1,talon_multiplier=power",
            "modern,self_overcall=true,talon_multiplier=twice_longest,must_defend=5+10+K+A",
        ):
            lessons = (write_lesson(topic, read_rules(rules)) for topic in Topic)
            for cue in (cue for lesson in lessons for each in lesson for cue in each.cues):
                label.setText(getattr(cue, "text", ""))
                assert label.heightForWidth(label.width()) <= label.height(), label.text()
