"""Refuses a seat's view, sent by an outside program, that contradicts the rules or itself."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable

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
    if view.phase is Phase.BURYING:
        _require(view.seat is view.starter, "only the starter buries")
        _check_hand_size(view, HAND_SIZE + TALON_SIZE)
        return
    if view.seat is view.starter:
        _require(len(view.buried or ()) == TALON_SIZE, "the starter knows the 8 buried cards")
    else:
        _require(view.buried is None, "only the starter knows the buried cards")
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


def _check_cards_given(view: SeatView) -> None:
    """Count, for each seat, the cards that it must have been given."""
    played: list[list[Card]] = [[] for _ in SEATS]
    shown: list[tuple[Seat, Cards]] = [(d.seat, d.cards) for d in view.declarations]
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
