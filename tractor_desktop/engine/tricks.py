"""Tricks, and who wins them."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from tractor_desktop.engine.cards import Card, Cards, Suit, points_of
from tractor_desktop.engine.rules import RuffCompare, Rules
from tractor_desktop.engine.runs import fits, ladder_of, less_one, less_run, tops
from tractor_desktop.engine.seats import Seat
from tractor_desktop.engine.shapes import Shape, components_of, run_lengths, shape_of
from tractor_desktop.engine.trump import Trump


@dataclass(frozen=True, slots=True)
class Played:
    """Cards on the table. ``attempted`` is the whole throw if these are what it was cut to."""

    seat: Seat
    cards: Cards
    attempted: Cards | None = None


Trick = tuple[Played, ...]


class Height(NamedTuple):
    """How strong a play is in its trick. A greater one wins."""

    ruffs: bool
    rung: int


class Standing:
    """Which play is winning a trick so far, and what would beat it, given that the lead stood."""

    def __init__(self, plays: Sequence[Sequence[Card]], trump: Trump, rules: Rules) -> None:
        self._lead, self._trump, self._rules = plays[0], trump, rules
        self.suit = trump.suit_of(self._lead[0])
        self.shape = shape_of(self._lead, trump) or ()
        self.place = 0
        self.best = Height(False, _height_as(self.shape, self._lead, trump, rules) or 0)
        for place, play in enumerate(plays[1:], start=1):
            if height := self.beating_height(play):
                self.place, self.best = place, height

    def beating_height(self, cards: Sequence[Card]) -> Height | None:
        """Return the height of a play, or the best in a holding of one suit, if it would win."""
        ruffs = is_ruff(cards, self._lead, self._trump)
        if not ruffs and (len(self.shape) > 1 or self._trump.common_suit(cards) is not self.suit):
            return None
        if len(cards) < len(self._lead):
            return None
        rung = _height_as(self.shape, cards, self._trump, self._rules)
        return None if rung is None or (ruffs, rung) <= self.best else Height(ruffs, rung)


def trick_points(trick: Trick) -> int:
    return sum(points_of(played.cards) for played in trick)


def winning_play(trick: Trick, trump: Trump, rules: Rules) -> Played:
    """Return the play that wins a trick, or is winning an unfinished one."""
    return trick[winning_index([played.cards for played in trick], trump, rules)]


def winning_index(plays: Sequence[Sequence[Card]], trump: Trump, rules: Rules) -> int:
    """Return the place of the winning play, given that the lead stood."""
    return Standing(plays, trump, rules).place


def is_ruff(play: Sequence[Card], lead: Sequence[Card], trump: Trump) -> bool:
    return trump.common_suit(play) is Suit.TRUMPS and not trump.is_trump(lead[0])


def _height_as(shape: Shape, play: Sequence[Card], trump: Trump, rules: Rules) -> int | None:
    """Return the rung that a one-suit play is compared by when cut to a shape, if it can be."""
    lengths = run_lengths(shape)
    if not lengths:
        return max(trump.rung(card) for card in play)
    ladder = ladder_of(play, trump)
    compared = {lengths[0]} if rules.ruff_compare is RuffCompare.LONGEST else set(lengths)
    return max(
        (
            top
            for length in compared
            for top in tops(ladder, length)
            if fits(less_run(ladder, top, length), less_one(lengths, length))
        ),
        default=None,
    )


def awaits_beating(trick: Trick, trump: Trump) -> bool:
    """Tell whether the lead was forced by a failed throw and is still unbeaten in its suit."""
    lead = trick[0]
    if lead.attempted is None:
        return False
    suit = trump.suit_of(lead.cards[0])
    forced = components_of(lead.cards, trump)[0]
    return not any(
        forced.is_beaten_by(trump.cards_in(suit, played.cards), trump) for played in trick[1:]
    )
