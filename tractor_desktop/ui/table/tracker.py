"""The optional card tracker. It shows only what the player could have counted."""

from __future__ import annotations

from PySide6.QtCore import QPointF

from tractor_desktop.ai.counting import CardCount
from tractor_desktop.engine.cards import Suit, points_of
from tractor_desktop.engine.seats import SEATS
from tractor_desktop.engine.view import Phase
from tractor_desktop.ui.look.deck import Deck
from tractor_desktop.ui.table.stage.signs import Emblems, Tally
from tractor_desktop.ui.table.stage.view import TableView
from tractor_desktop.ui.words.translate import translate

_TOP_TRUMPS_SHOWN = 9


def show_tracker(table: TableView, deck: Deck) -> None:
    """Count what the player has not seen, which includes the talon unless they buried it."""
    view, plan = table.picture.view, table.layout_plan
    count = CardCount(view) if view is not None and view.phase is Phase.PLAYING else None
    for seat in SEATS:
        if view is not None and count is not None and count.voids[seat] and seat is not view.seat:
            text = translate("Tracker", "Out of:", "Followed by the emblems of suits")
            voids = Emblems(text, tuple(sorted(count.voids[seat])), deck)
            table.signs.put(("voids", seat), voids, plan.voids_spot(seat))
        else:
            table.signs.remove(("voids", seat))
    if count is None:
        table.signs.remove("tracker")
        return
    trumps = count.unseen(Suit.TRUMPS)
    points = sum(points_of(count.unseen(suit)) for suit in Suit)
    lines = (
        translate("Tracker", "Points still out: {points}").format(points=points),
        translate("Tracker", "Trumps still out: {trumps}").format(trumps=len(trumps)),
    )
    tally = Tally(lines, trumps[:_TOP_TRUMPS_SHOWN], deck)
    size = tally.size(plan.unit)
    table.signs.put("tracker", tally, plan.corner() + QPointF(size.width(), size.height()) / 2)
