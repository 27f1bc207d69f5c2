"""The player's preferences, kept as JSON beside the history."""

from __future__ import annotations

import json
from contextlib import suppress
from enum import StrEnum, auto
from pathlib import Path
from typing import Annotated, Any

import msgspec
from msgspec import Meta, Struct

from tractor_desktop.engine.rules import CLASSIC, Rules, read_rules, write_rules
from tractor_desktop.store.files import write_whole

FILE_NAME = "settings.json"
VERSION = 1
MAX_NAME_LENGTH = 24
_MAX_BYTES = 1 << 20


class Speed(StrEnum):
    SLOW = auto()
    NORMAL = auto()
    FAST = auto()
    INSTANT = auto()


class ThemeChoice(StrEnum):
    SYSTEM = auto()
    LIGHT = auto()
    DARK = auto()


class Settings(Struct, frozen=True):
    deal_speed: Speed = Speed.NORMAL
    play_speed: Speed = Speed.NORMAL
    trumps_first: bool = True
    high_first: bool = True
    play_forced: bool = False
    tracker: bool = False
    theme: ThemeChoice = ThemeChoice.SYSTEM
    four_colour: bool = False
    large_cards: bool = False
    reduced_motion: bool = False
    volume: Annotated[int, Meta(ge=0, le=100)] = 50
    language: str | None = None
    """None follows the system."""
    name: Annotated[str, Meta(max_length=MAX_NAME_LENGTH)] = ""
    partner: str | None = None
    """None is the strongest player available."""
    opponents: str = "club"
    rules: Rules = CLASSIC
    geometry: bytes = b""
    lessons_done: tuple[str, ...] = ()

    def changed(self, **changes: object) -> Settings:
        return msgspec.structs.replace(self, **changes)


def load_settings(data_dir: Path) -> Settings:
    """Read the settings. Each one that is missing or broken falls back to its default."""
    stored = _read_object(data_dir / FILE_NAME)
    values: dict[str, Any] = {}
    for field in msgspec.structs.fields(Settings):
        with suppress(KeyError, ValueError, msgspec.DecodeError):
            value = stored[field.name]
            if field.type is Rules:
                values[field.name] = read_rules(msgspec.convert(value, str | dict[str, Any]))
            else:
                values[field.name] = msgspec.json.decode(json.dumps(value), type=field.type)
    return Settings(**values)


def save_settings(settings: Settings, data_dir: Path) -> None:
    """Replace the file in one step, keeping keys from a newer release. May raise ``OSError``."""
    path = data_dir / FILE_NAME
    ours = msgspec.to_builtins(settings) | {"rules": write_rules(settings.rules)}
    merged = _read_object(path) | {"version": VERSION} | ours
    write_whole(path, json.dumps(merged, indent=2).encode())


def _read_object(path: Path) -> dict[str, Any]:
    try:
        with path.open("rb") as file:
            stored = json.loads(file.read(_MAX_BYTES))
    except (OSError, ValueError, RecursionError):
        return {}
    return stored if isinstance(stored, dict) else {}
