"""Facts about the trick on the table that leads and follows share."""

from __future__ import annotations

from tractor_desktop.ai.coach.explaining.contrast import OFTEN, Contrast, averages, odds
from tractor_desktop.ai.coach.explaining.future import Future, Mean
from tractor_desktop.ai.coach.facts import Claim, Fact

_MOSTLY = 0.75
_SAME_ODDS = 0.04


def our_win(future: Future) -> Fact:
    if future.prospect.is_sure_win:
        return future.fact(Claim.SURE_WIN)
    return future.fact(Claim.LIKELY_WIN, chance=round(future.wins, 2))


def their_win(future: Future) -> Fact:
    """Name a ruff if that is how they mostly win."""
    if future.prospect.is_sure_loss:
        return future.fact(Claim.SURE_LOSS)
    if ruffed(future) > _MOSTLY * (1 - future.wins) and not future.prospect.is_ruffed_already:
        return their_ruff(future)
    return future.fact(Claim.LIKELY_LOSS, chance=round(1 - future.wins, 2))


def ruffed(future: Future) -> Mean:
    seat = future.view.seat
    return future.ruffed_by(seat.after(), seat.after(-1))


def their_ruff(future: Future) -> Fact:
    prospect, chance = future.prospect, ruffed(future)
    for seat in prospect.rivals:
        by_seat = future.ruffed_by(seat)
        if prospect.count.is_void(seat, prospect.suit) and by_seat > _MOSTLY * chance:
            details = {"seat": seat, "suit": prospect.suit, "chance": round(by_seat, 2)}
            return future.fact(Claim.RUFFED_BY_VOID, **details)
    return future.fact(Claim.RUFFED, chance=round(chance, 2))


def partner_ruffs(future: Future) -> list[Fact]:
    """Say so if the partner, who is still to play, often wins by a ruff."""
    partner, suit = future.view.seat.partner, future.prospect.suit
    chance = round(future.ruffed_by(partner), 2)
    if chance < OFTEN or partner not in future.view.still_to_play:
        return []
    if future.prospect.count.is_void(partner, suit):
        return [future.fact(Claim.PARTNER_VOID_RUFFS, suit=suit, chance=chance)]
    return [future.fact(Claim.PARTNER_RUFFS, chance=chance)]


def who_wins(contrast: Contrast) -> list[Fact]:
    """Say that the better choice wins the trick more often, if it clearly does."""
    _, good, bad = contrast
    chances = odds(Claim.TRICK_ODDS, good, good.wins, bad.wins)
    if chances and (good.prospect.is_sure_win or bad.prospect.is_sure_loss):
        return [our_win(good), their_win(bad)]
    return chances


def same_winner(contrast: Contrast) -> list[Fact]:
    """Say that the choice does not change which team wins the trick, if it hardly does."""
    _, good, bad = contrast
    if good.prospect.is_sure_win:
        return [good.fact(Claim.WON_ANYWAY if bad.prospect.is_sure_win else Claim.SURE_WIN)]
    if bad.prospect.is_sure_loss:
        return [bad.fact(Claim.LOST_ANYWAY if good.prospect.is_sure_loss else Claim.SURE_LOSS)]
    wins = (good.wins + bad.wins) / 2
    if abs(good.wins - bad.wins) > _SAME_ODDS:
        return []
    if wins >= 0.5:
        return [good.fact(Claim.WIN_EITHER_WAY, chance=round(wins, 2))]
    return [good.fact(Claim.LOSS_EITHER_WAY, chance=round(1 - wins, 2))]


def points_won(contrast: Contrast) -> list[Fact]:
    """Say how the trick's points move, for the team whose share changes more."""
    _, good, bad = contrast
    gained, saved = good.we_take - bad.we_take, bad.they_take - good.they_take
    if gained + saved <= 0:
        return []
    if gained >= saved:
        return averages(Claim.WE_TAKE, good, good.we_take, bad.we_take)
    return averages(Claim.THEY_TAKE, bad, bad.they_take, good.they_take)


def partner_leads(contrast: Contrast) -> list[Fact]:
    _, good, bad = contrast
    chances = odds(Claim.PARTNER_LEADS, good, good.partner_wins, bad.partner_wins)
    return chances if good.kept and good.partner_wins >= OFTEN else []
