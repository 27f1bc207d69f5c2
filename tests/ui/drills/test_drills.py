import time

import pytest
from PySide6.QtCore import Qt

from tests.support.drills import answer_drill, wait_for_drill
from tests.support.table import CONTROL, QUICK
from tractor_desktop.ai.coach.explaining import explainer
from tractor_desktop.controller.drill_book import Recall
from tractor_desktop.controller.drill_model import DRILLS_A_LESSON
from tractor_desktop.store.drills import OwnDrill, read_attempts
from tractor_desktop.store.settings import ThemeChoice
from tractor_desktop.store.shipped_drills import shipped_drills
from tractor_desktop.ui.lessons.strategy import THEMES, advice_on

Key = Qt.Key


@pytest.fixture
def person(sit, no_waits, monkeypatch):
    monkeypatch.setattr(explainer, "WORLDS", 48)
    return sit(QUICK.changed(reduced_motion=True))


def outcomes(person):
    return [each.outcome for each in person.profile.history.read(read_attempts)]


def test_the_answer_is_hidden_until_a_fine_play_is_found(person):
    person.key(Key.Key_4, CONTROL)
    page = wait_for_drill(person)
    judgement, slider = page.model.judgement, page.transport.slider
    assert not page.view.picture.marked
    assert not page.panel.alternatives.isVisible()
    assert slider.value() == slider.maximum()
    answer_drill(person, judgement.cards)
    assert "Try again" in page.panel.reason.text()
    assert not page.panel.alternatives.isVisible()
    answer_drill(person, judgement.better)
    assert page.panel.heading.text().startswith("You found it")
    assert "comes back tomorrow" in page.header.progress.text()
    assert outcomes(person) == [Recall.MISSED]
    first = page.model.run.drill
    person.key(Key.Key_Return)
    wait_for_drill(person)
    assert page.model.run.drill != first
    person.push(page.panel.left)
    answer_drill(person, page.model.judgement.better)
    assert outcomes(person) == [Recall.MISSED, Recall.WITH_A_CLUE]


def test_the_home_page_counts_a_mistake_that_is_due_and_leads_to_it(person):
    def tile():
        person.pages.stack.show_home()
        return next(each for each in person.pages.home.tiles if each.text() == "Drills")

    shipped = shipped_drills()[0]
    mistake = OwnDrill("mine", time.time() - 10**5, shipped.theme, shipped.position)
    person.profile.history.add_rows("drills", [mistake])
    assert tile().offer.detail == "1 drill due today."
    person.push(tile())
    page = wait_for_drill(person)
    assert "a mistake of your own" in page.header.progress.text()
    answer_drill(person, page.model.judgement.better)
    assert outcomes(person) == [Recall.AT_ONCE]
    assert "due" not in tile().offer.detail


def test_a_drill_outlasts_a_change_of_theme_and_is_counted_once(person):
    person.key(Key.Key_4, CONTROL)
    page = wait_for_drill(person)
    person.push(page.panel.right)
    drill = page.model.run.drill
    person.profile.change_settings(person.profile.settings.changed(theme=ThemeChoice.DARK))
    page = wait_for_drill(person)
    assert (page.model.run.drill, page.model.hides_answer) == (drill, False)
    assert outcomes(person) == [Recall.MISSED]


def test_a_lesson_on_strategy_shows_an_example_and_ends_in_its_drills(person):
    person.pages.show_lesson(THEMES[0])
    page = wait_for_drill(person)
    assert page.header.advice.text() == advice_on(THEMES[0])
    assert page.view.picture.marked
    assert outcomes(person) == []
    for _ in range(DRILLS_A_LESSON):
        assert person.profile.settings.lessons_done == ()
        person.push(page.panel.main)
        assert page.model.run.drill.theme == THEMES[0]
        answer_drill(person, wait_for_drill(person).model.judgement.better)
    assert person.profile.settings.lessons_done == (THEMES[0],)
    person.push(page.panel.main)
    assert wait_for_drill(person).header.title.text().startswith("Lesson 9 of 14")
