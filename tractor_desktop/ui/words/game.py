"""Names of players, roles, rule sets and kinds of play."""

from __future__ import annotations

from collections.abc import Sequence

from tractor_desktop.controller.seating import Absence
from tractor_desktop.engine.record import Participant
from tractor_desktop.engine.rules import Preset, Rules
from tractor_desktop.engine.scoring import Role
from tractor_desktop.engine.seats import Seat, Team
from tractor_desktop.engine.shapes import Kind
from tractor_desktop.ui.words.joining import sentences
from tractor_desktop.ui.words.translate import translate


def player_name(player: Participant, seat: Seat) -> str:
    """Name a seat. A name that is only the seat's English one, or none, follows the language."""
    if player.name and player.name != seat.name.title():
        return player.name
    if seat is Seat.SOUTH and player.bot is None:
        return translate("Game", "You")
    return {
        Seat.SOUTH: translate("Game", "South"),
        Seat.EAST: translate("Game", "East"),
        Seat.NORTH: translate("Game", "North"),
        Seat.WEST: translate("Game", "West"),
    }[seat]


def team_name(team: Team) -> str:
    return translate("Game", "Us") if team is Team.SOUTH_NORTH else translate("Game", "Them")


def role_name(role: Role) -> str:
    if role is Role.DECLARERS:
        return translate("Game", "Defenders")
    return translate("Game", "Attackers")


def strength_name(bot: str) -> str:
    """Name a computer player's strength. One from another program keeps its own name."""
    return {
        "random": translate("Game", "Random"),
        "beginner": translate("Game", "Beginner"),
        "club": translate("Game", "Club player"),
        "expert": translate("Game", "Expert"),
        "master": translate("Game", "Master"),
    }.get(bot, bot)


def preset_name(preset: Preset) -> str:
    return {
        Preset.CLASSIC: translate("Game", "Classic"),
        Preset.MODERN: translate("Game", "Modern"),
        Preset.CHAODIPI: translate("Game", "Chaodipi"),
        Preset.CHANGZHU: translate("Game", "Changzhu"),
    }[preset]


def preset_summary(preset: Preset) -> str:
    """Say in a line how a preset differs from the others."""
    return {
        Preset.CLASSIC: translate(
            "Game", "Any pairs may follow a tractor, and a failed throw costs points."
        ),
        Preset.MODERN: translate(
            "Game",
            "As most people play online: a tractor calls for a tractor, and Ace must be defended.",
        ),
        Preset.CHAODIPI: translate(
            "Game",
            "Modern, but pairs rank by suit, and a stronger pair takes over the buried talon.",
        ),
        Preset.CHANGZHU: translate(
            "Game",
            "Modern, but twos are always trumps, play starts at level 3, and 3 and J must be "
            "defended too.",
        ),
    }[preset]


def rules_name(rules: Rules) -> str:
    """A match that is only shorter, by starting at a higher level, keeps its preset's name."""
    if not rules.at_full_length.has_house_rules:
        return preset_name(rules.preset)
    return translate("Game", "{preset} (house rules)").format(preset=preset_name(rules.preset))


def kind_name(kind: Kind) -> str:
    return {
        Kind.SINGLE: translate("Game", "Single"),
        Kind.PAIR: translate("Game", "Pair"),
        Kind.TRACTOR: translate("Game", "Tractor"),
        Kind.THROW: translate("Game", "Throw"),
    }[kind]


def absences_text(absences: Sequence[Absence]) -> str:
    if any(absence.lacks_kernel for absence in absences):
        return translate(
            "Game",
            "The stronger players are missing, because the game was installed without a C "
            "compiler. Club players take their seats, and review is off.",
        )
    damaged = translate(
        "Game",
        "{player} cannot play, because its weights file is missing or damaged. {stand_in} takes "
        "its seats until you install the game again.",
    )
    return sentences(
        *(
            damaged.format(player=strength_name(each.name), stand_in=strength_name(each.stand_in))
            for each in absences
        )
    )
