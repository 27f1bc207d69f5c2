"""Refuses a seat's view, sent by an outside program, that contradicts the rules or itself."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable
from itertools import pairwise

from tractor_desktop.ai.trails import TALON, Places, trails_of
from tractor_desktop.engine.cards import (
    COPIES,
    FULL_DECK,
    HAND_SIZE,
    TALON_SIZE,
    Card,
    Cards,
    holds,
    write_cards,
)
from tractor_desktop.engine.declaring import declaration_refusal
from tractor_desktop.engine.following import Duty
from tractor_desktop.engine.leading import lead_refusal
from tractor_desktop.engine.seats import SEATS, Seat
from tractor_desktop.engine.shapes import Kind, kind_of
from tractor_desktop.engine.tricks import Played, Trick, awaits_beating, winning_play
from tractor_desktop.engine.trump import Trump
from tractor_desktop.engine.view import Phase, SeatView


def check_view(view: SeatView) -> None:
    """Raise ``ValueError``, naming the first contradiction."""
    _check_size(view)
    _check_declarations(view)
    if view.phase is not Phase.PLAYING:
        _require(not (view.tricks or view.trick or view.buried), "play has not begun")
    _check_overcalls(view)
    _check_cards_given(view)
    if view.phase.allows_declaring:
        _require(view.trump is None, "trumps are not made until the declaring is over")
        _require(len(view.hand) <= HAND_SIZE, f"a hand draws only {HAND_SIZE} cards")
        return
    if view.trump is None or view.starter is None:
        raise ValueError("burying and playing need a trump and a starter")
    _require(view.trump.rank is view.rank, "the trump is not of the round's rank")
    if view.declarations:
        _require(view.declarations[-1].suit is view.trump.suit, "the trump is not the one declared")
    burier = "the last overcaller" if view.handovers else "the starter"
    if view.phase is Phase.BURYING:
        _require(view.seat is view.burier, f"only {burier} buries")
        _check_hand_size(view, HAND_SIZE + TALON_SIZE)
        return
    if view.phase is Phase.OVERCALLING:
        _require(view.seat is not view.burier, "the seat that has just buried is not asked")
        _check_hand_size(view, HAND_SIZE)
        return
    if view.seat is view.burier:
        _require(len(view.buried or ()) == TALON_SIZE, f"{burier} knows the 8 buried cards")
    else:
        _require(view.buried is None, f"only {burier} knows the buried cards")
    _check_tricks(view, view.trump, view.starter)
    _require(bool(view.hand), "the hand has no card to play")
    _check_hand_size(view, view.cards_left(view.seat))
    _check_follows(view, view.trump)


def check_copies(*groups: Iterable[Card]) -> None:
    for card, count in Counter(card for group in groups for card in group).items():
        if count > COPIES:
            raise ValueError(f"the position has {count} of {card.text}, and the decks only two")


def _require(condition: bool, contradiction: str) -> None:
    if not condition:
        raise ValueError(contradiction)


def _plays(view: SeatView) -> list[Played]:
    return [played for trick in (*view.tricks, view.trick) for played in trick]


def _check_size(view: SeatView) -> None:
    """Coming first, this keeps every later check quick."""
    groups = [view.hand, *(shown.cards for shown in view.declarations)]
    groups += [cards for cards in view.handovers if cards]
    groups += [played.attempted or played.cards for played in _plays(view)]
    _require(len(view.exposed) <= TALON_SIZE, f"the talon has only {TALON_SIZE} cards to turn")
    _require(
        len(groups) <= len(FULL_DECK) and max(map(len, groups)) <= len(FULL_DECK),
        "there are more cards than the decks hold",
    )


def _check_hand_size(view: SeatView, size: int) -> None:
    _require(len(view.hand) == size, f"the hand must have {size} card(s), not {len(view.hand)}")


def _check_declarations(view: SeatView) -> None:
    for place, shown in enumerate(view.declarations):
        earlier = view.declarations[:place]
        if refusal := declaration_refusal(shown, shown.cards, earlier, view.rank, view.rules):
            raise ValueError(f"declaration {place + 1} is illegal: {refusal}")


def _check_overcalls(view: SeatView) -> None:
    if not view.handovers and view.phase is not Phase.OVERCALLING:
        return
    _require(view.rules.talon_overcall, "these rules have no talon overcall")
    _require(not view.phase.allows_declaring, "a talon overcall comes after a burial")
    order = [shown.takes_talon for shown in view.declarations]
    _require(False in order, "nobody is asked if nobody declared in the draw")
    _require(order == sorted(order), "after a talon overcall, every declaration is one")
    _require(view.starter is not None, "a talon overcall needs a starter")
    _require(not view.exposed, "the talon is turned only if nobody declared")
    for cards, (giver, taker) in zip(view.handovers, pairwise(view.buriers), strict=True):
        _require(giver is not taker, "a seat may not take its own burial")
        size = TALON_SIZE if view.seat in (giver, taker) else 0
        _require(len(cards or ()) == size, "an overcall's 8 cards are known to its two seats alone")
        check_copies(cards or ())


def _check_cards_given(view: SeatView) -> None:
    """Count, for each seat, the cards that it must have been given."""
    played: list[list[Card]] = [[] for _ in SEATS]
    # What a seat showed may have left it with a burial that was taken over.
    shown = [(d.seat, d.cards) for d in view.declarations if d.seat not in view.buriers[:-1]]
    if view.starter is not None:
        shown.append((view.starter, view.exposed))
    for play in _plays(view):
        if play.attempted:
            shown.append((play.seat, (*played[play.seat], *play.attempted)))
        played[play.seat] += play.cards
    played[view.seat] += (*view.hand, *(view.buried or ()))
    given = [Counter(cards) for cards in played]
    for seat, cards in shown:
        if seat is view.seat:
            _require(holds(played[seat], cards), "the seat has shown cards that it never held")
        given[seat] |= Counter(cards)
    check_copies(*(cards.elements() for cards in given))
    if view.handovers:
        _check_trails(view, given)


def _check_trails(view: SeatView, given: list[Counter[Card]]) -> None:
    """Each card seen before or in an overcall must have a way to where it is known to be."""
    for card, trail in trails_of(view).items():
        _require(
            any(_agrees(view, card, places, given) for places in trail),
            f"the burials cannot have left {card.text} where it is",
        )


def _agrees(view: SeatView, card: Card, places: Places, given: list[Counter[Card]]) -> bool:
    holders = Counter(view.burier if place == TALON else place for place in places)
    return holders[view.seat] == given[view.seat][card] and all(
        holders[seat] >= given[seat][card] for seat in SEATS
    )


def _check_tricks(view: SeatView, trump: Trump, starter: Seat) -> None:
    leader = starter
    for trick in view.tricks:
        _require(len(trick) == len(SEATS), "a finished trick must have four plays")
        _check_trick(view, trick, trump, leader)
        leader = winning_play(trick, trump, view.rules).seat
    _require(len(view.trick) < len(SEATS), "the last trick must be the one in progress")
    if view.trick:
        _check_trick(view, view.trick, trump, leader)
        _require(len(view.trick[0].cards) <= len(view.hand), "the lead is longer than the hand")
    turn = leader.after(len(view.trick))
    _require(turn is view.seat, f"seat {turn} is to play, not seat {view.seat}")


def _check_trick(view: SeatView, trick: Trick, trump: Trump, leader: Seat) -> None:
    lead = trick[0]
    for cards in (lead.cards, lead.attempted or lead.cards):
        if refusal := lead_refusal(cards, cards, trump, view.rules):
            raise ValueError(f"the lead {write_cards(cards)!r} is illegal: {refusal}")
    if lead.attempted:
        _require(
            holds(lead.attempted, lead.cards)
            and kind_of(lead.attempted, trump) is Kind.THROW
            and kind_of(lead.cards, trump) is not Kind.THROW,
            "a failed throw must be cut down to one of its components",
        )
    for step, played in enumerate(trick):
        _require(played.seat is leader.after(step), "a seat has played out of turn")
        _require(len(played.cards) == len(lead.cards), "a play is not as long as its lead")
        _require(not (step and played.attempted), "only a lead can be a failed throw")


def _check_follows(view: SeatView, trump: Trump) -> None:
    """A seat held whatever it played later, so each follow must have been legal with those."""
    held: list[Cards] = [view.hand if seat is view.seat else () for seat in SEATS]
    for trick in reversed((*view.tricks, view.trick)):
        for step, played in enumerate(trick):
            held[played.seat] += played.cards
            lead = trick[0]
            is_plain = len(lead.cards) == 1 and not lead.attempted
            if not step or (is_plain and trump.common_suit(lead.cards + played.cards) is not None):
                continue
            forced = awaits_beating(trick[:step], trump)
            duty = Duty(lead.cards, held[played.seat], trump, view.rules, after_failed_throw=forced)
            if refusal := duty.refusal(played.cards):
                cards = write_cards(played.cards)
                raise ValueError(f"seat {played.seat} could not have played {cards}: {refusal}")
