"""Finds where the advice of a strategy lesson plainly applies."""

from __future__ import annotations

from collections.abc import Iterator

from tractor_desktop.ai.coach.facts import Theme
from tractor_desktop.ai.counting import CardCount
from tractor_desktop.engine.cards import Card, Cards, Rank, pairs_in
from tractor_desktop.engine.following import Duty
from tractor_desktop.engine.tricks import Standing, trick_points
from tractor_desktop.engine.trump import Trump
from tractor_desktop.engine.view import Phase, SeatView

_Plays = tuple[Theme, list[Card], list[Card]]


def advice_at(view: SeatView) -> dict[Theme, tuple[Cards, Cards]]:
    """Return, by theme, the cards that follow its advice and those that go against it."""
    if view.phase is not Phase.PLAYING or view.trump is None:
        return {}
    duty = view.duty()
    if duty is not None and duty.size > 1:
        return {}
    plays = _when_following(view, view.trump, duty) if duty else _when_leading(view, view.trump)
    return {theme: (tuple(good), tuple(bad)) for theme, good, bad in plays if good and bad}


def _when_following(view: SeatView, trump: Trump, duty: Duty) -> Iterator[_Plays]:
    paired = pairs_in(view.hand)
    legal = [card for card in trump.descending(view.hand)[::-1] if duty.allows((card,))]
    standing = Standing([play.cards for play in view.trick], trump, view.rules)
    winners = [card for card in legal if standing.beating_height((card,)) is not None]
    losers = [card for card in legal if card not in winners]
    blanks = [card for card in losers if not card.points and card not in paired]
    points = [card for card in losers if card.points and card not in paired]
    partner_wins = view.trick[standing.place].seat is view.seat.partner
    is_ours, is_lost = partner_wins and len(view.trick) == 3, not (partner_wins or winners)
    if is_ours:
        yield Theme.FEED_PARTNER, points[:1], blanks[:1]
    if is_lost:
        yield Theme.WITHHOLD_POINTS, blanks[:1], points[:1]
    if not partner_wins and trick_points(view.trick):
        yield Theme.TAKE_TRICK, winners[:1], blanks[:1]
    if is_ours or is_lost:
        high = [card for card in legal if card.rank in (None, Rank.ACE, trump.rank)]
        yield Theme.SAVE_WINNERS, [card for card in blanks if card not in high][:1], high[-1:]
        yield Theme.KEEP_PAIRS, blanks[:1], [c for c in losers if c in paired and not c.points][:1]


def _when_leading(view: SeatView, trump: Trump) -> Iterator[_Plays]:
    unseen = CardCount(view).unseen
    side = [card for card in trump.descending(view.hand) if not trump.is_trump(card)]
    paired = [card for card in side if card in pairs_in(side)]
    yield Theme.LEAD_PAIRS, paired[:1] * 2, paired[:1]

    def can_be_beaten(card: Card) -> bool:
        return any(trump.rung(other) > trump.rung(card) for other in unseen(trump.suit_of(card)))

    for top in [card for card in side if not can_be_beaten(card)][:1]:
        weak = [card for card in side if card.suit is top.suit and can_be_beaten(card)]
        yield Theme.THROW_SAFETY, [top], weak and [top, weak[0]]
