"""The two players that go by habit. They differ in what they remember and plan for."""

from __future__ import annotations

from dataclasses import dataclass
from math import inf

from tractor_desktop.ai.counting import CardCount
from tractor_desktop.ai.habits.burying import choose_burial
from tractor_desktop.ai.habits.declaring import choose_declaration, choose_overcall
from tractor_desktop.ai.habits.following import Follower
from tractor_desktop.ai.habits.leading import Leader
from tractor_desktop.ai.habits.odds import Odds
from tractor_desktop.ai.habits.weights import Weights
from tractor_desktop.ai.player import Limit, Player
from tractor_desktop.engine.cards import Cards
from tractor_desktop.engine.view import Phase, SeatView


@dataclass(frozen=True)
class HabitPlayer(Player):
    """It uses no randomness and answers at once, so it needs neither the seed nor the limit."""

    weights: Weights
    recalls_cards: bool

    def declare(self, view: SeatView, seed: int, limit: Limit) -> Cards:
        if view.phase is Phase.OVERCALLING:
            return choose_overcall(view, self.weights)
        return choose_declaration(view, self.weights)

    def bury(self, view: SeatView, seed: int, limit: Limit) -> Cards:
        return choose_burial(view, self._odds(view), self.weights)

    def play(self, view: SeatView, seed: int, limit: Limit) -> Cards:
        duty = view.duty()
        if duty is None:
            return Leader(view, self._odds(view), self.weights).choose()
        if len(view.hand) == duty.size:
            return view.hand
        if len(duty.suit_cards) == duty.size:
            return duty.suit_cards
        return Follower(view, duty, self._odds(view), self.weights).choose()

    def _odds(self, view: SeatView) -> Odds:
        return Odds(view, CardCount(view, recalls_cards=self.recalls_cards))


CLUB = HabitPlayer(Weights(), recalls_cards=True)
BEGINNER = HabitPlayer(
    Weights(
        # It shows the first card that it can, and never buries points if it can help it.
        declare_edge=-inf,
        overcall_edge=inf,
        no_trump_edge=inf,
        talon_edge=-inf,
        talon_partner_edge=inf,
        saves_pairs=False,
        bury_points=2.0,
        bury_points_strength=0.0,
        # It plays the trick in front of it: no plans for voids, the lead or the last trick.
        bury_void=0.0,
        shortness=0.0,
        own_lead=0.0,
        cashable=0.0,
        rival_lead=0.0,
        partner_lead=0.0,
        rival_spend=0.0,
        partner_feed=0.0,
        rival_feed=0.0,
        lead_long_trumps=0.0,
        last_trick=0.0,
        # Unable to tell who holds what, it neither counts on its partner nor overrules it.
        partner_rescue=0.0,
        trusted=0.05,
    ),
    recalls_cards=False,
)
