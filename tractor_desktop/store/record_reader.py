"""Reads a match record, however an editor saved it, or says exactly what is wrong with it."""

from __future__ import annotations

import codecs
import json
import re
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path
from typing import TypeVar

import msgspec

from tractor_desktop.engine.actions import Bury, Deal, Declare, Overcall, Play
from tractor_desktop.engine.cards import read_cards, read_rank
from tractor_desktop.engine.errors import UnreadableError
from tractor_desktop.engine.record import (
    MatchRecord,
    Participant,
    RecordedAction,
    RecordedResult,
    RoundRecord,
)
from tractor_desktop.engine.replaying import ReplayError, replay
from tractor_desktop.engine.round import Round
from tractor_desktop.engine.rules import Rules, read_rules
from tractor_desktop.engine.seats import SEATS
from tractor_desktop.engine.trump import read_trump
from tractor_desktop.store import record_format as entries
from tractor_desktop.store.record_errors import MAX_MEGABYTES, Problem, RecordError
from tractor_desktop.store.rows import moment

_T = TypeVar("_T")

MAX_BYTES = MAX_MEGABYTES << 20
_YEARS = range(1970, 3000)


@dataclass(frozen=True, slots=True)
class VerifiedRecord:
    record: MatchRecord
    rounds: tuple[Round, ...]


def load_record(path: Path) -> VerifiedRecord:
    """Read a file and replay it, or raise ``RecordError``."""
    try:
        with path.open("rb") as file:
            data = file.read(MAX_BYTES + 1)
    except OSError as error:
        raise RecordError(Problem.UNREADABLE, error.strerror or error, cause=error) from None
    return verify(read_record(data))


def verify(record: MatchRecord) -> VerifiedRecord:
    try:
        return VerifiedRecord(record, replay(record))
    except ReplayError as error:
        raise RecordError.of_replay(error) from None


def read_record(data: bytes) -> MatchRecord:
    """Read a record without replaying it."""
    if len(data) > MAX_BYTES:
        raise RecordError(Problem.TOO_LARGE)
    text = _as_utf8(data)
    _check_header(text)
    document = _decode(text, entries.Document)
    with _notation():
        rules = read_rules(document.rules)
    return MatchRecord(
        rules,
        tuple(map(_participant, document.players)),
        tuple(_round(entry, rules, number) for number, entry in enumerate(document.rounds, 1)),
        id=None if document.id in (None, "") else str(document.id),
        started=_moment(document.started, "started"),
    )


def _as_utf8(data: bytes) -> bytes:
    encoding = json.detect_encoding(data)
    # Decoding it as a stream forgives a cut in the middle of a character, to report it later.
    stream = codecs.getincrementaldecoder(encoding)()
    try:
        text = stream.decode(data).lstrip("\ufeff")
    except UnicodeDecodeError as error:
        if entries.FORMAT not in data.decode(encoding, errors="replace"):
            raise RecordError(Problem.FOREIGN) from None
        raise RecordError(Problem.ENCODING, data.count(b"\n", 0, error.start) + 1) from None
    return text.encode()


def _check_header(text: bytes) -> None:
    if not text.strip():
        raise RecordError(Problem.EMPTY)
    if not text.lstrip().startswith(b"{"):
        wrapped = entries.FORMAT.encode() in text and not text.lstrip().startswith(b"[")
        raise RecordError(Problem.NOT_JSON, 1) if wrapped else RecordError(Problem.FOREIGN)
    try:
        header = _decode(text, entries.Header)
    except RecordError as error:
        if (
            error.problem in (Problem.TRUNCATED, Problem.TOO_DEEP)
            or entries.FORMAT.encode() in text
        ):
            raise
        raise RecordError(Problem.FOREIGN) from None
    if header.format != entries.FORMAT:
        raise RecordError(Problem.FOREIGN)
    if header.version > entries.VERSION:
        raise RecordError(Problem.NEWER, header.version)
    if header.version < 1:
        raise RecordError(Problem.BAD_VALUE, "version", cause=f"expected {entries.VERSION}")


