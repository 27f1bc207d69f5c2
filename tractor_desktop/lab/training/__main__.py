"""From nothing to ``master``'s weights in one command."""

from __future__ import annotations

from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from zipfile import BadZipFile

import click

from tractor_desktop.ai.search.weights import WeightsError
from tractor_desktop.lab.training.generations import Run
from tractor_desktop.lab.training.learner import SHARDS_A_STEP, Plan

_COUNT = click.IntRange(1)


@click.command(context_settings={"show_default": True})
@click.argument("folder", type=click.Path(file_okay=False, path_type=Path))
@click.option("--start", type=click.Path(path_type=Path), help="Weights to go on from.")
@click.option("--first", type=_COUNT, default=1, help="Later generations learn more slowly.")
@click.option("--last", type=_COUNT, default=4)
@click.option("--steps", type=_COUNT, default=5000, help=f"Of {Plan().rounds_a_step} rounds each.")
@click.option("--gate-deals", type=click.IntRange(2), default=20_000)
@click.option("--seed", type=click.IntRange(0, 2**63 - 1), default=0)
@click.option("--jobs", type=click.IntRange(1, SHARDS_A_STEP), default=SHARDS_A_STEP)
def main(
    folder: Path,
    start: Path | None,
    first: int,
    last: int,
    steps: int,
    gate_deals: int,
    seed: int,
    jobs: int,
) -> None:
    """Train generations of the deep nets into FOLDER/best.weights. Run it again to resume."""
    if first > last:
        raise click.UsageError(f"--first {first} comes after --last {last}")
    # The kernel releases the GIL, and threads share the weights without copying them.
    with ThreadPoolExecutor(jobs) as threads:
        run = Run(folder, threads, seed, steps, gate_deals)
        try:
            run.begin(start)
            for number in range(first, last + 1):
                entry = run.generation(number)
                click.echo(
                    f"generation {number}: {entry['edge']:+.3f} ± {entry['margin']:.3f} levels a"
                    f" round over the best, {'promoted' if entry['edge'] > 0 else 'rejected'};"
                    f" {entry['over_small_nets']:+.3f} over the small nets"
                )
        except (OSError, WeightsError) as error:
            raise click.ClickException(str(error)) from None
        except (BadZipFile, EOFError, KeyError, ValueError) as error:
            message = f"log.jsonl or checkpoint.npz in {folder} is damaged ({error})"
            raise click.ClickException(message) from None


if __name__ == "__main__":
    main()
