"""What a lead gains in the trick that it begins."""

from __future__ import annotations

from collections.abc import Iterator

from tractor_desktop.ai.coach.explaining.contrast import LEAD_POINTS, Contrast, Finding, Future
from tractor_desktop.ai.coach.explaining.keeping import doomed_points
from tractor_desktop.ai.coach.explaining.trick import (
    OFTEN,
    our_win,
    partner_leads,
    points_played,
    points_won,
    ruffed,
    their_ruff,
    their_win,
    who_wins,
)
from tractor_desktop.ai.coach.facts import Claim, Fact, Theme
from tractor_desktop.engine.cards import Suit, holds
from tractor_desktop.engine.shapes import Kind, kind_of

_CLEARLY = 0.15
_TELLING = 0.5
"""Added to a finding that names the cause of a gain, so that it outweighs the bare gain."""


def leading_findings(contrast: Contrast) -> Iterator[Finding]:
    _, good, bad = contrast
    gain = contrast.gain_now
    if bad.throw_fails - good.throw_fails >= _CLEARLY:
        fails = bad.fact(Claim.THROW_FAILS, chance=round(bad.throw_fails, 2))
        weight = max(gain, 0) + 3 * LEAD_POINTS * bad.throw_fails
        yield Finding(Theme.THROW_SAFETY, weight, [fails, *who_wins(contrast)])
    yield from _voids(contrast)
    yield from _winners(contrast)
    if good.prospect.suit is Suit.TRUMPS and bad.prospect.suit is not Suit.TRUMPS:
        more, fewer = bad.they_ruff_later, good.they_ruff_later
        if ruffs := contrast.averages(Claim.THEY_RUFF_LATER, bad, more, fewer):
            facts = [good.fact(Claim.DRAWS_TRUMPS), *ruffs]
            yield Finding(Theme.DRAW_TRUMPS, (more - fewer) / 2, facts)
    yield from _exits(contrast)
    if facts := [*who_wins(contrast), *points_won(contrast)]:
        is_partners = 2 * good.seat_wins < good.wins
        yield Finding(Theme.PASS_THE_LEAD if is_partners else Theme.TAKE_TRICK, gain, facts)


def _voids(contrast: Contrast) -> Iterator[Finding]:
    view, good, bad = contrast
    weight = contrast.gain_now + 2 * _TELLING
    if ruffed(bad) - ruffed(good) >= _CLEARLY and 2 * ruffed(bad) > 1 - bad.wins:
        rest = [our_win(good)] if good.wins > bad.wins + _CLEARLY else points_won(contrast)
        yield Finding(Theme.MIND_VOIDS, weight, [their_ruff(bad), *rest])
    chance = _partner_ruffs(good)
    if chance >= OFTEN and chance - _partner_ruffs(bad) >= _CLEARLY:
        suit = good.prospect.suit
        if good.prospect.count.is_void(view.seat.partner, suit):
            ruffs = good.fact(Claim.PARTNER_VOID_RUFFS, suit=suit, chance=round(chance, 2))
        else:
            ruffs = good.fact(Claim.PARTNER_RUFFS, chance=round(chance, 2))
        yield Finding(Theme.MIND_VOIDS, weight, [ruffs, *points_won(contrast)])


def _winners(contrast: Contrast) -> Iterator[Finding]:
    _, good, bad = contrast
    kind, wins = kind_of(good.cards, good.trump), who_wins(contrast)
    weight = contrast.gain_now + _TELLING
    outcome = wins or points_won(contrast) or [our_win(good)]
    if kind is Kind.THROW and good.throw_fails < 0.5 and len(good.cards) > len(bad.cards):
        yield Finding(Theme.THROW_SAFETY, max(weight, 1), [_standing(good), *outcome])
    elif kind in (Kind.PAIR, Kind.TRACTOR) and len(good.cards) > len(bad.cards):
        yield Finding(Theme.LEAD_PAIRS, weight, [good.fact(Claim.NEEDS_PAIRS), *outcome])
    elif good.prospect.is_top_of_suit and good.prospect.suit is not Suit.TRUMPS:
        facts = [good.fact(Claim.TOP_OF_SUIT), *outcome]
        if holds(contrast.kept_by_worse, good.cards):
            later = bad.wins_with(good.cards)
            if good.seat_wins - later >= _CLEARLY:
                waiting = bad.fact(Claim.WINS_LATER, cards=good.cards, chance=round(later, 2))
                facts = [facts[0], our_win(good), waiting]
                weight = max(weight, 2 * LEAD_POINTS * (good.seat_wins - later))
        if good.wins > 0.5:
            yield Finding(Theme.CASH_WINNERS, weight, facts)


def _exits(contrast: Contrast) -> Iterator[Finding]:
    _, good, bad = contrast
    if good.points < bad.points and 1 - bad.wins >= OFTEN and not bad.throw_fails:
        facts = [points_played(bad, good), their_win(bad)]
        yield Finding(Theme.WITHHOLD_POINTS, contrast.gain_now + _TELLING / 2, facts)
    if good.points > bad.points:
        later, doomed = doomed_points(contrast)
        if doomed and good.wins > later:
            theme = Theme.CASH_WINNERS if 2 * good.seat_wins > good.wins else Theme.FEED_PARTNER
            gain = (good.points - bad.points) * (good.wins - later)
            yield Finding(theme, gain, [our_win(good), *doomed])
    if good.wins >= bad.wins - _CLEARLY and (leads := partner_leads(contrast)):
        yield Finding(Theme.PASS_THE_LEAD, max(contrast.gain_now - _TELLING, _TELLING), leads)


def _partner_ruffs(future: Future) -> float:
    partner = future.view.seat.partner
    return future.now(lambda trick: trick.ruffed and trick.winner == partner)


def _standing(throw: Future) -> Fact:
    if throw.prospect.may_fail:
        return throw.fact(Claim.THROW_STANDS, chance=round(1 - throw.throw_fails, 2))
    return throw.fact(Claim.THROW_SAFE)
