"""Each value of each rule option, in plain words."""

from __future__ import annotations

from tractor_desktop.engine.rules import (
    FollowTractor,
    JackDrop,
    NoDeclaration,
    NoTrumpLevelCards,
    RuffCompare,
    TalonMultiplier,
    ThrowPenalty,
)
from tractor_desktop.ui.words.translate import translate


def option_choices(option: str) -> dict[object, str]:
    """Word each value of an option that is a choice among a few."""
    choices: dict[str, dict[object, str]] = {
        "no_trump_level_cards": {
            NoTrumpLevelCards.PLAIN: translate(
                "Options", "Its cards are ordinary ones, and only the jokers are trumps."
            ),
            NoTrumpLevelCards.TRUMP: translate(
                "Options", "Its cards are equal trumps, just below the black joker."
            ),
        },
        "red_jokers_overcall": {
            False: translate("Options", "Either pair of jokers is final."),
            True: translate("Options", "The red jokers overcall the black ones."),
        },
        "self_overcall": {
            False: translate("Options", "You may only turn your single card into its pair."),
            True: translate("Options", "You may overcall yourself with anything stronger."),
        },
        "follow_tractor": {
            FollowTractor.PAIRS: translate("Options", "Any pairs of the suit will do."),
            FollowTractor.TRACTOR: translate(
                "Options", "You must play the longest tractors you can, inside a throw too."
            ),
            FollowTractor.WHOLE_LEAD: translate(
                "Options", "You owe a tractor only to a lone tractor, and only if yours is as long."
            ),
        },
        "ruff_compare": {
            RuffCompare.TOP_PAIR: translate("Options", "The ruff with the highest pair wins."),
            RuffCompare.LONGEST: translate(
                "Options", "The ruff whose longest component is higher wins."
            ),
        },
        "talon_multiplier": {
            TalonMultiplier.TWICE_CARDS: translate(
                "Options", "Twice the number of cards in the last lead."
            ),
            TalonMultiplier.TWICE_LONGEST: translate(
                "Options", "Twice the number of cards in the last lead's longest component."
            ),
            TalonMultiplier.POWER: translate(
                "Options", "It doubles with each card in the last lead's longest component."
            ),
        },
        "throws": {
            True: translate("Options", "You may lead several components of one suit together."),
            False: translate("Options", "You may lead only a single, a pair or a tractor."),
        },
        "failed_throw_penalty": {
            ThrowPenalty.PER_CARD: translate("Options", "10 points for each card taken back."),
            ThrowPenalty.FLAT: translate("Options", "10 points, however many cards go back."),
            ThrowPenalty.NONE: translate("Options", "It costs no points."),
        },
        "failed_throw_must_beat": {
            True: translate(
                "Options", "The first player who can beat the forced lead in its suit must do so."
            ),
            False: translate("Options", "Nobody has to beat the forced lead."),
        },
        "permanent_twos": {
            False: translate("Options", "A two is the lowest card of its suit."),
            True: translate("Options", "Every two is a trump, just below the trump rank."),
        },
        "talon_overcall": {
            False: translate("Options", "The starter's burial is final."),
            True: translate(
                "Options", "Whoever shows a stronger pair takes the buried cards and buries again."
            ),
        },
        "pair_suit_order": {
            False: translate("Options", "All pairs of the trump rank are equal."),
            True: translate(
                "Options", "They rank by suit, from the weakest: diamonds, clubs, hearts, spades."
            ),
        },
        "jack_drop": {
            JackDrop.NONE: translate("Options", "A jack in the last trick does nothing special."),
            JackDrop.ANY: translate("Options", "The defenders fall back to the starting level."),
            JackDrop.BY_SUIT: translate(
                "Options",
                "The trump suit's jack sends the defenders back to the starting level, and any "
                "other jack to level 6.",
            ),
        },
        "no_declaration": {
            NoDeclaration.TURN_TALON: translate(
                "Options", "The talon is turned up until a card of the trump rank names the suit."
            ),
            NoDeclaration.FIRST_CARD: translate(
                "Options", "The talon's first card names the suit; a joker means no trump suit."
            ),
            NoDeclaration.NO_TRUMP: translate("Options", "The round is played with no trump suit."),
            NoDeclaration.REDEAL: translate(
                "Options", "The cards are dealt again, with the same starter."
            ),
        },
        "joker_declarations": {
            True: translate("Options", "A pair of jokers overcalls any suit."),
            False: translate("Options", "Jokers cannot be declared."),
        },
        "late_reinforce": {
            False: translate("Options", "Once a pair has overcalled your card, it is too late."),
            True: translate(
                "Options", "Showing your card's pair wins the declaration back from another pair."
            ),
        },
        "level_step": {
            40: translate("Options", "One level for every 40 points."),
            20: translate("Options", "One level for every 20 points."),
        },
        "takeover_levels": {
            0: translate("Options", "They take over at 80 points, but need more to go up a level."),
            1: translate("Options", "They gain one more level, so 80 points already earn one."),
        },
    }
    return choices[option]
