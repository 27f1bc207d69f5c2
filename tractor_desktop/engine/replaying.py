"""Plays a record through, and says where it goes wrong."""

from __future__ import annotations

from collections.abc import Iterator

from tractor_desktop.engine.actions import Action, Bury, Declare, Draw, TakeTalon
from tractor_desktop.engine.match import Match
from tractor_desktop.engine.record import MatchRecord, RecordedResult, RoundRecord
from tractor_desktop.engine.refusals import IllegalActionError, Reason, Refusal
from tractor_desktop.engine.round import CARDS_DRAWN, Round


class ReplayError(Exception):
    """A record that does not replay. Rounds and actions are numbered from 1."""

    round_number: int


class IllegalRecordError(ReplayError):
    """The rules refuse an action, or the deal itself if ``action_number`` is 0."""

    def __init__(self, round_number: int, action_number: int, refusal: Refusal) -> None:
        place = f"action {action_number}" if action_number else "the deal"
        super().__init__(f"round {round_number}, {place}: {refusal}")
        self.round_number = round_number
        self.action_number = action_number
        self.refusal = refusal


class WrongResultError(ReplayError):
    """The recorded result is not what the play gives. ``actual`` is None if play is unfinished."""

    def __init__(
        self, round_number: int, recorded: RecordedResult, actual: RecordedResult | None
    ) -> None:
        truth = f"the play gives {_summary(actual)}" if actual else "the play is unfinished"
        super().__init__(f"round {round_number}: the result says {_summary(recorded)}, but {truth}")
        self.round_number = round_number
        self.recorded = recorded
        self.actual = actual


def replay(record: MatchRecord) -> tuple[Round, ...]:
    """Play a record through, checking every action and result. Raise ``ReplayError`` if wrong."""
    match = Match(record.rules)
    rounds = []
    for round_number, recorded in enumerate(record.rounds, start=1):
        for action_number, action in _numbered_actions(recorded, round_number):
            try:
                match, _ = match.apply(action)
            except IllegalActionError as error:
                raise IllegalRecordError(round_number, action_number, error.refusal) from None
        actual = RecordedResult.of(match.result) if match.result else None
        if recorded.result is not None and recorded.result != actual:
            raise WrongResultError(round_number, recorded.result, actual)
        assert match.round is not None
        rounds.append(match.round)
    return tuple(rounds)


def _numbered_actions(recorded: RoundRecord, round_number: int) -> Iterator[tuple[int, Action]]:
    """Put back the draws and the taking of the talon, which a record leaves out."""
    yield 0, recorded.deal
    drawn, talon_taken = 0, False
    for number, action in enumerate(recorded.actions, start=1):
        due = action.drawn if isinstance(action.decision, Declare) else CARDS_DRAWN
        if not drawn <= due <= CARDS_DRAWN:
            raise IllegalRecordError(round_number, number, Refusal(Reason.WRONG_PHASE))
        yield from [(number, Draw())] * (due - drawn)
        drawn = due
        if isinstance(action.decision, Bury) and not talon_taken:
            talon_taken = True
            yield number, TakeTalon()
        yield number, action.decision


def _summary(result: RecordedResult) -> str:
    levels = " and ".join("won" if level is None else level.text for level in result.levels)
    return (
        f"trump {result.trump.text}, starter {result.starter.value}, "
        f"{result.points} points, levels {levels}"
    )
