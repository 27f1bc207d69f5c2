"""Facts about the trick on the table that leads and follows share."""

from __future__ import annotations

from tractor_desktop.ai.coach.explaining.contrast import Contrast, Future
from tractor_desktop.ai.coach.facts import Claim, Fact
from tractor_desktop.engine.cards import Suit

OFTEN = 0.25
"""From this chance on, a thing is worth a sentence."""


def our_win(future: Future) -> Fact:
    if future.prospect.is_sure_win:
        return future.fact(Claim.SURE_WIN)
    return future.fact(Claim.LIKELY_WIN, chance=round(future.wins, 2))


def their_win(future: Future) -> Fact:
    """Name a ruff if that is how they mostly win."""
    if future.prospect.is_sure_loss:
        return future.fact(Claim.SURE_LOSS)
    if ruffed(future) > 0.75 * (1 - future.wins) and not future.prospect.is_ruffed_already:
        return their_ruff(future)
    return future.fact(Claim.LIKELY_LOSS, chance=round(1 - future.wins, 2))


def ruffed(future: Future) -> float:
    return future.now(lambda trick: trick.ruffed and not future.is_ours(trick))


def their_ruff(future: Future) -> Fact:
    prospect, chance = future.prospect, ruffed(future)
    for seat in prospect.rivals if prospect.suit is not Suit.TRUMPS else ():
        by_seat = future.now(lambda trick, seat=seat: trick.ruffed and trick.winner == seat)  # type: ignore[misc]
        if prospect.count.is_void(seat, prospect.suit) and by_seat > 0.75 * chance:
            details = {"seat": seat, "suit": prospect.suit, "chance": round(by_seat, 2)}
            return future.fact(Claim.RUFFED_BY_VOID, **details)
    return future.fact(Claim.RUFFED, chance=round(chance, 2))


def who_wins(contrast: Contrast) -> list[Fact]:
    """Say that the better choice wins the trick more often, if it clearly does."""
    _, good, bad = contrast
    odds = contrast.odds(Claim.TRICK_ODDS, good.wins, bad.wins)
    if odds and (good.prospect.is_sure_win or bad.prospect.is_sure_loss):
        return [our_win(good), their_win(bad)]
    return odds


def points_won(contrast: Contrast) -> list[Fact]:
    """Say how the trick's points move, for the team whose share changes more."""
    _, good, bad = contrast
    if good.we_take - bad.we_take >= bad.they_take - good.they_take:
        return contrast.averages(Claim.WE_TAKE, good, good.we_take, bad.we_take)
    return contrast.averages(Claim.THEY_TAKE, bad, bad.they_take, good.they_take)


def points_played(more: Future, fewer: Future) -> Fact:
    return more.fact(Claim.POINTS_PLAYED, amount=more.points, other_amount=fewer.points)


def partner_leads(contrast: Contrast) -> list[Fact]:
    _, good, bad = contrast
    return contrast.odds(Claim.PARTNER_LEADS, good.wins - good.seat_wins, bad.wins - bad.seat_wins)
