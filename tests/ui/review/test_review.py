from itertools import pairwise

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtWidgets import QLabel

from tests.support.histories import actions_of, exported, played_match
from tests.support.reviews import quick_review, store_review, use_few_worlds
from tests.support.table import CONTROL, QUICK, SHIFT, pump, wait_until
from tractor_desktop.ai.coach.grades import Grade
from tractor_desktop.controller.decisions import PERSON
from tractor_desktop.controller.game import Game
from tractor_desktop.controller.replays import PastMatch
from tractor_desktop.engine.seats import Seat
from tractor_desktop.ui.review.verdict import RoundVerdict
from tractor_desktop.ui.review.words import grade_name
from tractor_desktop.ui.table.picture import Place, Zone
from tractor_desktop.ui.widgets import CardStrip
from tractor_desktop.ui.words.cards import card_names
from tractor_desktop.ui.words.numbers import signed

Key = Qt.Key
ROUNDS = played_match()[:2]


@pytest.fixture
def person(sit, no_waits, monkeypatch):
    use_few_worlds(monkeypatch)
    settings = QUICK.changed(rules=ROUNDS[0].rules, reduced_motion=True)
    person = sit(settings, actions=actions_of(ROUNDS))
    person.settle()
    return person


@pytest.fixture
def replay(person):
    person.key(Key.Key_R, CONTROL)
    replay = person.pages.replay
    wait_until(lambda: replay.panel.review)
    pump()
    return replay


def click(person, widget, point=None):
    person.click_at(widget.mapTo(person.window, point or widget.rect().center()))
    pump()


def errors():
    return [each for each in quick_review(2).judgements if each.grade is not Grade.FINE]


def test_the_summary_says_what_the_decisions_cost_and_opens_the_review(person):
    verdict, review = person.window.findChild(RoundVerdict), quick_review(2)
    wait_until(verdict.luck.isVisible)
    assert f"cost {review.loss():.2f} levels" in verdict.cost.text()
    promised, result = (signed(levels, 1) for levels in (review.promised, review.result))
    assert f"{promised} levels; the result was {result}." in verdict.luck.text()
    click(person, verdict.button)
    assert person.pages.replay.panel.review == review


def test_the_list_grades_each_decision_and_a_click_shows_it_on_the_table(person, replay):
    rows, decisions = replay.panel.decisions, quick_review(2).decisions
    grades = [rows.topLevelItem(n).text(1) for n in range(rows.topLevelItemCount())]
    assert grades == [grade_name(each.grade) for each in decisions]
    row = next(n for n, each in enumerate(decisions) if each.trick)
    click(person, rows.viewport(), rows.visualItemRect(rows.topLevelItem(row)).center())
    assert replay.panel.judgement == decisions[row]
    front = replay.view.picture.piles[Place(Zone.FRONT, PERSON)]
    assert sorted(card.index for card in front) == [card.index for card in decisions[row].cards]
    person.key(Key.Key_Down)
    assert replay.panel.judgement == decisions[row + 1]


def test_keys_go_from_mistake_to_mistake_with_the_better_cards_beside_each(person, replay):
    panel = replay.panel
    for expected in errors():
        person.key(Key.Key_M)
        wait_until(lambda expected=expected: panel.judgement == expected)
        pump()
        trump = ROUNDS[1].trump
        strips = [strip.accessibleName() for strip in panel.comparison.findChildren(CardStrip)]
        assert strips == [
            card_names(trump.descending(c)) for c in (expected.cards, expected.better)
        ]
        assert f"{expected.loss:.2f} levels lost" in panel.comparison.findChild(QLabel).text()
    assert not panel.later.isEnabled()
    person.key(Key.Key_M, SHIFT)
    wait_until(lambda: panel.judgement == errors()[-2])


def test_the_chart_draws_the_expected_result_and_a_click_goes_there(person, replay):
    chart, review = replay.panel.chart, quick_review(2)
    drawn = chart.plot.series["worth"].getData()[1]
    assert list(drawn) == [*(each.worth for each in review.judgements), review.result]
    for spot, judgement in enumerate(review.judgements):
        click(person, chart.canvas, QPoint(chart.plot.pixel_of(spot + 1), 30))
        assert replay.panel.judgement == judgement
        assert replay.panel.try_again.isEnabled() != judgement.forced
    click(person, chart.canvas, QPoint(chart.plot.pixel_of(len(drawn)), 30))
    assert replay.transport.slider.value() == replay.transport.slider.maximum()


def test_trying_again_starts_before_the_decision_and_leaves_the_match_alone(person, replay):
    before, pages = exported(person.profile.history.data_dir), person.pages
    click(person, replay.panel.later)
    click(person, replay.panel.try_again)
    assert pages.front is pages.practice
    assert pages.practice.game.round == ROUNDS[1].rewound(errors()[0].place)
    pages.practice.closed.emit()
    assert replay.panel.judgement == errors()[0]
    click(person, replay.panel.replay_deal)
    assert pages.practice.game.round.opening == ROUNDS[1].opening
    assert not pages.practice.game.round.tricks
    assert exported(person.profile.history.data_dir) == before


def test_an_older_round_is_analysed_when_opened_and_can_be_cancelled(person, replay, monkeypatch):
    status = replay.panel.status
    monkeypatch.setattr(Game, "is_thinking", True)
    replay.transport.rounds.setCurrentIndex(0)
    pump()
    assert (status.progress.isVisible(), replay.panel.review) == (True, None)
    click(person, status.action)
    assert (status.progress.isVisible(), status.action.text()) == (False, "Analyse")
    monkeypatch.setattr(Game, "is_thinking", False)
    click(person, status.action)
    wait_until(lambda: replay.panel.review == quick_review(1))


def test_an_earlier_judges_review_is_shown_until_it_is_made_again(person, replay):
    old = store_review(person.profile.history, person.game.log.key, 1, judge="retired-1")
    replay.transport.rounds.setCurrentIndex(0)
    pump()
    assert replay.panel.review == old
    click(person, replay.panel.status.action)
    wait_until(lambda: replay.panel.review == quick_review(1))
    assert not replay.panel.status.action.isVisible()


def test_a_record_outside_the_history_is_reviewed_as_far_as_it_is_finished(person):
    match = PastMatch.recorded(person.game.players, [ROUNDS[0], ROUNDS[1].rewound(120)])
    person.pages.show_replay(match, 1)
    replay = person.pages.replay
    wait_until(lambda: replay.panel.review == quick_review(1))
    replay.transport.rounds.setCurrentIndex(1)
    assert replay.panel.review is None
    assert "Only a finished round" in replay.panel.status.detail.text()


def test_a_change_of_theme_keeps_the_decision(person, replay):
    click(person, replay.panel.later)
    person.profile.change_settings(person.profile.settings.changed(theme="dark"))
    wait_until(lambda: person.pages.replay not in (None, replay))
    assert person.pages.replay.panel.judgement == errors()[0]


def test_open_side_hands_have_a_row_a_suit(replay):
    replay.transport.open_hands.setChecked(True)
    replay.transport.stop_at(8)
    trump = replay.view.picture.trump
    for seat in (Seat.EAST, Seat.WEST):
        for a, b in pairwise(replay.view.cards.piles[Place(Zone.HAND, seat)]):
            assert (a.pose.y == b.pose.y) == (trump.suit_of(a.card) is trump.suit_of(b.card))
