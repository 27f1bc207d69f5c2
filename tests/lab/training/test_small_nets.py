import numpy as np
from click.testing import CliRunner

from tractor_desktop.ai.kernel.native import Nets
from tractor_desktop.ai.search.weights import SHIPPED_WEIGHTS, read_weights, shipped_nets
from tractor_desktop.lab.training.small_nets import (
    fresh_weights,
    main,
    nets_of,
    points_ahead,
    train,
    weights_of,
)


def test_a_little_self_play_beats_none_and_the_shipped_policy_beats_that():
    weights = fresh_weights(0)
    untrained = nets_of(weights)
    assert len(list(train(weights, "policy", steps=20, rate=0.02, seed=0))) == 20
    for stronger, weaker in ((nets_of(weights), untrained), (shipped_nets(), nets_of(weights))):
        lead, margin = points_ahead(stronger, weaker, deals=400)
        assert lead > margin


def test_beliefs_learn_to_tell_real_deals():
    losses = list(train(fresh_weights(0), "beliefs", steps=15, rate=0.02, seed=0))
    assert losses[-1] < losses[0] - 0.03


def test_training_the_beliefs_leaves_the_policy_alone(tmp_path):
    out = tmp_path / "next.weights"
    words = ["beliefs", str(out), "--start", str(SHIPPED_WEIGHTS), "--steps", "2", "--rate", "0.1"]
    assert CliRunner().invoke(main, words).exit_code == 0
    changed = np.any(weights_of(read_weights(out, Nets)) != weights_of(shipped_nets()), axis=(1, 2))
    assert changed.tolist() == [False, False, False, False, True]


def test_missing_starting_weights_are_named(tmp_path):
    words = ["policy", str(tmp_path / "out"), "--start", str(tmp_path / "absent.weights")]
    result = CliRunner().invoke(main, words)
    assert result.exit_code == 2
    assert "absent.weights is missing" in result.output
