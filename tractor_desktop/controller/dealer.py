"""Decides what comes next during a deal: a draw, a question to a seat, or a declaration."""

from __future__ import annotations

from collections.abc import Collection

from tractor_desktop.engine.actions import Declare, Draw, RoundAction, TakeTalon
from tractor_desktop.engine.cards import Cards
from tractor_desktop.engine.round import Round
from tractor_desktop.engine.seats import SEATS, Seat
from tractor_desktop.engine.view import Phase

REACTION_CARDS = range(6, 15)
"""How many more cards are drawn before a computer player shows what it decided to show."""


class Dealer:
    """Serves one deal. It counts delays in cards, not time, so that a seed repeats a game."""

    def __init__(self, computers: Collection[Seat]) -> None:
        self._computers = computers
        self._intended: dict[Declare, int] = {}
        self._answered: set[tuple[Seat, int]] = set()

    def next_step(self, state: Round) -> RoundAction | Seat:
        """Return the action that is due, or the seat whose answer the deal waits for."""
        self._intended = {
            declare: due for declare, due in self._intended.items() if not state.refusal(declare)
        }
        for declare, due in self._intended.items():
            if due <= state.drawn or state.phase is Phase.LAST_CALL:
                return declare
        if state.phase is Phase.LAST_CALL:
            last = state.log[-1]
            first = (
                last.seat.after() if isinstance(last, Declare) else state.opening.deal.first_draw
            )
            circuit = (first.after(step) for step in range(len(SEATS)))
            return next((seat for seat in circuit if self._must_ask(state, seat)), TakeTalon())
        seat = state.last_drawer
        undecided = all(declare.seat is not seat for declare in self._intended)
        return (
            seat
            if seat in self._computers and undecided and self._must_ask(state, seat)
            else Draw()
        )

    def hear(self, state: Round, seat: Seat, cards: Cards, seed: int = 0) -> None:
        """Take a seat's answer; no cards is a pass."""
        self._answered.add((seat, len(state.log)))
        if cards:
            delay = REACTION_CARDS[seed % len(REACTION_CARDS)]
            self._intended[Declare(seat, cards)] = state.drawn + delay

    def forget(self, seat: Seat) -> None:
        """Drop what a seat was about to declare, as someone else has taken it."""
        self._intended = {
            declare: due for declare, due in self._intended.items() if declare.seat is not seat
        }

    def _must_ask(self, state: Round, seat: Seat) -> bool:
        answered = (seat, len(state.log)) in self._answered
        return not answered and bool(state.view(seat).legal_declarations())
