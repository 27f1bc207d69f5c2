import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from tests.support.histories import played_match, store_match
from tests.support.positions import SOUTH_LEADS
from tests.support.table import CONTROL, QUICK, pump
from tractor_desktop.controller.match_setup import FULL, SHORT, kind_first_match
from tractor_desktop.controller.seating import strongest
from tractor_desktop.engine.rules import MODERN
from tractor_desktop.ui import activities
from tractor_desktop.ui.home import place
from tractor_desktop.ui.home.offer import HomeOffer
from tractor_desktop.ui.lessons.course import Topic
from tractor_desktop.ui.pages import PagePlace
from tractor_desktop.ui.widgets import label

pytestmark = pytest.mark.usefixtures("no_waits")
Key = Qt.Key
NEWCOMER = QUICK.changed(partner=None)


def tile(person, title):
    return next(each for each in person.pages.home.tiles if each.text() == title)


def test_enter_twice_starts_a_kind_first_match(sit):
    person = sit(NEWCOMER)
    assert person.pages.front is person.pages.home
    person.key(Key.Key_Return)
    setup = QApplication.activeModalWidget()
    lengths = [setup.length.itemText(row) for row in range(setup.length.count())]
    assert lengths == [
        "Short: about 20 minutes",
        "Medium: about 50 minutes",
        "Full: about 100 minutes",
    ]
    assert setup.rules.currentText() == "Classic"
    person.key(Key.Key_Return)
    log = person.game.log
    assert [each.bot for each in log.players] == [None, "beginner", strongest(), "beginner"]
    assert log.match.rules.start_level is SHORT
    assert person.pages.front is person.pages.table


def test_a_newcomer_may_refuse_the_suggestion_and_take_the_tutor(sit):
    person = sit(NEWCOMER)
    person.push(tile(person, "Play your first match"))
    setup = QApplication.activeModalWidget()
    QTest.keyClick(setup.opponents, Key.Key_Down)
    QTest.keyClick(setup.length, Key.Key_End)
    QTest.keyClick(setup.tutor, Key.Key_Space)
    person.key(Key.Key_Return)
    log = person.game.log
    assert (log.players[1].bot, log.match.rules.start_level) == ("club", FULL)
    assert person.profile.settings.tutor


def test_nothing_is_suggested_over_a_choice_or_a_history(sit):
    assert kind_first_match(NEWCOMER.changed(rules=MODERN)) == NEWCOMER.changed(rules=MODERN)
    person = sit(NEWCOMER)
    store_match(person.profile.history, played_match())
    person.key(Key.Key_0, CONTROL)
    assert f"of {len(played_match())} rounds" in tile(person, "Statistics").accessibleDescription()
    person.push(tile(person, "New match"))
    assert QApplication.activeModalWidget().settings() == NEWCOMER


def test_a_match_opens_at_its_card_and_waits_under_the_home_page(sit):
    person = sit(actions=SOUTH_LEADS)
    assert person.pages.front is person.pages.table
    person.settle()
    person.click("AS")
    before = person.game.round, person.selected
    person.key(Key.Key_0, CONTROL)
    assert "Round 1. Our level: 2." in tile(person, "Continue the match").accessibleDescription()
    person.key(Key.Key_Return)
    assert person.pages.front is person.pages.table
    assert (person.game.round, person.selected) == before


def test_a_page_opened_from_home_goes_back_there_with_its_news(sit):
    person = sit(QUICK.changed(lessons_done=(Topic.FOLLOWING.value,)))
    person.push(tile(person, "Lessons"))
    assert person.pages.lesson.topic is Topic.TRUMPS
    person.profile.change_settings(QUICK.changed(lessons_done=tuple(Topic)[:2]))
    person.push(person.pages.lesson.strip.leave)
    assert tile(person, "Lessons").accessibleDescription() == "Next: Pairs"
    pump()
    person.push(tile(person, "Statistics"))
    person.key(Key.Key_Escape)
    assert person.pages.front is person.pages.home


def test_tab_goes_down_the_tiles_and_on_to_the_links(sit):
    person = sit()
    home, reached = person.pages.home, []
    for _ in (*home.tiles, *home.links):
        reached.append(QApplication.focusWidget())
        person.key(Key.Key_Tab)
    assert reached == [*home.tiles, *home.links]


class Counter(PagePlace):
    def build(self):
        return label(self.state or "1")

    def put_away(self):
        self.state = self.page.text()


def test_new_activities_fit_the_smallest_window_and_outlast_a_rebuild(sit, monkeypatch):
    def start(stack):
        stack.open(Counter(stack))

    def offer(stack):
        return HomeOffer("lessons", "Count", "From one upwards", lambda: start(stack))

    extra = activities.Activity("Count", "", start, offer)
    monkeypatch.setattr(place, "activities", lambda: [*activities.activities(), extra, extra])
    person = sit(actions=SOUTH_LEADS)
    person.key(Key.Key_0, CONTROL)
    pump()
    home = person.pages.home
    assert all(home.rect().contains(each.geometry()) for each in home.tiles)
    assert not home.tiles[-1].geometry().intersects(home.tiles[-2].geometry())
    person.push(home.tiles[-1])
    old = person.pages.front
    old.setText("2")
    person.window.menus.languages["en"].trigger()
    pump()
    assert person.pages.front is not old
    assert person.pages.front.text() == "2"
