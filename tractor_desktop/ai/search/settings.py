"""How hard each searching player thinks, and what it trusts."""

from __future__ import annotations

from typing import NamedTuple

from tractor_desktop.ai.search.race import Effort


class Settings(NamedTuple):
    declaring: Effort
    burying: Effort
    playing: Effort
    """Its prior counts so much at the opening lead, and less as the square of the cards left."""
    belief_trust: float
    """Below 1, since people do not play as the nets that the beliefs were learned from."""
    solved_from_cards: int
    tricks_ahead: int = 0
    """With deep nets: the tricks that are played after a choice's own, and each valued."""
    played_out_from_cards: int = 0
    """With deep nets: from so many cards a hand, worlds are played to the end instead."""


EXPERT = Settings(
    declaring=Effort(work=100_000, prior_worlds=100, least_hope=0.003),
    burying=Effort(work=1_200_000, prior_worlds=50, least_hope=0.001),
    playing=Effort(work=300_000, prior_worlds=25**2 / 6, least_hope=0.001),
    belief_trust=0.85,
    solved_from_cards=5,
)
MASTER = Settings(
    declaring=Effort(work=300_000, prior_worlds=30, least_hope=0.002),
    burying=Effort(work=2_400_000, prior_worlds=10, least_hope=0.001),
    playing=Effort(work=1_000_000, prior_worlds=50, least_hope=0.0007),
    belief_trust=0.9,
    solved_from_cards=4,
    tricks_ahead=4,
    played_out_from_cards=12,
)
