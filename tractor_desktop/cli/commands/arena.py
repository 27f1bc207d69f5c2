from __future__ import annotations

import os
import sys
from concurrent.futures import BrokenExecutor
from pathlib import Path

import click
import msgspec
from tqdm import tqdm

from tractor_desktop.ai.roster import PlayerUnavailableError
from tractor_desktop.cli.failures import BadInputError, CheckFailedError
from tractor_desktop.cli.options import rules_option, seed_option
from tractor_desktop.engine.rules import Rules
from tractor_desktop.lab.arena.deals import SIDES, DealResult, Pairing
from tractor_desktop.lab.arena.entrants import TIMEOUT_SECONDS, load_entrant
from tractor_desktop.lab.arena.journal import Journal, JournalError
from tractor_desktop.lab.arena.summary import Summary, summarise
from tractor_desktop.lab.arena.workers import MAX_JOBS, play_deals, worker_pool

_MAX_DEALS = 1_000_000
_MAX_TIMEOUT = 3600
# Where stderr is a log, the progress bar is written this rarely.
_SECONDS_BETWEEN_LOGGED_BARS = 10.0


@click.command()
@click.argument("a")
@click.argument("b")
@click.option(
    "--deals",
    type=click.IntRange(1, _MAX_DEALS),
    required=True,
    help="How many deals to play, each twice.",
)
@rules_option
@seed_option
@click.option(
    "--jobs",
    type=click.IntRange(1, MAX_JOBS),
    default=min(os.cpu_count() or 1, MAX_JOBS),
    show_default="one a core",
    help="How many deals to play at once.",
)
@click.option(
    "--timeout",
    type=click.IntRange(1, _MAX_TIMEOUT),
    default=int(TIMEOUT_SECONDS),
    show_default=True,
    help="A decision that takes more seconds than this voids its deal.",
)
@click.option(
    "--resume",
    type=click.Path(dir_okay=False, path_type=Path),
    help="Keep each finished deal in this file, and skip those already in it.",
)
@click.option("--json", "as_json", is_flag=True, help="Print the result as JSON.")
def command(
    a: str,
    b: str,
    deals: int,
    rules: Rules,
    seed: int,
    jobs: int,
    timeout: int,
    resume: Path | None,
    as_json: bool,
) -> None:
    """Measure A's edge over B in levels a round. Each is a name or exec:COMMAND."""
    pairing = Pairing((a, b), rules, seed, timeout)
    try:
        for name in pairing.players:
            load_entrant(name)
        journal = Journal(resume, pairing) if resume else None
    except (PlayerUnavailableError, ValueError, JournalError) as error:
        raise BadInputError(str(error)) from None
    try:
        summary = summarise(_play(pairing, deals, jobs, journal))
    except BrokenExecutor:
        raise CheckFailedError("a worker process was killed, so the run is unfinished") from None
    click.echo(msgspec.json.encode(summary) if as_json else _describe(pairing, summary))


def _play(pairing: Pairing, deals: int, jobs: int, journal: Journal | None) -> list[DealResult]:
    kept = journal.results if journal else {}
    results = [kept[number] for number in range(deals) if number in kept]
    missing = (number for number in range(deals) if number not in kept)
    interval = 0.1 if sys.stderr.isatty() else _SECONDS_BETWEEN_LOGGED_BARS
    with (
        tqdm(total=deals, initial=len(results), unit="deal", mininterval=interval) as progress,
        worker_pool(jobs) as pool,
    ):
        for result in play_deals(pairing, missing, pool, jobs):
            results.append(result)
            if journal:
                journal.add(result)
            if result.fault:
                progress.write(f"deal {result.number} is void: {result.fault}", sys.stderr)
            progress.update()
    return results


def _describe(pairing: Pairing, summary: Summary) -> str:
    lines = [f"{side}: {name}" for side, name in zip(SIDES, pairing.players, strict=True)]
    lines.append(f"Deals: {summary.deals} scored, {summary.void} void")
    if summary.edge is not None:
        lines.append(f"A's edge: {_levels(summary.edge, summary.ci95)}")
        lines.append(f"Rounds won by A: {summary.rounds_won:.1%}")
    for side, seconds in zip(SIDES, summary.cpu_per_play, strict=True):
        if seconds is not None:
            lines.append(f"{side}'s CPU a play: {seconds * 1000:.2f} ms")
    if summary.edge_less_luck is not None:
        less_luck = _levels(summary.edge_less_luck, summary.ci95_less_luck)
        lines.append(f"Less the luck of the draw: {less_luck}")
    return "\n".join(lines)


def _levels(edge: float, ci95: float | None) -> str:
    interval = "" if ci95 is None else f" +/- {ci95:.3f} (95%)"
    return f"{edge:+.3f}{interval} levels a round"
