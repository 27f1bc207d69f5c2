"""What a trick is likely to bring, given the seats that are still to play in it."""

from __future__ import annotations

from tractor_desktop.ai.habits.odds import BELOW_ALL, Odds
from tractor_desktop.ai.habits.weights import Weights
from tractor_desktop.engine.cards import Suit
from tractor_desktop.engine.seats import Seat
from tractor_desktop.engine.shapes import Shape, run_lengths
from tractor_desktop.engine.tricks import Height
from tractor_desktop.engine.view import SeatView

# The points that a seat which is out of the led suit can usually find for each card.
_DISCARDED_POINTS = 6.0


class Contest:
    """One trick of a given suit and shape, seen by the seat whose turn it is."""

    def __init__(
        self, view: SeatView, odds: Odds, weights: Weights, suit: Suit, shape: Shape
    ) -> None:
        self._odds, self._weights, self._suit = odds, weights, suit
        self._size, self._is_throw = sum(shape), len(shape) > 1
        self._runs = run_lengths(shape)
        self._pairs = self._runs[0] if self._runs else 0
        later = view.still_to_play
        self._rivals = later[::2]
        self._partner = later[1] if len(later) > 1 else None
        self._ruffable = {seat: self._may_ruff(seat) for seat in later}
        self._won_extra = self._lost_extra = 0.0
        for seat in later:
            willing, unwilling = self._points_from(seat)
            if seat is self._partner:
                self._won_extra += weights.partner_feed * willing
                self._lost_extra += weights.spill * unwilling
            else:
                self._won_extra += weights.spill * unwilling
                self._lost_extra += weights.rival_feed * willing

    def holds(self, height: Height) -> float:
        """Return the chance that no rival still to play can beat a play."""
        return self._rival_threats(height)[0]

    def value(self, height: Height, points: int, lead_worth: float | None) -> float:
        """Return the points that the team can expect to gain on the other from this trick.

        ``height`` is the best play so far. ``lead_worth`` is what the next lead is worth to the
        team if that play is the team's, and None if it is a rival's.
        """
        weights = self._weights
        holds, unruffed, overtakers = self._rival_threats(height)
        kept = 0.0 if lead_worth is None else holds
        rescued = 0.0
        if self._partner is not None:
            overtakes, ruffs = self._threats(self._partner, height)
            outranks = 0.0
            if overtakes:
                # To beat a rival who has beaten the play takes a second higher card.
                higher = self._odds.higher(self._suit, self._pairs, height.rung)
                outranks = overtakes * overtakes / (overtakes + overtakers) * (1 - 1 / higher)
            rescued = (holds - kept) * (overtakes + ruffs)
            rescued += (unruffed - holds) * (outranks + ruffs) + (1 - unruffed) * ruffs / 2
            rescued *= weights.partner_rescue
        return (
            kept * (points + self._won_extra + (lead_worth or 0.0))
            + rescued * (points + self._won_extra + weights.partner_lead - weights.partner_spend)
            - (1 - kept - rescued) * (points + self._lost_extra + weights.rival_lead)
            + (1 - holds) * weights.rival_spend * (lead_worth is not None) * self._strength(height)
        )

    def _strength(self, height: Height) -> float:
        """The higher the play, the better the card that a rival must spend to beat it."""
        suit = Suit.TRUMPS if height.ruffs else self._suit
        return 1 - self._odds.higher(suit, 0, height.rung) / max(1, self._odds.lengths[suit])

    def _rival_threats(self, height: Height) -> tuple[float, float, float]:
        """Return the chances that a play holds and is not ruffed, and how many rivals beat it."""
        holds = unruffed = unbeaten = 1.0
        overtakers = 0.0
        for rival in self._rivals:
            overtakes, ruffs = self._threats(rival, height)
            holds *= max(0.0, 1 - overtakes - ruffs)
            unruffed *= 1 - ruffs
            unbeaten *= 1 - overtakes
            overtakers += overtakes
        if len(self._rivals) > 1 and self._size == 1 and holds:
            # A card that one rival lacks is the likelier to be with the other.
            holds *= (1 - self._odds.either_beats(self._rivals, self._suit, height.rung)) / unbeaten
        return holds, unruffed, overtakers

    def _threats(self, seat: Seat, height: Height) -> tuple[float, float]:
        """Return the chances that a seat can beat a play in the led suit, and by a ruff."""
        odds, ruffs = self._odds, self._ruffable[seat]
        if ruffs:
            ruffs *= odds.beats(
                seat, Suit.TRUMPS, self._pairs, height.rung if height.ruffs else BELOW_ALL
            )
        if height.ruffs or self._is_throw:
            return 0.0, ruffs
        return odds.beats(seat, self._suit, self._pairs, height.rung), ruffs

    def _may_ruff(self, seat: Seat) -> float:
        """The chance of a void, with trumps for all but the lead's longest component."""
        if self._suit is Suit.TRUMPS:
            return 0.0
        chance = self._odds.void(seat, self._suit)
        if self._is_throw:
            chance *= min(1.0, self._odds.length(seat, Suit.TRUMPS) / (self._size + 1))
            for pairs in self._runs[1:]:
                chance *= self._odds.beats(seat, Suit.TRUMPS, pairs, BELOW_ALL) / 2
        return chance

    def _points_from(self, seat: Seat) -> tuple[float, float]:
        """Return the points that a seat adds when it wants to, and when it does not."""
        odds, size = self._odds, self._size
        tens, fives = odds.point_cards(self._suit)
        share, length = odds.shares[self._suit][seat], odds.length(seat, self._suit)
        held = share * (10 * tens + 5 * fives)
        no_ten = (1 - share) ** tens
        best = 10 * (1 - no_ten) + 5 * no_ten * (1 - (1 - share) ** fives)
        discards = max(size * odds.void(seat, self._suit), size - length)
        squeezed = size / max(size, length)
        return min(held, size * best) + discards * _DISCARDED_POINTS, held * squeezed * squeezed
