"""What a searching player considers, and what it thinks of each before any world is tried."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator

from tractor_desktop.ai.kernel.native import Trials
from tractor_desktop.ai.lapses import Lapses
from tractor_desktop.ai.search.manners import forgivable
from tractor_desktop.ai.search.position import cards_of
from tractor_desktop.ai.search.race import Entry
from tractor_desktop.ai.throws import Throws
from tractor_desktop.engine.cards import Cards, Suit, holds, without
from tractor_desktop.engine.tricks import winning_index
from tractor_desktop.engine.view import Phase, SeatView

# Measured by comparing the policy's scores with hundreds of playouts of the same choices.
_LEVELS_PER_POINT = 0.03
_DECLARATIONS = 4
_WIDTHS = {Phase.BURYING: 48, Phase.PLAYING: 20}
_LONGEST_THROW = 5
_LAPSE_COST = 0.3
"""Levels by which a choice that looks foolish must be the best."""


def list_choices(trials: Trials, view: SeatView, oddity_cost: float | None) -> dict[Cards, Entry]:
    """Return the most promising first. With a cost, add odd plays that the policy does not list."""
    priors = {
        cards_of(faces): -_LEVELS_PER_POINT * shortfall
        for faces, shortfall in trials.suggestions(_WIDTHS.get(view.phase, _DECLARATIONS))
    }
    if view.phase.allows_passing:
        return {cards: Entry(prior) for cards, prior in priors.items()}
    if view.phase is Phase.BURYING:
        choices = {cards: Entry(prior) for cards, prior in priors.items()}
    else:
        choices = _plays(view, priors, oddity_cost)
    lapses = Lapses(view)
    for cards, entry in choices.items():
        if lapses.of(cards):
            choices[cards] = entry._replace(handicap=entry.handicap + _LAPSE_COST)
    return dict(sorted(choices.items(), key=lambda choice: -choice[1].promise))


def _plays(
    view: SeatView, priors: dict[Cards, float], oddity_cost: float | None
) -> dict[Cards, Entry]:
    throws = Throws(view)
    if not view.trick:
        priors = _without_hopeless_throws(priors, throws)
    usual = forgivable(view, list(priors))
    choices = {play: Entry(priors[play]) for play in usual}
    if oddity_cost is None:
        return choices
    plays = list(priors)
    for play in _unblocks(view, usual[0]) if view.trick else _top_throws(view, throws):
        is_new = not any(len(other) == len(play) and holds(other, play) for other in plays)
        if is_new and view.refusal(play) is None:
            plays.append(play)
    odd = Entry(priors[usual[0]] - oddity_cost, oddity_cost)
    return choices | {play: odd for play in forgivable(view, plays) if play not in priors}


def _without_hopeless_throws(priors: dict[Cards, float], throws: Throws) -> dict[Cards, float]:
    """Each gives way to the part that it would be cut down to, unless that is listed itself."""
    listed = {frozenset(Counter(lead).items()) for lead in priors}
    leads = {}
    for lead, prior in priors.items():
        part = throws.cut_down(lead)
        key = frozenset(Counter(part).items())
        if part == lead or key not in listed:
            listed.add(key)
            leads[part] = prior
    return leads


def _unblocks(view: SeatView, usual: Cards) -> Iterator[Cards]:
    """Yield plays that give a winning partner the suit's top card, which would spoil its throw."""
    assert view.trump is not None
    table = [played.cards for played in view.trick]
    suit = view.trump.suit_of(table[0][0])
    kept = view.trump.cards_in(suit, without(view.hand, usual))
    is_ours = winning_index(table, view.trump, view.rules) == len(table) - 2
    if kept and is_ours and suit is not Suit.TRUMPS:
        top = max(kept, key=view.trump.rung)
        yield from ((*without(usual, (card,)), top) for card in usual if not card.points)


def _top_throws(view: SeatView, throws: Throws) -> Iterator[Cards]:
    """Yield each suit's highest few cards, which may stand although they are not sure to."""
    assert view.trump is not None
    for suit in Suit:
        held = sorted(view.trump.cards_in(suit, view.hand), key=view.trump.rung, reverse=True)
        leads = (tuple(held[:size]) for size in range(2, min(len(held), _LONGEST_THROW) + 1))
        yield from (lead for lead in leads if throws.cut_down(lead) == lead)
