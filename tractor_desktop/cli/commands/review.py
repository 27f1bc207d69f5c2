import json
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

import click
from tqdm import tqdm

from tractor_desktop.ai.coach.facts import Theme
from tractor_desktop.ai.coach.grades import Judgement, Review, Task
from tractor_desktop.ai.coach.moments import moments_of
from tractor_desktop.ai.player import Limit
from tractor_desktop.ai.roster import PlayerUnavailableError, load_judge
from tractor_desktop.cli.failures import BadInputError
from tractor_desktop.engine.cards import write_cards
from tractor_desktop.engine.round import Round
from tractor_desktop.engine.seats import SEATS, Seat
from tractor_desktop.engine.turning import seen_from
from tractor_desktop.store.record_errors import RecordError
from tractor_desktop.store.record_reader import load_record
from tractor_desktop.store.summaries import our_seat
from tractor_desktop.wording.reasons import reason_sentences
from tractor_desktop.wording.voice import plain_english

if TYPE_CHECKING:
    from tractor_desktop.ai.coach.reviewer import Reviewer


class _Why(NamedTuple):
    theme: Theme | None
    reason: str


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
        played = seen_from(whose, verified.rounds[number - 1])
        recorded = verified.record.rounds[number - 1]
        delegated = recorded.delegated if whose is our_seat(verified.record.players) else ()
        review = reviewer.review(played, delegated=delegated)
        reasons = dict(_reasons(reviewer, played, review, whose, every_loss=as_json))
        tqdm.write((_json if as_json else _text)(number, whose, review, reasons))


def _chosen(rounds: Sequence[Round], only: int | None, name: str) -> range:
    finished = sum(played.result is not None for played in rounds)
    if finished < (only or 1):
        raise BadInputError(f"{name}: the record has {finished} finished round(s)")
    return range(only or 1, (only or finished) + 1)


def _reasons(
    reviewer: "Reviewer", played: Round, review: Review, seat: Seat, *, every_loss: bool
) -> Iterator[tuple[int, _Why]]:
    """Yield each place in the log with its reason. A loss too small to grade has none ready."""
    moments = {moment.place: moment for moment in moments_of(played, Seat.SOUTH)}
    for each in review.decisions:
        if each.better is not None and (each.is_faulted or every_loss):
            moment = moments[each.place]
            why = each.explanation if each.is_faulted else None
            why = why or reviewer.explain(moment, each.better, each.cards, Limit())
            text = " ".join(reason_sentences(why, moment.view, plain_english(seat)))
            yield each.place, _Why(why.theme, text)


def _text(number: int, seat: Seat, review: Review, reasons: dict[int, _Why]) -> str:
    by_task = ", ".join(f"{task} {review.loss(task):.2f}" for task in Task)
    lines = [
        f"Round {number}, seat {seat:d}, judged by {review.judge}",
        "trick  decision   chance  expected  grade       loss  cards",
        *(_line(each, reasons.get(each.place)) for each in review.decisions),
        f"The decisions cost {review.loss():.2f} levels: {by_task}.",
        f"The cards gave a {review.promised_chance:.0%} chance of winning the round,"
        f" and errors gave away {review.chance_lost}%.",
    ]
    return "\n".join(lines) + "\n"


def _line(each: Judgement, why: _Why | None) -> str:
    loss = f"{each.loss:.2f}" if round(each.loss, 2) else ""
    cards = write_cards(each.cards) or "pass"
    if why is not None:
        cards += f", better {write_cards(each.better or ()) or 'pass'}. {why.reason}"
    grade = each.grade.name.lower()
    figures = f"{each.chosen.win_chance if each.chosen else 0:6.0%}  {each.worth:+z8.1f}"
    return f"{each.trick or '':>5}  {each.task:9}  {figures}  {grade:10}  {loss:4}  {cards}"


def _json(number: int, seat: Seat, review: Review, reasons: dict[int, _Why]) -> str:
    decisions = [
        {
            "trick": each.trick,
            "kind": each.task,
            "cards": write_cards(each.cards),
            "expected": each.worth,
            "grade": each.grade.name.lower(),
            "loss": each.loss,
            "better": None if each.better is None else write_cards(each.better),
            "alternatives": [
                {"cards": write_cards(a.cards), "loss": a.loss, "win_chance": a.win_chance}
                for a in each.alternatives
            ],
            **(reasons[each.place]._asdict() if each.place in reasons else {}),
        }
        for each in review.decisions
    ]
    figures = {"loss": review.loss(), "promised": review.promised, "result": review.result}
    head = {"round": number, "seat": seat, "judge": review.judge}
    rounded = {key: round(value, 3) for key, value in figures.items()}
    return json.dumps(head | rounded | {"decisions": decisions})
