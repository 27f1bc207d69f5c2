"""The stored reviews. One lasts until its round is rewritten or deleted, or it is replaced."""

from __future__ import annotations

from sqlite3 import Connection
from typing import NamedTuple

from tractor_desktop.store.tables import MATCH_ID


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
    """As JSON, which the store does not look into."""


FIGURE_COLUMNS = ", ".join(Figures._fields)
_ROUND = f"match = {MATCH_ID} AND number = ?"


def read_analysis(connection: Connection, key: str, number: int) -> Analysis | None:
    query = f"SELECT {FIGURE_COLUMNS}, judgements FROM analyses WHERE {_ROUND}"
    row = connection.execute(query, (key, number)).fetchone()
    return Analysis(Figures(*row[:-1]), row[-1]) if row else None


def write_analysis(connection: Connection, key: str, number: int, analysis: Analysis) -> bool:
    """Tell whether the history has such a finished round to keep it with."""
    written = connection.execute(
        f"INSERT OR REPLACE INTO analyses (match, number, {FIGURE_COLUMNS}, judgements)"
        f" SELECT match, number, {'?, ' * len(Figures._fields)}? FROM results WHERE {_ROUND}",
        (*analysis.figures, analysis.judgements, key, number),
    )
    return bool(written.rowcount)
