"""Chooses, among the differences between two choices, the one that accounts for most."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import islice
from operator import attrgetter

from tractor_desktop.ai.coach.explaining.burying import burial_caveat, burying_findings
from tractor_desktop.ai.coach.explaining.contrast import FAINT, Contrast, Finding
from tractor_desktop.ai.coach.explaining.declaring import explain_declaring, trumps_either_way
from tractor_desktop.ai.coach.explaining.ending import consequence, ending_findings
from tractor_desktop.ai.coach.explaining.equals import what_is_settled
from tractor_desktop.ai.coach.explaining.following import following_findings
from tractor_desktop.ai.coach.explaining.future import Future
from tractor_desktop.ai.coach.explaining.keeping import keeping_findings
from tractor_desktop.ai.coach.explaining.leading import leading_findings
from tractor_desktop.ai.coach.explaining.points import point_findings, points_spent
from tractor_desktop.ai.coach.explaining.slight import slight_findings
from tractor_desktop.ai.coach.explaining.trick import points_won, who_wins
from tractor_desktop.ai.coach.facts import Claim, Explanation, Fact, Theme
from tractor_desktop.ai.coach.judging import CancelledError
from tractor_desktop.ai.player import Limit
from tractor_desktop.ai.search.lines import Rehearsal
from tractor_desktop.ai.search.player import SearchPlayer
from tractor_desktop.engine.cards import Cards
from tractor_desktop.engine.refusals import IllegalActionError
from tractor_desktop.engine.view import Phase, SeatView

WORLDS = 400
"""Enough for a chance to be told in tenths."""
MOST_FACTS = 3
_SECOND_SHARE, _LEAST_SECOND = 0.4, 1.0
"""A second cause is told if it weighs this share of the first, and so many points."""
_OF_THE_HAND = {
    *(Theme.KEEP_PAIRS, Theme.SAVE_WINNERS, Theme.DISCARD_TO_VOID),
    *(Theme.BURY_KEEP_STRENGTH, Theme.BURY_VOID),
}
_FATES = (Claim.CAPTURED_LATER, Claim.SCORED_LATER)
"""Their findings can do without them, to make room for a broken pair."""


def explain(
    judge: SearchPlayer, view: SeatView, better: Cards, worse: Cards, seed: int, limit: Limit
) -> Explanation:
    """Say why one legal choice beats another. That it does is the judge's word."""
    if refusal := view.answer_refusal(better) or view.answer_refusal(worse):
        raise IllegalActionError(refusal)
    if view.phase.allows_passing:
        return explain_declaring(view, better, worse)
    contrast = _rehearse(Rehearsal(judge, view, seed), view, better, worse, limit)
    findings = [found for found in _findings(contrast) if found.weight >= FAINT]
    findings.sort(key=attrgetter("weight"), reverse=True)
    if not findings and view.phase is Phase.PLAYING:
        findings.extend(islice(slight_findings(contrast), 1))
    if not findings:
        facts = (Fact(Claim.NO_SIMPLE_CAUSE), *consequence(contrast))
        return Explanation(better, worse, None, facts)
    found = findings[0]
    told = _with_second_cause(contrast, found, findings[1:])
    if len(found.setting) + len(told) <= MOST_FACTS:
        told = [*found.setting, *told]
    caveats = *points_spent(contrast), *burial_caveat(view)
    return Explanation(better, worse, found.theme, (*told, *caveats))


def explain_equals(
    judge: SearchPlayer, view: SeatView, cards: Cards, other: Cards, seed: int, limit: Limit
) -> Explanation:
    """Say what is so after either choice. That they are about equal is the judge's word."""
    shared: list[Fact] = []
    if view.phase.allows_passing:
        shared = trumps_either_way(view, cards, other)
    elif view.phase is Phase.PLAYING:
        shared = what_is_settled(_rehearse(Rehearsal(judge, view, seed), view, cards, other, limit))
    return Explanation(cards, other, None, (Fact(Claim.ABOUT_EQUAL), *shared))


def _with_second_cause(contrast: Contrast, first: Finding, rest: list[Finding]) -> list[Fact]:
    """Add what this trick gains to a cause in the hand that is left, or the other way round."""
    told, least = list(first.facts), max(_LEAST_SECOND, _SECOND_SHARE * first.weight)
    is_play = contrast.view.phase is Phase.PLAYING
    if is_play and first.theme in _OF_THE_HAND and contrast.gain_now >= least:
        fuller = (told + facts for facts in (who_wins(contrast), points_won(contrast)) if facts)
        return next((facts for facts in fuller if len(facts) <= MOST_FACTS), told)
    named = {card for fact in told for card in fact.cards}
    for theme, weight, facts, _ in rest:
        is_new = theme is not first.theme and named.isdisjoint(facts[0].cards)
        if is_new and theme in _OF_THE_HAND and weight >= least:
            if len(told) + len(facts) <= MOST_FACTS:
                return [*told, *facts]
            if facts[0].claim is Claim.BREAKS_PAIR and told[-1].claim in _FATES:
                return [*told[: MOST_FACTS - 1], facts[0]]
            if facts[0].claim in (Claim.BREAKS_PAIR, Claim.EMPTIES) and len(told) < MOST_FACTS:
                return [*told, facts[0]]
    return told


def _rehearse(
    rehearsal: Rehearsal, view: SeatView, better: Cards, worse: Cards, limit: Limit
) -> Contrast:
    good, bad = [], []
    for _ in range(WORLDS):
        if limit.reached:
            raise CancelledError
        rehearsal.sample_world()
        good.append(rehearsal.play_on(better))
        bad.append(rehearsal.play_on(worse))
    return Contrast(view, Future(view, better, good, True), Future(view, worse, bad, False))


def _findings(contrast: Contrast) -> Iterator[Finding]:
    view = contrast.view
    if view.phase is Phase.BURYING:
        yield from burying_findings(contrast)
    else:
        yield from (following_findings if view.trick else leading_findings)(contrast)
        yield from point_findings(contrast)
        yield from keeping_findings(contrast)
        yield from ending_findings(contrast)
