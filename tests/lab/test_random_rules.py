from random import Random

import pytest

from tractor_desktop.engine.rules import OPTIONS, values_of
from tractor_desktop.lab.random_rules import random_rules

DRAWN = [random_rules(Random(seed)) for seed in range(300)]


@pytest.mark.parametrize("option", OPTIONS)
def test_every_value_of_every_option_comes_up(option):
    values = [getattr(rules, option) for rules in DRAWN]
    seen = set().union(*values) if isinstance(values[0], frozenset) else set(values)
    assert seen == set(values_of(option))


def test_no_refused_combination_comes_up():
    assert not any(rules.conflict for rules in DRAWN)
