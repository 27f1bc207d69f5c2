"""Checks each reason's sentence against the real hands, in self-play under random options."""

from collections import defaultdict
from dataclasses import replace
from functools import cache

import pytest

from tests.ai.coach.reasons.truth import Truth
from tests.support.seat_views import any_rules, tidy_opening
from tractor_desktop.ai.coach.reasons import Motive, reason_for
from tractor_desktop.ai.habits.players import CLUB
from tractor_desktop.ai.random_player import RandomPlayer
from tractor_desktop.ai.selfplay import play_round
from tractor_desktop.engine.cards import HAND_SIZE, RED_JOKER, Suit, pairs_in, points_of
from tractor_desktop.engine.round import Round
from tractor_desktop.engine.seats import SEATS
from tractor_desktop.engine.shapes import Kind
from tractor_desktop.lab.arena.deals import opening_of

ROUNDS = 40
RANDOM = RandomPlayer()


def mean(numbers):
    return sum(numbers) / len(numbers)


def longest_is_out_of_reach(t):
    offered = t.state.view(t.seat).legal_declarations()
    return all(t.length(cards[0].suit) < max(t.lengths) for cards in offered if cards[0].rank)


def trumps_after_declaring(t):
    rank = t.state.opening.rank
    return sum(card.rank in (None, rank) or card.suit is t.cards[0].suit for card in t.hand)


def emptied(t):
    return t.suits(t.hand) - t.suits(t.kept) if Suit.TRUMPS in t.suits(t.kept) else set()


def may_win_it(t):
    return t.winner is t.partner or t.partner in t.later


def is_behind(t):
    return t.winner.team is not t.seat.team


def shuts_out_point_cards(t):
    plays = t.beaters(t.seat.after())
    return not any(card.points and t.trump.suit_of(card) is t.suit for (card,) in plays)


def keeps_a_lower_pair(t):
    (card,), pairs = t.cards, pairs_in(t.holding(t.seat))
    return card not in pairs and any(t.trump.rung(low) < t.trump.rung(card) for low in pairs)


