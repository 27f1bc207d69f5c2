"""Whether a point card is better played to this trick or kept for another."""

from __future__ import annotations

from collections.abc import Iterator

from tractor_desktop.ai.coach.explaining.contrast import LEAD_POINTS, OFTEN, Contrast, Finding
from tractor_desktop.ai.coach.explaining.future import Future
from tractor_desktop.ai.coach.explaining.trick import our_win, partner_ruffs, their_win
from tractor_desktop.ai.coach.facts import Claim, Fact, Theme
from tractor_desktop.engine.cards import Card, Cards

_SAFER = 0.05
"""By so much more often must the card be scored one way than the other."""


def point_findings(contrast: Contrast) -> Iterator[Finding]:
    _, good, bad = contrast
    if max(good.throw_fails, bad.throw_fails) > _SAFER:
        # A failed throw may take its points back.
        return
    if good.points > bad.points:
        yield from _feeding(contrast)
    elif good.points < bad.points:
        yield from _withholding(contrast)


def doomed_points(contrast: Contrast) -> tuple[float, list[Fact]]:
    """Return how often the point card that only the worse choice keeps is scored, and its fate."""
    bad, card = contrast.worse, _richest(contrast.kept_by_worse)
    scored = bad.scores(card.index)
    fate = bad.fact(Claim.CAPTURED_LATER, cards=(card,), chance=round(1 - scored, 2))
    return scored, [fate] if 1 - scored >= OFTEN and card not in contrast.better.kept else []


def _feeding(contrast: Contrast) -> Iterator[Finding]:
    view, good, bad = contrast
    later, doomed = doomed_points(contrast)
    if good.wins - later < _SAFER or good.wins < OFTEN:
        return
    gain = (good.points - bad.points) * (good.wins - later)
    theme, wins = Theme.CASH_WINNERS, our_win(good)
    if good.prospect.is_sure_win and bad.prospect.is_sure_win:
        wins = good.fact(Claim.WON_ANYWAY)
    if good.partner_wins >= good.seat_wins:
        theme = Theme.FEED_PARTNER
        gain += LEAD_POINTS * max(0, good.wins - bad.wins) * bool(view.trick)
        if good.ruffed_by(view.seat.partner) > good.wins - _SAFER:
            wins = next(iter(partner_ruffs(good)), wins)
    yield Finding(theme, gain, [points_played(good, bad), wins, *doomed])


def _withholding(contrast: Contrast) -> Iterator[Finding]:
    _, good, bad = contrast
    card = _richest(contrast.kept_by_better)
    later = good.scores(card.index)
    if later - bad.wins < _SAFER or 1 - bad.wins < OFTEN:
        return
    is_lost = good.prospect.is_sure_loss and bad.prospect.is_sure_loss
    facts = [points_played(bad, good), bad.fact(Claim.LOST_ANYWAY) if is_lost else their_win(bad)]
    if later >= OFTEN and card not in bad.kept:
        facts.append(good.fact(Claim.SCORED_LATER, cards=(card,), chance=round(later, 2)))
    yield Finding(Theme.WITHHOLD_POINTS, (bad.points - good.points) * (later - bad.wins), facts)


def points_spent(contrast: Contrast) -> list[Fact]:
    """Own up to it if the better play gives more points to a trick that is probably lost."""
    view, good, bad = contrast
    if view.trick and good.points > bad.points and good.wins < OFTEN:
        return [good.fact(Claim.POINTS_SPENT, amount=good.points - bad.points)]
    return []


def points_played(more: Future, fewer: Future) -> Fact:
    return more.fact(Claim.POINTS_PLAYED, amount=more.points, other_amount=fewer.points)


def _richest(cards: Cards) -> Card:
    return max(cards, key=lambda card: card.points)
