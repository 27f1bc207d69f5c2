"""A file of an arena's finished deals, from which an interrupted run goes on."""

from __future__ import annotations

import codecs
from pathlib import Path

import msgspec

from tractor_desktop.engine.rules import write_rules
from tractor_desktop.lab.arena.deals import DealResult, Pairing

_FORMAT = "tractor-arena"
_VERSION = 1
_MAX_BYTES = 256 << 20


class JournalError(Exception):
    """The file is not this run's journal. It has been left as it was."""


class Journal:
    """A heading line that names the run, then a line for each deal."""

    def __init__(self, path: Path, pairing: Pairing) -> None:
        self._path = path
        self.results: dict[int, DealResult] = {}
        heading = {
            "format": _FORMAT,
            "version": _VERSION,
            "players": list(pairing.players),
            "rules": write_rules(pairing.rules),
            "seed": str(pairing.seed),
        }
        if path.exists() and (not path.is_file() or path.stat().st_size > _MAX_BYTES):
            raise JournalError(f"{path} is not an arena journal")
        text = path.read_bytes().removeprefix(codecs.BOM_UTF8) if path.exists() else b""
        if not text.strip():
            path.write_bytes(msgspec.json.encode(heading) + b"\n")
            return
        first, *lines = text.strip().splitlines()
        self._check_heading(first, heading)
        for line in lines:
            try:
                result = msgspec.json.decode(line, type=DealResult)
            except (msgspec.MsgspecError, UnicodeError, RecursionError):
                # A line that was cut short only costs playing its deal again.
                continue
            self.results[result.number] = result
        if not text.endswith(b"\n"):
            self._append(b"")

    def add(self, result: DealResult) -> None:
        self._append(msgspec.json.encode(result))

    def _append(self, line: bytes) -> None:
        with self._path.open("ab") as file:
            file.write(line + b"\n")

    def _check_heading(self, line: bytes, expected: dict[str, object]) -> None:
        try:
            found = msgspec.json.decode(line, type=dict[str, object])
        except (msgspec.MsgspecError, UnicodeError, RecursionError):
            found = {}
        if found.get("format") != _FORMAT:
            raise JournalError(f"{self._path} is not an arena journal")
        for key, value in expected.items():
            if found.get(key) != value:
                raise JournalError(f"{self._path} is from another run: it differs in its {key}")
