"""Reasons for a lead."""

from __future__ import annotations

from collections.abc import Iterator

from tractor_desktop.ai.coach.reasons.motives import Motive, Reason
from tractor_desktop.ai.coach.reasons.prospect import Prospect
from tractor_desktop.engine.cards import Cards, Suit
from tractor_desktop.engine.shapes import Kind, kind_of

_FEW = 5


def leading_reasons(lead: Prospect) -> Iterator[Reason]:
    kind = kind_of(lead.cards, lead.trump)
    if lead.may_fail():
        # Every other claim would suppose that the throw stands.
        yield Reason(Motive.RISKY_THROW)
    else:
        yield from _winners(lead, kind)
        yield from _plans(lead, kind)


def _winners(lead: Prospect, kind: Kind | None) -> Iterator[Reason]:
    if lead.reaches_takeover:
        yield Reason(Motive.REACH_TAKEOVER)
    if kind is Kind.THROW:
        yield Reason(Motive.SAFE_THROW)
    if lead.is_sure:
        draws = lead.suit is Suit.TRUMPS and lead.kept and _rivals_may_follow(lead)
        yield Reason(Motive.DRAW_TRUMPS if draws else Motive.SURE_LEAD)
    if lead.is_top_of_suit and not lead.faces_a_known_void:
        yield Reason(Motive.CASH_WINNER)


def _plans(lead: Prospect, kind: Kind | None) -> Iterator[Reason]:
    partner = lead.view.seat.partner
    if kind is Kind.TRACTOR:
        yield Reason(Motive.LEAD_TRACTOR)
    if lead.keeps_trump_for_last_trick:
        yield Reason(Motive.KEEP_FOR_LAST_TRICK)
    if lead.is_poised_to_ruff(partner) and not lead.is_poised_to_ruff(partner.after()):
        yield Reason(Motive.LEAD_TO_PARTNERS_VOID)
    if lead.faces_a_known_void and not lead.points:
        yield Reason(Motive.FORCE_A_RUFF)
    if kind is Kind.PAIR and (higher := _count_higher(lead, lead.count.unseen_pairs(lead.suit))):
        yield Reason(Motive.LEAD_PAIR, higher)
    if lead.makes_void:
        yield Reason(Motive.MAKE_VOID)
    if kind is Kind.SINGLE:
        yield from _probes(lead)


def _probes(lead: Prospect) -> Iterator[Reason]:
    """Explain a single that the other team may beat."""
    unseen = lead.count.unseen(lead.suit)
    higher = _count_higher(lead, unseen)
    is_cheap = not lead.points and lead.may_overtake(lead.view.seat.partner)
    if lead.suit is not Suit.TRUMPS:
        if is_cheap:
            yield Reason(Motive.CHEAP_EXIT)
    elif higher <= _FEW and 2 * higher < len(unseen):
        yield Reason(Motive.HIGH_TRUMP, higher)
    elif is_cheap:
        yield Reason(Motive.CHEAP_TRUMP)


def _rivals_may_follow(lead: Prospect) -> bool:
    return not all(lead.count.is_void(rival, lead.suit) for rival in lead.rivals)


def _count_higher(lead: Prospect, cards: Cards) -> int:
    return sum(lead.trump.rung(card) > lead.standing.best.rung for card in cards)
