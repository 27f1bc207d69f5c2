"""The trainer's commands. Only ``train`` needs PyTorch."""

from __future__ import annotations

import os
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from pickle import UnpicklingError

import click
from safetensors import SafetensorError

from tools.training.gate import Edge, edge_over
from tools.training.recipes import COURSES
from tools.training.rulebooks import GATE_RULES
from tools.training.teams import holds_deep_nets
from tools.training.weights import read_blocks, write_blocks
from tractor_desktop.ai.search.weights import WeightsError, read_weights
from tractor_desktop.engine.rules import PRESETS, Preset

_COUNT = click.IntRange(1)
_FILE = click.Path(dir_okay=False, path_type=Path)
_deals = click.option("--deals", type=click.IntRange(2), default=20_000, help="At the gate.")
_seed = click.option("--seed", type=click.IntRange(0, 2**63 - 1), default=0)
_jobs = click.option("--jobs", type=_COUNT, default=os.cpu_count(), help="Threads that play.")


@click.group(context_settings={"show_default": True})
def main() -> None:
    """Train the nets of expert (small) and master (deep)."""


@main.command()
@click.argument("size", type=click.Choice(list(COURSES)))
@click.argument("folder", type=click.Path(file_okay=False, path_type=Path))
@click.option("--start", type=_FILE, help="Weights to go on from, instead of random ones.")
@click.option("--first", type=_COUNT, default=1, help="Later generations learn more slowly.")
@click.option("--last", type=_COUNT, help="The last generation, if not the first.")
@click.option("--iterations", type=_COUNT, help="In each generation.")
@click.option("--rate", type=click.FloatRange(0, 1), help="The first generation's peak.")
@click.option("--nets", help="Teach only these, such as lead,follow.")
@_deals
@_seed
@_jobs
def train(
    size: str,
    folder: Path,
    start: Path | None,
    first: int,
    last: int | None,
    iterations: int | None,
    rate: float | None,
    nets: str | None,
    deals: int,
    seed: int,
    jobs: int,
) -> None:
    """Train generations into FOLDER/best.safetensors. Run it again to resume."""
    course = COURSES[size]
    course = replace(course, iterations=iterations or course.iterations)
    course = course if rate is None else replace(course, learning_rate=rate)
    names = course.architecture.nets
    taught = tuple(nets.split(",")) if nets else names
    if not set(taught) <= set(names):
        raise click.UsageError(f"--nets takes some of {','.join(names)}")
    if last and last < first:
        raise click.UsageError(f"--first {first} comes after --last {last}")
    try:
        import torch

        from tools.training.generations import Run
    except ModuleNotFoundError as error:
        raise click.ClickException(f"{error}; install tools/training/requirements.txt") from None
    # The batches are too small for more threads to pay, and sums keep their order.
    torch.set_num_threads(1)
    # The kernel releases the interpreter lock while it plays.
    with _told_failures(), ThreadPoolExecutor(jobs) as threads:
        run = Run(folder, course, taught, seed, deals, threads)
        run.begin(start)
        for number in range(first, (last or first) + 1):
            try:
                entry = run.generation(number)
            except (EOFError, KeyError, SafetensorError, UnpicklingError, ValueError) as error:
                message = f"log.jsonl, a checkpoint or a shard in {folder} is damaged ({error})"
                raise click.ClickException(message) from None
            click.echo(
                f"generation {number}: {Edge(*entry['edge'])} levels a round over the best,"
                f" {'promoted' if entry['promoted'] else 'rejected'};"
                f" {Edge(*entry['over_shipped_small'])} over the shipped small nets"
            )
    click.echo(f"{time.process_time():.0f} s of processor time")


@main.command()
@click.argument("first", type=_FILE)
@click.argument("second", type=_FILE)
@click.option("--rules", type=click.Choice([*map(str, Preset)]), help="Else classic and modern.")
@_deals
@_seed
@_jobs
def gate(first: Path, second: Path, rules: str | None, deals: int, seed: int, jobs: int) -> None:
    """Give the edge of FIRST's policy over SECOND's. Each may be small or deep."""
    rule_sets = (PRESETS[Preset(rules)],) if rules else GATE_RULES
    with _told_failures(), ThreadPoolExecutor(jobs) as threads:
        click.echo(f"{edge_over(first, second, deals, seed, threads, rule_sets)} levels a round")


@main.command()
@click.argument("file", type=_FILE)
def migrate(file: Path) -> None:
    """Rewrite FILE for the kernel's present inputs. New ones get zeros, so they change nothing."""
    with _told_failures():
        architecture = COURSES["deep" if holds_deep_nets(file) else "small"].architecture
        had, has = read_weights(file).shapes, architecture.shapes
        write_blocks(file, architecture, read_blocks(file, architecture))
    for verb, these, others in (("dropped", had, has), ("added", has, had)):
        for name in sorted(name for name in these if these[name] != others.get(name)):
            click.echo(f"{verb} {name}")


@contextmanager
def _told_failures() -> Iterator[None]:
    try:
        yield
    except (OSError, WeightsError) as error:
        raise click.ClickException(str(error)) from None


if __name__ == "__main__":
    main()
