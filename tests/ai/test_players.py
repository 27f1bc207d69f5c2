"""What holds for every computer player."""

from dataclasses import replace
from random import Random

import pytest

from tests.support.seat_views import random_round, random_views
from tractor_desktop.ai.roster import available_players, load_player
from tractor_desktop.engine.actions import Draw, TakeTalon
from tractor_desktop.engine.cards import Suit
from tractor_desktop.engine.round import CARDS_DRAWN, Round
from tractor_desktop.engine.rules import CLASSIC
from tractor_desktop.engine.seats import SEATS
from tractor_desktop.engine.view import Phase
from tractor_desktop.lab.arena.deals import opening_of

QUICK_PLAYERS = ("random", "beginner", "club")
every_player = pytest.mark.parametrize("name", available_players())


def views_for(name, quick, slow):
    """Return so many views, with every kind of decision among them. Searching takes longer."""
    views = random_views(40)
    sample = Random(name).sample(views, quick if name in QUICK_PLAYERS else slow)
    phases = {view.phase: view for view in reversed(views)}
    return [*sample, phases[Phase.DRAWING], phases[Phase.BURYING]]


def test_the_random_views_hold_the_awkward_cases():
    views = random_views(40)
    duties = [duty for view in views if (duty := view.duty())]
    assert any(duty.must_beat for duty in duties)
    assert any(duty.tractors_owed for duty in duties)
    assert any(duty.size > 5 and duty.suit is not Suit.TRUMPS for duty in duties)
    assert any(view.trump and view.trump.suit is None for view in views)


@every_player
def test_every_decision_is_legal_under_random_options(name):
    player = load_player(name)
    for view in views_for(name, quick=2500, slow=8):
        cards = player.decide(view, seed=5)
        assert view.answer_refusal(cards) is None, view


@every_player
def test_buries_and_leads_when_the_talon_was_turned(name):
    state, player = Round.start(opening_of(CLASSIC, 0, 0)), load_player(name)
    for action in [*[Draw()] * CARDS_DRAWN, TakeTalon()]:
        state, _ = state.apply(action)
    for _ in range(3):
        cards = player.decide(state.view(state.turn), 0)
        state, _ = state.apply(state.decision(state.turn, cards))
    assert state.exposed
    assert len(state.trick) == 2


@every_player
def test_the_same_view_and_seed_give_the_same_cards_whatever_came_before(name):
    views = views_for(name, quick=100, slow=1)
    forwards = [load_player(name).decide(view, 7) for view in views]
    backwards = [load_player(name).decide(view, 7) for view in reversed(views)]
    assert forwards == backwards[::-1]


@every_player
@pytest.mark.parametrize("actions_left", [9, 40])
def test_changing_the_hidden_cards_never_changes_a_decision(name, actions_left):
    finished, _ = random_round(2)
    state = finished.rewound(len(finished.log) - actions_left)
    seat = state.turn
    others = [other for other in SEATS if other is not seat]
    hidden = [card for other in others for card in state.hands[other]]
    Random(1).shuffle(hidden)
    hands = list(state.hands)
    for other in others:
        hands[other] = tuple(hidden.pop() for _ in hands[other])
    redealt = replace(state, hands=tuple(hands))
    assert redealt.hands != state.hands
    player = load_player(name)
    assert player.decide(redealt.view(seat), 3) == player.decide(state.view(seat), 3)
