"""The numbers behind the rules of thumb. Worth is in points, counted for one team or the other."""

from __future__ import annotations

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Weights:
    # What a card is worth while it stays in the hand.
    trump: float = 4.0
    trump_height: float = 8.0
    trump_winner: float = 10.0
    side_height: float = 1.5
    side_winner: float = 9.0
    side_pair: float = 2.5
    side_pair_winner: float = 8.0
    trump_pair: float = 4.0
    trump_pair_winner: float = 4.0
    tractor: float = 3.0
    side_points: float = 0.0
    trump_points: float = 0.2
    shortness: float = 2.0
    last_trick: float = 1.0
    unseen_talon: float = 0.5

    # What a trick is worth besides the points on the table.
    own_lead: float = 1.0
    cashable: float = 0.4
    partner_lead: float = 1.5
    rival_lead: float = 1.5
    partner_feed: float = 0.8
    rival_feed: float = 0.7
    spill: float = 1.0
    partner_rescue: float = 0.9
    rival_spend: float = 5.0
    partner_spend: float = 5.0

    # Leanings among leads.
    lead_winner: float = 4.0
    lead_pair: float = 4.0
    lead_trump: float = 0.0
    lead_long_trumps: float = 0.5
    lead_trump_pair: float = 2.0
    lead_trump_pair_winner: float = 8.0
    lead_declarer_trump: float = 0.0

    # Burying.
    bury_void: float = 8.0
    bury_points: float = 0.7
    bury_points_strength: float = 0.06

    # Declaring, in cards of the suit above an average hand's.
    declare_edge: float = 1.0
    overcall_edge: float = 1.5
    no_trump_edge: float = 2.0
