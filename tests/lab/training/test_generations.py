"""The training run of master's nets, in small."""

import json
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import numpy as np
import pytest
from click.testing import CliRunner

from tractor_desktop.ai.kernel.native import GUIDE_BLOCKS, SUBJECTS, Guide
from tractor_desktop.ai.search.weights import SHIPPED_GUIDE, read_weights, shipped_guide
from tractor_desktop.lab.training.__main__ import main
from tractor_desktop.lab.training.gate import edge_over
from tractor_desktop.lab.training.generations import Run
from tractor_desktop.lab.training.learner import Learner, Plan, floats_of, fresh_guide

SMALL = Plan(books=4, rounds=1, belief_rounds=2)
DRAW, LATE_POLICY = 5, [6, 7]  # the nets' places in a guide


class KilledError(Exception):
    pass


class Doomed:
    """An executor that dies after so many jobs."""

    def __init__(self, jobs):
        self.left = jobs

    def map(self, work, *items):
        self.left -= 1
        if self.left < 0:
            raise KilledError
        return map(work, *items)


@pytest.fixture
def threads():
    with ThreadPoolExecutor(2) as pool:
        yield pool


def test_self_play_teaches_the_value_and_the_beliefs(threads):
    # The policy learns nothing here, and the targets are final totals, so they stay as they are.
    plan = SMALL._replace(rounds=3, draws=0, leads=0, follows=0, burials=0, endings=0, memory=1)
    learner = Learner(fresh_guide(0))

    def errors():
        losses = sum(learner.step(plan, 0, seed, threads) for seed in range(-4, 0))
        loss, terms = losses[[SUBJECTS.index("value"), SUBJECTS.index("beliefs")]].T
        return loss / terms

    before = errors()
    for seed in range(40):
        learner.step(plan, 0.004, seed, threads)
    assert np.all(errors() < 0.9 * before)


def test_self_play_teaches_the_policy(threads):
    learner = Learner(fresh_guide(0))
    for seed in range(20):
        learner.step(SMALL, 0.004, seed, threads)
    edge = edge_over(learner.guide, fresh_guide(0), 200, 0, threads)
    assert edge.levels > edge.margin


@pytest.mark.parametrize(
    ("plan", "nets"),
    [
        (SMALL._replace(rounds=0, draws=20), [DRAW]),
        (SMALL._replace(rounds=2, draws=0, endings=1), LATE_POLICY),
    ],
)
def test_self_play_teaches_a_forgotten_part_again(threads, plan, nets):
    def forgetful():
        guide = Guide(shipped_guide().packed())
        floats_of(guide)[nets] = floats_of(fresh_guide(0))[nets]
        guide.round_floats()
        return guide

    learner, taught = Learner(forgetful()), forgetful()
    for seed in range(30):
        learner.step(plan._replace(belief_rounds=0), 0.004, seed, threads)
    floats_of(taught)[nets] = floats_of(learner.guide)[nets]
    taught.round_floats()
    edge = edge_over(taught, forgetful(), 5000, 0, threads)
    assert edge.levels > edge.margin


def test_dead_units_are_revived_and_the_play_hardly_changes(threads):
    def maimed():
        guide = Guide(shipped_guide().packed())
        floats_of(guide)[:, GUIDE_BLOCKS["situation to context"].start, :8] = -30
        guide.round_floats()
        return guide

    learner, plan = Learner(maimed()), Plan(books=8)
    dead = learner.revive(plan, 0, threads)
    assert dead >= 8 * len(floats_of(learner.guide))
    assert abs(edge_over(learner.guide, maimed(), 1000, 0, threads).levels) < 0.05
    assert learner.revive(plan, 0, threads) < dead / 3


def test_a_learner_plays_by_its_latest_weights(threads):
    learner = Learner(fresh_guide(0))
    learner.step(SMALL, 0.004, 0, threads)
    before = learner.step(SMALL, 0, 1, threads)
    learner.guide.round_floats()
    assert np.array_equal(learner.step(SMALL, 0, 1, threads), before)


def test_the_gate_finds_equals_equal_and_the_shipped_policy_better_than_the_small_one(threads):
    assert edge_over(shipped_guide(), shipped_guide(), 20, 0, threads) == (0, 0)
    edge = edge_over(shipped_guide(), None, 1000, 0, threads)
    assert edge.levels > edge.margin


def test_a_killed_run_goes_on_to_the_same_weights_on_any_number_of_cores(tmp_path, threads):
    whole = Run(tmp_path / "whole", threads, seed=3, steps=3, gate_deals=40, plan=SMALL)
    whole.begin(None)
    entry = whole.generation(1)
    broken = replace(whole, folder=tmp_path / "broken", threads=Doomed(5))
    broken.begin(None)
    with pytest.raises(KilledError):
        broken.generation(1)
    # The two halves of a step, and two matches at the gate, are all that is left to do.
    assert replace(broken, threads=Doomed(4)).generation(1) == entry
    assert replace(broken, threads=Doomed(0)).generation(1) == entry
    for kept in whole.folder.glob("*.weights"):
        assert (broken.folder / kept.name).read_bytes() == kept.read_bytes()


@pytest.mark.parametrize(("edge", "promoted"), [(0.01, True), (0.0, False), (-0.01, False)])
def test_only_a_winner_is_promoted(tmp_path, edge, promoted):
    run = Run(tmp_path, Doomed(0), seed=0, steps=1, gate_deals=2)
    run.best.write_text("the best so far")
    (tmp_path / "generation-1.weights").write_text("the challenger")
    (tmp_path / "log.jsonl").write_text(json.dumps({"generation": 1, "edge": edge}))
    run.generation(1)
    assert run.best.read_text() == ("the challenger" if promoted else "the best so far")


def test_the_command_goes_on_from_the_shipped_weights(tmp_path, threads):
    words = [str(tmp_path), "--start", str(SHIPPED_GUIDE), "--first", "9", "--last", "9"]
    result = CliRunner().invoke(main, [*words, "--steps", "1", "--gate-deals", "10"])
    assert result.output.startswith("generation 9: ")
    # Revived units have new weights, so it is the play that must be the same.
    for written in tmp_path.glob("*.weights"):
        edge = edge_over(read_weights(written, Guide), shipped_guide(), 1000, 0, threads)
        assert abs(edge.levels) < 0.05


def test_missing_starting_weights_are_named(tmp_path):
    result = CliRunner().invoke(main, [str(tmp_path), "--start", str(tmp_path / "absent.weights")])
    assert result.exit_code == 1
    assert "absent.weights is missing" in result.output


@pytest.mark.parametrize("name", ["log.jsonl", "checkpoint.npz"])
def test_a_damaged_run_is_named(tmp_path, name):
    (tmp_path / name).write_text("PK not what it was")
    result = CliRunner().invoke(main, [str(tmp_path)])
    assert result.exit_code == 1
    assert name in result.output


def test_packed_weights_read_back_unchanged():
    assert np.array_equal(floats_of(Guide(shipped_guide().packed())), floats_of(shipped_guide()))
