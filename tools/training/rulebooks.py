"""The rules that the nets are trained and compared under."""

from __future__ import annotations

from functools import cache
from random import Random

from tractor_desktop.ai.kernel.native import Rulebook
from tractor_desktop.ai.kernel.rules.rulebooks import rulebook_of
from tractor_desktop.engine.cards import Rank
from tractor_desktop.engine.rules import CLASSIC, MODERN
from tractor_desktop.lab.random_rules import random_rules


@cache
def preset_rulebooks() -> list[Rulebook]:
    return [rulebook_of(rules, rank) for rules in (CLASSIC, MODERN) for rank in Rank]


@cache
def training_rulebooks() -> list[Rulebook]:
    """Three quarters are the presets, and the rest have every option drawn at random."""
    rng, presets = Random(0), preset_rulebooks()
    varied = [rulebook_of(random_rules(rng), rng.choice(list(Rank))) for _ in 4 * presets]
    return 12 * presets + varied
