"""Every rule option in plain words, for the rule book and the house-rules editor alike."""

from __future__ import annotations

from tractor_desktop.engine.cards import Rank
from tractor_desktop.engine.errors import Misreading
from tractor_desktop.engine.rules import PRESETS, Rules
from tractor_desktop.ui.rulebook.choices import option_choices
from tractor_desktop.ui.words.game import preset_name
from tractor_desktop.ui.words.joining import listed
from tractor_desktop.ui.words.translate import translate

MOOT_WITHOUT = {
    "failed_throw_penalty": "throws",
    "failed_throw_must_beat": "throws",
    "ruff_compare": "throws",
    "red_jokers_overcall": "joker_declarations",
}
"""The options that mean nothing while another is off."""


def option_title(option: str) -> str:
    return {
        "no_trump_level_cards": translate("Options", "The trump rank when there is no trump suit"),
        "red_jokers_overcall": translate("Options", "Red jokers against black"),
        "joker_declarations": translate("Options", "Declaring with jokers"),
        "permanent_twos": translate("Options", "Permanent twos"),
        "talon_overcall": translate("Options", "Taking over the talon"),
        "pair_suit_order": translate("Options", "Pairs of different suits"),
        "jack_drop": translate("Options", "The jack drop"),
        "no_declaration": translate("Options", "If nobody declares"),
        "late_reinforce": translate("Options", "Reinforcing late"),
        "level_step": translate("Options", "Points for each level"),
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
    value = getattr(rules, option)
    if value != getattr(PRESETS[rules.preset], option):
        usual = translate("Options", "Without house rules: {rule}")
        return [usual.format(rule=option_in_force(option, PRESETS[rules.preset]))]
    # A value that several presets share is credited to the first of them.
    others: dict[object, Rules] = {}
    for other in PRESETS.values():
        others.setdefault(getattr(other, option), other)
    differs = translate("Options", "{preset} differs: {rule}")
    return [
        differs.format(preset=preset_name(other.preset), rule=option_in_force(option, other))
        for theirs, other in others.items()
        if theirs != value
    ]


def option_purpose(option: str) -> str:
    """Say in a sentence what an option decides."""
    return {
        "permanent_twos": translate("Options", "Many tables make every two a trump, at any level."),
        "joker_declarations": translate(
            "Options", "A pair of jokers can call for a round with no trump suit."
        ),
        "red_jokers_overcall": translate(
            "Options", "It matters when both pairs of jokers want to declare."
        ),
        "no_trump_level_cards": translate(
            "Options", "It decides how many trumps a round without a trump suit has."
        ),
        "pair_suit_order": translate(
            "Options", "It decides whether one pair can overcall another."
        ),
        "self_overcall": translate(
            "Options", "It decides whether you may change your mind about the trump suit."
        ),
        "late_reinforce": translate(
            "Options", "You showed one card, were overcalled, and now hold its twin."
        ),
        "no_declaration": translate(
            "Options", "The first round is always dealt again; this is for the later ones."
        ),
        "talon_overcall": translate(
            "Options",
            "The trump suit and the talon can still change hands after a burial. Most tables that "
            "allow it also rank pairs by suit: see Declaring.",
        ),
        "talon_multiplier": translate(
            "Options", "Attackers who win the last trick score the buried points this many times."
        ),
        "jack_drop": translate(
            "Options", "At level J, an attacker wins the last trick with a jack."
        ),
        "follow_tractor": translate(
            "Options", "It decides which pairs you must give up when a tractor is led."
        ),
        "ruff_compare": translate(
            "Options", "Two players trump the same throw, and only one can win."
        ),
        "throws": translate(
            "Options", "A throw cashes several unbeatable cards of a suit in one trick."
        ),
        "failed_throw_penalty": translate(
            "Options", "A throw fails if another hand can beat a part of it."
        ),
        "failed_throw_must_beat": translate(
            "Options", "The thrower must then lead the part that can be beaten."
        ),
        "level_step": translate(
            "Options", "Smaller steps make every point count, and the match shorter."
        ),
        "takeover_levels": translate(
            "Options", "Winning attackers always become the next defenders."
        ),
        "must_defend": defending_explained(),
        "start_level": translate("Options", "Start higher for a shorter match."),
    }[option]


def conflict_text(conflict: Misreading) -> str:
    return {
        Misreading.NO_JACK_LEVEL: translate(
            "Options",
            "The jack drop needs a round at level J. Under Levels, start the match at J or lower.",
        ),
    }[conflict]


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
