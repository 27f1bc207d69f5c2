"""The PyTorch trainer, in small. It runs in the trainer's own environment."""

import json
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import numpy as np
import pytest
from click.testing import CliRunner

torch = pytest.importorskip("torch")

from tools.training.__main__ import main  # noqa: E402
from tools.training.gate import edge_over  # noqa: E402
from tools.training.generations import Run  # noqa: E402
from tools.training.losses import loss_of  # noqa: E402
from tools.training.models import nets_of  # noqa: E402
from tools.training.recipes import COURSES  # noqa: E402
from tools.training.shards import Shard, read_batches  # noqa: E402
from tools.training.weights import random_blocks, read_blocks, write_blocks  # noqa: E402
from tractor_desktop.ai.search.weights import SHIPPED_DEEP, SHIPPED_SMALL  # noqa: E402

SHIPPED = {"small": SHIPPED_SMALL, "deep": SHIPPED_DEEP}
torch.set_num_threads(1)


class KilledError(Exception):
    pass


class Doomed:
    """An executor that dies after so many jobs, and counts the shards that were really played."""

    def __init__(self, jobs):
        self.left, self.played = jobs, 0

    def map(self, work, items):
        for item in items:
            self.left -= 1
            if self.left < 0:
                raise KilledError
            self.played += isinstance(item, Shard) and not item.path.exists()
            yield work(item)


@pytest.fixture
def threads():
    with ThreadPoolExecutor(2) as pool:
        yield pool


def brief(size, **changes):
    sizes = {"rulebooks_a_batch": 2, "batches_a_shard": 2, "shards": 2, "iterations": 2}
    return replace(COURSES[size], **sizes | changes)


def run_of(folder, course, executor, taught=None):
    return Run(folder, course, taught or course.architecture.nets, 3, 400, executor)


def scored(folder, size, players, weights):
    """Yield each net's name, its examples from these players' self-play, and PyTorch's scores."""
    course = brief(size, rulebooks_a_batch=12, batches_a_shard=1)
    nets = nets_of(read_blocks(weights, course.architecture), course.is_deep)
    (batch,) = read_batches(Shard(folder / "shard", players, course, 0).play())
    assert batch.keys() == nets.keys()
    for net, columns in batch.items():
        examples = {name: torch.from_numpy(column) for name, column in columns.items()}
        yield net, examples, nets[net](examples).detach()


@pytest.mark.parametrize("size", COURSES)
def test_pytorch_and_the_kernel_give_the_same_outputs(tmp_path, size):
    for net, examples, scores in scored(tmp_path, size, SHIPPED[size], SHIPPED[size]):
        assert scores.std() > 0.01, net
        torch.testing.assert_close(scores, examples["move_scores"], rtol=0, atol=1e-4)


@pytest.mark.parametrize("size", COURSES)
def test_the_shipped_nets_fit_each_loss_better_than_silence(tmp_path, size):
    for net, examples, scores in scored(tmp_path, size, SHIPPED[size], SHIPPED[size]):
        if net != "declare":  # whose few examples are mostly noise
            assert loss_of(net, scores, examples) < loss_of(net, 0 * scores, examples), net


@pytest.mark.parametrize(("size", "rate"), [("small", 0.02), ("deep", 0.004)])
def test_a_little_self_play_teaches_the_policy_and_the_beliefs(tmp_path, threads, size, rate):
    run = run_of(tmp_path, brief(size, iterations=15, learning_rate=rate), threads)
    run.begin(None)
    entry = run.generation(1)
    assert entry["edge"].levels > entry["edge"].margin
    assert entry["over_shipped_small"].levels < 0
    architecture = run.course.architecture
    write_blocks(tmp_path / "untaught", architecture, random_blocks(architecture, run.seed))
    untaught, taught = (
        {net: loss_of(net, s, e) for net, e, s in scored(tmp_path, size, run.best, weights)}
        for weights in (tmp_path / "untaught", run.best)
    )
    for net in taught.keys() & {"belief", "value", "late_value"}:
        assert taught[net] < 0.95 * untaught[net], net


@pytest.mark.parametrize("size", COURSES)
def test_a_killed_run_goes_on_to_the_same_weights_on_any_number_of_cores(tmp_path, threads, size):
    whole = run_of(tmp_path / "whole", brief(size), threads)
    whole.begin(None)
    entry = whole.generation(1)
    broken = replace(whole, folder=tmp_path / "broken", executor=Doomed(3))
    broken.begin(None)
    with pytest.raises(KilledError):
        broken.generation(1)
    resumed = Doomed(4)
    assert replace(broken, executor=resumed).generation(1) == entry
    assert resumed.played == 1
    assert replace(broken, executor=Doomed(0)).generation(1)["losses"] == entry["losses"]
    for kept in whole.folder.glob("*.safetensors"):
        again = read_blocks(broken.folder / kept.name, whole.course.architecture)
        for name, block in read_blocks(kept, whole.course.architecture).items():
            assert np.array_equal(block, again[name])


@pytest.mark.parametrize("promoted", [True, False])
def test_only_what_the_log_promotes_becomes_the_best(tmp_path, promoted):
    run = run_of(tmp_path, brief("small"), Doomed(0))
    run.best.write_text("the best so far")
    (tmp_path / "generation-1.safetensors").write_text("the challenger")
    (tmp_path / "log.jsonl").write_text(json.dumps({"generation": 1, "promoted": promoted}))
    run.generation(1)
    assert run.best.read_text() == ("the challenger" if promoted else "the best so far")


def test_a_generation_that_loses_at_the_gate_is_rejected(tmp_path, threads):
    run = run_of(tmp_path, brief("small", learning_rate=1), threads)
    run.begin(SHIPPED_SMALL)
    assert not run.generation(1)["promoted"]
    assert edge_over(run.best, SHIPPED_SMALL, 20, 0, threads) == (0, 0)


def test_teaching_the_beliefs_leaves_the_other_nets_alone(tmp_path):
    words = ["train", "small", str(tmp_path), "--start", str(SHIPPED_SMALL), "--nets", "belief"]
    result = CliRunner().invoke(main, [*words, "--iterations", "1", "--deals", "10"])
    assert result.output.startswith("generation 1: +0.000 ± 0.000 levels a round over the best, pr")
    architecture = COURSES["small"].architecture
    old, new = (
        read_blocks(p, architecture) for p in (SHIPPED_SMALL, tmp_path / "best.safetensors")
    )
    assert {name.split(".")[0] for name in old if (old[name] != new[name]).any()} == {"belief"}


@pytest.mark.parametrize(
    ("words", "told"),
    [
        (["small", "--start", "absent.safetensors"], "absent.safetensors is missing"),
        (["deep", "--start", str(SHIPPED_SMALL)], "does not hold deep nets"),
        (["small", "--nets", "value"], "--nets takes some of lead,follow,bury,declare,belief"),
        (["small"], "log.jsonl, a checkpoint or a shard in"),
    ],
)
def test_a_fault_is_named(tmp_path, words, told):
    (tmp_path / "log.jsonl").write_text("not what it was")
    result = CliRunner().invoke(main, ["train", words[0], str(tmp_path), *words[1:]])
    assert result.exit_code
    assert told in result.output
