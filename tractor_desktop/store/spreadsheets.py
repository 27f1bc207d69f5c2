"""Rounds as a spreadsheet. The headings and values are the same in every language."""

from __future__ import annotations

import csv
import io
import re
from collections.abc import Iterable, Iterator
from datetime import datetime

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
_WIDTHS = {"match": 16, "finished_utc": 20, "judge": 18}
_LEVELS = {rank.value: rank.text for rank in Rank}
# A spreadsheet that splits at semicolons or tabs starts a new cell after one.
_BEFORE_FORMULA = re.compile(r"(^|[;\t\r\n])(?=[ \"]*[=+\-@＝＋－＠])")


def rounds_csv(history: Iterable[MatchSummary], rounds: Iterable[RoundSummary]) -> bytes:
    text = io.StringIO()
    writer = csv.writer(text)
    writer.writerow(_HEADINGS)
    writer.writerows(map(_cell, row) for row in _rows(history, rounds))
    # Excel reads UTF-8 only after a byte-order mark.
    return text.getvalue().encode("utf-8-sig")


def rounds_xlsx(history: Iterable[MatchSummary], rounds: Iterable[RoundSummary]) -> bytes:
    """Each cell has its type, so no locale can misread a number or take a name for a formula."""
    from xlsxwriter import Workbook  # type: ignore[import-untyped]

    file = io.BytesIO()
    with Workbook(file, {"in_memory": True, "remove_timezone": True}) as book:
        sheet = book.add_worksheet("rounds")
        dates = book.add_format({"num_format": "yyyy-mm-dd hh:mm:ss"})
        levels = book.add_format({"num_format": f"0.{'0' * _DECIMALS}"})
        sheet.write_row(0, 0, _HEADINGS, book.add_format({"bold": True}))
        line = 0
        for line, row in enumerate(_rows(history, rounds), start=1):
            for column, value in enumerate(row):
                if isinstance(value, datetime):
                    sheet.write_datetime(line, column, value, dates)
                elif isinstance(value, float):
                    sheet.write_number(line, column, value, levels)
                elif isinstance(value, int):
                    sheet.write_number(line, column, int(value))
                elif value:
                    sheet.write_string(line, column, str(value))
        sheet.freeze_panes(1, 0)
        sheet.autofilter(0, 0, line, len(_HEADINGS) - 1)
        for column, heading in enumerate(_HEADINGS):
            sheet.set_column(column, column, _WIDTHS.get(heading, max(len(heading) + 4, 12)))
    return file.getvalue()


def _rows(
    history: Iterable[MatchSummary], rounds: Iterable[RoundSummary]
) -> Iterator[tuple[object, ...]]:
    matches = {match.key: match for match in history}
    return (_row(matches[played.key], played) for played in rounds)


def _row(match: MatchSummary, played: RoundSummary) -> tuple[object, ...]:
    you = our_seat(match.players)
    return (
        # The prefix keeps a key such as 12e4 from being read as a number.
        f"m{match.key[:12]}",
        played.number,
        moment(played.finished).replace(microsecond=0),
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
    if isinstance(value, datetime):
        return f"{value:%Y-%m-%d %H:%M:%S}"
    if isinstance(value, float):
        return round(value, _DECIMALS)
    return int(value) if isinstance(value, bool) else value
