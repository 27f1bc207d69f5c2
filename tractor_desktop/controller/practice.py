"""A round played from a given position, in memory alone: no match or statistic knows of it."""

from __future__ import annotations

from PySide6.QtCore import QObject

from tractor_desktop.ai.player import derive_seed
from tractor_desktop.controller.game import Game
from tractor_desktop.controller.seating import seat_computers
from tractor_desktop.engine.actions import Action
from tractor_desktop.engine.events import Event
from tractor_desktop.engine.match import Match
from tractor_desktop.engine.record import Participant
from tractor_desktop.engine.round import Round


class PracticeLog:
    def __init__(self, start: Round, players: tuple[Participant, ...], number: int = 1) -> None:
        self.start, self.players = start, players
        self.match = Match(start.rules, start, number)
        # Every try meets the same answers, so what changes the result is the person's own play.
        self.seed = derive_seed(start.opening.deal.deck)

    def apply(self, action: Action, *, delegated: bool = False) -> tuple[Event, ...]:
        self.match, happened = self.match.apply(action)
        return happened

    def rewind(self, actions_kept: int) -> None:
        assert self.match.round is not None
        kept = self.match.round.log[len(self.start.log) : actions_kept]
        self.match = self.match.with_round(self.start)
        for action in kept:
            self.apply(action)

    def mark_assisted(self) -> None:
        """Help costs nothing here."""


class UnsavedGame(Game):
    """Undo goes no further back than where it began."""

    log: PracticeLog | None

    def _earliest(self, state: Round) -> Round:
        assert self.log is not None
        return self.log.start


class PracticeGame(UnsavedGame):
    """Another try at a real round, against the players who sat there."""

    def __init__(
        self,
        parent: QObject,
        start: Round,
        real: Round,
        players: tuple[Participant, ...],
        number: int,
    ) -> None:
        super().__init__(parent)
        self.start, self.real, self.number = start, real, number
        self._players = players
        self.start_again()

    def start_again(self) -> None:
        log = PracticeLog(self.start, self._players, self.number)
        self._open(log, seat_computers(self._players, None))
