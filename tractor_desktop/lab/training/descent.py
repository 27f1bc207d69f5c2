"""Moves one block of weights down its gradient, whitened on both sides (the KL-Shampoo method).

Some fifty inputs are on at once, and many go together. A method that treats each weight alone moves
all their rows the same way, which shifts a unit so far that it never fires again.
"""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float32]

_MOMENTUM = 0.8
_DAMPING = 0.01
"""Of the mean variance. It keeps a rare input from leaping at its first few lessons."""
_REFIT_STEPS = 64
_KEPT_AT_A_REFIT = 0.5


@dataclass
class Descent:
    """All that is remembered of one block's gradients. Only rows that have had one take part."""

    seen: NDArray[np.bool_]
    rows: NDArray[np.intp]
    """Those that had been seen at the last refit."""
    row_spread: Floats
    unit_spread: Floats
    row_whitener: Floats
    unit_whitener: Floats
    momentum: Floats
    mean_square: Floats

    @classmethod
    def of(cls, weights: Floats) -> Descent:
        rows, units = weights.shape
        empty, square = np.zeros((0, 0), np.float32), np.zeros((units, units), np.float32)
        return cls(
            seen=np.zeros(rows, np.bool_),
            rows=np.zeros(0, np.intp),
            row_spread=empty,
            unit_spread=square,
            row_whitener=empty,
            unit_whitener=square,
            momentum=np.zeros((0, units), np.float32),
            mean_square=np.zeros((), np.float32),
        )

    def move(self, weights: Floats, gradient: Floats, step: int, rate: float, decay: float) -> None:
        """Move a typical weight by somewhat less than the rate."""
        if not gradient.any():
            return
        self.seen |= gradient.any(axis=1)
        # Refitting is slow, so it comes less and less often.
        if not self.rows.size or step.bit_count() == 1 or step % _REFIT_STEPS == 0:
            self._refit(gradient)
        slopes = gradient[self.rows]
        by_row, by_unit = slopes @ self.unit_whitener, self.row_whitener @ slopes
        self.row_spread += by_row @ by_row.T
        self.unit_spread += by_unit.T @ by_unit
        white = by_unit @ self.unit_whitener
        square = np.mean(white**2) + np.finfo(np.float32).tiny
        # A sudden large gradient moves the weights at most twice as far as usual.
        self.mean_square[()] = max(0.9 * (self.mean_square or square) + 0.1 * square, square / 4)
        self.momentum += (1 - _MOMENTUM) * (white / np.sqrt(self.mean_square) - self.momentum)
        weights[self.rows] -= rate * (self.momentum + decay * weights[self.rows])

    def _refit(self, gradient: Floats) -> None:
        rows = np.flatnonzero(self.seen)
        earlier, slopes = np.searchsorted(rows, self.rows), gradient[rows]
        row_spread, momentum = slopes @ slopes.T, np.zeros_like(slopes)
        row_spread[np.ix_(earlier, earlier)] += _KEPT_AT_A_REFIT * self.row_spread
        momentum[earlier] = self.momentum
        self.rows, self.row_spread, self.momentum = rows, row_spread, momentum
        self.unit_spread = _KEPT_AT_A_REFIT * self.unit_spread + slopes.T @ slopes
        self.row_whitener = _inverse_root(self.row_spread)
        self.unit_whitener = _inverse_root(self.unit_spread)
        self.mean_square[()] = 0


def _inverse_root(spread: Floats) -> Floats:
    variances, axes = np.linalg.eigh(spread)
    variances = variances.clip(np.finfo(np.float32).tiny)
    root: Floats = (axes / np.sqrt(variances / variances.mean() + _DAMPING)) @ axes.T
    return root
