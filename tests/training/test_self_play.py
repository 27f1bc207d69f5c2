"""What the trainer does without PyTorch: shards, the gate, and carrying weights over."""

from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from dataclasses import replace
from multiprocessing import get_context

import numpy as np
import pytest
from click.testing import CliRunner
from safetensors.numpy import load_file, save_file

from tools.training.__main__ import main
from tools.training.gate import edge_over
from tools.training.recipes import COURSES
from tools.training.shards import Shard, read_batches
from tools.training.weights import read_blocks, write_blocks
from tractor_desktop.ai.search.weights import SHIPPED_DEEP, SHIPPED_SMALL, checksum_of, read_weights

SHIPPED = {"small": SHIPPED_SMALL, "deep": SHIPPED_DEEP}


def shard_of(path, size, seed=0):
    course = replace(COURSES[size], rulebooks_a_batch=2, batches_a_shard=2)
    return Shard(path, SHIPPED[size], course, seed)


@pytest.mark.parametrize("size", COURSES)
def test_a_shard_has_examples_for_every_net(tmp_path, size):
    first, second = read_batches(shard_of(tmp_path / "shard", size).play())
    assert first.keys() | second.keys() == set(COURSES[size].architecture.nets)
    assert not np.array_equal(first["lead"]["targets"], second["lead"]["targets"])


def test_a_shard_follows_from_its_seed_in_any_process(tmp_path):
    here, other = (shard_of(tmp_path / str(seed), "small", seed).play() for seed in range(2))
    with ProcessPoolExecutor(1, get_context("spawn")) as pool:
        there = pool.submit(Shard.play, shard_of(tmp_path / "there", "small")).result()
    assert here.read_bytes() == there.read_bytes() != other.read_bytes()


def test_a_finished_shard_is_not_played_again(tmp_path):
    (tmp_path / "shard").write_text("played before")
    assert shard_of(tmp_path / "shard", "small").play().read_text() == "played before"


def test_the_gate_finds_equals_equal_and_the_deep_policy_better_than_the_small_one():
    with ThreadPoolExecutor(2) as threads:
        assert edge_over(SHIPPED_DEEP, SHIPPED_DEEP, 20, 0, threads) == (0, 0)
        edge = edge_over(SHIPPED_DEEP, SHIPPED_SMALL, 1000, 0, threads)
    assert edge.levels > edge.margin


@pytest.mark.parametrize("size", COURSES)
def test_weights_come_back_unchanged_from_floats(tmp_path, size):
    architecture = COURSES[size].architecture
    write_blocks(tmp_path / "copy", architecture, read_blocks(SHIPPED[size], architecture))
    assert read_weights(tmp_path / "copy") == read_weights(SHIPPED[size])


def test_migrating_gives_a_new_input_zeros_and_keeps_the_rest(tmp_path):
    shipped, file = load_file(SHIPPED_SMALL), tmp_path / "earlier.safetensors"
    earlier = {name.replace("lead.move.rung", "lead.move.mood"): v for name, v in shipped.items()}
    checksum = checksum_of({name: tensor.tobytes() for name, tensor in earlier.items()})
    save_file(earlier, file, {"schema": "earlier", "checksum": checksum})
    result = CliRunner().invoke(main, ["migrate", str(file)])
    assert result.output == "dropped lead.move.mood\nadded lead.move.rung\n"
    migrated = load_file(file)
    assert not migrated.pop("lead.move.rung").any()
    assert all(np.array_equal(tensor, shipped[name]) for name, tensor in migrated.items())
    assert read_weights(file).schema == read_weights(SHIPPED_SMALL).schema


def test_missing_weights_are_named(tmp_path):
    result = CliRunner().invoke(main, ["gate", str(tmp_path / "absent"), str(SHIPPED_SMALL)])
    assert result.exit_code == 1
    assert "absent is missing" in result.output
