"""Rounds as a spreadsheet. The headings and values are the same in every language."""

from __future__ import annotations

import csv
import io
import re
from collections.abc import Iterable

from tractor_desktop.engine.cards import Rank
from tractor_desktop.engine.scoring import Role
from tractor_desktop.store.analyses import Figures
from tractor_desktop.store.record_format import WON
from tractor_desktop.store.rows import moment
from tractor_desktop.store.summaries import MatchSummary, RoundSummary, our_seat

_HEADINGS = (
    *("match", "round", "finished_utc", "you", "partner", "right", "left", "difficulty"),
    *("rules", "house_rules", "trump", "starter", "your_role", "won"),
    *("points", "trick_points", "talon_points", "penalty_points", "our_level", "their_level"),
    *("assisted", "autoplayed", "someone_elses"),
    *Figures._fields,
)
_DECIMALS = 3
_LEVELS = {rank.value: rank.text for rank in Rank}
# A spreadsheet that splits at semicolons or tabs starts a new cell after one.
_BEFORE_FORMULA = re.compile(r"(^|[;\t\r\n])(?=[ \"]*[=+\-@＝＋－＠])")


def rounds_csv(history: Iterable[MatchSummary], rounds: Iterable[RoundSummary]) -> bytes:
    matches = {match.key: match for match in history}
    text = io.StringIO()
    writer = csv.writer(text)
    writer.writerow(_HEADINGS)
    writer.writerows(map(_cell, _row(matches[played.key], played)) for played in rounds)
    # Excel reads UTF-8 only after a byte-order mark.
    return text.getvalue().encode("utf-8-sig")


def _row(match: MatchSummary, played: RoundSummary) -> tuple[object, ...]:
    you = our_seat(match.players)
    return (
        # The prefix keeps a key such as 12e4 from being read as a number.
        f"m{match.key[:12]}",
        played.number,
        f"{moment(played.finished):%Y-%m-%d %H:%M:%S}",
        *(match.players[you.after(steps)].name for steps in (0, 2, 1, 3)),
        match.difficulty or "",
        match.rules.preset.value,
        match.rules.has_house_rules,
        played.trump,
        played.starter,
        (Role.DECLARERS if played.we_declared else Role.OPPONENTS).value,
        played.we_won,
        played.points,
        played.tricks,
        played.talon,
        played.penalties,
        _LEVELS.get(played.ours, WON),
        _LEVELS.get(played.theirs, WON),
        played.assisted,
        played.autoplayed,
        played.someone_elses,
        *(played.review or [""] * len(Figures._fields)),
    )


def _cell(value: object) -> object:
    if isinstance(value, str):
        return _BEFORE_FORMULA.sub(r"\1'", value)
    if isinstance(value, float):
        return round(value, _DECIMALS)
    return int(value) if isinstance(value, bool) else value
