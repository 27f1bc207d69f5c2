"""What is wrong with a record, in words."""

from __future__ import annotations

from tractor_desktop.engine.errors import Misreading, UnreadableError
from tractor_desktop.engine.record import RecordedResult
from tractor_desktop.engine.replaying import IllegalRecordError, WrongResultError
from tractor_desktop.store.record_errors import (
    MAX_HISTORY_MEGABYTES,
    MAX_MEGABYTES,
    Problem,
    RecordError,
)
from tractor_desktop.ui.words import numbers
from tractor_desktop.ui.words.refusals import refusal_text
from tractor_desktop.ui.words.translate import translate


def record_error_text(error: RecordError) -> str:
    if error.action_number:
        form = translate("Records", "Round {round}, action {action}: {reason}")
    elif error.round_number:
        form = translate("Records", "Round {round}: {reason}")
    else:
        return _reason(error)
    return form.format(round=error.round_number, action=error.action_number, reason=_reason(error))


def _reason(error: RecordError) -> str:
    match error.cause:
        case UnreadableError() as cause:
            return _misreading(cause)
        case IllegalRecordError(refusal=refusal):
            form = translate("Records", "The rules do not allow this. {rule}")
            return form.format(rule=refusal_text(refusal))
        case WrongResultError(actual=None):
            return translate("Records", "There is a result, but the play is unfinished.")
        case WrongResultError(recorded=recorded, actual=RecordedResult() as actual):
            return translate(
                "Records",
                "The result does not match the play.\nIn the file: {recorded}\nPlayed: {actual}",
            ).format(recorded=_result(recorded), actual=_result(actual))
        case FileNotFoundError():
            return translate("Records", "The file does not exist.")
    limit = MAX_MEGABYTES if error.problem is Problem.TOO_LARGE else MAX_HISTORY_MEGABYTES
    return _file_problem(error.problem).format(
        line=error.detail, version=error.detail, key=error.detail, limit=limit
    )


def _file_problem(problem: Problem) -> str:
    return {
        Problem.UNREADABLE: translate("Records", "The file cannot be opened."),
        Problem.TOO_LARGE: translate("Records", "The file is too large. The limit is {limit} MB."),
        Problem.TOO_DEEP: translate("Records", "The file is nested too deeply to be a record."),
        Problem.EMPTY: translate("Records", "The file is empty."),
        Problem.ENCODING: translate(
            "Records", "The text cannot be read (line {line}). Save the file as UTF-8."
        ),
        Problem.TRUNCATED: translate(
            "Records", "The file is cut short: it ends in the middle of the record."
        ),
        Problem.NOT_JSON: translate("Records", "The file is not valid JSON (line {line})."),
        Problem.FOREIGN: translate("Records", "The file is not a Tractor match record."),
        Problem.NEWER: translate(
            "Records", "The record needs a newer version of the game (record version {version})."
        ),
        Problem.BAD_VALUE: translate("Records", "This entry is missing or wrong: {key}"),
        Problem.HISTORY_TOO_LARGE: translate(
            "Records", "The history file is too large. The limit is {limit} MB."
        ),
        Problem.NEWER_HISTORY: translate(
            "Records", "The history file was saved by a newer version of the game."
        ),
        Problem.OWN_HISTORY: translate("Records", "This is the history that the game is using."),
        Problem.NO_MATCHES: translate("Records", "The file holds no match that can be read."),
    }[problem]


def _misreading(cause: UnreadableError) -> str:
    return {
        Misreading.CARD: translate("Records", "This is not a card: {text}"),
        Misreading.RANK: translate("Records", "This is not a level: {text}"),
        Misreading.TRUMP: translate("Records", "This is not a trump: {text}"),
        Misreading.PRESET: translate("Records", "Unknown rule set: {text}"),
        Misreading.OPTION: translate("Records", "Unknown rule option: {text}"),
        Misreading.OPTION_VALUE: translate("Records", "Unknown value of a rule: {option} = {text}"),
        Misreading.NO_JACK_LEVEL: translate(
            "Records", "The jack drop cannot be played from a starting level above J: {text}"
        ),
    }[cause.cause].format(text=cause.text, option=cause.option)


def _result(result: RecordedResult) -> str:
    won = translate("Records", "beyond A")
    return translate(
        "Records", "trump {trump}, starter {seat}, points {points}, levels {levels}"
    ).format(
        trump=result.trump.text,
        seat=result.starter.value,
        points=numbers.number(result.points),
        levels=" / ".join(won if level is None else level.text for level in result.levels),
    )
