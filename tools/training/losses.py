"""What each net learns from its moves' scores."""

from __future__ import annotations

import torch
from torch import Tensor
from torch.nn import functional

from tools.training.models import Examples

_GAINS_AN_EXCHANGE = 6


def loss_of(net: str, scores: Tensor, examples: Examples) -> Tensor:
    if net == "belief":
        return _belief_loss(scores, examples)
    return _value_loss(scores, examples) if "value" in net else _policy_loss(scores, examples)


def _policy_loss(scores: Tensor, examples: Examples) -> Tensor:
    """Only the differences between a position's moves matter, so their common error is left."""
    errors = scores - examples["targets"]
    common = _by_position(errors, examples) / _by_position(torch.ones_like(errors), examples)
    return (errors - common.index_select(0, examples["move_positions"])).square().mean()


def _value_loss(shares: Tensor, examples: Examples) -> Tensor:
    return functional.mse_loss(_by_position(shares, examples), examples["targets"])


def _belief_loss(log_odds: Tensor, examples: Examples) -> Tensor:
    """The log loss of telling the real deal from one with a few cards exchanged."""
    # A gain that the net does not weigh is numbered -1, and so finds the padding.
    gains = functional.pad(log_odds, (1, 0)).index_select(0, examples["exchanges"] + 1)
    made, lost = gains.view(-1, 2, _GAINS_AN_EXCHANGE).sum(2).unbind(1)
    return functional.softplus(made - lost).sum() / max(1, len(made))


def _by_position(values: Tensor, examples: Examples) -> Tensor:
    sums = values.new_zeros(len(examples["led_suits"]))
    return sums.index_add(0, examples["move_positions"], values)
