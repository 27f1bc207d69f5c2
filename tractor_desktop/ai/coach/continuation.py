"""A likely way for a round to go on from each of two choices, to step through."""

from __future__ import annotations

from dataclasses import replace
from typing import NamedTuple

from tractor_desktop.ai.search.lines import Line, Rehearsal
from tractor_desktop.ai.search.player import SearchPlayer
from tractor_desktop.ai.search.position import cards_of
from tractor_desktop.engine.cards import Cards
from tractor_desktop.engine.round import Round
from tractor_desktop.engine.seats import SEATS
from tractor_desktop.engine.view import Phase, SeatView

_IMAGINED_DEALS = 60


class Continuation(NamedTuple):
    start: Round
    """Just before the choice. Only its hands may differ from the real round's."""
    better: tuple[Cards, ...]
    """The choice, and every play after it to the end of the round."""
    worse: tuple[Cards, ...]
    uses_real_hands: bool


class _Pair(NamedTuple):
    gain: int
    """In points, of the better choice."""
    better: Line
    worse: Line


def continuation_of(
    judge: SearchPlayer, before: Round, better: Cards, worse: Cards, seed: int
) -> Continuation:
    """Use the real hands if they bear the verdict out, or else a typical deal that does."""
    assert before.turn is not None
    view = before.view(before.turn)
    rehearsal = Rehearsal(judge, view, seed)
    rehearsal.take_world([*before.hands, before.buried])
    real = shown = _play_both(rehearsal, view, better, worse)
    start = before
    if real.gain <= 0 and better != worse:
        imagined = []
        for _ in range(_IMAGINED_DEALS):
            rehearsal.sample_world()
            imagined.append((_play_both(rehearsal, view, better, worse), rehearsal.holdings))
        if telling := [each for each in imagined if each[0].gain > 0]:
            shown, holdings = sorted(telling, key=lambda each: each[0].gain)[len(telling) // 2]
            start = _dealt(before, view, holdings)
    return Continuation(
        start,
        _before_play(view, better) + _plays(shown.better),
        _before_play(view, worse) + _plays(shown.worse),
        uses_real_hands=shown is real,
    )


def _before_play(view: SeatView, cards: Cards) -> tuple[Cards, ...]:
    """A burial is shown standing, so whoever is asked about it passes."""
    if view.phase is not Phase.BURYING:
        return ()
    is_offered = view.rules.talon_overcall and bool(view.declarations)
    return (cards, *[()] * ((len(SEATS) - 1) * is_offered))


def _play_both(rehearsal: Rehearsal, view: SeatView, better: Cards, worse: Cards) -> _Pair:
    good, bad = (rehearsal.play_on(cards, varied=False) for cards in (better, worse))
    return _Pair((good[-1].total - bad[-1].total) * (-1 if view.is_declarer else 1), good, bad)


def _dealt(before: Round, view: SeatView, holdings: tuple[Cards, ...]) -> Round:
    hands = tuple(view.hand if seat is view.seat else holdings[seat] for seat in SEATS)
    return replace(before, hands=hands, buried=holdings[-1] or before.buried)


def _plays(line: Line) -> tuple[Cards, ...]:
    return tuple(cards_of(faces) for trick in line for faces in trick.plays)
