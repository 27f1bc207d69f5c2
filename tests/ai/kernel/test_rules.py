"""Holds the kernel to the engine, in random play under random options."""

from collections import Counter
from random import Random

import pytest

from tests.support.seat_views import random_round
from tests.support.worlds import in_true_world, random_turns, trials_at
from tractor_desktop.ai.search.position import cards_of, draw_trials, faces_of
from tractor_desktop.ai.search.weights import shipped_nets
from tractor_desktop.engine.actions import Play
from tractor_desktop.engine.cards import pairs_in
from tractor_desktop.engine.shapes import Kind, kind_of
from tractor_desktop.engine.tricks import winning_play

SEEDS = range(40)


def test_turns_and_totals_agree_after_every_play():
    for seed in SEEDS:
        turns = random_turns(seed)
        trials = in_true_world(turns[0][0])
        plays = [faces_of(cards) for _, cards in turns]
        for made, (state, _) in enumerate(turns):
            assert trials.referee(plays[:made]) == (state.turn, state.points), (seed, made)
        assert trials.referee(plays)[1] == random_round(seed)[0].points, seed


def rich_in_pairs(cards, rng):
    """Order cards at random, but mostly with pairs together and in front."""
    pairs = [card for card in pairs_in(cards) if rng.random() < 0.8]
    rng.shuffle(pairs)
    rest = list((Counter(cards) - Counter(pairs * 2)).elements())
    return [card for card in pairs for _ in range(2)] + rng.sample(rest, len(rest))


def test_tricks_of_tractors_and_throws_agree():
    seen = Counter()
    for seed in SEEDS[1::2]:
        rng = Random(seed)
        for start, _ in [turn for turn in random_turns(seed) if not turn[0].trick][:10]:
            trials = in_true_world(start)
            for _ in range(6):
                state, plays, trump = start, [], start.trump
                hand = state.hands[state.turn]
                cards = rich_in_pairs(trump.cards_in(trump.suit_of(rng.choice(hand)), hand), rng)
                cards = tuple(cards[: rng.randint(1, 9)])
                if state.refusal(Play(state.turn, cards)):
                    continue
                while not plays or state.trick:
                    if plays:
                        hand = rich_in_pairs(state.hands[state.turn], rng)
                        hand.sort(key=trump.is_trump, reverse=True)
                        cards = state.view(state.turn).duty().complete(hand)
                    plays.append(faces_of(cards))
                    state, _ = state.apply(Play(state.turn, cards))
                winner = winning_play(state.tricks[-1], trump, state.rules).seat
                assert trials.referee(plays) == (winner, state.points), state.tricks[-1]
                lead = state.tricks[-1][0]
                seen[kind_of(lead.cards, trump), bool(lead.attempted), winner is lead.seat] += 1
    assert seen[Kind.THROW, False, False] > 5, "throws were ruffed"
    assert seen[Kind.TRACTOR, False, False] > 5, "tractors were beaten"
    assert seen[Kind.TRACTOR, True, False] > 0, "throws were cut to a tractor"


def test_the_same_follows_are_legal():
    reasons = Counter()
    for seed in SEEDS:
        rng = Random(seed)
        for state, _ in random_turns(seed):
            view = state.view(state.turn)
            duty = view.duty()
            if duty is None or (duty.size == 1 and not duty.must_beat):
                continue
            trials = trials_at(state)
            for pool in (view.hand, *[duty.suit_cards] * 8):
                play = tuple(rich_in_pairs(pool, rng)[: duty.size])
                if len(play) == duty.size:
                    refusal = duty.refusal(play)
                    assert trials.may_follow(faces_of(play)) == (refusal is None), (view, play)
                    reasons[refusal and refusal.reason.name] += 1
    assert set(reasons) == {
        None,
        "MUST_FOLLOW_SUIT",
        "MUST_PLAY_PAIRS",
        "MUST_PLAY_TRACTOR",
        "MUST_BEAT",
    }


def test_every_suggestion_is_legal():
    for seed in SEEDS:
        for state, _ in random_turns(seed):
            view = state.view(state.turn)
            suggestions = trials_at(state).suggestions(12)
            assert suggestions
            for faces, _ in suggestions:
                assert view.refusal(cards_of(faces)) is None, (view, cards_of(faces))


def test_the_same_declarations_are_offered():
    for seed in SEEDS:
        for view in random_round(seed)[1]:
            if view.phase.allows_declaring:
                suggestions = draw_trials(view, shipped_nets(), 0).suggestions(20)
                assert {cards_of(faces) for faces, _ in suggestions} == {
                    (),
                    *view.legal_declarations(),
                }


def test_a_card_that_does_not_exist_is_refused():
    with pytest.raises(ValueError, match="54 is not a face"):
        trials_at(random_turns(0)[0][0]).compare([[54]])
