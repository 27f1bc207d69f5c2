"""A match: round after round until a team goes beyond Ace.

>>> from tractor_desktop.engine.actions import Draw
>>> match = Match(Rules())
>>> match, _ = match.apply(match.next_deal(seed=1))
>>> match, (drawn,) = match.apply(Draw())
>>> match.round.hands[drawn.seat] == (drawn.card,)
True
"""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, replace
from random import Random

from tractor_desktop.engine.actions import Action, Deal
from tractor_desktop.engine.cards import FULL_DECK
from tractor_desktop.engine.events import Event, RoundStarted
from tractor_desktop.engine.refusals import IllegalActionError, Reason, Refusal
from tractor_desktop.engine.result import Levels, RoundResult
from tractor_desktop.engine.round import Opening, Round
from tractor_desktop.engine.rules import Rules
from tractor_desktop.engine.seats import SEATS, Seat, Team
from tractor_desktop.engine.view import Phase


@dataclass(frozen=True, slots=True)
class Match:
    rules: Rules
    rounds: tuple[Round, ...] = ()
    """Every round so far, the current one last. A new deal replaces a void one."""
    redeals: int = 0

    @property
    def round(self) -> Round | None:
        """The round being played, or the one just ended."""
        return self.rounds[-1] if self.rounds else None

    @property
    def last_result(self) -> RoundResult | None:
        return next((past.result for past in reversed(self.rounds) if past.result), None)

    @property
    def levels(self) -> Levels:
        result = self.last_result
        return result.levels if result else (self.rules.start_level, self.rules.start_level)

    @property
    def winners(self) -> Team | None:
        result = self.last_result
        return result.winners if result and result.ends_match else None

    @property
    def awaits_deal(self) -> bool:
        ended = self.round is None or self.round.phase in (Phase.FINISHED, Phase.VOID)
        return ended and self.winners is None

    def next_deal(self, seed: int) -> Deal:
        """Shuffle for the next round. A seed gives each round the same deck, however play goes."""
        if result := self.last_result:
            return shuffled_deal(Random(f"{seed} round {len(self.rounds)}"), result.next_starter)
        return shuffled_deal(Random(f"{seed} attempt {self.redeals + len(self.rounds)}"))

    def apply(self, action: Action) -> tuple[Match, tuple[Event, ...]]:
        """Return the next state and what happened, or raise ``IllegalActionError``."""
        if isinstance(action, Deal) and self.awaits_deal:
            return self._dealt(action), (RoundStarted(action.first_draw),)
        if isinstance(action, Deal) or self.round is None:
            raise IllegalActionError(Refusal(Reason.WRONG_PHASE))
        after, happened = self.round.apply(action)
        return self.with_round(after), happened

    def after(self, actions: Iterable[Action]) -> Match:
        match = self
        for action in actions:
            match, _ = match.apply(action)
        return match

    def with_round(self, current: Round) -> Match:
        """Return the match with its current round moved on, or wound back, to this state."""
        return Match(self.rules, (*self.rounds[:-1], current), self.redeals)

    def _dealt(self, deal: Deal) -> Match:
        result = self.last_result
        starter = result.next_starter if result else None
        dealt = Round.start(Opening(self.rules, self.levels, starter, deal))
        if self.round is not None and self.round.phase is Phase.VOID:
            return Match(self.rules, (dealt,), self.redeals + 1)
        return replace(self, rounds=(*self.rounds, dealt))


def shuffled_deal(rng: Random, first_draw: Seat | None = None) -> Deal:
    deck = tuple(rng.sample(FULL_DECK, len(FULL_DECK)))
    return Deal(deck, rng.choice(SEATS) if first_draw is None else first_draw)
