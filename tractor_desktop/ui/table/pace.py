"""How long things take on the table, in milliseconds."""

from __future__ import annotations

from dataclasses import dataclass

from tractor_desktop.store.settings import Settings, Speed

_CARD_INTERVAL = {Speed.SLOW: 170, Speed.NORMAL: 95, Speed.FAST: 35, Speed.INSTANT: 0}
_STRETCH = {Speed.SLOW: 1.6, Speed.NORMAL: 1.0, Speed.FAST: 0.6, Speed.INSTANT: 0.3}


@dataclass(frozen=True)
class Pace:
    card_interval: int
    stretch: float
    celebrates: bool = False

    @staticmethod
    def of(settings: Settings) -> Pace:
        interval, stretch = _CARD_INTERVAL[settings.deal_speed], _STRETCH[settings.play_speed]
        return Pace(interval, stretch, celebrates=not settings.reduced_motion)

    @property
    def dealing_flight(self) -> int:
        return min(280, 5 * self.card_interval)

    def scaled(self, milliseconds: int) -> int:
        return round(milliseconds * self.stretch)

    def reading(self, milliseconds: int) -> int:
        """Time for a sentence, which a faster game does not shorten much."""
        return round(milliseconds * max(self.stretch, 0.75)) if self.stretch else 0


TOP_SPEED = Pace(0, 0)
