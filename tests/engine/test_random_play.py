"""What must hold at every step of random play, under random options."""

from dataclasses import replace
from itertools import islice, pairwise
from random import Random

from hypothesis import given, settings
from hypothesis import strategies as st

from tractor_desktop.ai.random_player import RandomPlayer
from tractor_desktop.ai.selfplay import play_match
from tractor_desktop.engine.cards import Rank, points_of
from tractor_desktop.engine.record import MatchRecord
from tractor_desktop.engine.replaying import replay
from tractor_desktop.engine.round import Round
from tractor_desktop.engine.rules import Rules, values_of
from tractor_desktop.engine.seats import SEATS
from tractor_desktop.engine.tricks import trick_points, winning_play
from tractor_desktop.engine.view import Phase

any_rules = st.builds(
    Rules,
    **{name: st.sampled_from(values_of(name)) for name in Rules.__slots__[1:]}
    | {"must_defend": st.frozensets(st.sampled_from(Rank))},
).filter(lambda rules: not rules.conflict)
seeds = st.integers(0, 2**32)


def rounds_of(rules, seed, count=2):
    return tuple(islice(play_match(rules, [RandomPlayer()] * 4, seed), count))


def states_of(played):
    state = Round.start(played.opening)
    for action in played.log:
        state, _ = state.apply(action)
        yield state


@settings(max_examples=20)
@given(any_rules, seeds)
def test_cards_and_points_are_conserved_and_a_legal_play_always_exists(rules, seed):
    for played in rounds_of(rules, seed):
        for state in states_of(played):
            assert state.accounts_for_every_card()
            if state.trick:
                view = state.view(state.turn)
                assert view.refusal(view.duty().complete()) is None
        declarers = sum(
            trick_points(trick)
            for trick in played.tricks
            if winning_play(trick, played.trump, rules).seat.team is played.starter.team
        )
        assert declarers + played.result.score.tricks + points_of(played.buried) == 200


@settings(max_examples=15)
@given(any_rules, seeds)
def test_a_view_is_the_same_wherever_the_hidden_cards_lie(rules, seed):
    rng = Random(seed)
    for state in states_of(rounds_of(rules, seed)[-1]):
        seat = rng.choice(SEATS)
        if state.phase is not Phase.FINISHED:
            assert with_hidden_cards_moved(state, seat, rng).view(seat) == state.view(seat)


def with_hidden_cards_moved(state, seat, rng):
    hidden = [*(card for other in SEATS if other is not seat for card in state.hands[other])]
    hidden += () if seat is state.burier else state.buried
    rng.shuffle(hidden)

    def refill(cards):
        return tuple(hidden.pop() for _ in cards)

    hands = tuple(
        hand if other is seat else refill(hand)
        for other, hand in zip(SEATS, state.hands, strict=True)
    )
    deal = replace(state.opening.deal, deck=tuple(rng.sample(state.opening.deal.deck, 108)))
    buried = state.buried if seat is state.burier else refill(state.buried)
    parties = pairwise(state.view(seat).buriers)
    handovers = tuple(
        cards if seat in both else deal.deck[:8]
        for cards, both in zip(state.handovers, parties, strict=True)
    )
    opening = replace(state.opening, deal=deal)
    return replace(state, hands=hands, buried=buried, handovers=handovers, opening=opening, log=())


@settings(max_examples=20)
@given(any_rules, seeds, st.floats(0, 1))
def test_a_record_replays_to_the_same_state_even_in_the_middle_of_a_round(rules, seed, share):
    *finished, last = rounds_of(rules, seed, 3)
    burial = next(n for n, state in enumerate(states_of(last), start=1) if state.buried)
    rounds = (*finished, last.rewound(burial + round(share * (len(last.log) - burial))))
    assert replay(MatchRecord.of(rules, (), rounds)) == rounds
