"""A match: round after round until a team goes beyond Ace.

>>> from tractor_desktop.engine.actions import Draw
>>> match = Match(Rules())
>>> match, _ = match.apply(match.next_deal(seed=1))
>>> match, (drawn,) = match.apply(Draw())
>>> match.round.hands[drawn.seat] == (drawn.card,)
True
"""

from __future__ import annotations

from dataclasses import dataclass
from random import Random

from tractor_desktop.engine.actions import Action, Deal
from tractor_desktop.engine.cards import FULL_DECK, write_cards
from tractor_desktop.engine.events import Event, RoundStarted
from tractor_desktop.engine.refusals import IllegalActionError, Reason, Refusal
from tractor_desktop.engine.result import Levels, RoundResult
from tractor_desktop.engine.round import Opening, Round
from tractor_desktop.engine.rules import Rules
from tractor_desktop.engine.seats import SEATS, Seat, Team
from tractor_desktop.engine.view import Phase


@dataclass(frozen=True, slots=True)
class Match:
    """Only the current round is kept: its opening says all that earlier rounds decided."""

    rules: Rules
    round: Round | None = None
    """The round being played, or the one just ended."""
    round_number: int = 0
    """Counted from 1. A redeal keeps the number of the void round."""

    @property
    def result(self) -> RoundResult | None:
        """The current round's result, once it has one."""
        return self.round.result if self.round else None

    @property
    def levels(self) -> Levels:
        if self.round is None:
            return self.rules.start_level, self.rules.start_level
        return (self.round.result or self.round.opening).levels

    @property
    def winners(self) -> Team | None:
        result = self.result
        return result.winners if result and result.ends_match else None

    @property
    def awaits_deal(self) -> bool:
        ended = self.round is None or self.round.phase in (Phase.FINISHED, Phase.VOID)
        return ended and self.winners is None

    def next_deal(self, seed: int) -> Deal:
        """Shuffle for the next round. A seed gives each round the same deck, however play goes."""
        if self.result:
            rng = Random(f"{seed} round {self.round_number + 1}")
            return shuffled_deal(rng, self.result.next_starter)
        void_deck = self.round.opening.deal.deck if self.round else ()
        rng = Random(f"{seed} round {self.round_number or 1} {write_cards(void_deck)}")
        return shuffled_deal(rng, self._next_starter)

    def apply(self, action: Action) -> tuple[Match, tuple[Event, ...]]:
        """Return the next state and what happened, or raise ``IllegalActionError``."""
        if isinstance(action, Deal) and self.awaits_deal:
            return self._dealt(action), (RoundStarted(action.first_draw),)
        if isinstance(action, Deal) or self.round is None:
            raise IllegalActionError(Refusal(Reason.WRONG_PHASE))
        after, happened = self.round.apply(action)
        return self.with_round(after), happened

    def with_round(self, current: Round) -> Match:
        """Return the match with its current round moved on, or wound back, to this state."""
        return Match(self.rules, current, self.round_number)

    @property
    def _next_starter(self) -> Seat | None:
        if self.result:
            return self.result.next_starter
        return self.round.opening.starter if self.round else None

    def _dealt(self, deal: Deal) -> Match:
        dealt = Round.start(Opening(self.rules, self.levels, self._next_starter, deal))
        is_redeal = self.round is not None and self.result is None
        return Match(self.rules, dealt, self.round_number + (not is_redeal))


def shuffled_deal(rng: Random, first_draw: Seat | None = None) -> Deal:
    deck = tuple(rng.sample(FULL_DECK, len(FULL_DECK)))
    return Deal(deck, rng.choice(SEATS) if first_draw is None else first_draw)
