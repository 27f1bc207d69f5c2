"""The results of one set: the person's, and for each finished deal the computer players'."""

from __future__ import annotations

from collections.abc import Iterable
from contextlib import suppress
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QObject, Signal

from tractor_desktop.controller.decisions import PERSON
from tractor_desktop.controller.sets.daily_set import DEALS, DailySet
from tractor_desktop.controller.sets.rivals import play_as_rival, rival_names
from tractor_desktop.controller.worker import Worker
from tractor_desktop.engine.result import RoundResult
from tractor_desktop.engine.round import Round
from tractor_desktop.store.faults import StoreError
from tractor_desktop.store.history import History
from tractor_desktop.store.positions import read_position, write_position
from tractor_desktop.store.sets import RivalRound, read_set

OWN = ""
"""Stands for the person where a rival's name may."""


class SetScore(NamedTuple):
    """From our team's side. A deal is worth the levels won or lost, and half a level more."""

    worth: float
    won: int
    levels: int

    @staticmethod
    def of(results: Iterable[RoundResult]) -> SetScore:
        signs = [
            (1 if each.winners is PERSON.team else -1, each.outcome.levels) for each in results
        ]
        levels = sum(sign * gained for sign, gained in signs)
        worth = levels + sum(sign for sign, _ in signs) / 2
        return SetScore(worth, sum(sign > 0 for sign, _ in signs), levels)


class SetBoard(QObject):
    """A rival plays a deal only once the person has finished it, in the background."""

    changed = Signal()

    def __init__(self, history: History, daily: DailySet) -> None:
        super().__init__()
        self._history, self.daily, self.rivals = history, daily, rival_names()
        self.key: str | None = None
        self.rounds: dict[tuple[int, str], Round] = {}
        """The finished ones, by deal and player."""
        self.assisted: frozenset[int] = frozenset()
        self.begun = 0
        """The number of the last deal that was dealt."""
        self._worker = Worker(self, "rivals")

    @property
    def next_deal(self) -> int | None:
        if self.begun and (self.begun, OWN) not in self.rounds:
            return self.begun
        return self.begun + 1 if self.begun + 1 in DEALS else None

    def result(self, deal: int, player: str) -> RoundResult | None:
        played = self.rounds.get((deal, player))
        return played.result if played else None

    def standing(self, player: str) -> SetScore | None:
        """Over the deals that the person has finished, once this player has too."""
        results = [self.result(deal, player) for deal in DEALS if (deal, OWN) in self.rounds]
        return SetScore.of(filter(None, results)) if results and all(results) else None

    def turn_to(self, daily: DailySet) -> None:
        if daily != self.daily:
            self.pause()
            self.daily, self.key, self.rounds = daily, None, {}
        self.assisted, self.begun = frozenset(), 0
        with suppress(StoreError):
            self._load()
        self._go_on()

    def pause(self) -> None:
        self._worker.cancel()

    def shut_down(self) -> None:
        self._worker.shut_down()

    def _load(self) -> None:
        if stored := self._history.read(partial(read_set, code=self.daily.code)):
            self.key, self.begun = stored.key, max((row.number for row in stored.rounds), default=0)
            self.assisted = frozenset(row.number for row in stored.rounds if row.assisted)
            for row in stored.rounds:
                if row.result and (row.number, OWN) not in self.rounds:
                    self.rounds[row.number, OWN] = row.replayed(self.daily.rules)
            for _, deal, player, position in stored.rivals:
                if (deal, OWN) in self.rounds and (deal, player) not in self.rounds:
                    self.rounds[deal, player] = read_position(position)

    def _go_on(self) -> None:
        wanted = (
            (deal, name) for deal in DEALS if (deal, OWN) in self.rounds for name in self.rivals
        )
        due = next((each for each in wanted if each not in self.rounds), None)
        if due is not None and not self._worker.busy:
            self._worker.start(partial(play_as_rival, self.daily, *due), partial(self._hear, *due))
        self.changed.emit()

    def _hear(self, deal: int, rival: str, played: Round) -> None:
        assert self.key is not None
        self.rounds[deal, rival] = played
        with suppress(StoreError):
            row = RivalRound(self.key, deal, rival, write_position(played))
            self._history.add_rows("rival_rounds", [row])
        self._go_on()
