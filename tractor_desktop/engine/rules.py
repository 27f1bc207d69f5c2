"""The presets and the house rules that can be laid over them.

>>> read_rules("modern,throws=false").throws
False
"""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field, fields, replace
from enum import StrEnum
from typing import Any

from tractor_desktop.engine.cards import Rank, read_rank
from tractor_desktop.engine.errors import Misreading, UnreadableError


class Preset(StrEnum):
    CLASSIC = "classic"
    MODERN = "modern"
    CHAODIPI = "chaodipi"
    CHANGZHU = "changzhu"


class NoTrumpLevelCards(StrEnum):
    PLAIN = "plain"
    TRUMP = "trump"


class FollowTractor(StrEnum):
    PAIRS = "pairs"
    TRACTOR = "tractor"
    WHOLE_LEAD = "whole_lead"


class RuffCompare(StrEnum):
    TOP_PAIR = "top_pair"
    LONGEST = "longest"


class ThrowPenalty(StrEnum):
    PER_CARD = "per_card"
    FLAT = "flat"
    NONE = "none"


class TalonMultiplier(StrEnum):
    TWICE_CARDS = "twice_cards"
    TWICE_LONGEST = "twice_longest"
    POWER = "power"


class JackDrop(StrEnum):
    NONE = "none"
    ANY = "any"
    BY_SUIT = "by_suit"


class NoDeclaration(StrEnum):
    TURN_TALON = "turn_talon"
    FIRST_CARD = "first_card"
    NO_TRUMP = "no_trump"
    REDEAL = "redeal"


_LATER: dict[str, object] = {"later": True}
"""Marks an option that release 1.0.0 lacks."""


@dataclass(frozen=True, slots=True)
class Rules:
    """Every option, and the preset that they started from. The defaults are the classic game."""

    preset: Preset = Preset.CLASSIC
    no_trump_level_cards: NoTrumpLevelCards = NoTrumpLevelCards.PLAIN
    follow_tractor: FollowTractor = FollowTractor.PAIRS
    ruff_compare: RuffCompare = RuffCompare.TOP_PAIR
    throws: bool = True
    failed_throw_penalty: ThrowPenalty = ThrowPenalty.PER_CARD
    failed_throw_must_beat: bool = True
    talon_multiplier: TalonMultiplier = TalonMultiplier.TWICE_CARDS
    red_jokers_overcall: bool = False
    self_overcall: bool = False
    takeover_levels: int = field(default=0, metadata={"values": (0, 1)})
    must_defend: frozenset[Rank] = frozenset()
    start_level: Rank = Rank.TWO
    permanent_twos: bool = field(default=False, metadata=_LATER)
    talon_overcall: bool = field(default=False, metadata=_LATER)
    pair_suit_order: bool = field(default=False, metadata=_LATER)
    jack_drop: JackDrop = field(default=JackDrop.NONE, metadata=_LATER)
    no_declaration: NoDeclaration = field(default=NoDeclaration.TURN_TALON, metadata=_LATER)
    joker_declarations: bool = field(default=True, metadata=_LATER)
    late_reinforce: bool = field(default=False, metadata=_LATER)
    level_step: int = field(default=40, metadata=_LATER | {"values": (40, 20)})

    @property
    def has_house_rules(self) -> bool:
        return self != PRESETS[self.preset]

    @property
    def at_full_length(self) -> Rules:
        """These rules from their preset's starting level, which only sets a match's length."""
        return replace(self, start_level=PRESETS[self.preset].start_level)

    @property
    def conflict(self) -> Misreading | None:
        """Why these options cannot be played together, if they cannot."""
        if self.jack_drop is not JackDrop.NONE and self.start_level > Rank.JACK:
            return Misreading.NO_JACK_LEVEL
        return None


