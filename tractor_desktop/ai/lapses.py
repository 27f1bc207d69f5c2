"""Choices that look foolish to a partner, told from the seat's own view."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Sequence
from enum import Enum
from functools import cached_property

from tractor_desktop.ai.counting import CardCount
from tractor_desktop.engine.cards import Card, Cards, Rank, Suit, pairs_in, points_of, without
from tractor_desktop.engine.following import Duty
from tractor_desktop.engine.scoring import TAKEOVER_POINTS
from tractor_desktop.engine.seats import SEATS
from tractor_desktop.engine.tricks import Standing, trick_points
from tractor_desktop.engine.view import Phase, SeatView


class Lapse(Enum):
    GIVES_POINTS = "Last to a lost trick, gives points while holding a loose low card of the suit"
    DISCARDS_POINTS = "Last to a lost trick, discards points while holding a loose blank"
    DISCARDS_ACE = "Discards a side ace while holding a loose blank"
    DUCKS = "Last to play, ducks a trick that decides whether the opponents reach 80"
    BURIES_ACE = "Buries a side ace and keeps that suit's points"
    LEADS_KING = "Leads a lone side king under an ace that is still out"


_IS_DEAR: dict[Lapse, Callable[[Card], bool]] = {
    Lapse.GIVES_POINTS: lambda card: card.points > 0,
    Lapse.DISCARDS_POINTS: lambda card: card.points > 0,
    Lapse.DISCARDS_ACE: lambda card: card.rank is Rank.ACE,
}


class Lapses:
    """Judges the burials or the plays of the seat in turn."""

    def __init__(self, view: SeatView) -> None:
        assert view.trump is not None
        self._view, self._trump = view, view.trump

    def of(self, cards: Cards) -> list[Lapse]:
        return [lapse for lapse, is_made in self.chances(cards).items() if is_made]

    def fewest(self, choices: Sequence[Cards]) -> list[Cards]:
        if len(choices) == 1:
            return list(choices)
        counts = [len(self.of(cards)) for cards in choices]
        return [cards for cards, count in zip(choices, counts, strict=True) if count == min(counts)]

    def mended(self, follow: Cards) -> Cards:
        """Return the follow with blanks in the place of the cards that it would waste."""
        for lapse in self.of(follow):
            if lapse in _IS_DEAR and (better := self._with_a_blank(follow, lapse)):
                return self.mended(better)
        return follow

    def chances(self, cards: Cards) -> dict[Lapse, bool]:
        """Return the lapses that this choice had a chance to be, and whether it is each."""
        if self._view.phase is Phase.BURYING:
            return dict(self._in_burial(cards))
        return dict(self._in_follow(cards) if self._view.trick else self._in_lead(cards))

    def _in_burial(self, cards: Cards) -> Iterator[tuple[Lapse, bool]]:
        def strand_points(aces: Iterable[Card], rest: Cards) -> bool:
            suits = (self._trump.suit_of(ace) for ace in aces if self._is_side(ace, Rank.ACE))
            return any(points_of(self._trump.cards_in(suit, rest)) for suit in suits)

        hand = self._view.hand
        if strand_points(hand, hand):
            yield Lapse.BURIES_ACE, strand_points(cards, without(hand, cards))

    def _in_lead(self, cards: Cards) -> Iterator[tuple[Lapse, bool]]:
        if self._exposed_kings and len(self._view.hand) > len(self._exposed_kings):
            yield Lapse.LEADS_KING, len(cards) == 1 and cards[0] in self._exposed_kings

    def _in_follow(self, cards: Cards) -> Iterator[tuple[Lapse, bool]]:
        duty = self._duty
        discards = len(duty.suit_cards) < duty.size
        if not (discards or len(self._view.trick) == len(SEATS) - 1):
            return
        wins = self._standing.beating_height(cards) is not None
        if self._can_win_the_deciding_trick:
            yield Lapse.DUCKS, not wins
        if wins:
            return
        kinds = [Lapse.DISCARDS_ACE] if discards else []
        if self._is_last_to_rivals_trick:
            kinds.append(Lapse.DISCARDS_POINTS if discards else Lapse.GIVES_POINTS)
        for lapse in kinds:
            if self._blanks and any(map(_IS_DEAR[lapse], self._free_cards)):
                yield lapse, self._with_a_blank(cards, lapse) is not None

    def _with_a_blank(self, cards: Cards, lapse: Lapse) -> Cards | None:
        """Return a legal play with the lowest blank in the place of a dear card, if any."""
        swaps = (
            (*without(cards, (card,)), blank)
            for card in cards
            if card in self._free_cards and _IS_DEAR[lapse](card)
            for blank in sorted(self._blanks, key=self._trump.rung)
            if blank not in cards
        )
        return next((swap for swap in swaps if self._duty.refusal(swap) is None), None)

    @cached_property
    def _duty(self) -> Duty:
        duty = self._view.duty()
        assert duty is not None
        return duty

    @cached_property
    def _standing(self) -> Standing:
        plays = [played.cards for played in self._view.trick]
        return Standing(plays, self._trump, self._view.rules)

    @cached_property
    def _free_cards(self) -> Cards:
        """Those among which the seat chooses: its cards of the suit, or else its side cards."""
        duty = self._duty
        if len(duty.suit_cards) >= duty.size:
            return duty.suit_cards if len(duty.suit_cards) > duty.size else ()
        rest = without(self._view.hand, duty.suit_cards)
        return tuple(card for card in rest if not self._trump.is_trump(card))

    @cached_property
    def _blanks(self) -> list[Card]:
        """Unpaired, without points, and below the ace."""
        paired = pairs_in(self._free_cards)
        return [
            card
            for card in self._free_cards
            if card.rank not in (None, Rank.ACE, self._trump.rank)
            and not (self._trump.twos_are_trumps and card.rank is Rank.TWO)
            and not card.points
            and card not in paired
        ]

    @property
    def _is_last_to_rivals_trick(self) -> bool:
        return len(self._view.trick) == len(SEATS) - 1 and self._standing.place != 1

    @cached_property
    def _can_win_the_deciding_trick(self) -> bool:
        view = self._view
        if not self._is_last_to_rivals_trick or view.points >= TAKEOVER_POINTS:
            return False
        short = TAKEOVER_POINTS - view.points - trick_points(view.trick)
        return any(
            short <= (0 if view.is_declarer else points_of(play))
            and self._standing.beating_height(play) is not None
            for play in self._strongest_plays()
        )

    def _strongest_plays(self) -> Iterator[Cards]:
        duty, hand = self._duty, self._view.hand
        if duty.size == 1:
            yield from ((card,) for card in hand if duty.allows((card,)))
            return
        cards = self._trump.descending(duty.suit_cards or self._trump.cards_in(Suit.TRUMPS, hand))
        paired = pairs_in(cards)
        yield duty.complete(sorted(cards, key=lambda card: card not in paired))

    @cached_property
    def _exposed_kings(self) -> list[Card]:
        """A partner who may ruff the suit is glad of the king's points."""
        view = self._view
        kings = [card for card in view.hand if self._is_side(card, Rank.KING)]
        if not kings:
            return []
        count, suit_of = CardCount(view), self._trump.suit_of
        return [
            king
            for king in kings
            if any(card.rank is Rank.ACE for card in count.unseen(suit_of(king)))
            and not count.is_void(view.seat.partner, suit_of(king))
        ]

    def _is_side(self, card: Card, rank: Rank) -> bool:
        return card.rank is rank and not self._trump.is_trump(card)
