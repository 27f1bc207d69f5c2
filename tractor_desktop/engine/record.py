"""A match as it is carried between programs: the decks and the decisions, without the draws."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime

from tractor_desktop.engine.actions import Deal, Decision, Draw, RoundAction, TakeTalon
from tractor_desktop.engine.cards import Rank
from tractor_desktop.engine.result import RoundResult
from tractor_desktop.engine.round import CARDS_DRAWN, Round
from tractor_desktop.engine.rules import Rules
from tractor_desktop.engine.seats import TEAMS, Seat
from tractor_desktop.engine.trump import Trump
from tractor_desktop.engine.view import Phase


@dataclass(frozen=True, slots=True)
class Participant:
    name: str
    bot: str | None = None
    """The computer player's name, or None for a person."""


@dataclass(frozen=True, slots=True)
class RecordedAction:
    decision: Decision
    drawn: int = CARDS_DRAWN


def recorded_actions(log: Iterable[RoundAction]) -> tuple[RecordedAction, ...]:
    """Keep a round's decisions, each with the number of cards drawn before it."""
    actions, drawn = [], 0
    for action in log:
        if isinstance(action, Draw):
            drawn += 1
        elif not isinstance(action, TakeTalon):
            actions.append(RecordedAction(action, drawn))
    return tuple(actions)


@dataclass(frozen=True, slots=True)
class RecordedResult:
    trump: Trump
    starter: Seat
    points: int
    levels: tuple[Rank | None, ...]
    """By team, after the round. None is beyond Ace."""

    @staticmethod
    def of(result: RoundResult) -> RecordedResult:
        levels = tuple(
            None if result.ends_match and team is result.winners else result.levels[team]
            for team in TEAMS
        )
        return RecordedResult(result.trump, result.starter, result.score.total, levels)


@dataclass(frozen=True, slots=True)
class RoundRecord:
    deal: Deal
    actions: tuple[RecordedAction, ...]
    result: RecordedResult | None = None
    finished: datetime | None = None
    assisted: bool = False
    autoplayed: bool = False
    delegated: frozenset[int] = frozenset()
    """The places in the replayed round's log where the computer acted for the person."""
    helped: frozenset[int] = frozenset()
    """The places where the person had a hint, or came back to by an undo."""

    @staticmethod
    def of(played: Round) -> RoundRecord:
        result = RecordedResult.of(played.result) if played.result else None
        return RoundRecord(played.opening.deal, recorded_actions(played.log), result)


@dataclass(frozen=True, slots=True)
class MatchRecord:
    rules: Rules
    players: tuple[Participant, ...]
    rounds: tuple[RoundRecord, ...]
    id: str | None = None
    started: datetime | None = None

    @staticmethod
    def of(rules: Rules, players: tuple[Participant, ...], rounds: Iterable[Round]) -> MatchRecord:
        kept = (played for played in rounds if played.phase is not Phase.VOID)
        return MatchRecord(rules, players, tuple(map(RoundRecord.of, kept)))
