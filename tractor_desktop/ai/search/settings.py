"""How hard each searching player thinks, and what it trusts."""

from __future__ import annotations

from typing import NamedTuple

from tractor_desktop.ai.search.race import Effort
from tractor_desktop.engine.cards import HAND_SIZE


class Rollout(NamedTuple):
    """How the deep nets play on in a sampled world."""

    tricks: int = 0
    """Played before each stop, at which the value net judges the world."""
    stops: int = 1
    noise: float = 0.0
    """Up to so many tens of points are added to each move's score, anew in each world. Otherwise
    the searcher's own hand, which is the same in all worlds, would meet the same slip in each."""
    small_share: float = 0.0
    """Of a world's worth, which comes from the small nets' playing it to the end."""
    finish_share: float = 0.0
    """Likewise, but the small nets take over at the last stop. It is cheap, and shows what the
    value net has missed."""
    hindsight: bool = False
    """Whether worlds are weighed by replaying the round. Early on, more worlds are worth more."""
    shown_card_cost: float = 0.015
    """Levels for each card that a failed throw shows. The policy takes no notice; people do."""


class SearchSettings(NamedTuple):
    declaring: Effort
    burying: Effort
    playing: Effort
    """Its prior counts so much at the opening lead, and less as the square of the cards left."""
    belief_trust: float
    """Below 1, since people do not play as the nets that the beliefs were learned from."""
    solved_from_cards: int
    early: Rollout = Rollout()
    late: Rollout = Rollout()
    late_from_cards: int = 0
    oddity_cost: float | None = None
    """Levels by which an odd play must be the best. With none, it is never made."""


EXPERT = SearchSettings(
    declaring=Effort(work=100_000, prior_worlds=100, least_hope=0.003),
    burying=Effort(work=1_200_000, prior_worlds=50, least_hope=0.001),
    playing=Effort(work=300_000, prior_worlds=25**2 / 6, least_hope=0.001),
    belief_trust=0.85,
    solved_from_cards=5,
)
MASTER = SearchSettings(
    declaring=Effort(work=300_000, prior_worlds=100, least_hope=0.003, most_trust=0.4),
    burying=Effort(work=4_000_000, prior_worlds=10, least_hope=0.0005, growth=1.25),
    playing=Effort(
        work=4_000_000,
        prior_worlds=30,
        least_hope=0.0005,
        most_trust=0.85,
        growth=1.25,
        fair_work=300_000,
    ),
    belief_trust=0.9,
    solved_from_cards=5,
    early=Rollout(tricks=2, stops=2, noise=0.5, finish_share=0.25),
    late=Rollout(tricks=HAND_SIZE, noise=0.5, small_share=0.25, hindsight=True),
    late_from_cards=12,
    oddity_cost=0.04,
)
