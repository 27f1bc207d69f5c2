"""Looks that a player may take during play: at the last trick, and at the talon."""

from __future__ import annotations

from dataclasses import replace

from tractor_desktop.controller.table.state import Peek
from tractor_desktop.engine.cards import Cards
from tractor_desktop.engine.view import Phase, SeatView
from tractor_desktop.ui.table.cast import Cast
from tractor_desktop.ui.table.narration import why_won
from tractor_desktop.ui.table.picture import CENTRE, Picture, with_centre, with_trick
from tractor_desktop.ui.words.translate import translate


def has_last_trick(view: SeatView | None) -> bool:
    return view is not None and bool(view.tricks)


def known_talon(view: SeatView | None) -> Cards:
    """A seat knows what it buried; everyone saw the cards turned up to make trumps."""
    if view is None or view.phase is not Phase.PLAYING:
        return ()
    left = [cards for cards in view.handovers if cards]
    return view.buried or (left[-1] if left else view.exposed)


def peeked(peek: Peek, picture: Picture, cast: Cast) -> Picture:
    return _last_trick(picture, cast) if peek is Peek.LAST_TRICK else _talon(picture)


def _last_trick(picture: Picture, cast: Cast) -> Picture:
    assert picture.view is not None
    caption = why_won(cast, picture.view.tricks[-1], picture.view)
    shown = with_trick(picture.with_piles({CENTRE: ()}), picture.view.tricks[-1])
    return replace(shown, caption=caption, turn=None, is_aside=True)


def _talon(picture: Picture) -> Picture:
    assert picture.view is not None
    if picture.view.buried:
        caption = translate("Peek", "You buried these cards.")
    elif picture.view.exposed:
        caption = translate("Peek", "These cards were turned up.")
    else:
        caption = translate(
            "Peek", "You buried these cards, but the talon has changed hands since."
        )
    cards = known_talon(picture.view)
    if picture.view.trump is not None and cards != picture.view.exposed:
        cards = picture.view.trump.descending(cards)
    return replace(with_centre(picture, cards), caption=caption, turn=None, is_aside=True)
