"""The numbers behind the rules of thumb. Worth is in points, counted for one team or the other."""

from __future__ import annotations

from dataclasses import dataclass

_DECIMALS = 6


def settled(worth: float) -> float:
    """Drop the last digits, which vary between platforms, so that ties break alike on all."""
    return round(worth, _DECIMALS)


@dataclass(frozen=True, slots=True)
class Weights:
    # What a card is worth while it stays in the hand.
    trump: float = 3.0
    trump_height: float = 5.0
    trump_winner: float = 12.0
    side_height: float = 1.5
    side_winner: float = 9.0
    side_pair: float = 3.5
    side_pair_winner: float = 8.0
    trump_pair: float = 6.0
    trump_pair_winner: float = 4.0
    tractor: float = 3.0
    side_points: float = -0.15
    trump_points: float = 0.1
    trump_pair_points: float = 0.4
    shortness: float = 2.0
    last_trick: float = 1.0
    unseen_talon: float = 0.5
    jack_kept: float = 4.0
    """To an opponent, for each level that the jack would cost the declarers in the last trick."""
    jack_guard: float = 6.0
    """To a declarer, for each such level, of winning the last trick while a jack is out."""

    # What a trick is worth besides the points on the table.
    own_lead: float = 2.5
    cashable: float = 0.5
    partner_lead: float = 1.5
    rival_lead: float = 2.5
    partner_feed: float = 1.0
    rival_feed: float = 0.8
    spill: float = 1.0
    partner_rescue: float = 0.9
    rival_spend: float = 5.0
    partner_spend: float = 3.5
    trusted: float = 0.85
    """A partner who is this likely to win is not ruffed by choice, nor overtaken for the lead."""

    # Leanings among leads.
    lead_winner: float = 1.0
    lead_pair: float = 3.0
    lead_long_trumps: float = 0.5
    lead_trump_pair: float = 4.0
    lead_trump_pair_winner: float = 8.0

    # Burying.
    bury_void: float = 11.0
    bury_points: float = 0.7
    bury_points_strength: float = 0.06
    bury_for_last_trick: float = 0.5

    # Declaring, in cards of the suit above an average hand's.
    declare_edge: float = 0.75
    overcall_edge: float = 1.5
    no_trump_edge: float = 2.0
    talon_edge: float = -3.0
    """A talon overcall brings eight cards too, and so is worth a shorter suit."""
    talon_partner_edge: float = 0.0
    saves_pairs: bool = True
    """Whether a pair is kept back in the draw, to take the talon with."""
