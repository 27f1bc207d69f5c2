"""The luck that the arena takes out is the draw's alone, and comes to nothing on average."""

from dataclasses import replace
from random import Random
from statistics import correlation, fmean, stdev

import pytest

from tractor_desktop.engine.actions import Declare, Draw
from tractor_desktop.engine.cards import Rank, read_cards, without
from tractor_desktop.engine.round import CARDS_DRAWN, Opening, Round
from tractor_desktop.engine.rules import MODERN
from tractor_desktop.engine.seats import Seat
from tractor_desktop.lab.arena.deals import opening_of
from tractor_desktop.lab.arena.luck import luck_of_draw

FIRST_CARDS = read_cards("2S 2H")


def opening(seed):
    deal = opening_of(MODERN, 0, 0).deal
    rest = list(without(deal.deck, FIRST_CARDS))
    Random(seed).shuffle(rest)
    deal = replace(deal, deck=(*FIRST_CARDS, *rest), first_draw=Seat(0))
    return Opening(MODERN, (Rank.TWO, Rank.TWO), Seat(0), deal)


def drawn(opening, declarer, after=2):
    """The starter shows spades, or the opponent after it shows hearts."""
    state = Round.start(opening)
    for card in range(CARDS_DRAWN):
        if card == after:
            state, _ = state.apply(Declare(Seat(declarer), (FIRST_CARDS[declarer],)))
        state, _ = state.apply(Draw())
    return state


def test_rounds_at_one_trump_have_no_luck_however_late_it_was_declared():
    assert luck_of_draw(drawn(opening(0), 0), drawn(opening(0), 0, after=60), 0) == 0


def test_one_sides_luck_is_the_others_ill_luck():
    spades, hearts = (drawn(opening(0), declarer) for declarer in range(2))
    assert luck_of_draw(spades, hearts, 0) == pytest.approx(-luck_of_draw(hearts, spades, 0))


def test_luck_follows_the_trumps_drawn_and_has_no_bias():
    lucks, surpluses = [], []
    for seed in range(60):
        spades, hearts = (drawn(opening(seed), declarer) for declarer in range(2))
        lucks.append(luck_of_draw(hearts, spades, seed))
        suits = [card.suit for seat in (1, 3) for card in hearts.hands[seat] if card.rank]
        surpluses.append(suits.count(FIRST_CARDS[1].suit) - suits.count(FIRST_CARDS[0].suit))
    assert correlation(lucks, surpluses) > 0.5
    assert abs(fmean(lucks)) < 3 * stdev(lucks) / len(lucks) ** 0.5
