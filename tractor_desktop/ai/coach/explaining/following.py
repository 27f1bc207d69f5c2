"""What a follow gains by winning the trick on the table, or by leaving it to the partner."""

from __future__ import annotations

from collections.abc import Iterator

from tractor_desktop.ai.coach.explaining.contrast import LEAD_POINTS, OFTEN, Contrast, Finding, odds
from tractor_desktop.ai.coach.explaining.trick import partner_leads, points_won, who_wins
from tractor_desktop.ai.coach.facts import Claim, Fact, Theme
from tractor_desktop.engine.cards import PRINTED_SUITS, pairs_in
from tractor_desktop.engine.shapes import components_of
from tractor_desktop.engine.tricks import trick_points


def following_findings(contrast: Contrast) -> Iterator[Finding]:
    _, good, bad = contrast
    if good.prospect.takes_over:
        yield from _winning(contrast)
    if bad.prospect.takes_over and (leads := partner_leads(contrast)):
        shift = LEAD_POINTS * (good.partner_wins - bad.partner_wins) / 4
        yield Finding(Theme.PASS_THE_LEAD, shift, leads)


def _winning(contrast: Contrast) -> Iterator[Finding]:
    view, good, bad = contrast
    is_first_ruff = good.prospect.standing.best.ruffs and not bad.prospect.takes_over
    is_contested = bool(good.prospect.rivals) and not is_first_ruff
    theme = Theme.PLAY_HIGH_ENOUGH if is_contested else Theme.TAKE_TRICK
    points = points_won(contrast)
    if wins := who_wins(contrast):
        if lying := trick_points(view.trick):
            facts = [Fact(Claim.POINTS_ON_TABLE, amount=lying), *wins]
        else:
            is_rich = points and contrast.gain_now > 2 * LEAD_POINTS * (good.wins - bad.wins)
            facts = [*wins, *(points if is_rich else _next_lead(contrast) or points)]
        yield Finding(theme, contrast.gain_now, facts)
        return
    if points and good.points == bad.points:
        yield Finding(theme, contrast.gain_now, points)
    if leads := odds(Claim.WE_LEAD, good, good.seat_wins, bad.seat_wins):
        shift = LEAD_POINTS * (good.seat_wins - bad.seat_wins) / 2
        yield Finding(Theme.TAKE_TRICK, shift, [*leads, *_next_lead(contrast)])


def _next_lead(contrast: Contrast) -> list[Fact]:
    """Name a side suit's winner, a pair if there is one, that the lead would let the seat cash."""
    good, count = contrast.better, contrast.better.prospect.count
    trump, seat, winners = good.trump, good.view.seat, []
    for suit in PRINTED_SUITS if good.seat_wins >= OFTEN else ():
        if any(count.is_void(seat.after(step), suit) for step in (1, 3)):
            continue
        held = trump.descending(trump.cards_in(suit, good.kept))
        tops = [(card, card) for card in pairs_in(held)[:1]] + [(card,) for card in held[:1]]
        for cards in tops:
            if not components_of(cards, trump)[0].is_beaten_by(count.unseen(suit), trump):
                winners.append(cards)
    return [good.fact(Claim.HOLDS_TOP, cards=max(winners, key=len))] if winners else []
