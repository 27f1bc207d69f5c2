"""The stored reviews. One lasts until its round is rewritten or deleted, or it is replaced."""

from __future__ import annotations

import zlib
from sqlite3 import Connection
from typing import NamedTuple

from tractor_desktop.store.layout import table
from tractor_desktop.store.ratings import Merit, read_merit, write_merit
from tractor_desktop.store.schema import compress
from tractor_desktop.store.tables import ONE_ROUND


class Figures(NamedTuple):
    """All that the statistics need of a review, in levels."""

    judge: str
    """The version of the player that made it."""
    promised: float
    result: float
    declaring_loss: float
    burying_loss: float
    leading_loss: float
    following_loss: float

    @property
    def losses(self) -> tuple[float, ...]:
        return self.declaring_loss, self.burying_loss, self.leading_loss, self.following_loss

    @property
    def loss(self) -> float:
        return sum(self.losses)


class Analysis(NamedTuple):
    figures: Figures
    judgements: str
    """As JSON, which the store compresses and does not look into."""
    merit: Merit | None = None
    """None from a judge that the rating is not calibrated on."""


def read_analysis(connection: Connection, key: str, number: int) -> Analysis | None:
    for row in list(table("analyses").rows(connection, ONE_ROUND, key, number)):
        judgements, merit = zlib.decompress(row[-1]).decode(), read_merit(connection, key, number)
        return Analysis(Figures._make(row[2:-1]), judgements, merit)
    return None


def read_figures(connection: Connection) -> dict[tuple[str, int], Figures]:
    """Those of every reviewed round, by its match's key and its number."""
    return {row[:2]: Figures._make(row[2:-1]) for row in table("analyses").rows(connection)}


def write_analysis(connection: Connection, key: str, number: int, analysis: Analysis) -> bool:
    """Tell whether the history has such a finished round to keep it with."""
    if not list(table("results").rows(connection, ONE_ROUND, key, number)):
        return False
    row = (key, number, *analysis.figures, compress(analysis.judgements))
    table("analyses").put(connection, row)
    if analysis.merit is not None:
        write_merit(connection, key, number, analysis.merit)
    return True
