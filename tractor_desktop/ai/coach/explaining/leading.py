"""What a lead gains in the trick that it begins."""

from __future__ import annotations

from collections.abc import Iterator

from tractor_desktop.ai.coach.explaining.contrast import (
    LEAD_POINTS,
    OFTEN,
    Contrast,
    Finding,
    averages,
    odds,
)
from tractor_desktop.ai.coach.explaining.future import Future
from tractor_desktop.ai.coach.explaining.trick import (
    our_win,
    partner_leads,
    partner_ruffs,
    points_won,
    ruffed,
    their_ruff,
    who_wins,
)
from tractor_desktop.ai.coach.facts import Claim, Fact, Theme
from tractor_desktop.engine.cards import Suit, holds
from tractor_desktop.engine.shapes import Kind, kind_of

_CLEARLY = 0.15
_USUALLY = 0.6
_TELLING = 0.5
"""Added to a finding that names the cause of a gain, so that it outweighs the bare gain."""


def leading_findings(contrast: Contrast) -> Iterator[Finding]:
    for findings in (_failed_throw, _voids, _strong_leads, _cashing, _drawing, _bare_gain):
        yield from findings(contrast)


def _failed_throw(contrast: Contrast) -> Iterator[Finding]:
    _, good, bad = contrast
    if bad.throw_fails.exceeds(good.throw_fails, _CLEARLY):
        facts, penalty = [bad.fact(Claim.THROW_FAILS, chance=round(bad.throw_fails, 2))], 0.0
        if bad.throw_penalty.exceeds(good.throw_penalty, 1):
            penalty = bad.throw_penalty - good.throw_penalty
            facts.append(bad.fact(Claim.THROW_PENALTY, amount=round(bad.throw_penalty)))
        weight = max(contrast.gain_now, 0) + penalty + LEAD_POINTS * bad.throw_fails
        yield Finding(Theme.THROW_SAFETY, weight, facts if penalty else facts + who_wins(contrast))


def _voids(contrast: Contrast) -> Iterator[Finding]:
    view, good, bad = contrast
    weight, partner = contrast.gain_now + 2 * _TELLING, view.seat.partner
    is_mostly_ruffed = ruffed(bad) >= max(OFTEN, (1 - bad.wins) / 2)
    if is_mostly_ruffed and ruffed(bad).exceeds(ruffed(good), _CLEARLY):
        rest = [our_win(good)] if good.wins > bad.wins + _CLEARLY else points_won(contrast)
        if rest:
            yield Finding(Theme.MIND_VOIDS, weight, [their_ruff(bad), *rest])
    if good.ruffed_by(partner).exceeds(bad.ruffed_by(partner), _CLEARLY):
        ruffs = partner_ruffs(good)
        if ruffs and (rest := points_won(contrast) or who_wins(contrast)):
            yield Finding(Theme.MIND_VOIDS, weight, [*ruffs, *rest])


def _strong_leads(contrast: Contrast) -> Iterator[Finding]:
    _, good, bad = contrast
    weight, is_longer = contrast.gain_now + _TELLING, len(good.cards) > len(bad.cards)
    kind, gained = kind_of(good.cards, good.trump), who_wins(contrast) or points_won(contrast)
    if kind is Kind.THROW and is_longer and good.throw_fails < 0.5:
        # It wins with cards that would not all win one by one, even if it gains nothing else.
        if gained or good.wins >= _USUALLY:
            facts = [_standing(good), *(gained or [our_win(good)])]
            yield Finding(Theme.THROW_SAFETY, max(weight, 1), facts)
    elif gained and kind in (Kind.PAIR, Kind.TRACTOR) and is_longer:
        yield Finding(Theme.LEAD_PAIRS, weight, [good.fact(Claim.NEEDS_PAIRS), *gained])
    elif gained and _is_side_winner(good) and good.seat_wins > 0.5:
        yield Finding(Theme.CASH_WINNERS, weight, [good.fact(Claim.TOP_OF_SUIT), *gained])


def _cashing(contrast: Contrast) -> Iterator[Finding]:
    """The lead wins now, and would less often if it waited."""
    _, good, bad = contrast
    if not holds(contrast.kept_by_worse, good.cards) or good.seat_wins < 0.5 or good.throw_fails:
        return
    later = bad.wins_with(good.cards)
    # A tractor's pairs or a throw's parts may win as well one by one.
    parts = [(card,) * good.cards.count(card) for card in set(good.cards)]
    if len(parts) > 1 and min(map(bad.wins_with, parts)) > later + _CLEARLY:
        return
    if good.seat_wins.exceeds(later, _CLEARLY):
        facts = odds(Claim.NOW_OR_LATER, good, good.seat_wins, later)
        weight = LEAD_POINTS * (good.seat_wins - later)
        if _is_side_winner(good):
            facts = [good.fact(Claim.TOP_OF_SUIT), *facts]
            weight = max(2 * weight, contrast.gain_now + 1.5 * _TELLING)
        is_paired = kind_of(good.cards, good.trump) in (Kind.PAIR, Kind.TRACTOR)
        theme = Theme.LEAD_PAIRS if is_paired and len(bad.cards) == 1 else Theme.CASH_WINNERS
        yield Finding(theme, weight, facts)


def _drawing(contrast: Contrast) -> Iterator[Finding]:
    _, good, bad = contrast
    if good.prospect.suit is Suit.TRUMPS and bad.prospect.suit is not Suit.TRUMPS:
        more, fewer = bad.ruffed_later(by_us=False), good.ruffed_later(by_us=False)
        if ruffs := averages(Claim.THEY_RUFF_LATER, bad, more, fewer):
            facts = [good.fact(Claim.DRAWS_TRUMPS), *ruffs]
            yield Finding(Theme.DRAW_TRUMPS, (more - fewer) / 2, facts)


def _bare_gain(contrast: Contrast) -> Iterator[Finding]:
    _, good, bad = contrast
    wins, points, gain = who_wins(contrast), points_won(contrast), contrast.gain_now
    leads = partner_leads(contrast) if good.wins >= bad.wins - _CLEARLY else []
    if leads and good.partner_wins - bad.partner_wins >= good.seat_wins - bad.seat_wins:
        yield Finding(Theme.PASS_THE_LEAD, max(gain, _TELLING), [*leads, *points])
    elif wins:
        yield Finding(Theme.TAKE_TRICK, gain, [*wins, *points])
    elif points and good.points == bad.points:
        # Otherwise the lead's own points may only be moving from one trick to another.
        is_ours = points[0].claim is Claim.WE_TAKE
        yield Finding(Theme.TAKE_TRICK if is_ours else Theme.WITHHOLD_POINTS, gain, points)


def _is_side_winner(lead: Future) -> bool:
    return lead.prospect.is_top_of_suit and lead.prospect.suit is not Suit.TRUMPS


def _standing(throw: Future) -> Fact:
    if throw.prospect.may_fail:
        return throw.fact(Claim.THROW_STANDS, chance=round(1 - throw.throw_fails, 2))
    return throw.fact(Claim.THROW_SAFE)
