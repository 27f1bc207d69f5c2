"""Why a file is not a match record, or a history, that can be used."""

from __future__ import annotations

from enum import StrEnum

from tractor_desktop.engine.errors import UnreadableError
from tractor_desktop.engine.replaying import IllegalRecordError, ReplayError

MAX_MEGABYTES = 20
MAX_HISTORY_MEGABYTES = 1000


class Problem(StrEnum):
    """The value is the English message."""

    UNREADABLE = "the file cannot be read: {detail}"
    TOO_LARGE = f"the file is larger than {MAX_MEGABYTES} MB"
    TOO_DEEP = "the file is nested too deeply to be a record"
    EMPTY = "the file is empty"
    ENCODING = "line {detail} is neither UTF-8 nor UTF-16 text; save the file as UTF-8"
    TRUNCATED = "the file is truncated: it ends in the middle of the record"
    NOT_JSON = "the file is not valid JSON at line {detail}"
    FOREIGN = "the file is not a Tractor match record"
    NEWER = "the record has version {detail}, which needs a newer release of the game"
    BAD_VALUE = "{detail} is missing or wrong: {cause}"
    NOTATION = "{cause}"
    ILLEGAL = "illegal: {cause}"
    WRONG_RESULT = "wrong result: {cause}"
    HISTORY_TOO_LARGE = f"the history file is larger than {MAX_HISTORY_MEGABYTES} MB"
    NEWER_HISTORY = "the history file was saved by a newer version of the game"
    OWN_HISTORY = "the file is the very history that it would be imported into"
    NO_MATCHES = "the file holds no Tractor match that can be read"


class RecordError(Exception):
    """Rounds and actions are numbered from 1; 0 means that the fault is not in one."""

    def __init__(
        self,
        problem: Problem,
        detail: object = "",
        *,
        cause: UnreadableError | ReplayError | OSError | str = "",
        round_number: int = 0,
        action_number: int = 0,
    ) -> None:
        self.problem = problem
        self.detail = str(detail)
        self.cause = cause
        self.round_number = round_number
        self.action_number = action_number
        message = problem.value.format(detail=detail, cause=cause)
        if round_number and not self.fails_replay:
            action = f", action {action_number}" if action_number else ""
            message = f"round {round_number}{action}: {message}"
        super().__init__(message)

    @staticmethod
    def of_replay(error: ReplayError) -> RecordError:
        if isinstance(error, IllegalRecordError):
            problem, action = Problem.ILLEGAL, error.action_number
        else:
            problem, action = Problem.WRONG_RESULT, 0
        return RecordError(
            problem, cause=error, round_number=error.round_number, action_number=action
        )

    @property
    def fails_replay(self) -> bool:
        """Whether the file is well formed, and it is the match in it that is wrong."""
        return isinstance(self.cause, ReplayError)
