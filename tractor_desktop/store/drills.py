"""The player's own mistakes as drills, and every attempt at any drill.

Attempts are only ever added, so two histories merge without losing one.
"""

from __future__ import annotations

from hashlib import blake2b
from sqlite3 import Connection
from typing import NamedTuple

from tractor_desktop.store.layout import table

_MOST_UNTRIED = 1000


class OwnDrill(NamedTuple):
    key: str
    made: float
    theme: str
    position: str


class Attempt(NamedTuple):
    drill: str
    time: float
    outcome: int
    due: float
    memory: str
    """The scheduler's own state, as JSON."""


def key_of(position: str) -> str:
    return blake2b(position.encode(), digest_size=8).hexdigest()


def read_own_drills(connection: Connection) -> list[OwnDrill]:
    """Those that have been tried, and the latest of the others."""
    clause = """WHERE rowid IN (SELECT drills.rowid FROM attempts JOIN drills ON key = drill)
        OR rowid > (SELECT max(rowid) - ? FROM drills)"""
    return [*map(OwnDrill._make, table("drills").rows(connection, clause, _MOST_UNTRIED))]


def read_attempts(connection: Connection) -> list[Attempt]:
    """Earliest first."""
    return [*map(Attempt._make, table("attempts").rows(connection, "ORDER BY time"))]
