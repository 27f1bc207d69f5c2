from dataclasses import replace
from itertools import pairwise

import pytest
from PySide6.QtCore import QPoint, Qt

from tests.support.histories import actions_of, exported, played_match
from tests.support.reviews import quick_review, store_review, use_few_worlds
from tests.support.table import CONTROL, QUICK, SHIFT, pump, wait_until
from tractor_desktop.ai.coach.grades import Advice, Alternative, Task
from tractor_desktop.ai.coach.reviewer import Reviewer
from tractor_desktop.ai.roster import load_judge
from tractor_desktop.controller.decisions import PERSON
from tractor_desktop.controller.game import Game
from tractor_desktop.controller.replays import PastMatch
from tractor_desktop.engine.seats import Seat
from tractor_desktop.ui.review.commentary import _on_failed_try
from tractor_desktop.ui.review.verdict import RoundVerdict
from tractor_desktop.ui.review.words import chance, likelier_than_best_text, verdict_name
from tractor_desktop.ui.table.picture import OWN_HAND, Place, Zone
from tractor_desktop.ui.words.coach import clue_text, reason_text

Key = Qt.Key
ROUNDS = played_match()[:2]


@pytest.fixture
def person(sit, no_waits, monkeypatch):
    use_few_worlds(monkeypatch)
    settings = QUICK.changed(rules=ROUNDS[0].rules, reduced_motion=True)
    person = sit(settings, actions=actions_of(ROUNDS))
    person.window.resize(1366, 768)
    person.settle()
    return person


@pytest.fixture
def replay(person):
    person.key(Key.Key_R, CONTROL)
    replay = person.pages.replay
    wait_until(lambda: replay.model.review)
    pump()
    return replay


def click(person, widget, point=None):
    person.click_at(widget.mapTo(person.window, point or widget.rect().center()))
    pump()
    if replay := person.pages.replay:
        wait_until(lambda: not replay.model.study.inquiry.awaited, "the coach")
        pump()


def click_row(person, rows, row):
    rows.scrollToItem(rows.topLevelItem(row))
    click(person, rows.viewport(), rows.visualItemRect(rows.topLevelItem(row)).center())


def select(person, replay, cards):
    layer, row = replay.view.cards, list(replay.view.cards.row)
    for card in cards:
        held = row.pop(next(n for n, each in enumerate(row) if each.card is card))
        click(person, replay.view.viewport(), layer.grip(held).toPoint())


def view_at(judgement):
    return ROUNDS[1].rewound(judgement.place).view(PERSON)


def key_moments():
    return quick_review(2).key_moments


def test_the_summary_says_what_was_cards_and_what_was_play_and_opens_the_review(person):
    verdict, review = person.window.findChild(RoundVerdict), quick_review(2)
    wait_until(verdict.luck.isVisible)
    assert f"a {chance(review.promised_chance)} chance" in verdict.luck.text()
    assert review.chance_lost > 100 * review.promised_chance
    assert "gave away" not in verdict.luck.text()
    click(person, verdict.button)
    assert person.pages.replay.model.review == review


def test_it_opens_just_before_the_largest_error_with_the_answer_hidden(replay):
    worst, panel = max(quick_review(2).decisions, key=lambda each: each.loss), replay.panel
    assert replay.model.judgement == worst
    assert replay.view.picture.view == view_at(worst)
    assert not replay.view.picture.marked
    assert not panel.alternatives.isVisible()
    assert "Can you find better?" in panel.reason.text()
    assert replay.picker.decisions.topLevelItemCount() == len(quick_review(2).highlights)


def test_a_try_is_graded_at_once_and_only_a_good_one_shows_the_answer(person, replay):
    worst, panel = key_moments()[0], replay.panel
    select(person, replay, worst.cards)
    click(person, panel.main)
    assert "what you chose at the table" in panel.reason.text()
    assert not panel.alternatives.isVisible()
    click(person, panel.left)
    assert clue_text(worst.explanation.theme) in panel.reason.text()
    select(person, replay, worst.better)
    person.key(Key.Key_Return)
    wait_until(panel.alternatives.isVisible)
    assert panel.heading.text().startswith("You found it")
    assert panel.reason.text() == reason_text(
        worst.explanation, view_at(worst), replay.view.cast.name
    )


@pytest.mark.parametrize(
    ("loss", "told"), [(0.59, "an improvement"), (1.26, "no real improvement"), (1.9, "worse")]
)
def test_a_try_of_the_same_grade_is_told_by_what_it_loses(loss, told):
    blunder = replace(key_moments()[0], loss=1.28)
    assert told in _on_failed_try(Advice((), loss, blunder.explanation), blunder)


def test_an_illegal_try_is_refused_with_the_rule(person, replay):
    follow = next(each for each in quick_review(2).decisions if each.task is Task.FOLLOWING)
    click(person, replay.picker.lists_all)
    click_row(person, replay.picker.decisions, quick_review(2).decisions.index(follow))
    replay.model.reveal()
    replay.view.selected.emit(type(replay.view.selection).of(view_at(follow).hand))
    click(person, replay.panel.main)
    assert replay.model.study.inquiry.refusal == view_at(follow).refusal(view_at(follow).hand)
    assert "Select any other" not in replay.view.prompt


