"""What the table shows at one moment, worked out from a round."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from enum import Enum, auto
from functools import cached_property
from itertools import takewhile
from typing import NamedTuple

from tractor_desktop.controller.decisions import PERSON
from tractor_desktop.engine.cards import TALON_SIZE, Card, Cards, without
from tractor_desktop.engine.declaring import Declaration
from tractor_desktop.engine.round import Round
from tractor_desktop.engine.rules import NoTrumpLevelCards
from tractor_desktop.engine.seats import SEATS, Seat, Team
from tractor_desktop.engine.tricks import Trick, trick_points, winning_play
from tractor_desktop.engine.trump import Trump, trump_of
from tractor_desktop.engine.view import Phase, SeatView


class Zone(Enum):
    HAND = auto()
    FRONT = auto()
    """In front of a seat: its play, or its declaration."""
    DECK = auto()
    CENTRE = auto()
    """A row in the middle, for showing the talon."""
    TALON = auto()
    CAPTURED = auto()
    """The point cards that the opponents have won."""


class Place(NamedTuple):
    zone: Zone
    seat: Seat = PERSON


OWN_HAND, DECK, CENTRE, TALON, CAPTURED = (Place(zone) for zone in Zone if zone is not Zone.FRONT)
Pile = tuple[Card | None, ...]
"""None is a card lying face down."""


@dataclass(frozen=True)
class Picture:
    view: SeatView | None = None
    piles: Mapping[Place, Pile] = field(default_factory=dict)
    turn: Seat | None = None
    trick: Trick = ()
    winner: Seat | None = None
    """Whose cards on the table stand highest."""
    dimmed: Mapping[Place, Cards] = field(default_factory=dict)
    marked: Mapping[Place, Cards] = field(default_factory=dict)
    """Cards to point out, as the coach does. In the player's hand they are also raised."""
    fresh: Cards = ()
    """Cards of the player's hand that came from the talon."""
    passed: tuple[Seat, ...] = ()
    """Who has let the burial on the table stand."""
    caption: str = ""
    """Tells what is happening, in place of the usual prompt."""
    victors: Team | None = None
    """Who won the round, once that may be told."""
    open_hands: bool = False
    is_aside: bool = False
    """A look at something other than the play as it stands."""

    @property
    def trick_points(self) -> int:
        return trick_points(self.trick)

    @cached_property
    def trump(self) -> Trump | None:
        """The trump, or during the deal the one that the hand is sorted by."""
        view = self.view
        if view is None:
            return None
        if (trump := trump_so_far(view)) is not None:
            return trump
        # Until a suit is named, cards of the trump rank are best kept together.
        together = replace(view.rules, no_trump_level_cards=NoTrumpLevelCards.TRUMP)
        return trump_of(view.rank, None, together)

    def with_piles(self, changes: Mapping[Place, Pile]) -> Picture:
        return replace(self, piles={**self.piles, **changes})

    def saying(self, caption: str) -> Picture:
        return replace(self, caption=caption)


def trump_so_far(view: SeatView) -> Trump | None:
    """The trump, or until it is made the one that the last declaration names."""
    if view.trump is None and view.declarations:
        return trump_of(view.rank, view.declarations[-1].suit, view.rules)
    return view.trump


def picture_of(state: Round | None, *, open_hands: bool = False) -> Picture:
    if state is None:
        return Picture()
    view = state.view(PERSON)
    piles = {
        Place(Zone.HAND, seat): _pile(state.hands[seat], open_hands or seat is PERSON)
        for seat in SEATS
    }
    picture = Picture(view, piles, state.turn, open_hands=open_hands)
    if state.tricks and not open_hands:
        picture = picture.with_piles({CAPTURED: captured_cards(state)})
    buried = state.trump.descending(state.buried) if state.trump else ()
    if state.result is not None:
        finished = replace(picture, view=replace(view, levels=state.result.levels))
        return replace(finished, victors=state.result.winners).with_piles({CENTRE: buried})
    if state.phase is Phase.PLAYING:
        return with_trick(picture.with_piles({TALON: _pile(buried, open_hands)}), state.trick)
    if state.phase is Phase.OVERCALLING:
        picture = replace(picture, passed=_passed(state))
    if state.buried and open_hands:
        picture = picture.with_piles({TALON: buried})
    elif state.phase is not Phase.BURYING:
        picture = picture.with_piles({DECK: (None,) * TALON_SIZE})
    elif state.turn is PERSON:
        # The middle of the table is needed for the cards being buried.
        return replace(picture, fresh=(state.talon, *state.handovers)[-1])
    return with_declarations(picture, state.declarations)


def captured_cards(state: Round) -> Cards:
    """Return the point cards in the opponents' tricks, in the order won."""
    assert state.trump is not None
    assert state.starter is not None
    # Each trick but the last was won by the next one's leader.
    winners = [trick[0].seat for trick in state.tricks[1:]]
    winners += [winning_play(trick, state.trump, state.rules).seat for trick in state.tricks[-1:]]
    return tuple(
        card
        for trick, winner in zip(state.tricks, winners, strict=True)
        if winner.team is not state.starter.team
        for play in trick
        for card in play.cards
        if card.points
    )


def with_trick(picture: Picture, trick: Trick) -> Picture:
    """Lay a trick in front of the seats, in place of whatever lies there."""
    view = picture.view
    assert view is not None
    assert view.trump is not None
    fronts: dict[Place, Pile] = {Place(Zone.FRONT, seat): () for seat in SEATS}
    fronts |= {Place(Zone.FRONT, play.seat): view.trump.descending(play.cards) for play in trick}
    winner = winning_play(trick, view.trump, view.rules).seat if trick else None
    return replace(picture.with_piles(fronts), trick=trick, winner=winner)


def with_whole_attempt(picture: Picture) -> Picture:
    """Put back on the table the cards that the lead's failed throw returned to the hand."""
    lead = picture.trick[0]
    assert lead.attempted is not None
    assert picture.trump is not None
    hand_place = Place(Zone.HAND, lead.seat)
    returned = without(lead.attempted, lead.cards)
    hand = list(picture.piles[hand_place])
    for card in returned:
        hand.remove(card if card in hand else None)
    front = picture.trump.descending(lead.attempted)
    shown = picture.with_piles({hand_place: tuple(hand), Place(Zone.FRONT, lead.seat): front})
    return replace(shown, trick=(), winner=None, turn=None)


def with_centre(picture: Picture, cards: Cards) -> Picture:
    """Clear the middle of the table and show these cards there."""
    return with_trick(picture, ()).with_piles({CENTRE: cards, TALON: ()})


def _pile(cards: Cards, face_up: bool) -> Pile:
    return cards if face_up else (None,) * len(cards)


def _passed(state: Round) -> tuple[Seat, ...]:
    assert state.burier is not None
    asked = (state.burier.after(step) for step in range(1, len(SEATS)))
    return tuple(takewhile(lambda seat: seat is not state.turn, asked))


def with_declarations(picture: Picture, declarations: Sequence[Declaration]) -> Picture:
    if not declarations:
        return picture
    shown = {Place(Zone.FRONT, each.seat): each.cards for each in declarations}
    standing = declarations[-1].seat
    overcalled = {place: cards for place, cards in shown.items() if place.seat is not standing}
    return replace(picture.with_piles(shown), winner=standing, dimmed=overcalled)