CLAIMS = {
    Motive.SCORED_BEST: lambda t, n: not t.has_no_choice if t.before else n == 0,
    Motive.NO_CHOICE: lambda t, n: t.has_no_choice,
    Motive.TAKE_THE_DEAL: lambda t, n: t.cards and t.state.opening.starter is None,
    Motive.CANCEL_SHORT_SUIT: lambda t, n: (
        t.cards[0].rank is None and t.length(t.standing.suit) < mean(t.lengths)
    ),
    Motive.OVERCALL_LONGER: lambda t, n: (
        t.length(t.cards[0].suit) - t.length(t.standing.suit) == n > 0
    ),
    Motive.DECLARE_LONGEST: lambda t, n: (
        t.length(t.cards[0].suit) == max(t.lengths) and trumps_after_declaring(t) == n
    ),
    Motive.SHOW_PAIR: lambda t, n: all(cards[0].rank is None for cards in t.overcalls()),
    Motive.DECLARE_FIRST: lambda t, n: not t.standing and set(map(len, t.overcalls())) == {2},
    Motive.LEAVE_PARTNERS_SUIT: lambda t, n: not t.cards and t.standing.seat is t.partner,
    Motive.DECLARED_SUIT_SERVES: lambda t, n: (
        not t.cards and t.length(t.standing.suit) > mean(t.lengths)
    ),
    Motive.LONGER_SUIT_ELSEWHERE: lambda t, n: not t.cards and longest_is_out_of_reach(t),
    Motive.TOO_EARLY: lambda t, n: not t.cards and len(t.hand) + n == HAND_SIZE,
    Motive.BURY_VOID: lambda t, n: len(emptied(t)) == n > 0,
    Motive.BURY_GUARDED_POINTS: lambda t, n: t.given == n > 0 and RED_JOKER in t.kept,
    Motive.BURY_NO_POINTS: lambda t, n: not t.given,
    Motive.BURY_LOOSE_CARDS: lambda t, n: (
        Suit.TRUMPS not in t.suits(t.cards) and set(pairs_in(t.kept)) == set(pairs_in(t.hand))
    ),
    Motive.SAFE_THROW: lambda t, n: t.kind is Kind.THROW and t.stands,
    Motive.RISKY_THROW: lambda t, n: (
        t.kind is Kind.THROW and (not t.stands or t.only_ruffs_threaten)
    ),
    Motive.DRAW_TRUMPS: lambda t, n: t.is_sure and t.suit is Suit.TRUMPS,
    Motive.SURE_LEAD: lambda t, n: t.is_sure,
    Motive.CASH_WINNER: lambda t, n: t.only_ruffs_threaten and t.suit is not Suit.TRUMPS,
    Motive.LEAD_TRACTOR: lambda t, n: t.kind is Kind.TRACTOR,
    Motive.LEAD_PAIR: lambda t, n: t.kind is Kind.PAIR and t.higher(pairs=True) <= n,
    Motive.LEAD_TO_PARTNERS_VOID: lambda t, n: (
        t.suit is not Suit.TRUMPS and not t.holding(t.partner)
    ),
    Motive.FORCE_A_RUFF: lambda t, n: (
        t.suit is not Suit.TRUMPS and not all(map(t.holding, t.rivals))
    ),
    Motive.HIGH_TRUMP: lambda t, n: t.suit is Suit.TRUMPS and n > 0 and t.higher(pairs=False) <= n,
    Motive.CHEAP_TRUMP: lambda t, n: t.suit is Suit.TRUMPS and not t.given,
    Motive.CHEAP_EXIT: lambda t, n: not t.before and not t.given,
    Motive.TAKE_POINTS: lambda t, n: t.is_sure and t.winner is t.seat and t.points == n > 0,
    Motive.RUFF_POINTS: lambda t, n: t.is_sure and t.ruffs and t.points == n > 0,
    Motive.BRING_POINTS_HOME: lambda t, n: t.is_sure and t.given == n > 0,
    Motive.TAKE_THE_LEAD: lambda t, n: t.is_sure and t.winner is t.seat and t.kept,
    Motive.RUFF: lambda t, n: t.ruffs and t.winner is t.seat and t.only_ruffs_threaten,
    Motive.TOP_OF_SUIT: lambda t, n: t.winner is t.seat and t.only_ruffs_threaten,
    Motive.SHUT_OUT_POINT_CARDS: lambda t, n: t.winner is t.seat and shuts_out_point_cards(t),
    Motive.MAKE_THEM_PAY: lambda t, n: (
        t.winner is t.seat and t.leader_of(t.before).team is not t.seat.team and t.rivals
    ),
    Motive.FEED_PARTNER: lambda t, n: t.is_sure and t.winner is t.partner and t.given == n > 0,
    Motive.FEED_BARRING_A_RUFF: lambda t, n: t.only_ruffs_threaten and t.given == n > 0,
    Motive.FEED_ON_TRUST: lambda t, n: may_win_it(t) and t.given == n > 0,
    Motive.PARTNER_HAS_IT: lambda t, n: t.winner is t.partner and t.only_ruffs_threaten,
    Motive.WITHHOLD_POINTS: lambda t, n: not t.given and (is_behind(t) or t.rivals),
    Motive.CANNOT_WIN: lambda t, n: (
        is_behind(t) and not t.given and not t.beaters(t.seat, t.before)
    ),
    Motive.LEAST_POINTS: lambda t, n: 0 < t.given == min(map(points_of, t.legal_follows())),
    Motive.NOT_WORTH_WINNING: lambda t, n: not t.points and t.beaters(t.seat, t.before),
    Motive.KEEP_PAIR: lambda t, n: keeps_a_lower_pair(t),
    Motive.REACH_TAKEOVER: lambda t, n: (
        t.is_sure
        and t.seat.team is not t.state.starter.team
        and t.state.points < 80 <= t.state.points + t.points
    ),
    Motive.KEEP_FOR_LAST_TRICK: lambda t, n: t.top_trump(t.kept) > t.top_trump(t.cards),
    Motive.MAKE_VOID: lambda t, n: emptied(t),
}


def decisions_of(seed):
    """Yield the club player's choice and a random one at every turn, and all ways to declare."""
    opening = tidy_opening(seed) if seed % 2 else opening_of(any_rules(seed), seed, 0)
    if seed % 8 == 0:
        opening = replace(opening, starter=None)
    players = [RANDOM if seed % 3 == 0 and seat % 3 == 0 else CLUB for seat in SEATS]
    state = Round.start(opening)
    for number, action in enumerate(play_round(state, players, seed).log):
        if state.turn is not None:
            for cards in {action.cards, RANDOM.decide(state.view(state.turn), number)}:
                yield state, state.turn, cards
        elif state.drawn and number % 3 == 0:
            for cards in ((), *state.view(state.last_drawer).legal_declarations()):
                yield state, state.last_drawer, cards
        state, _ = state.apply(action)


@cache
def by_motive():
    found = defaultdict(list)
    for seed in range(ROUNDS):
        for state, seat, cards in decisions_of(seed):
            reason = reason_for(state.view(seat), cards)
            found[reason.motive].append((Truth(state, seat, cards), reason.count))
    return found


@pytest.mark.parametrize("motive", Motive, ids=lambda motive: motive.name.lower())
def test_the_claim_is_true_wherever_it_is_made(motive):
    assert by_motive()[motive], "no decision had this reason"
    for truth, count in by_motive()[motive]:
        assert CLAIMS[motive](truth, count), (truth.state.view(truth.seat), truth.cards)
