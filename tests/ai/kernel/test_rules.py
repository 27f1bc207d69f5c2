"""Holds the kernel to the engine, in random play under random options."""

from collections import Counter
from random import Random

import pytest

from tests.support import agreement
from tests.support.agreement import rich_in_pairs
from tests.support.seat_views import random_round, random_views
from tests.support.worlds import in_true_world, random_turns, trials_at
from tractor_desktop.ai.search.position import faces_of
from tractor_desktop.engine.actions import Play
from tractor_desktop.engine.shapes import Kind, kind_of
from tractor_desktop.engine.tricks import winning_play

SEEDS = range(40)


def test_turns_and_totals_agree_after_every_play():
    for seed in SEEDS:
        assert agreement.check_turns_and_totals(*random_round(seed))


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
                assert trials.referee(plays)[:2] == (winner, state.points), state.tricks[-1]
                lead = state.tricks[-1][0]
                seen[kind_of(lead.cards, trump), bool(lead.attempted), winner is lead.seat] += 1
    assert seen[Kind.THROW, False, False] > 5, "throws were ruffed"
    assert seen[Kind.TRACTOR, False, False] > 5, "tractors were beaten"
    assert seen[Kind.TRACTOR, True, False] > 0, "throws were cut to a tractor"


def test_the_same_follows_are_legal():
    reasons = Counter()
    for seed in SEEDS:
        reasons += agreement.check_follows(random_round(seed)[1], Random(seed), tries=8)
    assert set(reasons) == {
        None,
        "MUST_FOLLOW_SUIT",
        "MUST_PLAY_PAIRS",
        "MUST_PLAY_TRACTOR",
        "MUST_BEAT",
    }


def test_every_suggestion_is_legal():
    for seed in SEEDS:
        assert agreement.check_suggestions(random_round(seed)[1])


def test_the_same_declarations_are_offered():
    assert agreement.check_declarations(random_views(len(SEEDS)))


def test_a_card_that_does_not_exist_is_refused():
    with pytest.raises(ValueError, match="54 is not a face"):
        trials_at(random_turns(0)[0][0]).compare([[54]])