def test_the_answer_ranks_the_choices_marks_the_best_and_any_can_be_asked_about(person, replay):
    worst, panel = key_moments()[0], replay.panel
    click(person, panel.right)
    rows = panel.alternatives
    shown = [rows.topLevelItem(n).text(1) for n in range(rows.topLevelItemCount())]
    assert shown == [chance(each.win_chance) for each in worst.alternatives]
    assert set(replay.view.picture.marked[OWN_HAND]) <= set(worst.better)
    click_row(person, rows, 0)
    assert panel.heading.text().startswith("Better")
    assert replay.model.study.inquiry.advice.cards == worst.better


def test_show_me_steps_through_either_choice_and_says_whose_hands_they_are(person, replay):
    worst, panel = key_moments()[0], replay.panel
    click(person, panel.right)
    click(person, panel.left)
    lines = replay.model.study.inquiry.continuation
    assert ("real hands" in panel.figures.text()) == lines.uses_real_hands
    assert replay.view.picture.open_hands
    hands = []
    for side in (panel.left, panel.right):
        click(person, side)
        hands.append(sorted(card.index for card in replay.view.picture.view.hand))
        person.key(Key.Key_End)
        assert not replay.view.picture.view.hand
    assert hands[0] != hands[1]
    person.key(Key.Key_Escape)
    assert replay.view.picture.view == view_at(worst)


def test_every_decision_is_listed_explained_and_the_arrow_keys_outlive_a_click(person, replay):
    rows, decisions = replay.picker.decisions, quick_review(2).decisions
    click(person, replay.picker.lists_all)
    items = [rows.topLevelItem(n) for n in range(rows.topLevelItemCount())]
    assert [item.text(1) for item in items] == [*map(verdict_name, decisions)]
    total = sum(float(item.text(2) or 0) for item in items)
    assert f"cost {total:.2f} levels" in replay.picker.list_heading.text()
    row = next(n for n, each in enumerate(decisions) if each.trick and not each.is_faulted)
    click_row(person, rows, row)
    assert replay.model.judgement == decisions[row]
    assert replay.model.study.inquiry.advice.explanation.better == decisions[row].cards
    person.key(Key.Key_Right)
    front = replay.view.picture.piles[Place(Zone.FRONT, PERSON)]
    assert set(front) == set(decisions[row].cards)
    person.key(Key.Key_Down)
    assert replay.model.judgement == decisions[row + 1]


def test_keys_go_from_moment_to_moment_largest_first(person, replay):
    highlights = quick_review(2).highlights
    for expected in highlights[1:]:
        person.key(Key.Key_M)
        assert replay.model.judgement == expected
    person.key(Key.Key_M, SHIFT)
    assert replay.model.judgement == highlights[-2]


def test_the_chart_draws_the_chance_of_winning_and_a_click_goes_there(person, replay):
    chart, review = replay.chart, quick_review(2)
    drawn = chart.plot.series["worth"].getData()[1]
    won = ROUNDS[1].result.winners is PERSON.team
    assert list(drawn) == [*(each.chosen.win_chance for each in review.judgements), won]
    for spot, judgement in enumerate(review.judgements):
        click(person, chart.canvas, QPoint(chart.plot.pixel_of(spot + 1), 30))
        assert replay.model.judgement == judgement
        assert replay.panel.right.isEnabled() != judgement.forced
    click(person, chart.canvas, QPoint(chart.plot.pixel_of(len(drawn)), 30))
    assert replay.transport.slider.value() == replay.transport.slider.maximum()


def test_playing_on_starts_before_the_decision_and_leaves_the_match_alone(person, replay):
    before, pages = exported(person.profile.history.data_dir), person.pages
    click(person, replay.panel.right)
    click(person, replay.panel.right)
    assert pages.front is pages.practice
    assert pages.practice.game.round == ROUNDS[1].rewound(key_moments()[0].place)
    pages.practice.closed.emit()
    assert replay.model.judgement == key_moments()[0]
    click(person, replay.transport.deal)
    assert pages.practice.game.round.opening == ROUNDS[1].opening
    assert not pages.practice.game.round.tricks
    assert exported(person.profile.history.data_dir) == before


def test_the_partner_is_reviewed_from_its_seat_and_the_persons_review_is_kept(person, replay):
    replay.transport.seats.setCurrentIndex(Seat.NORTH)
    wait_until(lambda: replay.model.review)
    assert replay.model.review == Reviewer(load_judge()).review(ROUNDS[1], Seat.NORTH)
    hand = ROUNDS[1].rewound(replay.model.judgement.place).hands[Seat.NORTH]
    assert replay.view.picture.view.hand == hand
    assert [replay.view.cast.name(seat) for seat in (PERSON, Seat.NORTH)] == ["North", "South"]
    assert not replay.model.hides_answer
    replay.go_to_decision(replay.model.review.decisions[-1].place)
    assert replay.panel.figures.text().startswith("North played ")
    assert replay.status.headline.text().startswith("North: ")
    assert not replay.status.detail.isVisible()
    replay.transport.seats.setCurrentIndex(PERSON)
    assert replay.model.review == quick_review(2)


