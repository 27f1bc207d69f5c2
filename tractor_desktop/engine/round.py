"""One round, from the first card drawn to its result."""

from __future__ import annotations

from collections import Counter
from dataclasses import dataclass, replace
from itertools import pairwise

from tractor_desktop.engine import events
from tractor_desktop.engine.actions import (
    Bury,
    Deal,
    Decision,
    Declare,
    Draw,
    Overcall,
    Play,
    RoundAction,
    TakeTalon,
)
from tractor_desktop.engine.cards import FULL_DECK, HAND_SIZE, Cards, Rank, without
from tractor_desktop.engine.declaring import Declaration, buriers_of, undeclared_trump
from tractor_desktop.engine.events import Event
from tractor_desktop.engine.leading import forced_lead, throw_penalty
from tractor_desktop.engine.refusals import IllegalActionError, Reason, Refusal
from tractor_desktop.engine.result import Levels, RoundResult, settle
from tractor_desktop.engine.rules import Rules
from tractor_desktop.engine.scoring import jack_fall, score_of
from tractor_desktop.engine.seats import SEATS, Seat
from tractor_desktop.engine.tricks import Played, Trick, trick_points, winning_play
from tractor_desktop.engine.trump import Trump, trump_of
from tractor_desktop.engine.view import Phase, SeatView

CARDS_DRAWN = HAND_SIZE * len(SEATS)
_DECK_COUNTS = Counter(FULL_DECK)
_PHASES = {
    Draw: (Phase.DRAWING,),
    Declare: (Phase.DRAWING, Phase.LAST_CALL),
    TakeTalon: (Phase.LAST_CALL,),
    Bury: (Phase.BURYING,),
    Overcall: (Phase.OVERCALLING,),
    Play: (Phase.PLAYING,),
}

Step = tuple["Round", tuple[Event, ...]]


@dataclass(frozen=True, slots=True)
class Opening:
    """All that is fixed before the first card is drawn. Round one has no starter yet."""

    rules: Rules
    levels: Levels
    starter: Seat | None
    deal: Deal

    @property
    def rank(self) -> Rank:
        return self.levels[0 if self.starter is None else self.starter.team]


