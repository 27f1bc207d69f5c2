"""The optional card tracker. It shows only what the player could have counted."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field

from tractor_desktop.ai.counting import CardCount
from tractor_desktop.engine.cards import Cards, Suit, points_of
from tractor_desktop.engine.seats import SEATS, Seat
from tractor_desktop.engine.view import Phase, SeatView
from tractor_desktop.ui.words.translate import translate

_TOP_TRUMPS_SHOWN = 9


@dataclass(frozen=True)
class Tracked:
    lines: tuple[str, ...] = ()
    top_trumps: Cards = ()
    voids: Mapping[Seat, tuple[Suit, ...]] = field(default_factory=dict)


def track(view: SeatView | None) -> Tracked:
    """Count what the player has not seen, which includes the talon unless they buried it."""
    if view is None or view.trump is None or view.phase is not Phase.PLAYING:
        return Tracked()
    count = CardCount(view)
    trumps = view.trump.descending(count.unseen(Suit.TRUMPS))
    points = sum(points_of(count.unseen(suit)) for suit in Suit)
    return Tracked(
        (
            translate("Tracker", "Points still out: {points}").format(points=points),
            translate("Tracker", "Trumps still out: {trumps}").format(trumps=len(trumps)),
        ),
        trumps[:_TOP_TRUMPS_SHOWN],
        {seat: tuple(sorted(count.voids[seat])) for seat in SEATS if seat is not view.seat},
    )
