"""The rules that the nets are trained and compared under."""

from __future__ import annotations

from dataclasses import replace
from functools import cache
from random import Random

from tractor_desktop.ai.kernel.native import Book
from tractor_desktop.ai.search.weights import book_of
from tractor_desktop.engine.cards import Rank
from tractor_desktop.engine.rules import PRESETS, FollowTractor, TalonMultiplier, ThrowPenalty


@cache
def preset_books() -> list[Book]:
    return [book_of(rules, rank) for rules in PRESETS.values() for rank in Rank]


@cache
def training_books() -> list[Book]:
    """Return each preset at each rank three times, and once with house rules drawn at random."""
    rng = Random(0)
    varied = [
        replace(
            rules,
            follow_tractor=rng.choice(list(FollowTractor)),
            throws=rng.random() < 0.8,
            failed_throw_penalty=rng.choice(list(ThrowPenalty)),
            failed_throw_must_beat=rng.random() < 0.5,
            talon_multiplier=rng.choice(list(TalonMultiplier)),
            self_overcall=rng.random() < 0.5,
        )
        for rules in PRESETS.values()
        for _ in Rank
    ]
    return 3 * preset_books() + [book_of(rules, rng.choice(list(Rank))) for rules in varied]
