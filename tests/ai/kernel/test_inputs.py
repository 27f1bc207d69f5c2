"""The nets' inputs keep to the schema that their encoders declare."""

from random import Random

import pytest

from tractor_desktop.ai.kernel.native import DeepNets, Schema, SmallNets
from tractor_desktop.ai.kernel.nets.architecture import (
    declared_schema,
    deep_architecture,
    small_architecture,
)
from tractor_desktop.ai.kernel.rules.rulebooks import rulebook_of
from tractor_desktop.engine.cards import Rank
from tractor_desktop.lab.random_rules import random_rules


def test_every_value_is_in_bounds_and_every_input_is_in_the_schema():
    rng, surveyed = Random(0), Schema()
    for rank in 3 * list(Rank):
        rulebook = rulebook_of(random_rules(rng), rank)
        for _ in range(10):
            surveyed.survey(rulebook, rng.getrandbits(63))
    assert surveyed.small_fields() == declared_schema().small_fields()
    assert surveyed.deep_fields() == declared_schema().deep_fields()


def test_a_deep_net_begins_with_the_small_nets_inputs():
    small, deep = small_architecture().blocks, deep_architecture().blocks
    for block in ("lead.situation", "follow.move", "belief.suit"):
        assert list(deep[block].items())[: len(small[block])] == list(small[block].items())
        assert len(deep[block]) > len(small[block]) > 1


def test_an_input_declared_in_a_loop_has_a_tensor_each_time():
    names = [name for name in deep_architecture().shapes if "value.situation.seat_trumps" in name]
    assert [name.partition("trumps")[2] for name in names] == 2 * ["", ".2", ".3", ".4"]


@pytest.mark.parametrize("holder", [SmallNets, DeepNets])
def test_a_block_of_the_wrong_size_is_refused(holder):
    with pytest.raises(ValueError, match=r"lead\.situation does not have \d+ weights"):
        holder(declared_schema(), {"lead.situation": bytes(64)})
