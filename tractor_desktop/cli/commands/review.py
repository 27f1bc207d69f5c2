import json
from collections.abc import Sequence
from pathlib import Path

import click
from tqdm import tqdm

from tractor_desktop.ai.coach.grades import Grade, Judgement, Review, Task
from tractor_desktop.ai.roster import PlayerUnavailableError, load_judge
from tractor_desktop.cli.failures import BadInputError
from tractor_desktop.engine.cards import write_cards
from tractor_desktop.engine.round import Round
from tractor_desktop.engine.seats import SEATS, Seat
from tractor_desktop.store.record_errors import RecordError
from tractor_desktop.store.record_reader import load_record
from tractor_desktop.store.summaries import our_seat


@click.command()
@click.argument("record", type=click.Path(readable=False, path_type=Path))
@click.option("--round", "only", type=click.IntRange(min=1), help="[default: every finished one]")
@click.option(
    "--seat",
    type=click.IntRange(0, len(SEATS) - 1),
    help="Whose decisions to grade.  [default: the first person's, or else 0]",
)
@click.option("--seed", type=int, default=0, help="For the sampling. The window uses 0.")
@click.option("--json", "as_json", is_flag=True, help="Print one JSON object a round.")
def command(record: Path, only: int | None, seat: int | None, seed: int, as_json: bool) -> None:
    """Grade one seat's decisions in a match record, as the game's review does."""
    name = click.format_filename(record)
    try:
        verified, judge = load_record(record), load_judge()
    except RecordError as error:
        raise BadInputError(f"{name}: {error}") from None
    except PlayerUnavailableError as error:
        raise BadInputError(f"review is off: {error}") from None
    from tractor_desktop.ai.coach.reviewer import Reviewer

    reviewer = Reviewer(judge, seed)
    whose = our_seat(verified.record.players) if seat is None else Seat(seat)
    numbers = _chosen(verified.rounds, only, name)
    for number in tqdm(numbers, unit="round", leave=False, disable=None):
        review = reviewer.review(verified.rounds[number - 1], whose)
        tqdm.write((_json if as_json else _text)(number, whose, review))


def _chosen(rounds: Sequence[Round], only: int | None, name: str) -> range:
    finished = sum(played.result is not None for played in rounds)
    if finished < (only or 1):
        raise BadInputError(f"{name}: the record has {finished} finished round(s)")
    return range(only or 1, (only or finished) + 1)


def _text(number: int, seat: Seat, review: Review) -> str:
    by_task = ", ".join(f"{task} {review.loss(task):.2f}" for task in Task)
    lines = [
        f"Round {number}, seat {seat:d}, judged by {review.judge}",
        f"{'trick':>5}  {'decision':9}  {'expected':>8}  {'grade':10}  {'loss':>4}  cards",
        *map(_line, review.decisions),
        f"The decisions cost {review.loss():.2f} levels: {by_task}.",
        f"The deal promised {review.promised:+z.1f} levels; the result was {review.result:+z.1f}.",
    ]
    return "\n".join(lines) + "\n"


def _line(each: Judgement) -> str:
    loss = f"{each.loss:.2f}" if round(each.loss, 2) else ""
    cards = write_cards(each.cards) or "pass"
    if each.grade is not Grade.FINE:
        cards += f", better {write_cards(each.better or ()) or 'pass'}"
    grade = each.grade.name.lower()
    return (
        f"{each.trick or '':>5}  {each.task:9}  {each.worth:+z8.1f}  {grade:10}  {loss:4}  {cards}"
    )


def _json(number: int, seat: Seat, review: Review) -> str:
    decisions = [
        {
            "trick": each.trick,
            "kind": each.task,
            "cards": write_cards(each.cards),
            "expected": each.worth,
            "grade": each.grade.name.lower(),
            "loss": each.loss,
            "better": None if each.better is None else write_cards(each.better),
        }
        for each in review.decisions
    ]
    figures = {"loss": review.loss(), "promised": review.promised, "result": review.result}
    head = {"round": number, "seat": seat, "judge": review.judge}
    rounded = {key: round(value, 3) for key, value in figures.items()}
    return json.dumps(head | rounded | {"decisions": decisions})