def _decode(text: bytes, shape: type[_T]) -> _T:
    try:
        return msgspec.json.decode(text, type=shape, strict=False)
    except RecursionError:
        raise RecordError(Problem.TOO_DEEP) from None
    except msgspec.ValidationError as error:
        raise _bad_value(str(error)) from None
    except msgspec.DecodeError as error:
        found = re.search(r"\(byte (\d+)\)", str(error))
        # An editor that saves a cut file may put a line end inside its last string.
        if found is None or int(found[1]) >= len(text.rstrip()):
            raise RecordError(Problem.TRUNCATED) from None
        raise RecordError(Problem.NOT_JSON, text.count(b"\n", 0, int(found[1])) + 1) from None


def _bad_value(complaint: str) -> RecordError:
    """Take the key, round and action out of, say, "Expected `int` - at `$.rounds[2].deck`"."""
    reason, _, path = complaint.partition(" - at ")
    keys = re.findall(r"field `(\w+)`", reason) or re.findall(r"\.(\w+)", path) or ["a value"]
    places = {name: int(index) + 1 for name, index in re.findall(r"(\w+)\[(\d+)]", path)}
    return RecordError(
        Problem.BAD_VALUE,
        keys[-1],
        cause=reason[:1].lower() + reason[1:],
        round_number=places.get("rounds", 0),
        action_number=places.get("actions", 0),
    )


@contextmanager
def _notation(round_number: int = 0, action_number: int = 0) -> Iterator[None]:
    try:
        yield
    except UnreadableError as error:
        raise RecordError(
            Problem.NOTATION, cause=error, round_number=round_number, action_number=action_number
        ) from None


def _participant(entry: entries.PlayerEntry) -> Participant:
    return Participant(unicodedata.normalize("NFC", entry.name or ""), entry.bot)


def _round(entry: entries.RoundEntry, rules: Rules, number: int) -> RoundRecord:
    with _notation(number):
        return RoundRecord(
            Deal(read_cards(entry.deck), SEATS[entry.first_draw]),
            tuple(_action(action, number, place) for place, action in enumerate(entry.actions, 1)),
            _result(entry.result, rules) if entry.result else None,
            finished=_moment(entry.finished, "finished", number),
            assisted=bool(entry.assisted),
            autoplayed=bool(entry.autoplayed),
            delegated=frozenset(entry.delegated or ()),
            helped=frozenset(entry.helped or ()),
        )


def _action(entry: entries.ActionEntry, round_number: int, number: int) -> RecordedAction:
    seat = SEATS[entry.seat]
    with _notation(round_number, number):
        match entry.declare, entry.bury, entry.overcall, entry.play:
            case None, None, None, str(cards):
                return RecordedAction(Play(seat, read_cards(cards)))
            case None, str(cards), None, None:
                return RecordedAction(Bury(seat, read_cards(cards)))
            case str(cards), None, None, None if entry.drawn is not None:
                return RecordedAction(Declare(seat, read_cards(cards)), entry.drawn)
            case None, None, str(cards), None:
                return RecordedAction(Overcall(seat, read_cards(cards)))
            case str(), None, None, None:
                key, reason = "drawn", "a declaration must say how many cards had been drawn"
            case _:
                key, reason = "declare/bury/overcall/play", "an action has exactly one of them"
    raise RecordError(
        Problem.BAD_VALUE, key, cause=reason, round_number=round_number, action_number=number
    )


def _result(entry: entries.ResultEntry, rules: Rules) -> RecordedResult:
    words = (str(level).strip() for level in entry.levels)
    levels = tuple(None if word.lower() == entries.WON else read_rank(word) for word in words)
    trump = read_trump(entry.trump, rules)
    return RecordedResult(trump, SEATS[entry.starter], entry.points, levels)


def _moment(given: str | float | None, key: str, round_number: int = 0) -> datetime | None:
    """Read an ISO 8601 time, in UTC unless it names its zone, or seconds since 1970."""
    if given is None or given == "":
        return None
    with suppress(ValueError, OverflowError):
        read = datetime.fromisoformat(given.strip()) if isinstance(given, str) else moment(given)
        zoned = read if read.tzinfo else read.replace(tzinfo=UTC)
        if zoned.astimezone(UTC).year in _YEARS:
            return zoned
    reason = "expected a time such as 2026-05-31T18:30:00Z"
    raise RecordError(Problem.BAD_VALUE, key, cause=reason, round_number=round_number)
