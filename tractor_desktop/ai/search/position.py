"""Hands a seat's view to the kernel."""

from __future__ import annotations

from collections.abc import Iterable

from tractor_desktop.ai.kernel.native import DrawTrials, PlayTrials, SmallNets
from tractor_desktop.ai.kernel.rules.rulebooks import rulebook_of
from tractor_desktop.ai.search.worth import worth_table
from tractor_desktop.ai.trails import trails_of
from tractor_desktop.engine.cards import FACES, HAND_SIZE, Card, Cards, Suit
from tractor_desktop.engine.view import Phase, SeatView


def faces_of(cards: Iterable[Card]) -> list[int]:
    return [card.index for card in cards]


def cards_of(faces: Iterable[int]) -> Cards:
    return tuple(FACES[face] for face in faces)


def draw_trials(view: SeatView, nets: SmallNets, seed: int) -> DrawTrials:
    trials = DrawTrials(rulebook_of(view.rules, view.rank), nets, seed)
    trials.set_worth(worth_table(view.rules, view.levels, view.seat.team, HAND_SIZE))
    last_call = view.phase is Phase.LAST_CALL
    trials.observe(view.seat, view.starter, faces_of(view.hand), _declarations(view), last_call)
    return trials


def play_trials(view: SeatView, nets: SmallNets, seed: int, *, sharp: bool = False) -> PlayTrials:
    """Set up the seat's burial, talon overcall or play. ``sharp`` leaves the worth unblurred."""
    assert view.trump is not None
    trials = PlayTrials(rulebook_of(view.rules, view.rank), nets, seed)
    cards_left = 0 if sharp else min(len(view.hand), HAND_SIZE)
    trials.set_worth(worth_table(view.rules, view.levels, view.seat.team, cards_left))
    suit = Suit.TRUMPS if view.trump.suit is None else view.trump.suit
    trials.open(suit, view.buriers, _declarations(view), faces_of(view.exposed))
    for card, trail in trails_of(view).items():
        trials.add_trail(card.index, trail)
    if view.phase is not Phase.PLAYING:
        trials.observe_before_play(view.seat, faces_of(view.hand))
        return trials
    plays = [
        (faces_of(played.cards), faces_of(played.attempted or played.cards))
        for trick in (*view.tricks, view.trick)
        for played in trick
    ]
    trials.observe(plays, faces_of(view.hand), faces_of(view.buried or ()))
    return trials


def _declarations(view: SeatView) -> list[tuple[int, list[int]]]:
    return [(shown.seat, faces_of(shown.cards)) for shown in view.declarations]
