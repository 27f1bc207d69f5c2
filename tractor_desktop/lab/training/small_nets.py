"""Trains the small nets of ``expert`` by self-play inside the kernel.

Run ``python -m tractor_desktop.lab.training.small_nets --help``.
"""

from __future__ import annotations

import statistics
from collections.abc import Iterator
from pathlib import Path
from random import Random

import click
import numpy as np
from numpy.typing import NDArray
from tqdm import tqdm

from tractor_desktop.ai.kernel import native
from tractor_desktop.ai.search.weights import WeightsError, read_weights, weights_file
from tractor_desktop.lab.training.books import preset_books
from tractor_desktop.store.files import write_whole

Weights = NDArray[np.float32]

STUDIES = {"policy": native.study_policy, "beliefs": native.study_beliefs}
_BOOKS = preset_books()
_BOOKS_A_STEP = 4
_ROUNDS_A_BOOK = 8
_DECAY = 0.02
_LARGEST_WEIGHT = 2.0
"""Thirty of them must add up within 16 bits."""
_HIGHEST_TOTAL = 220


def fresh_weights(seed: int) -> Weights:
    rng = np.random.default_rng(seed)
    weights = rng.normal(0, 0.03, native.NET_SHAPE).astype(np.float32)
    output, bias = weights[:, 0], weights[:, 1]
    output[:] = rng.choice([-0.3, 0.3], output.shape)
    bias[:] = 0.1
    return weights


def weights_of(nets: native.Nets) -> Weights:
    whole = np.frombuffer(nets.packed(), np.int16).reshape(native.NET_SHAPE)
    return (whole / native.WEIGHT_UNIT).astype(np.float32)


def nets_of(weights: Weights) -> native.Nets:
    return native.Nets(np.rint(weights * native.WEIGHT_UNIT).astype(np.int16).tobytes())


def train(weights: Weights, study: str, steps: int, rate: float, seed: int) -> Iterator[float]:
    """Improve the weights in place with Adam, yielding each step's mean loss."""
    rng = Random(seed)
    momentum, spread = np.zeros_like(weights), np.zeros_like(weights)
    for step in range(1, steps + 1):
        nets, gradient = nets_of(weights), np.zeros_like(weights)
        results = [
            STUDIES[study](book, nets, rng.getrandbits(63), _ROUNDS_A_BOOK, gradient.reshape(-1))
            for book in rng.sample(_BOOKS, _BOOKS_A_STEP)
        ]
        momentum += 0.1 * (gradient - momentum)
        spread += max(0.005, 1 / step) * (gradient * gradient - spread)
        typical = np.sqrt(spread.mean(axis=(1, 2), keepdims=True))
        # The floor keeps a rare input from leaping at its first few lessons.
        change = momentum / (np.sqrt(spread) + 0.05 * typical + 1e-3)
        change += _DECAY * weights * (typical > 0)
        weights -= rate * min(1, 2 * (1 - step / steps) + 0.02) * change
        np.clip(weights, -_LARGEST_WEIGHT, _LARGEST_WEIGHT, out=weights)
        yield sum(loss for loss, _ in results) / max(1, sum(terms for _, terms in results))


def points_ahead(nets: native.Nets, rivals: native.Nets, deals: int) -> tuple[float, float]:
    """Return one policy's lead over another in points a round, and half its 95% interval."""
    leads = []
    for deal in range(deals):
        totals = native.paired_totals(_BOOKS[deal % len(_BOOKS)], nets, rivals, deal)
        leads.append((min(totals[0], _HIGHEST_TOTAL) - min(totals[1], _HIGHEST_TOTAL)) / 2)
    return statistics.fmean(leads), 1.96 * statistics.stdev(leads) / deals**0.5


@click.command()
@click.argument("study", type=click.Choice(list(STUDIES)))
@click.argument("out", type=click.Path(dir_okay=False, path_type=Path))
@click.option("--start", type=click.Path(path_type=Path), help="Weights to go on from.")
@click.option("--steps", type=click.IntRange(1), default=6000, help="Of 32 rounds each.")
@click.option("--rate", type=click.FloatRange(0, 1), default=0.006)
@click.option("--seed", type=click.IntRange(0), default=0)
def main(study: str, out: Path, start: Path | None, steps: int, rate: float, seed: int) -> None:
    """Train the policy or the beliefs, and write all the weights to OUT."""
    try:
        before = read_weights(start, native.Nets) if start else nets_of(fresh_weights(seed))
        write_whole(out, weights_file(before.packed()))
    except (OSError, WeightsError) as error:
        raise click.UsageError(str(error)) from None
    weights = weights_of(before)
    losses = list(tqdm(train(weights, study, steps, rate, seed), total=steps, disable=None))
    write_whole(out, weights_file(nets_of(weights).packed()))
    lead, margin = points_ahead(nets_of(weights), before, min(20_000, 4 * steps))
    click.echo(f"loss {statistics.fmean(losses[-200:]):.4f}")
    click.echo(f"{lead:+.2f} ± {margin:.2f} points a round over the starting policy")


if __name__ == "__main__":
    main()
