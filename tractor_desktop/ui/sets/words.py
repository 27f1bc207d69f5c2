"""What the daily set's pages say."""

from __future__ import annotations

from tractor_desktop.controller.decisions import PERSON
from tractor_desktop.controller.sets.board import OWN, SetBoard
from tractor_desktop.controller.sets.daily_set import CODE_LENGTH, CodeFault
from tractor_desktop.engine.result import RoundResult
from tractor_desktop.engine.seats import Seat
from tractor_desktop.ui.words.game import strength_name
from tractor_desktop.ui.words.joining import sentences
from tractor_desktop.ui.words.translate import translate


def deal_name(deal: int) -> str:
    return translate("Sets", "Deal {number}").format(number=deal)


def entrant_name(player: str) -> str:
    return translate("Game", "You") if player == OWN else strength_name(player)


def role_text(starter: Seat) -> str:
    if starter is PERSON:
        return translate("Sets", "You bury and defend")
    if starter is PERSON.partner:
        return translate("Sets", "You defend")
    return translate("Sets", "You attack")


def outcome_text(result: RoundResult) -> str:
    levels, won = result.outcome.levels, result.winners is PERSON.team
    if not levels:
        return translate("Sets", "Won") if won else translate("Sets", "Lost")
    if won:
        return translate("Sets", "Won by %n level(s)", "", levels)
    return translate("Sets", "Lost by %n level(s)", "", levels)


def points_text(result: RoundResult) -> str:
    if result.starter.team is PERSON.team:
        return translate("Sets", "Conceded: {points}").format(points=result.score.total)
    return translate("Sets", "Taken: {points}").format(points=result.score.total)


def verdict_text(board: SetBoard) -> str:
    ours, theirs = board.standing(OWN), [*map(board.standing, board.rivals)]
    if ours is None or board.next_deal is not None:
        return translate(
            "Sets",
            "Everyone gets these four deals, with an Expert in each other seat. After each deal,"
            " see what the computer players made of your cards.",
        )
    if not all(theirs):
        return translate("Sets", "The computer players are playing your cards…")
    worths = [each.worth for each in theirs if each]
    beaten = sum(ours.worth > worth for worth in worths)
    if beaten == len(worths):
        verdict = translate("Sets", "You did better than every computer player!")
    elif ours.worth == max(worths):
        verdict = translate("Sets", "No computer player did better than you.")
    elif beaten:
        verdict = translate("Sets", "You did better than %n of the computer players.", "", beaten)
    else:
        verdict = translate("Sets", "You did not beat the computer players this time.")
    luck = translate("Sets", "Four deals leave room for luck, so the reviews tell you more.")
    return sentences(verdict, luck)


def code_fault_text(fault: CodeFault) -> str:
    return {
        CodeFault.LENGTH: translate("Sets", "A code has {count} letters and digits.").format(
            count=CODE_LENGTH
        ),
        CodeFault.MISTYPED: translate("Sets", "This code has a typing mistake in it."),
        CodeFault.NOT_YET: translate("Sets", "This code is for a day that has not come yet."),
        CodeFault.UNKNOWN_RULES: translate(
            "Sets", "This code is for rules that only a newer version of the game has."
        ),
    }[fault]