@dataclass(frozen=True, slots=True)
class Round:
    """The whole truth of a round, hidden cards included. Make one with ``Round.start``."""

    opening: Opening
    starter: Seat | None
    phase: Phase = Phase.DRAWING
    log: tuple[RoundAction, ...] = ()
    drawn: int = 0
    hands: tuple[Cards, ...] = ((),) * len(SEATS)
    declarations: tuple[Declaration, ...] = ()
    trump: Trump | None = None
    exposed: Cards = ()
    buried: Cards = ()
    turn: Seat | None = None
    """Who must bury, answer a burial or play."""
    tricks: tuple[Trick, ...] = ()
    trick: Trick = ()
    trick_points: int = 0
    penalty_points: int = 0
    result: RoundResult | None = None
    handovers: tuple[Cards, ...] = ()
    """The buried cards that each talon overcall took."""

    @staticmethod
    def start(opening: Opening) -> Round:
        if Counter(opening.deal.deck) != _DECK_COUNTS:
            raise IllegalActionError(Refusal(Reason.BAD_DECK))
        if opening.starter not in (None, opening.deal.first_draw):
            raise IllegalActionError(Refusal(Reason.WRONG_FIRST_DRAW))
        return Round(opening, opening.starter)

    @property
    def rules(self) -> Rules:
        return self.opening.rules

    @property
    def talon(self) -> Cards:
        """The talon as it was dealt."""
        return self.opening.deal.deck[CARDS_DRAWN:]

    @property
    def burier(self) -> Seat | None:
        """Who took the talon last: the starter, unless a talon overcall has followed."""
        return buriers_of(self.starter, self.declarations)[-1] if self.handovers else self.starter

    @property
    def last_drawer(self) -> Seat:
        return self.opening.deal.first_draw.after(self.drawn - 1)

    @property
    def points(self) -> int:
        """The opponents' total so far."""
        return self.result.score.total if self.result else self.trick_points + self.penalty_points

    def view(self, seat: Seat) -> SeatView:
        return SeatView(
            rules=self.rules,
            seat=seat,
            phase=self.phase,
            levels=self.opening.levels,
            rank=self.opening.rank,
            hand=self.hands[seat],
            trump=self.trump,
            starter=self.starter,
            declarations=self.declarations,
            exposed=self.exposed,
            buried=self.buried if self.buried and seat is self.burier else None,
            points=self.points,
            tricks=self.tricks,
            trick=self.trick,
            handovers=self._handovers_seen_by(seat) if self.handovers else (),
        )

    def decision(self, seat: Seat, cards: Cards) -> Decision:
        """Return the action that these cards stand for in this phase."""
        if self.phase.allows_declaring:
            return Declare(seat, cards)
        if self.phase is Phase.OVERCALLING:
            return Overcall(seat, cards)
        return Bury(seat, cards) if self.phase is Phase.BURYING else Play(seat, cards)

    def refusal(self, action: RoundAction) -> Refusal | None:
        if self.phase not in _PHASES[type(action)]:
            return Refusal(Reason.WRONG_PHASE)
        if isinstance(action, Draw | TakeTalon):
            return None
        if not isinstance(action, Declare) and action.seat is not self.turn:
            return Refusal(Reason.NOT_YOUR_TURN)
        if isinstance(action, Overcall) and not action.cards:
            return None
        return self.view(action.seat).refusal(action.cards)

    def apply(self, action: RoundAction) -> Step:
        """Return the next state and what happened, or raise ``IllegalActionError``."""
        if refusal := self.refusal(action):
            raise IllegalActionError(refusal)
        log = (*self.log, action)
        match action:
            case Draw():
                return self._draw(log)
            case Declare(seat, cards):
                shown = Declaration(seat, cards)
                declared = replace(self, log=log, declarations=(*self.declarations, shown))
                return declared, (events.Declared(shown),)
            case TakeTalon():
                return replace(self, log=log)._take_talon()
            case Bury(seat, cards):
                hands = self._hands_with(seat, without(self.hands[seat], cards))
                buried = replace(self, log=log, hands=hands, buried=cards)
                return buried._asking(seat.after()), (events.Buried(seat),)
            case Overcall(seat, ()):
                return replace(self, log=log)._asking(seat.after()), (events.Passed(seat),)
            case Overcall(seat, cards):
                return replace(self, log=log)._take_over(Declaration(seat, cards, takes_talon=True))
            case Play(seat, cards):
                return self._play(seat, cards, log)

    def rewound(self, actions: int) -> Round:
        """Return the round as it stood after the first so many actions of its log."""
        state = Round.start(self.opening)
        for action in self.log[:actions]:
            state, _ = state.apply(action)
        return state

    def accounts_for_every_card(self) -> bool:
        """The one consistency check: each of the 108 cards is in exactly one place."""
        undrawn = self.opening.deal.deck[self.drawn :] if self.trump is None else ()
        played = (play.cards for trick in (*self.tricks, self.trick) for play in trick)
        places = (undrawn, self.buried, *self.hands, *played)
        return Counter(card for place in places for card in place) == _DECK_COUNTS

    def _hands_with(self, seat: Seat, hand: Cards) -> tuple[Cards, ...]:
        return (*self.hands[:seat], hand, *self.hands[seat + 1 :])

    def _handovers_seen_by(self, seat: Seat) -> tuple[Cards | None, ...]:
        parties = pairwise(buriers_of(self.starter, self.declarations))
        return tuple(
            cards if seat in both else None
            for cards, both in zip(self.handovers, parties, strict=True)
        )

    def _draw(self, log: tuple[RoundAction, ...]) -> Step:
        seat, card = self.last_drawer.after(), self.opening.deal.deck[self.drawn]
        drawn = self.drawn + 1
        phase = Phase.DRAWING if drawn < CARDS_DRAWN else Phase.LAST_CALL
        hands = self._hands_with(seat, (*self.hands[seat], card))
        after = replace(self, log=log, drawn=drawn, phase=phase, hands=hands)
        return after, (events.CardDrawn(seat, card),)

    def _take_talon(self) -> Step:
        exposed: Cards = ()
        if self.declarations:
            standing = self.declarations[-1]
            starter, suit = standing.seat if self.starter is None else self.starter, standing.suit
        else:
            turned = undeclared_trump(self.talon, self.opening.rank, self.rules)
            if self.starter is None or turned is None:
                return replace(self, phase=Phase.VOID), (events.DealVoided(),)
            starter, (exposed, suit) = self.starter, turned
        trump = trump_of(self.opening.rank, suit, self.rules)
        after = replace(
            self,
            phase=Phase.BURYING,
            starter=starter,
            turn=starter,
            trump=trump,
            exposed=exposed,
            hands=self._hands_with(starter, self.hands[starter] + self.talon),
        )
        taken = events.TalonTaken(starter, trump)
        return after, (events.TalonTurned(exposed), taken) if exposed else (taken,)

    def _asking(self, seat: Seat) -> Round:
        """Offer the buried cards to a seat, or begin the play if nobody is left to ask."""
        if self.rules.talon_overcall and self.declarations and seat is not self.burier:
            return replace(self, phase=Phase.OVERCALLING, turn=seat)
        return replace(self, phase=Phase.PLAYING, turn=self.starter)

    def _take_over(self, shown: Declaration) -> Step:
        trump = trump_of(self.opening.rank, shown.suit, self.rules)
        after = replace(
            self,
            phase=Phase.BURYING,
            declarations=(*self.declarations, shown),
            trump=trump,
            hands=self._hands_with(shown.seat, self.hands[shown.seat] + self.buried),
            buried=(),
            handovers=(*self.handovers, self.buried),
        )
        return after, (events.TalonOvercalled(shown, trump),)

    def _play(self, seat: Seat, cards: Cards, log: tuple[RoundAction, ...]) -> Step:
        assert self.trump is not None
        others = (self.hands[other] for other in SEATS if other is not seat)
        forced = None if self.trick else forced_lead(cards, others, self.trump)
        played = Played(seat, cards) if forced is None else Played(seat, forced, attempted=cards)
        penalty = throw_penalty(len(cards) - len(played.cards), self.rules)
        after = replace(
            self,
            log=log,
            hands=self._hands_with(seat, without(self.hands[seat], played.cards)),
            trick=(*self.trick, played),
            turn=seat.after(),
            penalty_points=self.penalty_points + (penalty if self._declares(seat) else -penalty),
        )
        happened: tuple[Event, ...] = (events.CardsPlayed(played),)
        if forced is not None:
            happened = (events.ThrowFailed(played, penalty), *happened)
        if len(after.trick) < len(SEATS):
            return after, happened
        closed, closing = after._close_trick(self.trump)
        return closed, happened + closing

    def _close_trick(self, trump: Trump) -> Step:
        assert self.starter is not None
        best = winning_play(self.trick, trump, self.rules)
        winner, points = best.seat, trick_points(self.trick)
        collected = self.trick_points + (0 if self._declares(winner) else points)
        after = replace(
            self, tricks=(*self.tricks, self.trick), trick=(), turn=winner, trick_points=collected
        )
        won = events.TrickWon(winner, points)
        if self.hands[winner]:
            return after, (won,)
        score = score_of(
            collected,
            self.penalty_points,
            self.buried,
            self.trick[0].cards,
            trump,
            self.rules,
            opponents_won_last=not self._declares(winner),
        )
        fall = None if self._declares(winner) else jack_fall(best.cards, trump, self.rules)
        result = settle(score, trump, self.starter, self.opening.levels, self.rules, fall)
        finished = replace(after, phase=Phase.FINISHED, turn=None, result=result)
        return finished, (won, events.RoundScored(result))

    def _declares(self, seat: Seat) -> bool:
        return self.starter is not None and seat.team is self.starter.team
