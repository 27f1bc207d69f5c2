from datetime import date, timedelta

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from tests.support.damage import blot
from tests.support.histories import exported, opened
from tests.support.reviews import use_few_worlds
from tests.support.sets import play_deal, quick_sets, wait_for_rivals
from tests.support.table import CONTROL, QUICK, pump, wait_until
from tractor_desktop.ai.player import Limit
from tractor_desktop.controller.sets.board import OWN
from tractor_desktop.controller.sets.daily_set import DEALS, DailySet
from tractor_desktop.controller.sets.rivals import play_as_rival
from tractor_desktop.engine.cards import write_cards
from tractor_desktop.engine.rules import Preset
from tractor_desktop.store.database import history_file
from tractor_desktop.store.importing import Importer
from tractor_desktop.store.parcels import read_parcel
from tractor_desktop.store.sets import read_set
from tractor_desktop.store.summaries import read_summaries
from tractor_desktop.ui.sets.place import SetPlace

Key = Qt.Key
STILL = QUICK.changed(reduced_motion=True)
DAILY = DailySet(date(2025, 3, 1), Preset.CLASSIC)


@pytest.fixture(autouse=True)
def _quick(no_waits, monkeypatch):
    use_few_worlds(monkeypatch)
    with quick_sets():
        yield


def open_set(person, code=DAILY.code):
    person.key(Key.Key_3, CONTROL)
    page = person.pages.daily_set
    page.chooser.code.selectAll()
    QTest.keyClicks(page.chooser.code, code.lower())
    pump()
    return page, person.pages.place(SetPlace).board


def finish_deal(person):
    played = play_deal(person)
    person.push(person.table.overlays.sheet.buttons[-1])
    wait_for_rivals(person)
    return played


def stored_set(folder):
    with opened(folder) as history:
        return history.read(lambda connection: read_set(connection, DAILY.code))


def test_a_set_is_played_through_and_leaves_the_match_alone(sit):
    person = sit(STILL, seed=1)
    person.settle()
    match, history = person.game.round, person.profile.history
    page, board = open_set(person)
    for deal in DEALS:
        assert board.result(deal, "club") is None
        assert page.play.text() == f"Play deal {deal}"
        assert finish_deal(person).opening == DAILY.opening(deal)
    assert not page.play.isVisible()
    assert "the reviews tell you more" in page.verdict.text()
    assert board.standing(OWN).won == sum(board.result(n, OWN).winners == 0 for n in DEALS)
    wait_until(lambda: all(history.analysis(board.key, deal) for deal in DEALS), "the reviews")
    person.push(page.results.reviews[2])
    assert person.pages.replay.model.played == board.rounds[2, OWN]
    assert [each.key for each in history.read(read_summaries)] == [person.profile.game.log.key]
    person.close()
    assert len(exported(history.data_dir)) == 1
    assert sit(STILL).game.round == match


def test_a_deal_that_was_left_goes_on_at_its_card_after_a_restart(sit):
    person = sit(STILL)
    person.push(open_set(person)[0].play)
    while len(person.game.round.tricks) < 2:
        person.settle()
        person.table.model.choose(person.advice())
        person.table.model.confirm()
    person.settle()
    left = person.game.round
    person.close()
    person = sit(STILL)
    assert person.pages.front is person.pages.home
    page, _ = open_set(person)
    assert page.play.text() == "Continue deal 1"
    person.push(page.play)
    person.settle()
    assert person.game.round == left


def test_a_rival_meets_the_same_table_and_is_stepped_through_beside_the_person(sit):
    person = sit(STILL)
    page, board = open_set(person)
    played = finish_deal(person)
    assert board.rounds[1, "club"] == play_as_rival(DAILY, 1, "club", Limit())
    person.push(page.results.comparisons[1])
    comparison = person.pages.comparison
    tricks = comparison.tricks
    cell = tricks.visualItemRect(tricks.item(3, 1)).center()
    person.click_at(tricks.viewport().mapTo(person.window, cell))
    assert comparison.view.picture.trick == board.rounds[1, "club"].tricks[1]
    person.key(Key.Key_Up)
    assert comparison.view.picture.trick == played.tricks[1]
    assert (tricks.currentRow(), tricks.currentColumn()) == (3, 0)
    person.key(Key.Key_Escape)
    assert person.pages.front is page


def test_a_set_is_repaired_and_moves_to_another_computer(sit, tmp_path):
    person = sit(STILL)
    open_set(person)
    played = finish_deal(person)
    here, there = person.profile.history.data_dir, tmp_path / "there"
    person.close()
    sound = stored_set(here)
    assert (sound.finished, len(sound.rivals)) == (1, 2)
    blot(history_file(here), write_cards(played.opening.deal.deck))
    assert stored_set(here) == sound
    for _ in range(2):
        list(Importer(there).add_all(read_parcel(history_file(here), there), mine=True))
        assert stored_set(there) == sound


def test_the_code_is_copied_and_a_wrong_one_changes_nothing(sit):
    person = sit(STILL)
    page, board = open_set(person, "77777")
    assert "typing mistake" in page.verdict.text()
    assert board.daily == DailySet(date.today(), Preset.CLASSIC)
    page.chooser.day.setDate(page.chooser.day.date().addDays(-1))
    person.push(page.chooser.copy)
    yesterdays = DailySet(date.today() - timedelta(1), Preset.CLASSIC)
    assert QApplication.clipboard().text() == page.chooser.code.text() == yesterdays.code
