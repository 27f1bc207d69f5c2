"""Refusals in words: which rule, and why it applies to this hand."""

from __future__ import annotations

from tractor_desktop.engine.cards import Suit
from tractor_desktop.engine.refusals import Reason, Refusal
from tractor_desktop.ui.words.translate import translate


def refusal_text(refusal: Refusal) -> str:
    count, suit = refusal.count, refusal.suit or Suit.SPADES
    match refusal.reason:
        case Reason.WRONG_PHASE:
            return translate("Refusals", "That cannot be done at this point of the round.")
        case Reason.NOT_YOUR_TURN:
            return translate("Refusals", "It is another player's turn.")
        case Reason.NOT_HELD:
            return translate("Refusals", "Those cards are not in the hand.")
        case Reason.BAD_DECK:
            return translate("Refusals", "The deck must have two of each of the 54 cards.")
        case Reason.WRONG_FIRST_DRAW:
            return translate("Refusals", "The starter must draw first.")
        case Reason.NOT_A_DECLARATION:
            return translate(
                "Refusals",
                "A declaration is one card of the trump rank, a pair of them or a pair of jokers.",
            )
        case Reason.TOO_WEAK:
            return translate("Refusals", "Only a stronger declaration overcalls the standing one.")
        case Reason.SELF_OVERCALL:
            return translate("Refusals", "You may not overcall your own declaration.")
        case Reason.JOKERS_BARRED:
            return translate("Refusals", "Under these rules jokers cannot be declared.")
        case Reason.PAIR_SHOWN_BEFORE:
            return translate("Refusals", "That pair has already been declared in this round.")
        case Reason.BURY_COUNT:
            return translate("Refusals", "Bury exactly %n card(s).", "", count)
        case Reason.EMPTY_LEAD:
            return translate("Refusals", "Choose the cards to lead first.")
        case Reason.MIXED_SUITS:
            return translate("Refusals", "A lead must be all of one suit, or all trumps.")
        case Reason.THROWS_OFF:
            return translate(
                "Refusals", "These rules allow no throws: lead a single, a pair or a tractor."
            )
        case Reason.WRONG_COUNT:
            return translate("Refusals", "Play %n card(s), as many as were led.", "", count)
        case Reason.MUST_FOLLOW_SUIT:
            return _must_follow(suit, count)
        case Reason.MUST_PLAY_PAIRS:
            return _must_play_pairs(suit, count)
        case Reason.MUST_PLAY_TRACTOR:
            return translate(
                "Refusals",
                "You hold a tractor of %n pair(s) in the suit led and must play it.",
                "",
                count,
            )
        case Reason.MUST_BEAT:
            return translate("Refusals", "The throw failed and you can beat its lead, so you must.")


def _must_follow(suit: Suit, count: int) -> str:
    return {
        Suit.SPADES: translate("Refusals", "Spades were led: play %n spade(s).", "", count),
        Suit.HEARTS: translate("Refusals", "Hearts were led: play %n heart(s).", "", count),
        Suit.DIAMONDS: translate("Refusals", "Diamonds were led: play %n diamond(s).", "", count),
        Suit.CLUBS: translate("Refusals", "Clubs were led: play %n club(s).", "", count),
        Suit.TRUMPS: translate("Refusals", "Trumps were led: play %n trump(s).", "", count),
    }[suit]


def _must_play_pairs(suit: Suit, count: int) -> str:
    if count > 1:
        return translate(
            "Refusals", "You hold pairs in the suit led and must play %n of them.", "", count
        )
    return {
        Suit.SPADES: translate("Refusals", "You hold a pair of spades and must play it."),
        Suit.HEARTS: translate("Refusals", "You hold a pair of hearts and must play it."),
        Suit.DIAMONDS: translate("Refusals", "You hold a pair of diamonds and must play it."),
        Suit.CLUBS: translate("Refusals", "You hold a pair of clubs and must play it."),
        Suit.TRUMPS: translate("Refusals", "You hold a pair of trumps and must play it."),
    }[suit]
