"""The rules that the nets are trained and compared under."""

from __future__ import annotations

from functools import cache
from random import Random

from tractor_desktop.ai.kernel.native import Rulebook
from tractor_desktop.ai.kernel.rules.rulebooks import rulebook_of
from tractor_desktop.engine.cards import Rank
from tractor_desktop.engine.rules import CHANGZHU, CHAODIPI, CLASSIC, MODERN, Rules
from tractor_desktop.lab.random_rules import random_rules

GATE_RULES = (CLASSIC, MODERN)


@cache
def rulebooks_of(*rule_sets: Rules) -> list[Rulebook]:
    return [rulebook_of(rules, rank) for rules in rule_sets for rank in Rank]


@cache
def training_rulebooks() -> list[Rulebook]:
    """Three in five are classic or modern, one is a Chinese preset, and one has random options."""
    rng, usual = Random(0), rulebooks_of(CLASSIC, MODERN)
    varied = [rulebook_of(random_rules(rng), rng.choice(list(Rank))) for _ in 4 * usual]
    return 12 * usual + 4 * rulebooks_of(CHAODIPI, CHANGZHU) + varied
