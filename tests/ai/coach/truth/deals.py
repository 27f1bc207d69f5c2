"""Deals that fit what a seat has seen: likely ones, and ones stacked against a claim."""

from collections import Counter
from itertools import combinations, count

from tractor_desktop.ai.kernel.native import PlayTrials
from tractor_desktop.ai.player import derive_seed
from tractor_desktop.ai.search.position import cards_of, faces_of
from tractor_desktop.engine.actions import Deal, Play
from tractor_desktop.engine.cards import FULL_DECK, without
from tractor_desktop.engine.round import Opening, Round
from tractor_desktop.engine.seats import SEATS
from tractor_desktop.engine.tricks import Standing, winning_play
from tractor_desktop.engine.view import Phase

CHAIN = 24
"""Worlds drawn before the sampler starts afresh."""
_LIKELY_DEALS = 12


class Sampler:
    """The kernel deals and chooses the plays. What comes of them is never taken from it."""

    def __init__(self, judge, view, seed):
        self._judge, self._view = judge, view
        self.trials = judge.trials(view, derive_seed("truth", seed))
        assert isinstance(self.trials, PlayTrials)
        self._drawn = count()

    def deal(self):
        """Return the four hands and the talon."""
        if next(self._drawn) % CHAIN == 0:
            assert self._judge.start_sampling(self.trials)
        deal = [cards_of(faces) for faces in self.trials.next_world()]
        deal[self._view.seat] = self._view.hand
        deal[-1] = self._view.buried or deal[-1]
        return deal

    def plays_after(self, cards):
        """Return every play to the end of the round in the latest deal, as it was attempted."""
        line = self.trials.play_on(faces_of(cards), 0.5)
        return [faces for plays, *_summary in line for faces in plays]

    def fits(self, deal):
        return self.trials.fix_world([faces_of(cards) for cards in deal])


def trying_deals(judge, view, suit, seed):
    """Return likely deals, and for each other seat those that best arm it to follow or ruff."""
    sampler, trump = Sampler(judge, view, seed), view.trump
    likely = [sampler.deal() for _ in range(_LIKELY_DEALS)]
    hidden = Counter(card for seat in hidden_places(view) for card in likely[0][seat])

    def wish(wanted, unwanted, pairs_first):
        def worth(card):
            if trump.suit_of(card) is wanted:
                return 1 + trump.rung(card) + 100 * (pairs_first and hidden[card] > 1)
            return -(trump.suit_of(card) is unwanted)

        return worth

    trumps = trump.suit_of(FULL_DECK[-1])
    wishes = [wish(*aim, pairs) for aim in ((suit, None), (trumps, suit)) for pairs in (0, 1)]
    others = [seat for seat in SEATS if seat is not view.seat]
    stacked = [
        _stacked(sampler, view, likely[n], s, w) for s in others for n, w in enumerate(wishes)
    ]
    return likely + stacked


def hidden_places(view):
    talon = [len(SEATS)] if view.phase is Phase.PLAYING and view.buried is None else []
    return [seat for seat in SEATS if seat is not view.seat] + talon


def _stacked(sampler, view, deal, seat, worth):
    """Trade the seat's worst cards for the others' best, for as long as the deal still fits."""
    offers = [
        (card, place) for place in hidden_places(view) if place != seat for card in deal[place]
    ]
    for card, place in sorted(offers, key=lambda offer: -worth(offer[0])):
        for spare in sorted(dict.fromkeys(deal[seat]), key=worth):
            if worth(spare) >= worth(card):
                break
            traded = list(deal)
            traded[seat] = (*without(deal[seat], [spare]), card)
            traded[place] = (*without(deal[place], [card]), spare)
            if sampler.fits(traded):
                deal = traded
                break
    return deal


def round_with(view, deal):
    """Return the engine's state at the view, had the cards lain so."""
    opening = Opening(view.rules, view.levels, view.starter, Deal(FULL_DECK, view.starter))
    return Round(
        opening,
        view.starter,
        view.phase,
        hands=tuple(deal[: len(SEATS)]),
        declarations=view.declarations,
        trump=view.trump,
        buried=deal[-1],
        turn=view.seat,
        tricks=view.tricks,
        trick=view.trick,
        trick_points=view.points,
    )


def possible_winners(state, cards):
    """Return every seat that can end up with the trick once the seat in turn plays these cards."""
    state, _ = state.apply(Play(state.turn, cards))
    if not state.trick:
        return {winning_play(state.tricks[-1], state.trump, state.rules).seat}
    return set().union(*(possible_winners(state, reply) for reply in _telling_replies(state)))


def _telling_replies(state):
    """Of the legal replies, one that leaves the trick as it is, and the least and most that win."""
    view, trump = state.view(state.turn), state.trump
    duty = view.duty()
    standing = Standing([played.cards for played in state.trick], trump, state.rules)
    high_first = trump.descending(view.hand)
    rising = sorted(view.hand, key=lambda card: (not trump.is_trump(card), trump.rung(card)))
    paired = [card for card in rising if view.hand.count(card) > 1]
    orders = [high_first, high_first[::-1], rising]
    orders += [[*paired[start:], *rising] for start in range(0, len(paired), 2)]
    orders += [[*reversed([c for c in paired if trump.is_trump(c)]), *high_first]]
    replies = [duty.complete(order) for order in orders]
    if duty.size <= 2:
        pool = duty.suit_cards if len(duty.suit_cards) >= duty.size else ()
        pool = pool or [card for card in view.hand if trump.is_trump(card)]
        replies += [cards for cards in combinations(pool, duty.size) if not duty.refusal(cards)]
    by_height = {standing.beating_height(cards): cards for cards in replies}
    heights = sorted(filter(None, by_height))
    return [by_height[key] for key in {None, *heights[:1], *heights[-1:]} if key in by_height]
