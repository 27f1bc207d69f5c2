"""Calibrate the rating on today's judge: python -m tools.rating JOURNAL."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from concurrent.futures import Future, as_completed
from pathlib import Path
from typing import Any

import click
import msgspec
from tqdm import tqdm

from tools.rating import sampling
from tools.rating.checks import SIZES, Checks, Observed
from tools.rating.fitting import fit, strengths_of
from tools.rating.sampling import Duel, JudgedTable, Seating
from tools.rating.subjects import STYLES
from tractor_desktop.ai.coach.rating import Calibration, Evidence, calibration_file, evidence_of
from tractor_desktop.ai.roster import load_judge
from tractor_desktop.lab.arena.workers import MAX_JOBS, worker_pool


@click.command(help=__doc__)
@click.argument("journal", type=click.Path(dir_okay=False, path_type=Path))
@click.option("--tables", type=click.IntRange(min=16), default=240, help="Deals for the fit.")
@click.option("--duels", type=click.IntRange(min=1), default=400, help="Deals for each style.")
@click.option("--guest", "guests", multiple=True, help="Up to four entrants to check it on.")
@click.option("--guest-rules", default="classic")
@click.option("--guest-tables", type=click.IntRange(min=1), default=100)
@click.option("--jobs", type=click.IntRange(1, MAX_JOBS), default=1)
def main(journal: Path, jobs: int, **plan: Any) -> None:
    seatings = [*map(sampling.own_seating, range(plan["tables"]))]
    for number in range(plan["guest_tables"] if plan["guests"] else 0):
        seatings.append(sampling.guest_seating(number, plan["guests"], plan["guest_rules"]))
    pairings = [(style, number) for number in range(plan["duels"]) for style in STYLES]
    tables, duels = _gathered(journal, seatings, pairings, jobs)
    seen = [Observed(table.seating.rules, seat) for table in tables for seat in table.seats]
    strengths = strengths_of(duels)
    scale = _fitted(seen, strengths)
    text = msgspec.json.format(msgspec.json.encode(scale)) + b"\n"
    calibration_file().write_bytes(text)
    print(scale)
    _report(Checks(scale, seen), seen, strengths)


def _gathered(
    journal: Path, seatings: Sequence[Seating], pairings: Sequence[tuple[str, int]], jobs: int
) -> tuple[list[JudgedTable], list[Duel]]:
    def read() -> tuple[dict[Seating, JudgedTable], dict[tuple[str, int], Duel]]:
        entries = sampling.read_journal(journal)
        return (
            {each.seating: each for each in entries if isinstance(each, JudgedTable)},
            {(each.style, each.number): each for each in entries if isinstance(each, Duel)},
        )

    tables, duels = read()
    with worker_pool(jobs) as pool:
        due: list[Future[Any]] = [
            *(pool.submit(sampling.duel, *each) for each in pairings if each not in duels),
            *(pool.submit(sampling.judge_table, each) for each in seatings if each not in tables),
        ]
        for done in tqdm(as_completed(due), total=len(due), unit="deal", disable=None):
            sampling.append(journal, done.result())
    tables, duels = read()
    return [tables[each] for each in seatings], [duels[each] for each in pairings]


def _fitted(seen: Sequence[Observed], strengths: Mapping[str, float]) -> Calibration:
    rounds: dict[str, list[Evidence]] = {name: [] for name in strengths}
    for _, seat in seen:
        if seat.subject in rounds:
            rounds[seat.subject].append(evidence_of(seat.glances))
    return fit(rounds, strengths, load_judge().name, sampling.verdicts())


def _report(checks: Checks, seen: Sequence[Observed], strengths: Mapping[str, float]) -> None:
    print("rounds  arena  rating     95%  left out of the fit  coverage after", *SIZES)
    for name, rating in sorted(checks.ratings.items(), key=lambda pair: pair[1].points):
        others = {other: points for other, points in strengths.items() if other != name}
        unfitted = Checks(_fitted(seen, others), seen).ratings[name].points
        print(
            f"{rating.rounds:6}  {strengths.get(name, float('nan')):5.0f}  {rating.points:6.0f}",
            f"  ± {(rating.high - rating.low) / 2:3.0f}  {unfitted:19.0f} ",
            *(f"{checks.coverage(name, size):.1%}" for size in SIZES),
            name,
        )
    for stronger, weaker, share in checks.orderings():
        print(f"As it settles, {stronger} is above {weaker} in {share:.1%} of trials.")
    for name, points, margin in checks.effects(strengths):
        print(f"{points:+4.0f} ± {margin:.0f} for {name}")


if __name__ == "__main__":
    main()
