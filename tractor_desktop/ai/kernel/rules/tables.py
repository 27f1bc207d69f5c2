"""Lays the cards out on a 64-bit mask, as the kernel's ``Table`` and ``Rules`` want them.

Each suit climbs from its lowest card, with an empty slot below it so that no shift joins two suits.
Equal cards stand side by side in suit order. Slot 0 is empty and stands for no card.
"""

from __future__ import annotations

from collections.abc import Callable
from functools import lru_cache

from tractor_desktop.engine.cards import FACES, PRINTED_SUITS, Card, Rank, Suit
from tractor_desktop.engine.leading import PENALTY_POINTS
from tractor_desktop.engine.rules import (
    FollowTractor,
    RuffCompare,
    Rules,
    TalonMultiplier,
    ThrowPenalty,
)
from tractor_desktop.engine.trump import OFF_SUIT_LEVEL_RUNG, TOP_LEVEL_RUNG, Trump, trump_of

_SLOTS = 64
_TALLY_POINT = 256
ACE_RUNG = 11


def rulebook_fields(rules: Rules, rank: Rank) -> dict[str, object]:
    trumps = (trump_of(rank, suit, rules) for suit in (*PRINTED_SUITS, None))
    return {
        "tables": [_layout(trump) | _options(rules) for trump in trumps],
        "rank": rank - Rank.TWO,
        "red_jokers_overcall": rules.red_jokers_overcall,
        "self_overcall": rules.self_overcall,
    }


def _options(rules: Rules) -> dict[str, object]:
    return {
        "follow_tractor": list(FollowTractor).index(rules.follow_tractor),
        "talon_multiplier": list(TalonMultiplier).index(rules.talon_multiplier),
        "card_penalty": PENALTY_POINTS * (rules.failed_throw_penalty is ThrowPenalty.PER_CARD),
        "flat_penalty": PENALTY_POINTS * (rules.failed_throw_penalty is ThrowPenalty.FLAT),
        "ruff_by_longest": rules.ruff_compare is RuffCompare.LONGEST,
        "throws": rules.throws,
        "must_beat": rules.failed_throw_must_beat,
    }


@lru_cache(16)
def _layout(trump: Trump) -> dict[str, object]:
    cards: list[Card | None] = []
    for suit in Suit:
        cards += [None, *sorted(trump.cards_in(suit, FACES), key=trump.rung)]
    cards += [None] * (_SLOTS - len(cards))
    slots = {card: slot for slot, card in enumerate(cards) if card}
    rungs: dict[tuple[Suit, int], int] = {}
    for card, slot in slots.items():
        place = trump.suit_of(card), trump.rung(card)
        rungs[place] = rungs.get(place, 0) | 1 << slot

    def mask(test: Callable[[Card], bool]) -> int:
        return sum(1 << slot for card, slot in slots.items() if test(card))

    def by_slot(value: Callable[[Card], int]) -> list[int]:
        return [value(card) if card else 0 for card in cards]

    def rung_of(card: Card, steps: int = 0) -> int:
        return rungs.get((trump.suit_of(card), trump.rung(card) + steps), 0)

    def above(card: Card) -> int:
        return suits[trump.suit_of(card)] & -(1 << rung_of(card).bit_length())

    suits = [sum(bits for (of, _), bits in rungs.items() if of is suit) for suit in Suit]
    equal_rung = TOP_LEVEL_RUNG if trump.suit is None else OFF_SUIT_LEVEL_RUNG
    return {
        "suits": suits,
        "fives": mask(lambda card: card.points == 5),
        "tens": mask(lambda card: card.points == 10),
        "point_cards": mask(lambda card: card.points > 0),
        "high_cards": mask(lambda card: trump.rung(card) >= ACE_RUNG),
        "high_trumps": mask(lambda c: trump.is_trump(c) and trump.rung(c) >= ACE_RUNG),
        "equals": rungs.get((Suit.TRUMPS, equal_rung), 0),
        "under_equals": rungs.get((Suit.TRUMPS, equal_rung - 1), 0),
        "over_equals": rungs.get((Suit.TRUMPS, equal_rung + 1), 0),
        "above": by_slot(above),
        "below": by_slot(lambda card: suits[trump.suit_of(card)] - above(card) - rung_of(card)),
        "rung_below": by_slot(lambda card: rung_of(card, -1)),
        "beaters": by_slot(lambda c: above(c) | (0 if trump.is_trump(c) else suits[Suit.TRUMPS])),
        "suit": by_slot(trump.suit_of),
        "rung": by_slot(trump.rung),
        "tally": by_slot(lambda card: 1 + card.points // 5 * _TALLY_POINT),
        "face": by_slot(lambda card: card.index),
        "slot": [slots[card] for card in FACES],
    }
