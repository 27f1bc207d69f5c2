"""The sampled worlds: all that fit what was seen, only those, and each as often as it should be."""

from collections import Counter
from itertools import permutations
from random import Random

import pytest

from tests.support.worlds import explains, holdings_of, random_turns, trials_at, turns_of
from tractor_desktop.ai.roster import load_player
from tractor_desktop.ai.search.position import cards_of, faces_of
from tractor_desktop.ai.selfplay import play_round
from tractor_desktop.engine.cards import PRINTED_SUITS, Suit
from tractor_desktop.engine.round import Round
from tractor_desktop.engine.rules import CLASSIC
from tractor_desktop.engine.seats import SEATS
from tractor_desktop.lab.arena.deals import opening_of


def test_the_true_deal_always_fits():
    for seed in range(40):
        for state, _ in random_turns(seed):
            assert trials_at(state).fix_world(holdings_of(state)), state


def test_every_sampled_world_explains_the_play():
    for seed in range(40):
        turns = random_turns(seed)
        for state, _ in Random(seed).sample(turns, 3):
            trials = trials_at(state, seed)
            assert trials.start_sampling(1, 0)
            world = trials.next_world()
            assert sorted(map(len, world)) == sorted(map(len, holdings_of(state)))
            assert explains(world, state, turns[0][0]), state


def test_a_world_fits_exactly_when_it_explains_the_play():
    verdicts = Counter()
    for seed in range(40):
        rng, turns = Random(seed), random_turns(seed)
        state, _ = rng.choice(turns[:30])
        trials = trials_at(state)
        for _ in range(8):
            world = holdings_of(state)
            for _ in range(2):
                one, other = (
                    world[seat] for seat in rng.sample([s for s in SEATS if s is not state.turn], 2)
                )
                a, b = rng.randrange(len(one)), rng.randrange(len(other))
                one[a], other[b] = other[b], one[a]
            verdicts[fits := trials.fix_world(world)] += 1
            assert fits == explains(world, state, turns[0][0]), state
    assert min(verdicts[True], verdicts[False]) > 40


def test_without_beliefs_each_possible_deal_is_equally_likely():
    checked = 0
    for seed in range(12):
        ends = (
            s for s, _ in random_turns(seed) if s.turn is s.burier and len(s.hands[s.turn]) == 2
        )
        if (state := next(ends, None)) is None:
            continue
        trials, deals = trials_at(state, seed), Counter()
        others = [seat for seat in SEATS if seat is not state.turn]
        for order in permutations(card for seat in others for card in state.hands[seat]):
            world, cards = holdings_of(state), iter(order)
            for seat in others:
                world[seat] = faces_of(next(cards) for _ in world[seat])
            if trials.fix_world(world):
                deals[str([sorted(hand) for hand in world])] += 1
        trials.start_sampling(0, 0)
        samples = Counter(str([sorted(h) for h in trials.next_world()]) for _ in range(6000))
        assert set(samples) == set(deals)
        gaps = (abs(samples[deal] / 6000 - deals[deal] / deals.total()) for deal in deals)
        assert sum(gaps) < 0.15
        checked += len(deals) > 3
    assert checked >= 3


def test_sampled_suit_lengths_match_real_deals():
    """The real rounds are played by club, which the belief net never saw."""
    real, sampled = Counter(), Counter()

    def note(lengths, state, holdings):
        sides = [suit for suit in PRINTED_SUITS if suit is not state.trump.suit]
        for holder, faces in enumerate(holdings):
            counts = Counter(map(state.trump.suit_of, cards_of(faces)))
            role = "talon" if holder == len(SEATS) else (holder - state.starter) % len(SEATS)
            lengths[role, "trumps"] += counts[Suit.TRUMPS]
            lengths[role, "voids"] += sum(not counts[suit] for suit in sides)
            lengths[role, "long suits"] += sum(counts[suit] >= 8 for suit in sides)

    deals, worlds = 60, 20
    for number in range(deals):
        finished = play_round(
            Round.start(opening_of(CLASSIC, 1, number)), [load_player("club")] * 4, 0
        )
        state, _ = turns_of(finished)[1]
        note(real, state, holdings_of(state))
        trials = trials_at(state, number)
        trials.start_sampling(1, 0)
        for _ in range(worlds):
            note(sampled, state, trials.next_world())
    for (role, measure), total in real.items():
        room = 0.6 if measure == "trumps" else 0.3
        expected = pytest.approx(total / deals, abs=room)
        assert sampled[role, measure] / deals / worlds == expected, (role, measure)
    assert (sampled[2, "voids"] + sampled[3, "voids"]) / (6 * deals * worlds) < 0.005
