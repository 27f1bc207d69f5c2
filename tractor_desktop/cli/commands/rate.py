import json
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

import click
from tqdm import tqdm

from tractor_desktop.ai.coach.rating import Rating, calibration, evidence_of
from tractor_desktop.ai.roster import PlayerUnavailableError, load_judge, load_player
from tractor_desktop.cli.failures import BadInputError
from tractor_desktop.engine.round import Round
from tractor_desktop.engine.seats import SEATS, Seat
from tractor_desktop.store.record_errors import RecordError
from tractor_desktop.store.record_reader import load_record
from tractor_desktop.store.summaries import our_seat


class _Counted(NamedTuple):
    played: Round
    seat: Seat
    aided: frozenset[int]


@click.command()
@click.argument("records", nargs=-1, required=True, type=click.Path(readable=False, path_type=Path))
@click.option(
    "--seat",
    type=click.IntRange(0, len(SEATS) - 1),
    help="Whom to rate.  [default: each record's first person, or else 0]",
)
@click.option("--json", "as_json", is_flag=True, help="Print one JSON object.")
def command(records: Sequence[Path], seat: int | None, as_json: bool) -> None:
    """Rate one seat by the quality of its decisions in match records."""
    # A round that is given twice is no more evidence than once.
    rounds = dict.fromkeys(each for path in records for each in _counted(path, seat))
    try:
        load_player(calibration().judge)
    except PlayerUnavailableError as error:
        raise BadInputError(f"rating is off: {error}") from None
    from tractor_desktop.ai.coach.reviewer import glances_at

    rating = calibration().rating_of(
        calibration().performance(evidence_of(glances_at(load_judge(), *each)))
        for each in tqdm(rounds, unit="round", leave=False, disable=None)
    )
    if rating is None:
        raise BadInputError("no finished round has a decision that this seat made unaided")
    click.echo(json.dumps(_figures(rating)) if as_json else _text(rating))


def _counted(path: Path, seat: int | None) -> Iterator[_Counted]:
    try:
        verified = load_record(path)
    except RecordError as error:
        raise BadInputError(f"{click.format_filename(path)}: {error}") from None
    person = our_seat(verified.record.players)
    for recorded, played in zip(verified.record.rounds, verified.rounds, strict=True):
        if played.result is None:
            continue
        aided = recorded.delegated | recorded.helped
        if seat not in (None, person):
            yield _Counted(played, Seat(seat), frozenset())
        # Version 1.0.0 noted that a round had help, but not where.
        elif aided or not recorded.assisted:
            yield _Counted(played, person, aided)


def _figures(rating: Rating) -> dict[str, int]:
    return {
        "rating": round(rating.points),
        "low": round(rating.low),
        "high": round(rating.high),
        "rounds": rating.rounds,
    }


def _text(rating: Rating) -> str:
    text = "Rating {rating}, between {low} and {high}, from {rounds} round(s)."
    band = f"That is the strength of {rating.band}." if rating.band else "That is below every band."
    verdict = "It is provisional." if rating.is_provisional else band
    return f"{text.format_map(_figures(rating))} {verdict}"
