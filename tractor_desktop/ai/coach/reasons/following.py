"""Reasons for a follow."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from tractor_desktop.ai.coach.reasons.motives import Motive, Reason
from tractor_desktop.ai.coach.reasons.prospect import Prospect
from tractor_desktop.engine.cards import Card, Cards, Suit, pairs_in, points_of, without
from tractor_desktop.engine.following import Duty
from tractor_desktop.engine.tricks import Standing


def following_reasons(follow: Prospect) -> Iterator[Reason]:
    view, duty = follow.view, follow.view.duty()
    assert duty is not None
    before = Standing([played.cards for played in view.trick], follow.trump, view.rules)
    if follow.reaches_takeover:
        yield Reason(Motive.REACH_TAKEOVER)
    if follow.winner is view.seat:
        yield from _winning(follow, before)
    else:
        if points_of(follow.cards):
            yield from _giving_points(follow, duty)
        yield from _shaping_the_hand(follow, duty)
        yield from _staying_low(follow, duty, before)


def _winning(follow: Prospect, before: Standing) -> Iterator[Reason]:
    view, ruffs = follow.view, follow.standing.best.ruffs
    if follow.is_sure:
        own = points_of(follow.cards)
        if own and own == follow.points:
            yield Reason(Motive.BRING_POINTS_HOME, own)
        if follow.points:
            yield Reason(Motive.RUFF_POINTS if ruffs else Motive.TAKE_POINTS, follow.points)
        if follow.kept:
            yield Reason(Motive.TAKE_THE_LEAD)
    elif ruffs:
        yield Reason(Motive.RUFF)
    elif follow.is_top_of_suit:
        yield Reason(Motive.TOP_OF_SUIT)
    elif _shuts_out_point_cards(follow, before):
        yield Reason(Motive.SHUT_OUT_POINT_CARDS)
    elif view.trick[before.place].seat is not view.seat.partner:
        yield Reason(Motive.MAKE_THEM_PAY)


def _shuts_out_point_cards(follow: Prospect, before: Standing) -> bool:
    """Tell whether the next seat might have won with a point card of the suit, and now cannot."""
    held = follow.count.could_hold(follow.view.seat.after(), follow.suit)
    rich = [card for card in held if card.points]
    if len(follow.cards) > 1 or not before.beating_height(rich):
        return False
    return not follow.standing.beating_height(rich)


def _giving_points(follow: Prospect, duty: Duty) -> Iterator[Reason]:
    partner, given = follow.view.seat.partner, points_of(follow.cards)
    if follow.is_sure:
        yield Reason(Motive.FEED_PARTNER, given)
    if follow.is_top_of_suit and not follow.faces_a_known_void:
        yield Reason(Motive.FEED_BARRING_A_RUFF, given)
    may_win = follow.partner_is_to_play and (
        follow.may_overtake(partner) or follow.may_ruff(partner)
    )
    if (may_win or follow.winner is partner) and not _gives_least(follow, duty):
        yield Reason(Motive.FEED_ON_TRUST, given)


def _shaping_the_hand(follow: Prospect, duty: Duty) -> Iterator[Reason]:
    if follow.keeps_trump_for_last_trick:
        yield Reason(Motive.KEEP_FOR_LAST_TRICK)
    if follow.makes_void:
        yield Reason(Motive.MAKE_VOID)
    if duty.size == 1 and duty.suit_cards:
        rung, paired = follow.trump.rung, set(pairs_in(duty.suit_cards))
        (card,) = follow.cards
        cheaper = {c for c in duty.suit_cards if rung(c) < rung(card) and c.points <= card.points}
        if card not in paired and cheaper and cheaper <= paired:
            yield Reason(Motive.KEEP_PAIR)


def _staying_low(follow: Prospect, duty: Duty, before: Standing) -> Iterator[Reason]:
    view, given = follow.view, points_of(follow.cards)
    holding = duty.suit_cards or follow.trump.cards_in(Suit.TRUMPS, view.hand)
    could_win = before.beating_height(holding) is not None
    if follow.is_top_of_suit and not follow.faces_a_known_void:
        yield Reason(Motive.PARTNER_HAS_IT)
    if follow.winner is not view.seat.partner:
        if could_win and not follow.points:
            yield Reason(Motive.NOT_WORTH_WINNING)
        if not could_win and not given:
            yield Reason(Motive.CANNOT_WIN)
    if not given:
        yield Reason(Motive.WITHHOLD_POINTS)
    elif _gives_least(follow, duty):
        yield Reason(Motive.LEAST_POINTS)


def _gives_least(follow: Prospect, duty: Duty) -> bool:
    """Tell whether no legal play has fewer points, by a bound that ignores owed tractors."""
    pairs = _by_points(pairs_in(duty.suit_cards))[: duty.pairs_owed]
    others = without(follow.view.hand, duty.suit_cards)
    singles = without(duty.suit_cards, 2 * pairs)
    cheapest = (*2 * pairs, *_by_points(singles), *_by_points(others))
    return points_of(follow.cards) == points_of(cheapest[: duty.size])


def _by_points(cards: Iterable[Card]) -> Cards:
    return tuple(sorted(cards, key=lambda card: card.points))
