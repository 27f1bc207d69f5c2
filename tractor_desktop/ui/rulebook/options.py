"""Every rule option in plain words, for the rule book and the house-rules editor alike."""

from __future__ import annotations

from tractor_desktop.engine.cards import Rank
from tractor_desktop.engine.rules import (
    PRESETS,
    FollowTractor,
    NoTrumpLevelCards,
    RuffCompare,
    Rules,
    TalonMultiplier,
    ThrowPenalty,
)
from tractor_desktop.ui.words.game import preset_name
from tractor_desktop.ui.words.joining import listed
from tractor_desktop.ui.words.translate import translate

ABOUT_THROWS = ("failed_throw_penalty", "failed_throw_must_beat", "ruff_compare")
"""The options that mean nothing when throws are not allowed."""


def option_title(option: str) -> str:
    return {
        "no_trump_level_cards": translate("Options", "The trump rank when there is no trump suit"),
        "red_jokers_overcall": translate("Options", "Declaring with jokers"),
        "self_overcall": translate("Options", "Overcalling yourself"),
        "follow_tractor": translate("Options", "Following a tractor"),
        "ruff_compare": translate("Options", "Two ruffs of one throw"),
        "talon_multiplier": translate("Options", "The talon's multiplier"),
        "throws": translate("Options", "Throws"),
        "failed_throw_penalty": translate("Options", "The cost of a failed throw"),
        "failed_throw_must_beat": translate("Options", "After a failed throw"),
        "takeover_levels": translate("Options", "When the attackers win"),
        "must_defend": translate("Options", "Levels that must be defended"),
        "start_level": translate("Options", "Starting level"),
    }[option]


def option_in_force(option: str, rules: Rules) -> str:
    """Say what these rules make of an option."""
    if option == "start_level":
        return translate("Options", "Both teams start at level {rank}.").format(
            rank=rules.start_level.text
        )
    if option == "must_defend":
        return _defended_levels(rules.must_defend)
    return option_choices(option)[getattr(rules, option)]


def presets_that_differ(option: str, rules: Rules) -> list[str]:
    """Say what the presets make of an option, where that is not what these rules do."""
    others = {
        preset: option_in_force(option, other)
        for preset, other in PRESETS.items()
        if getattr(other, option) != getattr(rules, option)
    }
    if len(set(others.values())) < len(others):
        both = translate("Options", "Without house rules: {rule}")
        return [both.format(rule=others[rules.preset])]
    return [
        translate("Options", "{preset} differs: {rule}").format(
            preset=preset_name(preset), rule=rule
        )
        for preset, rule in others.items()
    ]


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
        "takeover_levels": {
            0: translate("Options", "They take over at 80 points, and go up a level at 120."),
            1: translate("Options", "They gain one more level, so 80 points already earn one."),
        },
    }
    return choices[option]


def defending_explained() -> str:
    return translate(
        "Options",
        "A team cannot jump over such a level, and leaves it only by winning there as defenders.",
    )


def _defended_levels(levels: frozenset[Rank]) -> str:
    if not levels:
        return translate("Options", "Any level can be jumped over.")
    return translate("Options", "These must be won as defenders: {ranks}.").format(
        ranks=listed(level.text for level in sorted(levels))
    )
