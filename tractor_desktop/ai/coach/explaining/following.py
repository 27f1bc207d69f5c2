"""What a follow gains in the trick on the table."""

from __future__ import annotations

from collections.abc import Iterator

from tractor_desktop.ai.coach.explaining.contrast import LEAD_POINTS, Contrast, Finding
from tractor_desktop.ai.coach.explaining.keeping import doomed_points, safe_points
from tractor_desktop.ai.coach.explaining.trick import (
    OFTEN,
    our_win,
    partner_leads,
    points_played,
    points_won,
    their_win,
    who_wins,
)
from tractor_desktop.ai.coach.facts import Claim, Fact, Theme
from tractor_desktop.engine.cards import PRINTED_SUITS
from tractor_desktop.engine.tricks import trick_points


def following_findings(contrast: Contrast) -> Iterator[Finding]:
    view, good, bad = contrast
    is_contested = bool(good.prospect.rivals) and not good.prospect.standing.best.ruffs
    winning = Theme.PLAY_HIGH_ENOUGH if is_contested else Theme.TAKE_TRICK
    if wins := who_wins(contrast):
        lying = trick_points(view.trick)
        stake = Fact(Claim.POINTS_ON_TABLE, amount=lying)
        facts = (
            [stake, *wins] if lying else [*wins, *(points_won(contrast) or _next_lead(contrast))]
        )
        yield Finding(winning, contrast.gain_now, facts)
    elif good.points == bad.points and (points := points_won(contrast)):
        yield Finding(winning, contrast.gain_now, points)
    if good.points > bad.points:
        yield from _feeding(contrast, clearly_wins_more=bool(wins))
    if good.points < bad.points:
        yield from _withholding(contrast)
    if not wins:
        yield from _placing_the_lead(contrast)


def _feeding(contrast: Contrast, *, clearly_wins_more: bool) -> Iterator[Finding]:
    _, good, bad = contrast
    theme = Theme.TAKE_TRICK if 2 * good.seat_wins > good.wins else Theme.FEED_PARTNER
    facts = [points_played(good, bad), our_win(good)]
    later, doomed = doomed_points(contrast)
    if good.wins > later and not clearly_wins_more:
        gain = (good.points - bad.points) * (good.wins - later)
        yield Finding(theme, gain, [*facts, *doomed])
    if good.wins > 0.5 and not clearly_wins_more:
        yield Finding(theme, min(contrast.gain_now, 1), facts)


def _withholding(contrast: Contrast) -> Iterator[Finding]:
    _, good, bad = contrast
    later, safe = safe_points(contrast)
    if 1 - bad.wins >= OFTEN:
        gain = (bad.points - good.points) * (later - bad.wins)
        facts = [points_played(bad, good), their_win(bad), *(safe if gain > 0 else [])]
        yield Finding(Theme.WITHHOLD_POINTS, max(gain, min(contrast.gain_now, 1)), facts)


def _placing_the_lead(contrast: Contrast) -> Iterator[Finding]:
    """The team wins about as often, but it matters who leads next."""
    _, good, bad = contrast
    shift = LEAD_POINTS * (good.seat_wins - bad.seat_wins) / 2
    if leads := contrast.odds(Claim.WE_LEAD, good.seat_wins, bad.seat_wins):
        yield Finding(Theme.TAKE_TRICK, shift, [*leads, *_next_lead(contrast)])
    elif leads := partner_leads(contrast):
        yield Finding(Theme.PASS_THE_LEAD, -shift / 2, leads)


def _next_lead(contrast: Contrast) -> list[Fact]:
    """Name a side suit's winner that the lead would let the seat cash."""
    good, count = contrast.better, contrast.better.prospect.count
    for suit in PRINTED_SUITS if good.seat_wins >= OFTEN else ():
        held, unseen = (
            good.trump.descending(good.trump.cards_in(suit, good.kept)),
            count.unseen(suit),
        )
        rivals_follow = not any(count.is_void(good.view.seat.after(step), suit) for step in (1, 3))
        if held and rivals_follow and good.trump.rung(held[0]) >= good.trump.rung(unseen[0]):
            return [good.fact(Claim.HOLDS_TOP, cards=held[:1])]
    return []
