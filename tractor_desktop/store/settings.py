"""The player's preferences, kept as JSON beside the history."""

from __future__ import annotations

import json
import re
import shutil
import unicodedata
from contextlib import suppress
from enum import StrEnum, auto
from pathlib import Path
from typing import Annotated, Any

import msgspec
from msgspec import Meta, Struct

from tractor_desktop.engine.rules import CLASSIC, Rules, read_rules, write_rules
from tractor_desktop.store.faults import UnreadSettings
from tractor_desktop.store.files import write_whole

FILE_NAME = "settings.json"
VERSION = 1
MAX_NAME_LENGTH = 24
_MAX_BYTES = 1 << 20
_COMMENT_LINE = re.compile(r"^[ \t]*(//|#|```).*$", re.MULTILINE)
# A JSON string cannot hold a line end, so a comma before one is never part of a text.
_LAST_COMMA = re.compile(r",(?=[ \t\r]*\n\s*[}\]]|\s*}\s*\Z)")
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
    geometry: bytes = b""
    lessons_done: tuple[str, ...] = ()

    def changed(self, **changes: object) -> Settings:
        return msgspec.structs.replace(self, **changes)


def load_settings(data_dir: Path) -> Settings:
    """Read the settings. Each one that is missing or broken falls back to its default."""
    return Settings(**_understood(_read_object(data_dir / FILE_NAME) or {}))


def keep_unread_settings(data_dir: Path) -> UnreadSettings | None:
    """If some of the file is not understood, copy it, so that saving cannot lose that part."""
    path = data_dir / FILE_NAME
    stored = _read_object(path)
    unread = (stored or {}).keys() & set(Settings.__struct_fields__) - set(
        _understood(stored or {})
    )
    if stored is not None and not unread:
        return None
    copy = path.with_stem(f"{path.stem}-unread")
    try:
        shutil.copyfile(path, copy)
    except OSError:
        return None
    return UnreadSettings(tuple(sorted(unread)), copy)


def save_settings(settings: Settings, data_dir: Path) -> None:
    """Replace the file in one step, keeping keys from a newer release. May raise ``OSError``."""
    path = data_dir / FILE_NAME
    ours = msgspec.to_builtins(settings) | {"rules": write_rules(settings.rules)}
    merged = (_read_object(path) or {}) | {"version": VERSION} | ours
    write_whole(path, json.dumps(merged, indent=2).encode())


def _understood(stored: dict[str, Any]) -> dict[str, Any]:
    values = {}
    for field in msgspec.structs.fields(Settings):
        with suppress(KeyError, ValueError, RecursionError, msgspec.DecodeError):
            value = stored[field.name]
            if field.type is Rules:
                values[field.name] = read_rules(msgspec.convert(value, str | dict[str, Any]))
            else:
                text = json.dumps(_tidied(field.name, value))
                values[field.name] = msgspec.json.decode(text, type=field.type, strict=False)
    return values


def _tidied(name: str, value: object) -> object:
    """Read a word however it was typed. A player's name only has to stay on one line."""
    if not isinstance(value, str) or name == "geometry":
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
    """Forgive the comment lines and last commas that people type. None is an unreadable file."""
    try:
        with path.open("rb") as file:
            data = file.read(_MAX_BYTES)
        text = _COMMENT_LINE.sub("", data.decode(json.detect_encoding(data)))
        stored = json.loads(_LAST_COMMA.sub("", text).strip() or "{}", parse_float=_number)
    except OSError:
        return {}
    except (ValueError, RecursionError):
        return None
    return stored if isinstance(stored, dict) else None
