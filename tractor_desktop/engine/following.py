"""What a hand owes to a lead."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import cached_property

from tractor_desktop.engine.cards import COPIES, Card, Cards, holds, pairs_in
from tractor_desktop.engine.refusals import Reason, Refusal
from tractor_desktop.engine.rules import FollowTractor, Rules
from tractor_desktop.engine.runs import (
    SHORTEST_TRACTOR,
    Ladder,
    Lengths,
    best_filling,
    fits,
    ladder_of,
    leftovers,
    less_run,
    tops,
)
from tractor_desktop.engine.shapes import components_of
from tractor_desktop.engine.trump import Trump


class Duty:
    """The duty of one hand towards one lead.

    ``after_failed_throw`` says that the lead was forced and that nobody has beaten it yet.
    """

    def __init__(
        self,
        lead: Sequence[Card],
        hand: Sequence[Card],
        trump: Trump,
        rules: Rules,
        *,
        after_failed_throw: bool = False,
    ) -> None:
        self._hand = hand
        self._trump = trump
        self._led = components_of(lead, trump)
        self.size = len(lead)
        self.suit = trump.suit_of(lead[0])
        self.suit_cards = trump.cards_in(self.suit, hand)
        """The hand's cards of the led suit."""
        self._pairs = pairs_in(self.suit_cards)
        self.suit_cards_owed = min(self.size, len(self.suit_cards))
        self.pairs_owed = min(sum(part.pairs for part in self._led), len(self._pairs))
        self.tractors_owed = self._tractors_owed(rules.follow_tractor)
        """The length in pairs of each tractor that the play must contain."""
        self.must_beat = (
            after_failed_throw
            and rules.failed_throw_must_beat
            and self._led[0].is_beaten_by(self.suit_cards, trump)
        )

    def refusal(self, play: Sequence[Card]) -> Refusal | None:
        """Name the first rule that the play breaks, or return None if it is legal."""
        if len(play) != self.size:
            return Refusal(Reason.WRONG_COUNT, count=self.size)
        if not holds(self._hand, play):
            return Refusal(Reason.NOT_HELD)
        followed = self._trump.cards_in(self.suit, play)
        if len(followed) < self.suit_cards_owed:
            return Refusal(Reason.MUST_FOLLOW_SUIT, self.suit, self.suit_cards_owed)
        if self.pairs_owed and len(pairs_in(followed)) < self.pairs_owed:
            return Refusal(Reason.MUST_PLAY_PAIRS, self.suit, self.pairs_owed)
        for count, length in enumerate(self.tractors_owed, start=1):
            if not fits(ladder_of(followed, self._trump), self.tractors_owed[:count]):
                return Refusal(Reason.MUST_PLAY_TRACTOR, self.suit, length)
        if self.must_beat and not self._led[0].is_beaten_by(followed, self._trump):
            return Refusal(Reason.MUST_BEAT, self.suit)
        return None

    def allows(self, cards: Sequence[Card]) -> bool:
        """Tell whether some legal play contains all of these cards."""
        if len(cards) > self.size or not holds(self._hand, cards):
            return False
        off_suit = sum(self._trump.suit_of(card) is not self.suit for card in cards)
        if off_suit > self.size - self.suit_cards_owed:
            return False
        if len(self.suit_cards) <= self.size:
            return True
        if not self.pairs_owed:
            return not (self.must_beat and cards) or self._led[0].is_beaten_by(cards, self._trump)
        chosen = Counter(cards)
        loose = len(cards) - max(self._covered(core, chosen) for core in self._cores)
        return COPIES * self.pairs_owed + loose <= self.size

    def complete(self, preferred: Iterable[Card] = ()) -> Cards:
        """Return the legal play that takes each preferred card it can, earlier ones first.

        List a card twice to ask for both copies. The rest of the hand fills any gap.
        """
        play: Cards = ()
        for card in (*preferred, *self.suit_cards, *self._hand):
            if self.allows((*play, card)):
                play = (*play, card)
                if len(play) == self.size:
                    break
        return play

    def playable(self) -> frozenset[Card]:
        """Return the cards that are part of some legal play."""
        return frozenset(card for card in set(self._hand) if self.allows((card,)))

    def forced(self) -> Cards | None:
        """Return the only legal play, or None if there is a choice."""
        order = self._trump.descending(self._hand)
        first, last = self.complete(order), self.complete(reversed(order))
        return first if Counter(first) == Counter(last) else None

    def _tractors_owed(self, rule: FollowTractor) -> Lengths:
        led = tuple(part.pairs for part in self._led if part.pairs >= SHORTEST_TRACTOR)
        if not led or rule is FollowTractor.PAIRS:
            return ()
        if rule is FollowTractor.TRACTOR:
            return best_filling(self._ladder, led)
        return led if len(self._led) == 1 and fits(self._ladder, led) else ()

    @cached_property
    def _ladder(self) -> Ladder:
        return ladder_of(self.suit_cards, self._trump)

    @cached_property
    def _cores(self) -> list[Ladder]:
        """The rungs that the owed tractors, or the beating pairs, can stand on."""
        ladder, led = self._ladder, self._led[0]
        rests: Iterable[Ladder]
        if self.must_beat:
            higher = (top for top in tops(ladder, led.pairs) if top > led.top)
            rests = (less_run(ladder, top, led.pairs) for top in higher)
        else:
            rests = leftovers(ladder, self.tractors_owed)
        return [tuple(a - b for a, b in zip(ladder, rest, strict=True)) for rest in rests]

    def _covered(self, core: Ladder, chosen: Counter[Card]) -> int:
        """Count the most chosen cards that the owed pairs can contain, given this core."""
        wanted = list(core)
        spare = self.pairs_owed - sum(core)
        covered = 0
        for card in sorted(self._pairs, key=chosen.__getitem__, reverse=True):
            rung = self._trump.rung(card)
            if wanted[rung]:
                wanted[rung] -= 1
            elif spare:
                spare -= 1
            else:
                continue
            covered += chosen[card]
        return covered
