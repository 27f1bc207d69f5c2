"""The drills that come with the game, a line of JSON each."""

from __future__ import annotations

from functools import cache
from pathlib import Path

import msgspec

from tractor_desktop.resources import resource_path


class ShippedDrill(msgspec.Struct, frozen=True):
    deal: int
    """The number of the self-played deal that it was mined from."""
    theme: str
    difficulty: int
    is_usual: bool
    """Classic rules, a trump suit and the round still open: what the lessons have shown."""
    position: str


def read_shipped(path: Path) -> list[ShippedDrill]:
    return msgspec.json.Decoder(ShippedDrill).decode_lines(path.read_bytes())


@cache
def shipped_drills() -> list[ShippedDrill]:
    return read_shipped(resource_path("assets", "drills", "drills.jsonl"))
