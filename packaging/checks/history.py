"""Reads and prepares the history of a game under test."""

from __future__ import annotations

import shutil
from contextlib import closing
from itertools import count, takewhile
from pathlib import Path
from tempfile import TemporaryDirectory

from tractor_desktop.ai.roster import load_player
from tractor_desktop.ai.selfplay import play_round
from tractor_desktop.engine.actions import Play
from tractor_desktop.engine.match import Match
from tractor_desktop.engine.record import Participant, RoundRecord
from tractor_desktop.engine.round import Round
from tractor_desktop.engine.seats import SEATS, Seat
from tractor_desktop.store.exporting import export_history
from tractor_desktop.store.history import History
from tractor_desktop.store.record_reader import load_record
from tractor_desktop.store.settings import Settings

_COMPUTER = "club"


def finished_rounds(data_dir: Path) -> list[RoundRecord]:
    return [stored for stored in _rounds(data_dir) if stored.result is not None]


def write_a_record(data_dir: Path, path: Path) -> Path:
    with TemporaryDirectory() as out:
        exported = next(
            each for each in export_history(data_dir, Path(out)) if isinstance(each, Path)
        )
        return shutil.copyfile(exported, path)


def person_has_led(data_dir: Path) -> bool:
    return any(
        isinstance(action.decision, Play)
        for stored in _rounds(data_dir)
        if not stored.autoplayed
        for action in stored.actions
    )


def give_person_the_lead(data_dir: Path) -> None:
    """Leave a match waiting for the person's opening lead, where any one card is legal."""
    seed, played = next(
        (seed, played)
        for seed in count()
        if (played := _first_round(seed)).result and played.result.starter is Seat.SOUTH
    )
    players = tuple(
        Participant(seat.name.title(), None if seat is Seat.SOUTH else _COMPUTER) for seat in SEATS
    )
    with closing(History.open(data_dir)) as history:
        log = history.start_match(Settings().rules, players, seed, autoplayed=False)
        log.apply(log.match.next_deal(seed))
        for action in takewhile(lambda action: not isinstance(action, Play), played.log):
            log.apply(action)


def _first_round(seed: int) -> Round:
    match = Match(Settings().rules)
    match, _ = match.apply(match.next_deal(seed))
    assert match.round is not None
    return play_round(match.round, [load_player(_COMPUTER)] * len(SEATS), seed)


def _rounds(data_dir: Path) -> list[RoundRecord]:
    rounds: list[RoundRecord] = []
    with TemporaryDirectory() as out:
        for exported in export_history(data_dir, Path(out)):
            if not isinstance(exported, Path):
                raise RuntimeError(f"the history is not sound: {exported}")
            rounds += load_record(exported).record.rounds
    return rounds
