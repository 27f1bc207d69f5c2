"""Names of cards, suits and trumps."""

from __future__ import annotations

from collections.abc import Iterable
from itertools import groupby

from tractor_desktop.engine.cards import PRINTED_SUITS, RED_JOKER, Card, Cards, Rank, Suit
from tractor_desktop.engine.trump import Trump
from tractor_desktop.ui.words.joining import all_of, listed
from tractor_desktop.ui.words.translate import translate

SUIT_SYMBOLS = dict(zip(PRINTED_SUITS, "♠♥♦♣", strict=True))

_UNBROKEN = 4
"""A play of so few cards stays on one line."""


def suit_name(suit: Suit | None) -> str:
    """Name a suit on its own, as on a button. None is no trump suit."""
    return {
        Suit.SPADES: translate("Cards", "Spades"),
        Suit.HEARTS: translate("Cards", "Hearts"),
        Suit.DIAMONDS: translate("Cards", "Diamonds"),
        Suit.CLUBS: translate("Cards", "Clubs"),
        Suit.TRUMPS: translate("Cards", "Trumps"),
        None: translate("Cards", "No trump"),
    }[suit]


def card_name(card: Card) -> str:
    if card is RED_JOKER:
        return translate("Cards", "red joker")
    if card.rank is None:
        return translate("Cards", "black joker")
    return {
        Suit.SPADES: translate("Cards", "{rank} of spades"),
        Suit.HEARTS: translate("Cards", "{rank} of hearts"),
        Suit.DIAMONDS: translate("Cards", "{rank} of diamonds"),
        Suit.CLUBS: translate("Cards", "{rank} of clubs"),
    }[card.suit].format(rank=_rank_name(card.rank))


def card_names(cards: Iterable[Card]) -> str:
    return listed(map(card_name, cards))


def card_label(card: Card) -> str:
    """Name a card briefly, for the eye: "K♥". A joker keeps its name."""
    if card.rank is None:
        return card_name(card)
    label = translate("Cards", "{rank}{symbol}", "A card in short, such as K♥")
    return label.format(rank=card.rank.text, symbol=SUIT_SYMBOLS[card.suit])


def play_label(cards: Cards, trump: Trump | None) -> str:
    """Name cards briefly, from the highest down once there is a trump."""
    return cards_label(trump.descending(cards) if trump else cards)


def cards_label(cards: Iterable[Card]) -> str:
    """Name a play briefly: "9♣ 9♣", or "two red jokers and A♠"."""
    held = list(cards)
    jokers = sorted((card for card in held if card.rank is None), key=lambda card: -card.index)
    parts = [_jokers_label(joker, len(list(copies))) for joker, copies in groupby(jokers)]
    if others := [card_label(card) for card in held if card.rank is not None]:
        parts.append(("\N{NO-BREAK SPACE}" if len(others) <= _UNBROKEN else " ").join(others))
    return all_of(parts)


def trump_name(trump: Trump) -> str:
    return translate("Cards", "{suit}, level {rank}").format(
        suit=suit_name(trump.suit), rank=trump.rank.text
    )


def _jokers_label(joker: Card, copies: int) -> str:
    if joker is RED_JOKER:
        one, two = translate("Cards", "a red joker"), translate("Cards", "two red jokers")
    else:
        one, two = translate("Cards", "a black joker"), translate("Cards", "two black jokers")
    return one if copies == 1 else two


def _rank_name(rank: Rank) -> str:
    return {
        Rank.TWO: translate("Cards", "two"),
        Rank.THREE: translate("Cards", "three"),
        Rank.FOUR: translate("Cards", "four"),
        Rank.FIVE: translate("Cards", "five"),
        Rank.SIX: translate("Cards", "six"),
        Rank.SEVEN: translate("Cards", "seven"),
        Rank.EIGHT: translate("Cards", "eight"),
        Rank.NINE: translate("Cards", "nine"),
        Rank.TEN: translate("Cards", "ten"),
        Rank.JACK: translate("Cards", "jack"),
        Rank.QUEEN: translate("Cards", "queen"),
        Rank.KING: translate("Cards", "king"),
        Rank.ACE: translate("Cards", "ace"),
    }[rank]
