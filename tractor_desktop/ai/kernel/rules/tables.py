"""Lays the cards out on a 64-bit mask, as the kernel's ``Table`` and ``Rules`` want them.

Each suit climbs from its lowest card, with an empty slot below it so that no shift joins two suits.
Equal cards stand side by side in suit order. Slot 0 is empty and stands for no card.
"""

from __future__ import annotations

from collections.abc import Callable
from functools import lru_cache

from tractor_desktop.engine.cards import FACES, PRINTED_SUITS, Card, Rank, Suit
from tractor_desktop.engine.declaring import PAIR_SUIT_ORDER
from tractor_desktop.engine.leading import PENALTY_POINTS
from tractor_desktop.engine.rules import (
    FollowTractor,
    NoDeclaration,
    RuffCompare,
    Rules,
    TalonMultiplier,
    ThrowPenalty,
)
from tractor_desktop.engine.scoring import jack_fall
from tractor_desktop.engine.trump import ABOVE_ACE_RUNG, Trump, trump_of

_SLOTS = 64
_TALLY_POINT = 256
_NET_RUNGS = 16
ACE_RUNG = ABOVE_ACE_RUNG - 1


def rulebook_fields(rules: Rules, rank: Rank) -> dict[str, object]:
    trumps = (trump_of(rank, suit, rules) for suit in (*PRINTED_SUITS, None))
    return {
        "tables": [_layout(trump) | _options(rules) | _falls(trump, rules) for trump in trumps],
        "rank": rank - Rank.TWO,
        "red_jokers_overcall": rules.red_jokers_overcall,
        "self_overcall": rules.self_overcall,
        "joker_declarations": rules.joker_declarations,
        "late_reinforce": rules.late_reinforce,
        "talon_overcall": rules.talon_overcall,
        "pair_places": [rules.pair_suit_order * PAIR_SUIT_ORDER.index(s) for s in PRINTED_SUITS],
        "no_declaration": list(NoDeclaration).index(rules.no_declaration),
    }


def _falls(trump: Trump, rules: Rules) -> dict[str, object]:
    levels = (jack_fall([card], trump, rules) if card else None for card in _slotted(trump))
    falls = [trump.rank - level if level else 0 for level in levels]
    return {"fall": falls, "jacks": sum(1 << slot for slot, fall in enumerate(falls) if fall)}


def _options(rules: Rules) -> dict[str, object]:
    return {
        "follow_tractor": list(FollowTractor).index(rules.follow_tractor),
        "talon_multiplier": list(TalonMultiplier).index(rules.talon_multiplier),
        "card_penalty": PENALTY_POINTS * (rules.failed_throw_penalty is ThrowPenalty.PER_CARD),
        "flat_penalty": PENALTY_POINTS * (rules.failed_throw_penalty is ThrowPenalty.FLAT),
        "ruff_by_longest": rules.ruff_compare is RuffCompare.LONGEST,
        "throws": rules.throws,
        "must_beat": rules.failed_throw_must_beat,
        "level_step": rules.level_step,
    }


@lru_cache(16)
def _slotted(trump: Trump) -> list[Card | None]:
    cards: list[Card | None] = []
    for suit in Suit:
        cards += [None, *sorted(trump.cards_in(suit, FACES), key=trump.rung)]
    return cards + [None] * (_SLOTS - len(cards))


@lru_cache(16)
def _layout(trump: Trump) -> dict[str, object]:
    cards = _slotted(trump)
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
    level_rung = trump.rungs - (3 if trump.suit is None else 4)
    twos_rung = level_rung - (1 if trump.suit is None else 2)

    def equals_on(rung: int, exist: bool) -> dict[str, int]:
        masks = (exist * rungs.get((Suit.TRUMPS, rung + step), 0) for step in (0, -1, 1))
        return dict(zip(("slots", "under", "over"), masks, strict=True))

    def rung_for_nets(card: Card) -> int:
        """The nets know no permanent twos, and take them for off-suit cards of the trump rank."""
        rung = trump.rung(card)
        return max(min(rung, ABOVE_ACE_RUNG), rung - (trump.rungs - _NET_RUNGS))

    return {
        "suits": suits,
        "fives": mask(lambda card: card.points == 5),
        "tens": mask(lambda card: card.points == 10),
        "point_cards": mask(lambda card: card.points > 0),
        "high_cards": mask(lambda card: trump.rung(card) >= ACE_RUNG),
        "high_trumps": mask(lambda c: trump.is_trump(c) and trump.rung(c) >= ACE_RUNG),
        "levels": equals_on(level_rung, trump.level_cards_are_trumps),
        "twos": equals_on(twos_rung, trump.twos_are_trumps),
        "above": by_slot(above),
        "below": by_slot(lambda card: suits[trump.suit_of(card)] - above(card) - rung_of(card)),
        "rung_below": by_slot(lambda card: rung_of(card, -1)),
        "beaters": by_slot(lambda c: above(c) | (0 if trump.is_trump(c) else suits[Suit.TRUMPS])),
        "suit": by_slot(trump.suit_of),
        "rung": by_slot(rung_for_nets),
        "tally": by_slot(lambda card: 1 + card.points // 5 * _TALLY_POINT),
        "face": by_slot(lambda card: card.index),
        "slot": [slots[card] for card in FACES],
    }