def test_a_worse_choice_with_a_higher_chance_is_explained():
    best, equal, worse = (Alternative((), loss, 0.6, 70) for loss in (0, 0.01, 0.3))
    assert "levels" in likelier_than_best_text([best, replace(equal, win_chance=0.7), worse])
    assert not likelier_than_best_text([best, equal, worse])
    assert "levels" in likelier_than_best_text([best, replace(worse, win_chance=0.7)])


def test_a_low_window_gives_the_summarys_room_to_the_table(person, replay):
    detail = replay.status.detail.text()
    person.window.resize(896, 470)
    pump()
    assert not replay.status.detail.isVisible()
    assert replay.status.toolTip().startswith(detail)


def test_an_older_round_is_analysed_when_opened_and_can_be_cancelled(person, replay, monkeypatch):
    status = replay.status
    monkeypatch.setattr(Game, "is_thinking", True)
    replay.transport.rounds.setCurrentIndex(0)
    pump()
    assert (status.progress.isVisible(), replay.model.review) == (True, None)
    click(person, status.action)
    assert (status.progress.isVisible(), status.action.text()) == (False, "Analyse")
    monkeypatch.setattr(Game, "is_thinking", False)
    click(person, status.action)
    wait_until(lambda: replay.model.review == quick_review(1))


def test_a_review_by_version_1_0_is_shown_and_explained_until_it_is_made_again(person, replay):
    bare = {"alternatives": (), "explanation": None, "tempting": None, "wasted_points": 0}
    judgements = tuple(replace(each, **bare) for each in quick_review(1).judgements)
    as_of_old = {"judge": "retired-1", "judgements": judgements, "promised_chance": None}
    old = store_review(person.profile.history, person.game.log.key, 1, **as_of_old)
    replay.transport.rounds.setCurrentIndex(0)
    pump()
    assert replay.model.review == old
    assert "in levels" in replay.chart.heading.text()
    click(person, replay.panel.right)
    assert replay.model.study.inquiry.advice.explanation.better == old.key_moments[0].better
    click(person, replay.status.action)
    wait_until(lambda: replay.model.review == quick_review(1))
    assert not replay.status.action.isVisible()


def test_a_record_outside_the_history_is_reviewed_as_far_as_it_is_finished(person):
    match = PastMatch.recorded(person.game.players, [ROUNDS[0], ROUNDS[1].rewound(120)])
    person.pages.show_replay(match, 1)
    replay = person.pages.replay
    wait_until(lambda: replay.model.review == quick_review(1))
    replay.transport.rounds.setCurrentIndex(1)
    assert replay.model.review is None
    assert "Only a finished round" in replay.status.detail.text()


def test_a_change_of_theme_keeps_the_decision_and_its_answer(person, replay):
    person.key(Key.Key_M)
    click(person, replay.panel.right)
    person.profile.change_settings(person.profile.settings.changed(theme="dark"))
    wait_until(lambda: person.pages.replay not in (None, replay))
    assert person.pages.replay.model.judgement == key_moments()[1]
    assert not person.pages.replay.model.hides_answer


def test_open_side_hands_have_a_row_a_suit(replay):
    replay.transport.open_hands.setChecked(True)
    replay.transport.stop_at(8)
    trump = replay.view.picture.trump
    for seat in (Seat.EAST, Seat.WEST):
        for a, b in pairwise(replay.view.cards.piles[Place(Zone.HAND, seat)]):
            assert (a.pose.y == b.pose.y) == (trump.suit_of(a.card) is trump.suit_of(b.card))


def test_a_review_that_was_closed_hears_no_more(person, replay):
    model = replay.model
    person.pages.stack.back()
    model.review = None
    person.profile.analyst.reviewed.emit(model.subject)
    assert model.review is None


def test_a_dropped_card_asks_the_coach_only_where_there_is_a_choice_to_make(person, replay):
    def drop_a_card():
        view = replay.view
        grip = view.cards.grip(next(iter(view.cards.row)))
        start, end = (
            view.viewport().mapTo(person.window, point.toPoint())
            for point in (grip, view.layout_plan.centre)
        )
        person.carry(start, end)
        person.release(end)
        return replay.model.study.inquiry

    lead = next(each for each in quick_review(2).decisions if each.task is Task.LEADING)
    replay.go_to_decision(lead.place)
    wait_until(lambda: not replay.model.study.inquiry.awaited, "the coach")
    deciding = replay.model.study
    person.key(Key.Key_Right)
    after = replay.model.study
    assert (after.focus, after.frame) == (deciding.focus, deciding.frame + 1)
    assert drop_a_card() == after.inquiry
    person.key(Key.Key_Left)
    assert drop_a_card().awaited
