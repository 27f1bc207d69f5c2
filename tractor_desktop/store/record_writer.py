"""Writes a match record."""

from __future__ import annotations

from datetime import UTC, datetime
from pathlib import Path

import msgspec

from tractor_desktop.engine.actions import Bury, Declare, Overcall
from tractor_desktop.engine.cards import write_cards
from tractor_desktop.engine.record import MatchRecord, RecordedAction, RecordedResult, RoundRecord
from tractor_desktop.engine.rules import write_rules
from tractor_desktop.store import record_format as entries
from tractor_desktop.store.files import write_whole


def save_record(record: MatchRecord, path: Path) -> None:
    write_whole(path, write_record(record))


def write_record(record: MatchRecord) -> bytes:
    document = entries.Document(
        format=entries.FORMAT,
        version=entries.VERSION,
        id=record.id,
        started=_time(record.started),
        rules=write_rules(record.rules),
        players=[entries.PlayerEntry(player.name, player.bot) for player in record.players],
        rounds=[_round(recorded) for recorded in record.rounds],
    )
    return msgspec.json.encode(document) + b"\n"


def _round(recorded: RoundRecord) -> entries.RoundEntry:
    return entries.RoundEntry(
        write_cards(recorded.deal.deck),
        recorded.deal.first_draw.value,
        [_action(action) for action in recorded.actions],
        _result(recorded.result) if recorded.result else None,
        finished=_time(recorded.finished),
        assisted=recorded.assisted or None,
        autoplayed=recorded.autoplayed or None,
        delegated=sorted(recorded.delegated) or None,
        helped=sorted(recorded.helped) or None,
    )


def _action(action: RecordedAction) -> entries.ActionEntry:
    seat, cards = action.decision.seat.value, write_cards(action.decision.cards)
    if isinstance(action.decision, Declare):
        return entries.ActionEntry(seat, declare=cards, drawn=action.drawn)
    if isinstance(action.decision, Bury):
        return entries.ActionEntry(seat, bury=cards)
    if isinstance(action.decision, Overcall):
        return entries.ActionEntry(seat, overcall=cards)
    return entries.ActionEntry(seat, play=cards)


def _result(result: RecordedResult) -> entries.ResultEntry:
    first, second = (entries.WON if level is None else level.text for level in result.levels)
    return entries.ResultEntry(
        result.trump.text, result.starter.value, result.points, (first, second)
    )


def _time(moment: datetime | None) -> str | None:
    return moment.astimezone(UTC).strftime("%Y-%m-%dT%H:%M:%SZ") if moment else None
