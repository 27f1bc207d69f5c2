"""Measures a stated chance or average again, on worlds that the coach has not seen.

A figure is false if it is further from the fresh one than rounding allows, plus ``Z`` standard
errors of the two samples together. A comparison is also false unless the fresh worlds put the two
choices in the stated order. A figure in any doubt is measured on more worlds before it is judged.
"""

from math import sqrt
from statistics import fmean, pvariance
from typing import NamedTuple

from tests.ai.coach.truth.deals import Sampler
from tests.ai.coach.truth.outcomes import Outcome
from tractor_desktop.ai.coach.facts import Claim
from tractor_desktop.engine.cards import holds
from tractor_desktop.engine.leading import throw_penalty

Z = 3.5
"""Noise alone goes so far in one figure of 2,000."""
PROMISED_WORLDS = 200
"""The coach's figures must be as good as so many independent worlds. It uses 400, in chains."""
FIRST_WORLDS, MOST_WORLDS = 96, 1536
_DOUBTFUL_Z = 1.5
_PERSISTENCE = 2
"""So many worlds of one chain are counted as one that is independent."""


def _ruffed(fact, outcome):
    return outcome.now.ruffed and not outcome.is_ours(outcome.now)


def _ruffed_by(seat, outcome):
    return outcome.now.ruffed and outcome.now.winner is seat


def _won_by_seat(outcome):
    return [trick for trick in outcome.later if trick.winner is outcome.view.seat]


def _wins_later_with(cards, outcome):
    return any(holds(trick.plays[trick.winner], cards) for trick in _won_by_seat(outcome))


def _ruffed_later(outcome, by_us):
    return sum(t.points for t in outcome.later if t.ruffed and outcome.is_ours(t) is by_us)


def _falls_to_us(fact, outcome):
    seat = outcome.view.seat
    return outcome.is_ours(next(t for t in outcome.later if fact.cards[0] in t.plays[seat]))


CHANCES = {
    Claim.LIKELY_WIN: lambda f, o: o.is_ours(o.now),
    Claim.LIKELY_LOSS: lambda f, o: not o.is_ours(o.now),
    Claim.RUFFED: _ruffed,
    Claim.RUFFED_BY_VOID: lambda f, o: _ruffed_by(f.seat, o),
    Claim.PARTNER_RUFFS: lambda f, o: _ruffed_by(o.view.seat.partner, o),
    Claim.PARTNER_VOID_RUFFS: lambda f, o: _ruffed_by(o.view.seat.partner, o),
    Claim.THROW_STANDS: lambda f, o: not o.now.taken_back,
    Claim.THROW_FAILS: lambda f, o: bool(o.now.taken_back),
    Claim.WINS_LATER: lambda f, o: _wins_later_with(f.cards, o),
    Claim.CAPTURED_LATER: lambda f, o: not _falls_to_us(f, o),
    Claim.SCORED_LATER: _falls_to_us,
    Claim.TALON_TAKEN: lambda f, o: o.tricks[-1].winner.team is not o.view.starter.team,
}
SHARED_CHANCES = {
    Claim.WIN_EITHER_WAY: CHANCES[Claim.LIKELY_WIN],
    Claim.LOSS_EITHER_WAY: CHANCES[Claim.LIKELY_LOSS],
    Claim.ROUND_WON_EITHER_WAY: lambda f, o: (o.total < 80) == o.view.is_declarer,
    Claim.ROUND_LOST_EITHER_WAY: lambda f, o: (o.total < 80) != o.view.is_declarer,
}
AVERAGES = {Claim.THROW_PENALTY: lambda f, o: throw_penalty(o.now.taken_back, o.view.rules)}
COMPARED_CHANCES = {
    Claim.OUTLASTS: lambda f, o: _wins_later_with(f.cards if o.is_this(f) else f.other_cards, o),
    Claim.NOW_OR_LATER: lambda f, o: (
        o.now.winner is o.view.seat if o.is_this(f) else _wins_later_with(o.other, o)
    ),
    Claim.TRICK_ODDS: lambda f, o: o.is_ours(o.now),
    Claim.PARTNER_LEADS: lambda f, o: o.now.winner is o.view.seat.partner,
    Claim.WE_LEAD: lambda f, o: o.now.winner is o.view.seat,
    Claim.RUFFS_LATER: lambda f, o: any(t.ruffed and t.suit is f.suit for t in _won_by_seat(o)),
    Claim.LAST_TRICK: lambda f, o: o.is_ours(o.tricks[-1]),
    Claim.JACK_DROPS: lambda f, o: o.drops_declarers,
    Claim.REACHES: lambda f, o: o.total >= f.amount,
}
COMPARED_AVERAGES = {
    Claim.WE_TAKE: lambda f, o: o.now.points * o.is_ours(o.now),
    Claim.THEY_TAKE: lambda f, o: o.now.points * (not o.is_ours(o.now)),
    Claim.THEY_RUFF_LATER: lambda f, o: _ruffed_later(o, by_us=False),
    Claim.WE_RUFF_LATER: lambda f, o: _ruffed_later(o, by_us=True),
    Claim.TRICKS_LATER: lambda f, o: sum(trick.points for trick in _won_by_seat(o)),
    Claim.TALON_SCORES: lambda f, o: o.talon_score,
}
MEASURES = CHANCES | SHARED_CHANCES | AVERAGES | COMPARED_CHANCES | COMPARED_AVERAGES
_THE_LESS_THE_BETTER = {Claim.THEY_TAKE, Claim.THEY_RUFF_LATER}
_OF_THE_ATTACKERS = {Claim.REACHES, Claim.JACK_DROPS, Claim.TALON_SCORES}


