"""The engine's rules as the kernel holds them."""

from __future__ import annotations

from functools import lru_cache

from tractor_desktop.ai.kernel.native import Rulebook
from tractor_desktop.ai.kernel.rules.tables import rulebook_fields
from tractor_desktop.engine.cards import Rank
from tractor_desktop.engine.rules import Rules


@lru_cache(32)
def rulebook_of(rules: Rules, rank: Rank) -> Rulebook:
    return Rulebook(rulebook_fields(rules, rank))
