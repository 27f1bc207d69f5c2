"""The four players as the table names them."""

from __future__ import annotations

from dataclasses import dataclass

from tractor_desktop.controller.decisions import PERSON
from tractor_desktop.engine.record import Participant
from tractor_desktop.engine.seats import SEATS, Seat
from tractor_desktop.store.settings import MAX_NAME_LENGTH
from tractor_desktop.ui.words.game import player_name


@dataclass(frozen=True)
class Cast:
    players: tuple[Participant, ...] = (Participant(""),) * len(SEATS)
    turned: int = 0
    """By how many seats the table is turned, to review another seat."""

    def name(self, seat: Seat) -> str:
        """An imported match may bring a name of any length, or with line breaks."""
        name = " ".join(player_name(self.players[seat], seat).split())
        return name if len(name) <= MAX_NAME_LENGTH else name[: MAX_NAME_LENGTH - 1] + "…"

    def is_you(self, seat: Seat) -> bool:
        return seat is PERSON and self.players[seat].bot is None

    def tell(self, seat: Seat, of_you: str, of_another: str, **values: object) -> str:
        """Pick the sentence for this seat and fill it in."""
        return (of_you if self.is_you(seat) else of_another).format(name=self.name(seat), **values)
