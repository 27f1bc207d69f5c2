"""Seat views for testing players: positions written by hand, and ones met in random play."""

from collections import Counter
from dataclasses import replace
from functools import cache
from random import Random

from tractor_desktop.ai.player import Player
from tractor_desktop.ai.random_player import RandomPlayer
from tractor_desktop.ai.selfplay import play_to_result
from tractor_desktop.engine import rules as options
from tractor_desktop.engine.cards import FULL_DECK, HAND_SIZE, TALON_SIZE, Rank, read_cards
from tractor_desktop.engine.declaring import Declaration
from tractor_desktop.engine.round import Round
from tractor_desktop.engine.seats import Seat
from tractor_desktop.engine.tricks import Played, trick_points, winning_play
from tractor_desktop.engine.trump import read_trump
from tractor_desktop.engine.view import Phase, SeatView
from tractor_desktop.lab.arena.deals import opening_of
from tractor_desktop.lab.random_rules import random_rules
from tractor_desktop.lab.view_check import check_view

_PLAIN_RANKS = ("3", "6", "8", "J", "4", "7", "9", "Q")
# Seat 3 ruffs a spade, then gives the lead back to the starter.
LAST_SEAT_HAS_NO_SPADES = ("9S / 3S / 4S / 3H", "3C / AC / 4C / 6C")


def position(hand, *tricks, rest="DC", buried="", declared=(0, "2H"), rules=options.CLASSIC):
    """Return the view of the seat to play, with seat 0 as the starter, by default declaring 2H.

    A trick is its plays joined by " / ", and the last one is in progress unless it is whole.
    The hand is made up to its size with cards of the ``rest`` suits that are worth no points.
    """
    trump, turn, points, laid = read_trump(declared[1], rules), Seat.SOUTH, 0, []
    for text in tricks:
        plays = enumerate(text.split(" / "))
        laid.append(tuple(Played(turn.after(step), read_cards(cards)) for step, cards in plays))
        if len(laid[-1]) == len(Seat):
            turn = winning_play(laid[-1], trump, rules).seat
            points += trick_points(laid[-1]) * turn.team
    trick = laid.pop() if laid and len(laid[-1]) < len(Seat) else ()
    seat, shown, held = turn.after(len(trick)), read_cards(declared[1]), read_cards(hand)
    if seat == declared[0]:
        held += shown
    free = Counter(FULL_DECK) - Counter(held + read_cards(buried))
    free -= Counter(card for plays in (*laid, trick) for play in plays for card in play.cards)

    def take(suits, count):
        plain = read_cards(" ".join(rank + suit for rank in _PLAIN_RANKS for suit in suits))
        cards = [card for copy in (0, 1) for card in plain if free[card] > copy][:count]
        free.subtract(cards)
        return tuple(cards)

    size = HAND_SIZE - sum(len(plays[0].cards) for plays in laid)
    view = SeatView(
        rules,
        seat,
        Phase.PLAYING,
        (trump.rank, trump.rank),
        trump.rank,
        held + take(rest, size - len(held)),
        trump,
        Seat.SOUTH,
        (Declaration(Seat(declared[0]), shown),),
        buried=(read_cards(buried) or take("CD", TALON_SIZE)) if seat is Seat.SOUTH else None,
        points=points,
        tricks=tuple(laid),
        trick=trick,
    )
    check_view(view)
    return view


def drawing(hand, *declarations, seat=1, starter=0, last_call=False, rules=options.CLASSIC):
    """Return a view during the draw at level 2. A declaration is a seat and its cards."""
    return SeatView(
        rules,
        Seat(seat),
        Phase.LAST_CALL if last_call else Phase.DRAWING,
        (Rank.TWO, Rank.TWO),
        Rank.TWO,
        read_cards(hand),
        starter=None if starter is None else Seat(starter),
        declarations=tuple(Declaration(Seat(by), read_cards(cards)) for by, cards in declarations),
    )


def burying(hand):
    """Return the starter's view of 33 cards, with 2H as trump."""
    view = drawing(hand, seat=0)
    view = replace(view, phase=Phase.BURYING, trump=read_trump("2H", view.rules))
    check_view(view)
    return view


def any_rules(seed):
    return random_rules(Random(seed))


class Recorder(Player):
    """Plays as another player does, and keeps every view that it is asked about."""

    def __init__(self, player):
        self._player = player
        self.views = []

    def decide(self, view, seed, limit=None):
        self.views.append(view)
        return self._player.decide(view, seed)

    declare = bury = play = decide


def tidy_opening(seed):
    """Return an opening under random options whose deck is barely shuffled, so rich in tractors."""
    rng, opening = Random(seed), opening_of(any_rules(seed), seed, 0)
    cards = sorted(opening.deal.deck, key=lambda card: card.index + rng.gauss(0, 0.4))
    packets = [cards[start : start + 6] for start in range(0, len(cards), 6)]
    cards = [card for packet in rng.sample(packets, len(packets)) for card in packet]
    drawn = [cards[HAND_SIZE * seat + turn] for turn in range(HAND_SIZE) for seat in Seat]
    return replace(opening, deal=replace(opening.deal, deck=(*drawn, *cards[len(drawn) :])))


@cache
def random_round(seed):
    """Return a round of random play under random options, and the views that it asked about."""
    opening = tidy_opening(seed) if seed % 2 else opening_of(any_rules(seed), seed, 0)
    recorder = Recorder(RandomPlayer())
    if seed % 5 == 4:
        opening = replace(opening, levels=(Rank.JACK, Rank.JACK))
    played = play_to_result(Round.start(opening), [recorder] * len(Seat), seed)
    return played, recorder.views


def random_views(rounds):
    return [view for seed in range(rounds) for view in random_round(seed)[1]]
