"""What a seat can prove from its own view, so that the table spares it needless work and worry."""

from __future__ import annotations

from dataclasses import replace

from tractor_desktop.ai.counting import CardCount
from tractor_desktop.engine.cards import PRINTED_SUITS, Cards, Rank, Suit, card_of, points_of
from tractor_desktop.engine.following import Duty
from tractor_desktop.engine.leading import forced_lead, throw_penalty
from tractor_desktop.engine.rules import TalonMultiplier
from tractor_desktop.engine.scoring import TAKEOVER_POINTS, advance, jack_fall, outcome_of
from tractor_desktop.engine.seats import SEATS
from tractor_desktop.engine.tricks import trick_points, winning_play
from tractor_desktop.engine.view import Phase, SeatView


def owed_cards(view: SeatView) -> Cards:
    """Return the cards of the suit led that every legal play contains."""
    duty = view.duty()
    if duty is None:
        return ()
    owed = []
    for card in dict.fromkeys(duty.suit_cards):
        hand = list(view.hand)
        while card in hand:
            hand.remove(card)
            poorer = replace(view, hand=tuple(hand)).duty()
            assert poorer is not None
            if _debts(poorer) != _debts(duty):
                owed.append(card)
    return tuple(owed)


def throw_risk(view: SeatView, lead: Cards) -> int | None:
    """Return the most that a lead could cost, or None if the cards seen prove that it stands."""
    assert view.trump is not None
    count, suit = CardCount(view), view.trump.suit_of(lead[0])
    others = (count.could_hold(seat, suit) for seat in SEATS if seat is not view.seat)
    forced = forced_lead(lead, others, view.trump)
    return None if forced is None else throw_penalty(len(lead) - len(forced), view.rules)


def points_in_play(view: SeatView) -> int:
    """Count the points that no finished trick holds and that the seat did not bury."""
    count = CardCount(view)
    unseen = sum(points_of(count.unseen(suit)) for suit in Suit)
    return unseen + points_of(view.hand) + trick_points(view.trick)


def points_to_next_level(view: SeatView) -> int | None:
    """Count what attackers who have won the round still lack to rise further, if they can."""
    assert view.starter is not None
    rules, level = view.rules, view.levels[view.starter.team.other]
    reached = advance(level, outcome_of(view.points, rules), rules)
    more = rules.level_step - (view.points - TAKEOVER_POINTS) % rules.level_step
    rises = advance(level, outcome_of(view.points + more, rules), rules) != reached
    return more if rises and view.points + more <= _most_points(view) else None


def is_decided(view: SeatView) -> bool:
    """Tell whether winners and levels are the same however the rest goes, unless a throw fails."""
    if view.phase is not Phase.PLAYING:
        return False
    if view.is_declarer and _takes_the_rest(view):
        return True
    if _may_yet_fall(view):
        return False
    return outcome_of(view.points, view.rules) == outcome_of(_most_points(view), view.rules)


def _most_points(view: SeatView) -> int:
    """Bound the attackers' total, penalties aside."""
    in_play, buried = points_in_play(view), view.buried
    # An unseen talon may hold every point that is not in sight.
    in_sight = points_of(view.hand) + trick_points(view.trick)
    at_stake = in_play - in_sight if buried is None else points_of(buried)
    longest = max(map(view.cards_left, SEATS))
    is_power = view.rules.talon_multiplier is TalonMultiplier.POWER
    multiplier = 1 << longest if is_power else 2 * longest
    return view.points + (in_sight if buried is None else in_play) + at_stake * multiplier


def _may_yet_fall(view: SeatView) -> bool:
    """Tell whether a jack that would drop the declarers could still win the last trick."""
    assert view.trump is not None
    count = CardCount(view)
    unseen = [jack for suit in PRINTED_SUITS if count.copies(jack := card_of(Rank.JACK, suit))]
    on_table = [card for play in view.trick for card in play.cards]
    live = [*unseen, *on_table, *(() if view.is_declarer else view.hand)]
    return jack_fall(live, view.trump, view.rules) is not None


def _takes_the_rest(view: SeatView) -> bool:
    """Tell whether the seat is to lead, and nobody can beat any card that it holds."""
    trump = view.trump
    assert trump is not None
    if view.trick or not view.tricks:
        return False
    if winning_play(view.tricks[-1], trump, view.rules).seat is not view.seat:
        return False
    count = CardCount(view)
    others = [seat for seat in SEATS if seat is not view.seat]
    held = {card for seat in others for suit in Suit for card in count.could_hold(seat, suit)}
    return not any(
        trump.rung(theirs) > trump.rung(ours)
        if trump.suit_of(theirs) is trump.suit_of(ours)
        else trump.is_trump(theirs)
        for ours in view.hand
        for theirs in held
    )


def _debts(duty: Duty) -> tuple[object, ...]:
    return duty.suit_cards_owed, duty.pairs_owed, duty.tractors_owed, duty.must_beat
