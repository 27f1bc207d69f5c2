"""Matches and rounds as the history holds them, and the way to and from the engine's."""

from __future__ import annotations

import json
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from datetime import UTC, datetime, timedelta
from functools import lru_cache
from typing import NamedTuple

from tractor_desktop.engine.actions import (
    Bury,
    Deal,
    Decision,
    Declare,
    Draw,
    Overcall,
    Play,
    RoundAction,
    TakeTalon,
)
from tractor_desktop.engine.cards import Rank, read_cards, write_cards
from tractor_desktop.engine.record import Participant
from tractor_desktop.engine.refusals import IllegalActionError
from tractor_desktop.engine.result import RoundResult
from tractor_desktop.engine.round import Opening, Round
from tractor_desktop.engine.rules import NoDeclaration, Rules, read_rules, write_rules
from tractor_desktop.engine.seats import SEATS, TEAMS, Seat
from tractor_desktop.store.faults import StoreError, Trouble

BEYOND_ACE = Rank.ACE + 1
UNKNOWN_PLAYERS = (Participant("?"), *(Participant("?", "?"),) * (len(SEATS) - 1))

_EPOCH = datetime(1970, 1, 1, tzinfo=UTC)
_DECISIONS: dict[str, type[Decision]] = {"D": Declare, "B": Bury, "O": Overcall, "P": Play}
_LETTERS = {kind: letter for letter, kind in _DECISIONS.items()}
BEGUN_MARKS = (_LETTERS[Play], *(f"{_LETTERS[kind]}{Seat.SOUTH:d} " for kind in (Declare, Bury)))
"""A log has one of these once a card is played, or South has decided anything."""
_DRAW, _TAKE_TALON, _END = ".", "T", ";"
_SENSELESS = (ValueError, LookupError, TypeError, AttributeError, OverflowError, IllegalActionError)


class MatchRow(NamedTuple):
    key: str
    record_id: str | None
    rules: str
    players: str
    seed: str
    """In hexadecimal, since a seed may have any size."""
    started: float | None
    autoplayed: bool
    mine: bool
    """Whether the rounds that came from a record count as the player's own."""
    played: float
    revision: int
    """Goes up with every write, so that a writer can tell that another has been there."""
    opened: int | None = None
    """The highest is that of the match that was on the table last. An import has none."""
    finished_rounds: int = 0
    contents: int = 0
    """The sum of the checksums of its rounds and results."""
    set_code: str | None = None
    """A daily set is stored as a match whose rounds stand alone. It has no record."""


class ResultRow(NamedTuple):
    """All that the statistics need of a round's play."""

    finished: float | None
    trump: str
    starter: int
    tricks: int
    talon: int
    penalties: int
    winners: int
    level_0: int
    """After the round, or ``BEYOND_ACE``."""
    level_1: int

    @staticmethod
    def of(result: RoundResult, finished: float | None) -> ResultRow:
        levels = (
            BEYOND_ACE if result.ends_match and team is result.winners else result.levels[team]
            for team in TEAMS
        )
        score = result.score
        parts = score.tricks, score.talon, score.penalties
        return ResultRow(
            finished, result.trump.text, result.starter, *parts, result.winners, *levels
        )


class RoundRow(NamedTuple):
    number: int
    level_0: int
    """Before the round."""
    level_1: int
    first_draw: int
    deck: str
    assisted: bool
    autoplayed: bool
    imported: bool
    log: str
    delegated: str = ""
    """The places in the log where the computer acted for the person."""
    helped: str = ""
    """The places where the person had a hint, or came back to by an undo."""
    standalone: bool = False
    """Its opening does not follow from the round before. Whoever draws first starts."""
    result: ResultRow | None = None

    @staticmethod
    def of(number: int, played: Round, finished: float | None = None) -> RoundRow:
        opening = played.opening
        return RoundRow(
            number,
            *opening.levels,
            opening.deal.first_draw,
            write_cards(opening.deal.deck),
            assisted=False,
            autoplayed=False,
            imported=False,
            log=write_log(played.log),
            result=ResultRow.of(played.result, finished) if played.result else None,
        )

    @property
    def deal(self) -> Deal:
        return Deal(read_cards(self.deck), Seat(self.first_draw))

    def is_void(self, rules: Rules) -> bool:
        """Tell whether nobody declared, and the round is therefore to be dealt again."""
        redeals = self.number == 1 or rules.no_declaration is NoDeclaration.REDEAL
        return redeals and set(map(type, read_log(self.log))) == {Draw, TakeTalon}

    def replayed(self, rules: Rules) -> Round:
        with readable(f"round {self.number}"):
            deal, levels = self.deal, (Rank(self.level_0), Rank(self.level_1))
            starter = deal.first_draw if self.number > 1 or self.standalone else None
            state = Round.start(Opening(rules, levels, starter, deal))
            for action in read_log(self.log):
                state, _ = state.apply(action)
            return state


def write_places(places: Iterable[int]) -> str:
    return " ".join(map(str, sorted(places)))


def read_places(text: str) -> frozenset[int]:
    return frozenset(map(int, text.split()))


@contextmanager
def readable(what: str) -> Iterator[None]:
    """Report a row that makes no sense, or that today's rules refuse, as a broken match."""
    try:
        yield
    except _SENSELESS as error:
        raise StoreError(Trouble.BROKEN_MATCH, f"{what}: {error}") from error


def write_log(actions: Iterable[RoundAction]) -> str:
    """Write actions as in ``.;.;D1 2H;.;T;B1 3S ...;P1 AS KS;``. Logs join end to end."""
    return "".join(_write_action(action) + _END for action in actions)


def read_log(log: str) -> Iterator[RoundAction]:
    for word in log.removesuffix(_END).split(_END) if log else ():
        if word == _DRAW:
            yield Draw()
        elif word == _TAKE_TALON:
            yield TakeTalon()
        else:
            yield _DECISIONS[word[0]](Seat(int(word[1])), read_cards(word[2:]))


def _write_action(action: RoundAction) -> str:
    if isinstance(action, Draw):
        return _DRAW
    if isinstance(action, TakeTalon):
        return _TAKE_TALON
    return f"{_LETTERS[type(action)]}{action.seat:d} {write_cards(action.cards)}"


def rules_text(rules: Rules) -> str:
    return json.dumps(write_rules(rules))


@lru_cache(maxsize=256)
def stored_rules(text: str) -> Rules:
    with readable("the rules"):
        return read_rules(json.loads(text))


def players_text(players: Iterable[Participant]) -> str:
    text = json.dumps([(player.name, player.bot) for player in players], ensure_ascii=False)
    # A name cut in the middle of an emoji ends in half a character, which UTF-8 cannot hold.
    return text.encode(errors="replace").decode()


@lru_cache(maxsize=256)
def stored_players(text: str) -> tuple[Participant, ...]:
    with readable("the players"):
        pairs = zip(SEATS, json.loads(text), strict=True)
        return tuple(Participant(name, bot) for _, (name, bot) in pairs)


def moment(seconds: float) -> datetime:
    return _EPOCH + timedelta(seconds=seconds)


def makes_sense(match: MatchRow) -> bool:
    """All that can be checked of a row that was stored without a checksum."""
    try:
        with readable("the match"):
            stored_rules(match.rules), stored_players(match.players), int(match.seed, 16)
            moment(match.played), moment(match.started or 0)
    except StoreError:
        return False
    return True