CLASSIC = Rules()
MODERN = Rules(
    preset=Preset.MODERN,
    no_trump_level_cards=NoTrumpLevelCards.TRUMP,
    follow_tractor=FollowTractor.TRACTOR,
    ruff_compare=RuffCompare.LONGEST,
    failed_throw_penalty=ThrowPenalty.NONE,
    failed_throw_must_beat=False,
    red_jokers_overcall=True,
    must_defend=frozenset({Rank.ACE}),
)
CHAODIPI = replace(MODERN, preset=Preset.CHAODIPI, talon_overcall=True, pair_suit_order=True)
CHANGZHU = replace(
    MODERN,
    preset=Preset.CHANGZHU,
    permanent_twos=True,
    self_overcall=True,
    must_defend=frozenset({Rank.THREE, Rank.JACK, Rank.ACE}),
    start_level=Rank.THREE,
)
PRESETS = {rules.preset: rules for rules in (CLASSIC, MODERN, CHAODIPI, CHANGZHU)}
_DECLARED = {option.name: option.metadata for option in fields(Rules) if option.name != "preset"}
OPTIONS = tuple(_DECLARED)


def values_of(option: str) -> tuple[object, ...]:
    """Return what an option can be. ``must_defend`` is a set of any of its values."""
    match default := getattr(CLASSIC, option):
        case bool():
            return default, not default
        case Rank() | frozenset():
            return tuple(Rank)
        case StrEnum():
            return tuple(type(default))
        case _:
            return tuple(_DECLARED[option]["values"])


def differences(rules: Rules, base: Rules) -> tuple[str, ...]:
    """Name the options on which two sets of rules differ."""
    return tuple(name for name in _DECLARED if getattr(rules, name) != getattr(base, name))


def read_rules(value: str | Mapping[str, object]) -> Rules:
    """Read a preset's name, ``preset,option=value,...``, or the object that records hold."""
    options = _split_options(value) if isinstance(value, str) else dict(value)
    preset = options.pop("preset", Preset.CLASSIC)
    try:
        rules = PRESETS[Preset(str(preset).strip().lower())]
    except ValueError:
        raise UnreadableError(Misreading.PRESET, preset) from None
    changes: dict[str, Any] = {name: _read_option(name, given) for name, given in options.items()}
    rules = replace(rules, **changes)
    if rules.conflict:
        raise UnreadableError(rules.conflict, rules.start_level.text)
    return rules


def write_rules(rules: Rules) -> dict[str, object]:
    """Return the object that records and bot requests hold.

    A later option is left out at its default, so that what reads 1.0.0's rules still can.
    """
    changed = differences(rules, CLASSIC) + differences(rules, PRESETS[rules.preset])
    names = (name for name, known in _DECLARED.items() if name in changed or "later" not in known)
    return {name: _write_option(getattr(rules, name)) for name in ("preset", *names)}


def _split_options(text: str) -> dict[str, object]:
    options: dict[str, object] = {}
    for place, part in enumerate(text.split(",")):
        name, equals, value = part.partition("=")
        if equals:
            options[name.strip().lower()] = value
        elif place == 0:
            options["preset"] = part
        elif part.strip():
            options[name.strip().lower()] = ""
    return options


def _read_option(name: str, given: object) -> object:
    if name not in OPTIONS:
        raise UnreadableError(Misreading.OPTION, name)
    default = getattr(CLASSIC, name)
    word = str(given).strip().lower()
    try:
        match default:
            case bool():
                return {"true": True, "false": False}[word]
            case Rank():
                return read_rank(word)
            case int():
                return {str(number): number for number in values_of(name)}[word]
            case frozenset():
                ranks = given if isinstance(given, list | tuple) else filter(None, word.split("+"))
                return frozenset(read_rank(str(rank)) for rank in ranks)
            case _:
                return type(default)(word)
    except (KeyError, ValueError):
        raise UnreadableError(Misreading.OPTION_VALUE, given, option=name) from None


def _write_option(value: object) -> object:
    match value:
        case Rank():
            return value.text
        case StrEnum():
            return value.value
        case frozenset():
            return [rank.text for rank in sorted(value)]
        case _:
            return value
