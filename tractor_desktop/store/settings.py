"""The player's preferences, kept as JSON beside the history."""

from __future__ import annotations

import json
import re
import unicodedata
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
_REMARKS = ("//", "#", "```")
"""What a line that is no part of the settings may begin with. JSON5 knows only the first."""
_CONTROLS = re.compile(r"[\x00-\x1f\x7f-\x9f]+")


class Speed(StrEnum):
    SLOW = auto()
    NORMAL = auto()
    FAST = auto()
    INSTANT = auto()


class ThemeChoice(StrEnum):
    SYSTEM = auto()
    LIGHT = auto()
    DARK = auto()


class SavedRules(Struct, frozen=True):
    name: str
    rules: Rules


class Settings(Struct, frozen=True):
    deal_speed: Speed = Speed.NORMAL
    play_speed: Speed = Speed.NORMAL
    trumps_first: bool = True
    high_first: bool = True
    play_forced: bool = False
    tracker: bool = False
    tutor: bool = False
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
    saved_rules: tuple[SavedRules, ...] = ()
    """In the file, an object from names to rules."""
    geometry: bytes = b""
    folder: str = ""
    """Where a file was last saved or opened."""
    lessons_done: tuple[str, ...] = ()

    def changed(self, **changes: object) -> Settings:
        return msgspec.structs.replace(self, **changes)


def load_settings(data_dir: Path) -> Settings:
    """Read the settings. Each one that is missing or broken falls back to its default."""
    try:
        return Settings(**_understood(_read_object(data_dir / FILE_NAME) or {}))
    except OSError:
        return Settings()


def unread_names(data_dir: Path) -> tuple[str, ...] | None:
    """Name the settings that are not understood: none means the whole file, and None all is well.

    Raises ``OSError`` if the file is there and cannot be opened.
    """
    stored = _read_object(data_dir / FILE_NAME)
    if stored is None:
        return ()
    unread = stored.keys() & set(Settings.__struct_fields__) - set(_understood(stored))
    return tuple(sorted(unread)) or None


def save_settings(settings: Settings, data_dir: Path) -> None:
    """Replace the file in one step, keeping keys from a newer release. May raise ``OSError``."""
    path = data_dir / FILE_NAME
    ours = msgspec.to_builtins(settings) | {"rules": write_rules(settings.rules)}
    ours["saved_rules"] = {each.name: write_rules(each.rules) for each in settings.saved_rules}
    merged = (_read_object(path) or {}) | {"version": VERSION} | ours
    write_whole(path, json.dumps(merged, indent=2).encode())


def _understood(stored: dict[str, Any]) -> dict[str, Any]:
    values: dict[str, Any] = {}
    for field in msgspec.structs.fields(Settings):
        with suppress(KeyError, ValueError, RecursionError, msgspec.DecodeError):
            value = stored[field.name]
            if field.type is Rules:
                values[field.name] = read_rules(msgspec.convert(value, str | dict[str, Any]))
            elif field.name == "saved_rules":
                named = msgspec.convert(value, dict[str, str | dict[str, Any]])
                values[field.name] = tuple(
                    SavedRules(str(_tidied("name", name)), read_rules(rules))
                    for name, rules in named.items()
                )
            else:
                text = json.dumps(_tidied(field.name, value))
                values[field.name] = msgspec.json.decode(text, type=field.type, strict=False)
    return values


def _tidied(name: str, value: object) -> object:
    """Read a word however it was typed. A player's name only has to stay on one line."""
    if not isinstance(value, str) or name in ("geometry", "folder"):
        return value
    if name == "name":
        return _CONTROLS.sub(" ", value).strip()
    word = unicodedata.normalize("NFKC", value).strip()
    if name == "language":
        # A region keeps its capitals, as in pt_BR.
        language, joint, region = word.partition("_")
        return language.lower() + joint + region
    return word.lower()


def _number(text: str) -> float:
    value = float(text)
    return int(value) if value.is_integer() else value


def _read_object(path: Path) -> dict[str, Any] | None:
    """None is a file that makes no sense. One that cannot be opened raises ``OSError``."""
    try:
        with path.open("rb") as file:
            data = file.read(_MAX_BYTES)
        lines = data.decode(json.detect_encoding(data)).split("\n")
        text = "\n".join(line for line in lines if not line.lstrip().startswith(_REMARKS))
        stored = _parsed(text.strip() or "{}")
    except (FileNotFoundError, NotADirectoryError):
        return {}
    except (ValueError, RecursionError):
        return None
    return stored if isinstance(stored, dict) else None


def _parsed(text: str) -> object:
    """The game writes plain JSON, so only a file that a person has edited needs the library."""
    with suppress(ValueError):
        return json.loads(text, parse_float=_number)
    import pyjson5

    with suppress(pyjson5.Json5DecoderException):
        # Written out and read again, so that 50.0 is a whole number here too.
        return json.loads(json.dumps(pyjson5.decode(text)), parse_float=_number)
    return None
