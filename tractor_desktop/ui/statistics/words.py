"""Rounds and matches as the statistics describe them."""

from __future__ import annotations

from contextlib import suppress

from tractor_desktop.ai.roster import PLAYER_NAMES
from tractor_desktop.engine.cards import Rank
from tractor_desktop.engine.errors import UnreadableError
from tractor_desktop.engine.rules import CLASSIC
from tractor_desktop.engine.trump import read_trump
from tractor_desktop.store.rows import moment
from tractor_desktop.store.statistics import WinCount
from tractor_desktop.store.summaries import MatchSummary, RoundSummary
from tractor_desktop.ui.words import numbers
from tractor_desktop.ui.words.cards import trump_name
from tractor_desktop.ui.words.game import strength_name
from tractor_desktop.ui.words.translate import translate

NOTHING = "–"
_LEVELS = {rank.value: rank.text for rank in Rank}


def level_text(level: int) -> str:
    return _LEVELS.get(level) or translate("Statistics", "Won", "The level beyond Ace")


def when_text(seconds: float) -> str:
    return numbers.date_and_time(moment(seconds))


def difficulty_text(difficulty: str | None) -> str:
    return translate("Statistics", "People") if difficulty is None else strength_name(difficulty)


def difficulty_order(difficulty: str | None) -> tuple[int, str]:
    known = PLAYER_NAMES.index(difficulty) if difficulty in PLAYER_NAMES else len(PLAYER_NAMES)
    return known, difficulty or ""


def rate_text(tally: WinCount) -> str:
    return NOTHING if tally.rate is None else numbers.percent(tally.rate)


def tally_text(tally: WinCount) -> str:
    return translate("Statistics", "{won} of {played}").format(
        won=numbers.number(tally.won), played=numbers.number(tally.played)
    )


def outcome_text(match: MatchSummary) -> str:
    if match.won is None:
        return translate("Statistics", "Unfinished")
    return translate("Statistics", "Won") if match.won else translate("Statistics", "Lost")


def notes_of(match: MatchSummary) -> list[str]:
    notes = []
    if match.autoplayed:
        notes.append(translate("Statistics", "Autoplayed", "Said of one match"))
    elif match.imported and match.mine:
        notes.append(translate("Statistics", "Imported"))
    elif match.imported:
        notes.append(translate("Statistics", "Someone else's", "Said of one match"))
    if any(played.assisted for played in match.rounds):
        notes.append(translate("Statistics", "Assisted"))
    return notes


def round_title(played: RoundSummary) -> str:
    form = {
        (True, True): translate("Statistics", "Round {number}: won as Defenders"),
        (True, False): translate("Statistics", "Round {number}: won as Attackers"),
        (False, True): translate("Statistics", "Round {number}: lost as Defenders"),
        (False, False): translate("Statistics", "Round {number}: lost as Attackers"),
    }[played.we_won, played.we_declared]
    return form.format(number=played.number)


def round_lines(played: RoundSummary) -> list[str]:
    lines = [round_title(played)]
    with suppress(UnreadableError):
        trump = trump_name(read_trump(played.trump, CLASSIC))
        lines.append(translate("Statistics", "Trump: {trump}").format(trump=trump))
    points = numbers.number(played.points)
    lines.append(translate("Statistics", "Attackers' points: {points}").format(points=points))
    return lines


def assisted_lines(played: RoundSummary) -> list[str]:
    return [translate("Statistics", "Played with an undo or a hint")] if played.assisted else []
