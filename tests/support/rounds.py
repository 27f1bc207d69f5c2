"""Deals and positions that a test can spell out."""

from random import Random

from tractor_desktop.engine.actions import Deal, Draw
from tractor_desktop.engine.cards import FULL_DECK, HAND_SIZE, TALON_SIZE, Rank, read_cards, without
from tractor_desktop.engine.round import CARDS_DRAWN, Opening, Round
from tractor_desktop.engine.rules import CLASSIC
from tractor_desktop.engine.seats import SEATS, Seat
from tractor_desktop.engine.trump import read_trump
from tractor_desktop.engine.view import Phase

ALL_DRAWS = [Draw()] * CARDS_DRAWN


def rigged_deal(south="", east="", north="", west="", talon="", first_draw=Seat.SOUTH):
    """Each seat draws its named cards first. The rest of the deck fills the gaps."""
    named = [list(read_cards(text)) for text in (south, east, north, west, talon)]
    rest = list(without(FULL_DECK, [card for cards in named for card in cards]))
    Random(0).shuffle(rest)
    for cards, size in zip(named, [HAND_SIZE] * 4 + [TALON_SIZE], strict=True):
        cards += [rest.pop() for _ in range(size - len(cards))]
    drawers = [named[first_draw.after(step)] for step in range(len(SEATS))]
    drawn = [card for circuit in zip(*drawers, strict=True) for card in circuit]
    return Deal((*drawn, *named[-1]), first_draw)


def dealt(deal, *, starter=None, levels=(Rank.TWO, Rank.TWO), rules=CLASSIC):
    return after(Round.start(Opening(rules, levels, starter, deal)), *ALL_DRAWS)


def ending(*hands, trump="2C", rules=CLASSIC, buried="", starter=Seat.SOUTH, points=0):
    """The last cards of a round, with South to lead."""
    trump = read_trump(trump, rules)
    return Round(
        Opening(rules, (trump.rank, trump.rank), starter, rigged_deal(first_draw=starter)),
        starter,
        Phase.PLAYING,
        hands=tuple(map(read_cards, hands)),
        trump=trump,
        buried=read_cards(buried),
        turn=Seat.SOUTH,
        trick_points=points,
    )


def after(state, *actions):
    for action in actions:
        state, _ = state.apply(action)
    return state


def playing(state, *plays):
    for cards in plays:
        state = after(state, state.decision(state.turn, read_cards(cards)))
    return state
