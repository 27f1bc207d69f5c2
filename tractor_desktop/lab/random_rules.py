"""Random house rules, drawn from the options' own definition so that none can be missed."""

from __future__ import annotations

from dataclasses import replace
from random import Random
from typing import Any

from tractor_desktop.engine.rules import CLASSIC, OPTIONS, Rules, values_of

_THROWS_FORCED = 0.6
"""Several options mean nothing without throws, so most rule sets have them."""


def random_rules(rng: Random) -> Rules:
    while True:
        rules = replace(CLASSIC, **{option: _random_value(option, rng) for option in OPTIONS})
        if not rules.conflict:
            return replace(rules, throws=True) if rng.random() < _THROWS_FORCED else rules


def _random_value(option: str, rng: Random) -> Any:
    if isinstance(getattr(CLASSIC, option), frozenset):
        return frozenset(rng.sample(values_of(option), rng.randrange(3)))
    return rng.choice(values_of(option))
