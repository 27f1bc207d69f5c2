"""Judged rounds and duels, in a journal from which a stopped run goes on."""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import suppress
from functools import cache
from hashlib import sha256
from pathlib import Path
from random import Random
from statistics import fmean
from typing import NamedTuple

import msgspec

from tools.rating.subjects import STYLES, load_subject
from tractor_desktop.ai.coach.grades import Glance
from tractor_desktop.ai.coach.reviewer import Reviewer, glances_at
from tractor_desktop.ai.roster import load_judge
from tractor_desktop.ai.selfplay import play_round
from tractor_desktop.engine.round import Round
from tractor_desktop.engine.rules import CLASSIC, read_rules
from tractor_desktop.engine.seats import SEATS, TEAMS
from tractor_desktop.lab.arena.deals import opening_of, score_of
from tractor_desktop.lab.arena.entrants import FaultError

PRESETS = ("classic", "modern")
SPARRING_PARTNER = "club"
_POOL = (*("beginner", "club", "expert") * 3, "master", *STYLES * 2)
_OWN_DEALS, _GUESTS_DEALS, _DUELS_DEALS, _PROBE_DEALS = range(4)


class Seating(NamedTuple):
    number: int
    rules: str
    names: tuple[str, ...]
    has_guests: bool = False


class JudgedSeat(msgspec.Struct, frozen=True):
    subject: str
    company: tuple[str, ...]
    """The other three."""
    from_starter: int
    """How many seats after the starter it sat."""
    luck: float
    """The chance of winning that the cards gave."""
    glances: tuple[Glance, ...]


class JudgedTable(msgspec.Struct, frozen=True, tag=True):
    verdicts: str
    seating: Seating
    seats: tuple[JudgedSeat, ...]


class Duel(msgspec.Struct, frozen=True, tag=True):
    verdicts: str
    style: str
    number: int
    edge: float


def own_seating(number: int) -> Seating:
    """Every four tables seat the whole pool, in a random order."""
    block, place = divmod(number, len(_POOL) // len(SEATS))
    names = Random(f"tables {block}").sample(_POOL, len(_POOL))[place * len(SEATS) :]
    return Seating(number, PRESETS[number % len(PRESETS)], tuple(names[: len(SEATS)]))


def guest_seating(number: int, guests: Sequence[str], rules: str) -> Seating:
    names = [*guests, *[SPARRING_PARTNER] * len(SEATS)][: len(SEATS)]
    return Seating(number, rules, tuple(Random(f"guests {number}").sample(names, len(SEATS))), True)


def judge_table(seating: Seating) -> JudgedTable:
    number, rules, names, has_guests = seating
    opening = opening_of(read_rules(rules), _GUESTS_DEALS if has_guests else _OWN_DEALS, number)
    try:
        played = play_round(Round.start(opening), [*map(load_subject, names)], number)
    except FaultError:
        return JudgedTable(verdicts(), seating, ())
    assert played.result is not None
    judge, starter = load_judge(), played.result.starter
    chance = Reviewer(judge).promised_to_declarers(played).win_chance
    seats = (
        JudgedSeat(
            names[seat],
            tuple(names[other] for other in SEATS if other is not seat),
            (seat - starter) % len(SEATS),
            round(chance if seat.team is starter.team else 1 - chance, 3),
            tuple(glances_at(judge, played, seat)),
        )
        for seat in SEATS
        if not (has_guests and names[seat] == SPARRING_PARTNER)
    )
    return JudgedTable(verdicts(), seating, tuple(seats))


def duel(style: str, number: int) -> Duel:
    """Play a deal both ways round, as the arena does."""
    start = Round.start(
        opening_of(read_rules(PRESETS[number % len(PRESETS)]), _DUELS_DEALS, number)
    )
    scores = []
    for team in TEAMS:
        names = (style if seat.team is team else SPARRING_PARTNER for seat in SEATS)
        result = play_round(start, [*map(load_subject, names)], number).result
        assert result is not None
        scores.append(score_of(result, team))
    return Duel(verdicts(), style, number, fmean(scores))


@cache
def verdicts() -> str:
    """Name the judge by what it says of one fixed round, which an idle edit leaves alone."""
    start = Round.start(opening_of(CLASSIC, _PROBE_DEALS, 0))
    played = play_round(start, [load_subject("random")] * len(SEATS), 0)
    assert played.result is not None
    glances = glances_at(load_judge(), played, played.result.starter)
    return sha256(msgspec.json.encode(glances)).hexdigest()[:8]


def read_journal(journal: Path) -> list[JudgedTable | Duel]:
    """Return what is of today's judge."""
    entries: list[JudgedTable | Duel] = []
    for line in journal.read_bytes().splitlines() if journal.exists() else ():
        # A line that was cut short only costs its round.
        with suppress(msgspec.DecodeError):
            entries.append(msgspec.json.decode(line, type=JudgedTable | Duel))
    return [each for each in entries if each.verdicts == verdicts()]


def append(journal: Path, entry: JudgedTable | Duel) -> None:
    with journal.open("ab") as file:
        file.write(b"\n" + msgspec.json.encode(entry))
