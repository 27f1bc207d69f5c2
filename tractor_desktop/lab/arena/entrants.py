"""The players in an arena, timed and refereed alike whether they are ours or outside programs."""

from __future__ import annotations

import time
from abc import abstractmethod
from threading import Lock

from tractor_desktop.ai.player import Limit, Player
from tractor_desktop.ai.roster import load_player
from tractor_desktop.engine.cards import Cards, write_cards
from tractor_desktop.engine.view import SeatView
from tractor_desktop.lab.arena.outside_bot import OutsideBot, find_command

EXEC_PREFIX = "exec:"
TIMEOUT_SECONDS = 30.0


class FaultError(Exception):
    """A player erred, played illegally or took too long."""

    def __init__(self, entrant: Entrant, reason: str) -> None:
        super().__init__(reason)
        self.entrant = entrant


class Entrant(Player):
    """A player whose every failure is a ``FaultError``, and whose plays are timed."""

    def __init__(self, timeout: float) -> None:
        self._timeout = timeout
        self._retired = False
        self.plays = 0
        self.cpu_seconds = 0.0
        """Spent on those plays."""

    def declare(self, view: SeatView, seed: int, limit: Limit) -> Cards:
        return self._refereed(view, seed)[0]

    def bury(self, view: SeatView, seed: int, limit: Limit) -> Cards:
        return self._refereed(view, seed)[0]

    def play(self, view: SeatView, seed: int, limit: Limit) -> Cards:
        cards, seconds = self._refereed(view, seed)
        if seconds is not None:
            self.plays += 1
            self.cpu_seconds += seconds
        return cards

    def rest(self) -> None:
        """End any process that it runs. The next question starts another."""

    def retire(self) -> None:
        """Rest for good, which cuts short a deal in play. Safe to call from another thread."""
        self._retired = True
        self.rest()

    @abstractmethod
    def _answer(self, view: SeatView, seed: int) -> tuple[Cards, float | None]:
        """Return the cards, and the processor time that they took if it can be told."""

    def _refuse_if_retired(self) -> None:
        if self._retired:
            raise ValueError("the run is over")

    def _refereed(self, view: SeatView, seed: int) -> tuple[Cards, float | None]:
        try:
            cards, seconds = self._answer(view, seed)
        except TimeoutError:
            raise FaultError(self, f"it took over {self._timeout:g} s") from None
        except Exception as error:
            raise FaultError(self, str(error) or repr(error)) from error
        if refusal := view.answer_refusal(cards):
            raise FaultError(self, f"it chose {write_cards(cards)!r:.100}, but {refusal}")
        return cards, seconds


class _OwnEntrant(Entrant):
    def __init__(self, player: Player, timeout: float) -> None:
        super().__init__(timeout)
        self._player = player

    def _answer(self, view: SeatView, seed: int) -> tuple[Cards, float | None]:
        self._refuse_if_retired()
        limit, started = Limit(self._timeout), time.process_time()
        cards = self._player.decide(view, seed, limit)
        if limit.reached:
            raise TimeoutError
        return cards, time.process_time() - started


class _OutsideEntrant(Entrant):
    def __init__(self, command: str, timeout: float) -> None:
        super().__init__(timeout)
        find_command(command)
        self._command = command
        self._bot: OutsideBot | None = None
        self._lock = Lock()

    def rest(self) -> None:
        with self._lock:
            if self._bot is not None:
                self._bot.close()
                self._bot = None

    def _answer(self, view: SeatView, seed: int) -> tuple[Cards, float | None]:
        with self._lock:
            self._refuse_if_retired()
            bot = self._bot = self._bot or OutsideBot(self._command)
        # Its first answer includes starting up.
        before = bot.cpu_seconds() if bot.has_answered else None
        cards = bot.ask(view, seed, self._timeout)
        return cards, None if before is None else max(0.0, bot.cpu_seconds() - before)


def load_entrant(name: str, timeout: float = TIMEOUT_SECONDS) -> Entrant:
    """Raise ``PlayerUnavailableError`` for a bad name, or ``ValueError`` for a bad command."""
    if name.startswith(EXEC_PREFIX):
        return _OutsideEntrant(name.removeprefix(EXEC_PREFIX), timeout)
    return _OwnEntrant(load_player(name), timeout)
