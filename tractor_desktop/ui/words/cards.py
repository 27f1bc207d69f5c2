"""Names of cards, suits and trumps."""

from __future__ import annotations

from collections.abc import Iterable

from tractor_desktop.engine.cards import RED_JOKER, Card, Rank, Suit
from tractor_desktop.engine.trump import Trump
from tractor_desktop.ui.words.translate import translate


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
    return ", ".join(map(card_name, cards))


def trump_name(trump: Trump) -> str:
    return translate("Cards", "{suit}, level {rank}").format(
        suit=suit_name(trump.suit), rank=trump.rank.text
    )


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
