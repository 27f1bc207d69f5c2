"""The whitened descent, on a linear problem whose answer is known."""

import numpy as np

from tractor_desktop.lab.training.descent import Descent

INPUTS, UNITS = 12, 4


def fitted(inputs, truth, steps):
    weights = np.zeros_like(truth)
    descent, rng = Descent.of(weights), np.random.default_rng(0)
    for step in range(steps):
        batch = inputs[rng.integers(len(inputs), size=64)]
        gradient = batch.T @ batch @ (weights - truth)
        descent.move(weights, gradient, step, rate=0.1 * (1 - step / steps), decay=0)
    return weights


def problem():
    rng = np.random.default_rng(1)
    return (rng.normal(size=shape).astype(np.float32) for shape in ((500, INPUTS), (INPUTS, UNITS)))


def test_inputs_that_go_together_are_told_apart():
    inputs, truth = problem()
    assert np.abs(fitted(inputs + 3, truth, 300) - truth).max() < 0.05


def test_an_input_that_is_never_on_keeps_its_weights():
    inputs, truth = problem()
    inputs[:, 0] = 0
    weights = fitted(inputs, truth, 50)
    assert not weights[0].any()
    assert weights[1:].all()


def test_a_huge_gradient_moves_the_weights_no_further_than_a_usual_one():
    weights = np.zeros((INPUTS, UNITS), np.float32)
    descent, rng = Descent.of(weights), np.random.default_rng(0)
    for step, size in enumerate([1] * 20 + [1e6]):
        before = weights.copy()
        gradient = size * rng.normal(size=weights.shape).astype(np.float32)
        descent.move(weights, gradient, step, rate=0.01, decay=0)
    assert np.std(weights - before) < 0.01
