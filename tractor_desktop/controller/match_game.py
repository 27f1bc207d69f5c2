"""A game that counts: a stored match, dealt round after round."""

from __future__ import annotations

from tractor_desktop.controller.game import Game
from tractor_desktop.controller.seating import seat_computers
from tractor_desktop.engine.actions import Action
from tractor_desktop.engine.seats import Seat
from tractor_desktop.store.match_log import MatchLog


class MatchGame(Game):
    log: MatchLog | None

    def load(self, log: MatchLog | None) -> None:
        """Put a match on the table, or clear it."""
        self._open(log, seat_computers(log.players, self.autoplayer) if log else {})

    def deal_next_round(self) -> None:
        if self.log is not None and self.log.match.awaits_deal:
            self._apply(self.log.match.next_deal(self.log.seed))

    def _next_step(self) -> Action | Seat | None:
        log = self.log
        # Only a round with a result has a summary, for which the next deal waits.
        if log is not None and log.match.awaits_deal and log.match.result is None:
            return log.match.next_deal(log.seed)
        return super()._next_step()
