"""Plays a deal of a set with a computer player in the person's seat."""

from __future__ import annotations

from concurrent.futures import CancelledError

from tractor_desktop.ai.player import Limit
from tractor_desktop.controller.dealer import Dealer
from tractor_desktop.controller.decisions import PERSON, decision_seed
from tractor_desktop.controller.seating import Seated, available_strengths
from tractor_desktop.controller.sets.daily_set import DailySet
from tractor_desktop.controller.sets.game import TABLE_MATES
from tractor_desktop.engine.match import Match
from tractor_desktop.engine.round import Round
from tractor_desktop.engine.seats import SEATS, Seat


def rival_names() -> tuple[str, ...]:
    return tuple(name for name in available_strengths() if name != "beginner")


def play_as_rival(daily: DailySet, deal: int, rival: str, limit: Limit) -> Round:
    """The dealer and the seeds are the real table's, so like play meets like answers."""
    players = {seat: Seated(rival if seat is PERSON else TABLE_MATES) for seat in SEATS}
    match, dealer = Match(daily.rules, Round.start(daily.opening(deal)), deal), Dealer(SEATS)
    while (state := match.round) is not None and state.result is None:
        if limit.reached:
            raise CancelledError
        if match.awaits_deal:
            match, dealer = match.apply(match.next_deal(daily.seed))[0], Dealer(SEATS)
            continue
        step = dealer.next_step(state) if state.phase.allows_declaring else state.turn
        if isinstance(step, Seat):
            seed = decision_seed(daily.seed, match, step)
            cards = players[step].decide(state.view(step), seed, limit)
            if state.phase.allows_declaring:
                dealer.hear(state, step, cards, seed)
                continue
            match, _ = match.apply(state.decision(step, cards))
        elif step is not None:
            match, _ = match.apply(step)
    assert state is not None
    return state