class Figure(NamedTuple):
    is_chance: bool
    shown: float
    """As the player reads it: in tenths, or whole points."""
    fresh: float
    error: float
    """The standard error of the gap between them."""

    def is_within(self, errors):
        rounding = 0.05 if self.is_chance else 0.5
        return abs(self.shown - self.fresh) <= rounding + errors * self.error


class FreshWorlds:
    def __init__(self, judge, view, explanation, seed):
        self._view, self._sampler = view, Sampler(judge, view, seed)
        self._choices, self._outcomes = (explanation.better, explanation.worse), []

    def values(self, fact, worlds):
        """Return the fact's measure in each world, after this choice and after the other."""
        while len(self._outcomes) < worlds:
            deal = self._sampler.deal()
            self._outcomes.append([self._outcome(deal, is_better) for is_better in (True, False)])
        sides = (0, 1) if fact.of_better else (1, 0)
        sides = sides[:1] if fact.claim in CHANCES | AVERAGES else sides
        return [[MEASURES[fact.claim](fact, each[n]) for each in self._outcomes] for n in sides]

    def _outcome(self, deal, is_better):
        choice, other = self._choices if is_better else self._choices[::-1]
        outcome = _Side(self._view, deal, choice, self._sampler.plays_after(choice))
        outcome.is_better, outcome.other = is_better, other
        return outcome


class _Side(Outcome):
    def is_this(self, fact):
        return fact.of_better is self.is_better


def measure(fresh, fact, view):
    """Return the fact's figures, and what is false in them, if anything."""
    is_chance = fact.claim not in AVERAGES | COMPARED_AVERAGES
    compares = fact.claim in COMPARED_CHANCES | COMPARED_AVERAGES
    chances = fact.chance, fact.other_chance if compares else fact.chance
    shown = [round(10 * c) / 10 for c in chances] if is_chance else [fact.amount, fact.other_amount]
    worlds = FIRST_WORLDS
    while True:
        samples = fresh.values(fact, worlds)
        figures = [_figure(is_chance, *each) for each in zip(shown, samples, strict=False)]
        gap, gap_error = _gap_as_stated(shown, samples) if compares else (1, 0)
        is_clear = gap > _DOUBTFUL_Z * gap_error and all(f.is_within(_DOUBTFUL_Z) for f in figures)
        if is_clear or worlds >= MOST_WORLDS:
            break
        worlds *= 4
    if not all(figure.is_within(Z) for figure in figures) or gap <= 0:
        found = " and ".join(f"{figure.fresh:.2f}" for figure in figures)
        return figures, f"fresh worlds give {found}"
    if compares and not _favours_better(fact, shown, view):
        return figures, "it argues against the better choice"
    return figures, None


def _figure(is_chance, shown, values):
    # However one-sided a sample, the next world could have differed by a whole trick's worth.
    variance = pvariance(values) + (1 if is_chance else 10**2) / len(values)
    error = sqrt(variance * (_PERSISTENCE / len(values) + 1 / PROMISED_WORLDS))
    return Figure(is_chance, shown, fmean(values), error)


def _gap_as_stated(shown, samples):
    """Return how far the fresh worlds bear out the order of two figures, and the standard error."""
    sign = (shown[0] > shown[1]) - (shown[0] < shown[1])
    gaps = [sign * (this - other) for this, other in zip(*samples, strict=True)]
    return fmean(gaps), sqrt(_PERSISTENCE * pvariance(gaps) / len(gaps))


def _favours_better(fact, shown, view):
    wants_less = fact.claim in _THE_LESS_THE_BETTER
    wants_less |= fact.claim in _OF_THE_ATTACKERS and view.is_declarer
    return ((shown[0] < shown[1]) == wants_less) == fact.of_better
