import pytest
from PySide6.QtCore import Qt

from tests.support.positions import LAST_CALL, SOUTH_LEADS
from tests.support.rounds import after
from tests.support.table import QUICK, SHIFT, wait_until
from tractor_desktop.ai.coach.moments import moments_of
from tractor_desktop.ai.roster import load_player
from tractor_desktop.ai.selfplay import play_round
from tractor_desktop.controller import game
from tractor_desktop.controller.decisions import PERSON
from tractor_desktop.controller.table.foresight import is_decided
from tractor_desktop.engine.match import Match
from tractor_desktop.engine.rules import CLASSIC
from tractor_desktop.engine.scoring import outcome_of

pytestmark = pytest.mark.usefixtures("no_waits", "quick_stand_in")
STILL = QUICK.changed(reduced_motion=True)
Key = Qt.Key


@pytest.fixture
def quick_stand_in(monkeypatch):
    monkeypatch.setattr(game, "strongest", lambda: "club")


def decisions(state):
    return [moment.place for moment in moments_of(state, PERSON)]


def positions():
    match = Match(CLASSIC)
    for seed in range(50):
        state = after(match, match.next_deal(seed)).round
        for action in play_round(state, [load_player("club")] * 4, seed).log:
            yield (state := after(state, action))


def test_play_for_me_plays_until_the_seat_is_taken_back_and_marks_only_its_own_plays(sit):
    person = sit(STILL, actions=SOUTH_LEADS)
    person.settle()
    own = decisions(person.game.round)
    person.push(person.table.buttons.play_for_me)
    wait_until(lambda: len(person.game.round.tricks) >= 2)
    assert person.table.buttons.main.text() == "Take over"
    person.push(person.table.buttons.main)
    person.settle()
    made = set(decisions(person.game.round)) - set(own)
    person.play_out()
    assert len(made) >= 2
    assert person.game.log.delegated == made


def test_play_for_me_declares_and_buries_and_goes_on_into_the_next_round(sit):
    person = sit(STILL, actions=LAST_CALL)
    person.settle()
    person.key(Key.Key_A)
    person.settle()
    assert person.game.log.delegated == set(decisions(person.game.round))
    person.key(Key.Key_Return)
    wait_until(lambda: person.game.log.match.round_number == 2 and person.game.round.tricks)
    person.key(Key.Key_Escape)
    person.settle()
    assert person.game.awaits_person


def test_finishing_is_offered_once_nothing_can_change_the_result(sit):
    state = next(
        each
        for each in positions()
        if each.turn is PERSON and len(each.hands[PERSON]) > 1 and is_decided(each.view(PERSON))
    )
    person = sit(STILL, actions=[state.opening.deal, *state.log])
    person.settle()
    person.push(person.table.buttons.finish)
    person.settle()
    assert person.game.round.result.outcome == outcome_of(state.points, CLASSIC)
    assert person.game.log.delegated == set(decisions(person.game.round)) - set(decisions(state))
    assert not person.game.is_delegated


def test_an_open_round_can_be_finished_from_the_menu_but_is_not_offered(sit):
    person = sit(STILL, actions=SOUTH_LEADS)
    person.settle()
    assert not person.table.buttons.finish.isVisible()
    person.key(Key.Key_F, SHIFT)
    person.settle()
    assert person.table.overlays.sheet is not None


def test_a_lesson_cannot_be_handed_over(sit):
    person = sit(STILL)
    person.pages.show_lesson()
    assert not person.table.commands.play_for_me.isEnabled()
