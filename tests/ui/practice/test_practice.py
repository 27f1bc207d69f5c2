import sqlite3
from contextlib import closing
from dataclasses import replace
from functools import cache
from itertools import pairwise

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLabel

from tests.support.languages import speaking
from tests.support.positions import DEAL, SOUTH_LEADS
from tests.support.rounds import after
from tests.support.table import CONTROL, QUICK, pump, wait_until
from tractor_desktop.ai.roster import load_player
from tractor_desktop.ai.selfplay import play_round
from tractor_desktop.controller.decisions import PERSON
from tractor_desktop.controller.game import Game
from tractor_desktop.controller.practice import PracticeGame
from tractor_desktop.engine.actions import Play
from tractor_desktop.engine.match import Match
from tractor_desktop.engine.rules import CLASSIC
from tractor_desktop.engine.scoring import Outcome, Role
from tractor_desktop.engine.view import Phase
from tractor_desktop.store.settings import ThemeChoice
from tractor_desktop.ui.practice.comparison import verdict

pytestmark = pytest.mark.usefixtures("no_waits")
Key = Qt.Key


@cache
def real_round():
    dealt, _ = Match(CLASSIC).apply(DEAL)
    return play_round(after(dealt.round, *SOUTH_LEADS[1:]), [load_player("club")] * 4, 1)


def own_plays():
    log = real_round().log
    return [n for n, action in enumerate(log) if isinstance(action, Play) and action.seat is PERSON]


@pytest.fixture
def reviewing(sit):
    """The review of round 1, in a match whose round 2 has been dealt."""
    played = real_round()
    next_deal = Match(CLASSIC, played, 1).next_deal(1)
    person = sit(QUICK.changed(reduced_motion=True), actions=[DEAL, *played.log, next_deal])
    # Analysis is not the subject here, and would write to the history.
    person.profile.analyst.judge = None
    person.pages.replay_last_round()
    return person


def practise(person, actions_kept):
    person.pages.replay.practice_requested.emit(real_round(), actions_kept)
    return person.pages.practice


def everything_stored(person):
    (path,) = person.profile.history.data_dir.glob("*.sqlite3")
    with closing(sqlite3.connect(path)) as connection:
        return list(connection.iterdump())


def test_trying_again_compares_the_results_and_touches_neither_match_nor_history(reviewing):
    person, pages, kept = reviewing, reviewing.pages, own_plays()[-3]
    review, match, stored = pages.replay, person.game.round, everything_stored(person)
    page = practise(person, kept)
    person.settle()
    assert person.game.round == real_round().rewound(kept)
    person.assert_scene_matches_engine()
    person.key(Key.Key_H)
    wait_until(lambda: page.speech.text, "the hint")
    person.drag_selection()
    person.play_out()
    texts = [label.text() for label in page.overlays.sheet.findChildren(QLabel)]
    for result in (real_round().result, person.game.round.result):
        assert str(result.score.total) in texts
    person.push(page.overlays.sheet.buttons[0])
    assert person.game.round == real_round().rewound(kept)
    person.push(page.back)
    assert (pages.front, pages.practice) == (review, None)
    assert (person.game.round, everything_stored(person)) == (match, stored)


def test_undo_goes_back_as_far_as_the_start_of_the_practice_and_no_further(reviewing):
    person = reviewing
    practise(person, own_plays()[2])
    person.settle()
    start = person.game.round
    person.table.model.choose(person.advice())
    person.drag_selection()
    person.settle()
    for _ in range(2):
        person.key(Key.Key_Z, CONTROL)
        person.settle()
        assert person.game.round == start


def test_replaying_the_deal_draws_the_same_cards_and_survives_a_new_theme(reviewing):
    person = reviewing
    practise(person, 0)
    person.settle()
    before = person.game.round
    assert (before.drawn, before.opening) == (100, real_round().opening)
    person.profile.change_settings(person.profile.settings.changed(theme=ThemeChoice.LIGHT))
    person.settle()
    pages = person.pages
    assert (pages.front, person.game.round) == (pages.practice, before)
    person.push(pages.practice.back)
    assert pages.front is pages.replay


def test_a_try_at_a_declaration_waits_with_the_deal_stopped(reviewing):
    person = reviewing
    page = practise(person, 9)
    pump(0.05)
    assert (person.game.round.drawn, page.buttons.main.text()) == (9, "Deal on")
    person.key(Key.Key_4)
    wait_until(lambda: person.game.round.drawn > 9, "the deal to go on")


def test_a_deal_that_nobody_declares_in_is_not_dealt_again(reviewing):
    void = replace(real_round().rewound(100), phase=Phase.VOID)
    game = PracticeGame(reviewing.profile, void, real_round(), reviewing.game.players, 1)
    game.proceed()
    assert game.round == void


def test_the_verdict_goes_by_who_won_and_by_how_many_levels(qapp):
    def result(winners, role, levels):
        return replace(real_round().result, winners=winners, outcome=Outcome(role, levels))

    us, them = PERSON.team, PERSON.team.other
    rising = [
        result(them, Role.OPPONENTS, 1),
        result(them, Role.OPPONENTS, 0),
        result(us, Role.DECLARERS, 1),
        result(us, Role.DECLARERS, 3),
    ]
    with speaking("en"):
        for worse, better in pairwise(rising):
            assert verdict(better, worse).startswith("Better")
            assert verdict(worse, better).startswith("Worse")
            assert verdict(worse, worse).startswith("The same")
        assert verdict(None, rising[0]).startswith("Nobody declared")


def test_analysis_waits_while_a_practice_thinks(reviewing, monkeypatch):
    must_yield = reviewing.profile.analyst._worker._must_yield
    monkeypatch.setattr(Game, "is_thinking", False)
    monkeypatch.setattr(PracticeGame, "is_thinking", True)
    assert not must_yield()
    practise(reviewing, own_plays()[-1])
    assert must_yield()


def test_without_a_judge_any_decision_can_be_tried_again_and_nothing_dead_shows(reviewing):
    replay, place = reviewing.pages.replay, own_plays()[0]
    panel = replay.panel
    assert not any(part.isVisible() for part in (replay.picker.decisions, panel.left, panel.main))
    replay.go_to_decision(place)
    reviewing.key(Key.Key_Right)
    reviewing.push(panel.right)
    assert reviewing.game.start == real_round().rewound(place)
