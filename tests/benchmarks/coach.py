"""How well the review grades: python -m tests.benchmarks.coach JOURNAL [--rounds N].

Each player sits South in the same deals, among three `club` players, and South is reviewed.
Every round is added to the journal as it ends, so a run that was stopped goes on from there.
"""

import argparse
import json
import time
from math import sqrt
from pathlib import Path
from random import Random
from statistics import fmean, median, stdev

from tractor_desktop.ai.coach.grades import Grade, Task
from tractor_desktop.ai.coach.moments import moments_of
from tractor_desktop.ai.coach.reviewer import Reviewer
from tractor_desktop.ai.roster import available_players, load_judge, load_player
from tractor_desktop.ai.selfplay import play_round
from tractor_desktop.engine.cards import Rank
from tractor_desktop.engine.match import shuffled_deal
from tractor_desktop.engine.round import Opening, Round
from tractor_desktop.engine.rules import CLASSIC
from tractor_desktop.engine.seats import SEATS, Seat


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("journal", type=Path)
    parser.add_argument("--rounds", type=int, default=100)
    parser.add_argument("--players", nargs="+", default=available_players())
    arguments = parser.parse_args()
    judge = load_judge()
    arguments.journal.touch()
    rows = map(json.loads, arguments.journal.read_text().splitlines())
    done = {(row["player"], row["round"]): row for row in rows if row["judge"] == judge.version}
    for number in range(arguments.rounds):
        for name in arguments.players:
            if (name, number) not in done:
                done[name, number] = measure(judge, name, number)
                with arguments.journal.open("a") as journal:
                    print(json.dumps(done[name, number]), file=journal)
    print(f"judge {judge.version}, {arguments.rounds} rounds each")
    report({name: [done[name, n] for n in range(arguments.rounds)] for name in arguments.players})


def measure(judge, name, number):
    rng, starter = Random(f"coach {number}"), SEATS[number % len(SEATS)]
    level = Rank(rng.randint(Rank.TWO, Rank.JACK))
    opening = Opening(CLASSIC, (level, level), starter, shuffled_deal(rng, starter))
    players = [load_player(name), *[load_player("club")] * 3]
    played = play_round(Round.start(opening), players, number)
    began = time.process_time()
    review = Reviewer(judge).review(played)
    seconds = time.process_time() - began
    # The seeds are alike, so the share of one's blunders that another confirms is the agreement.
    second = Reviewer(judge, seed=1)
    pairs = zip(moments_of(played, Seat.SOUTH), review.judgements, strict=True)
    again = [second.judge(moment).grade for moment, first in pairs if first.grade is Grade.BLUNDER]
    return {
        "judge": judge.version,
        "player": name,
        "round": number,
        "seconds": seconds,
        "loss": [review.loss(task) for task in Task],
        "grades": [review.count(grade) for grade in Grade],
        "blunders_again": again,
    }


def report(rows_by_player):
    headings = (*Task, "decisions", *(grade.name.lower() for grade in Grade), "mistake+")
    print("player    loss a round", *(f"{heading:>10}" for heading in headings))
    for name, rows in rows_by_player.items():
        losses = [sum(row["loss"]) for row in rows]
        error = stdev(losses) / sqrt(len(rows)) if len(rows) > 1 else float("inf")
        by_task = [fmean(column) for column in zip(*(row["loss"] for row in rows), strict=True)]
        counts = [sum(column) for column in zip(*(row["grades"] for row in rows), strict=True)]
        shares = [count / sum(counts) for count in (*counts, sum(counts[Grade.MISTAKE :]))]
        print(
            f"{name:8} {fmean(losses):.3f} ± {error:.3f}",
            *(f"{loss:10.3f}" for loss in by_task),
            f"{sum(counts):10}",
            *(f"{share:10.1%}" for share in shares),
        )
    rows = [row for rows in rows_by_player.values() for row in rows]
    if again := [grade for row in rows for grade in row["blunders_again"]]:
        same, near = again.count(Grade.BLUNDER), sum(grade >= Grade.MISTAKE for grade in again)
        print(
            f"Of {len(again)} blunders, another seed calls {same / len(again):.1%} blunders"
            f" and {near / len(again):.1%} at least mistakes."
        )
    seconds = [row["seconds"] for row in rows]
    print(f"Processor seconds a review: median {median(seconds):.2f}, most {max(seconds):.2f}")


if __name__ == "__main__":
    main()
