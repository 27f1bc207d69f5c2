"""Answers questions about a judged decision: how good are these cards, and why?"""

from __future__ import annotations

from dataclasses import replace

from tractor_desktop.ai.coach.facts import Claim, Explanation, Fact
from tractor_desktop.ai.coach.grades import Advice, Alternative, Grade, Judgement
from tractor_desktop.ai.coach.moments import Moment
from tractor_desktop.ai.coach.reviewer import Reviewer
from tractor_desktop.ai.player import Limit
from tractor_desktop.engine.cards import Cards

_TELLING_LOSS = 0.03
"""A smaller difference is not worth explaining."""
_FOILS_TRIED = 2


def consult(
    reviewer: Reviewer, moment: Moment, judgement: Judgement, cards: Cards, limit: Limit
) -> Advice:
    """Grade any legal choice in place of the one made, as strictly as if it had been made."""
    if cards == moment.cards:
        return Advice(cards, judgement.loss, justify(reviewer, moment, judgement, limit))
    if cards == judgement.better and judgement.is_faulted:
        return Advice(cards, 0.0, justify(reviewer, moment, judgement, limit))
    tried = reviewer.judge(moment._replace(cards=cards), limit)
    if tried.is_faulted:
        assert tried.explanation is not None
        why = tried.explanation
    elif judgement.is_faulted:
        why = reviewer.explain(moment, cards, moment.cards, limit)
    else:
        why = reviewer.explain_equals(moment, cards, moment.cards, limit)
    return Advice(cards, tried.loss, why, _beside(judgement, tried))


def justify(reviewer: Reviewer, moment: Moment, judgement: Judgement, limit: Limit) -> Explanation:
    """Say why the choice made was wrong, or what it gained over the likeliest wrong one."""
    made = moment.cards
    if judgement.explanation is not None:
        return judgement.explanation
    if judgement.is_faulted and judgement.better is not None:
        return reviewer.explain(moment, judgement.better, made, limit)
    others = [each for each in judgement.alternatives if each.cards != made]
    worse = [each.cards for each in others if each.loss - judgement.loss >= _TELLING_LOSS]
    worse.sort(key=lambda cards: cards != judgement.tempting)
    unexplained = None
    for foil in worse[:_FOILS_TRIED]:
        why = reviewer.explain(moment, made, foil, limit)
        if why.theme is not None:
            return why
        unexplained = unexplained or why
    if unexplained and others[0].grade is not Grade.FINE:
        return unexplained
    if others:
        return reviewer.explain_equals(moment, made, others[0].cards, limit)
    return Explanation(made, made, None, (Fact(Claim.NO_CHOICE),) * judgement.forced)


def _beside(judgement: Judgement, tried: Judgement) -> Alternative | None:
    """Put figures from other worlds on the judgement's footing, by their gap to the best."""
    if not judgement.alternatives or tried.chosen is None:
        return None
    best, best_there, chosen = judgement.alternatives[0], tried.alternatives[0], tried.chosen
    chance = best.win_chance + chosen.win_chance - best_there.win_chance
    points = best.points + chosen.points - best_there.points
    return replace(chosen, win_chance=min(max(chance, 0), 1), points=points)
