"""Tests an explanation against the engine and fresh worlds, with no code of the explainer."""

from functools import cache
from typing import NamedTuple

from tests.ai.coach.truth.certainties import CONDITIONS, Case
from tests.ai.coach.truth.deals import trying_deals
from tests.ai.coach.truth.figures import MEASURES, FreshWorlds, Z, measure
from tests.ai.coach.truth.sentences import misstatement
from tractor_desktop.ai.coach.facts import Claim
from tractor_desktop.ai.coach.grades import LEAST_LOSS, Grade
from tractor_desktop.ai.player import Limit, derive_seed
from tractor_desktop.ai.search.evaluation import Comparison
from tractor_desktop.engine.seats import Seat
from tractor_desktop.wording.reasons import reason_sentences
from tractor_desktop.wording.voice import plain_english

_VERDICT_WORLDS = 192


class Findings(NamedTuple):
    falsehoods: list
    """Each is a sentence, and what is wrong with it."""
    figures: list


def check(judge, view, explanation, real=None, seed=0):
    """``real`` is the round just before the choice, if the view comes from one."""
    choices = explanation.better, explanation.worse

    @cache
    def deals_for(suit):
        dealt = [[*real.hands, real.buried]] if real else []
        return dealt + trying_deals(judge, view, suit, seed)

    fresh = cache(lambda: FreshWorlds(judge, view, explanation, seed))
    findings, previous = Findings([], []), None
    sentences = reason_sentences(explanation, view, plain_english(Seat.SOUTH))
    for fact, sentence in zip(explanation.facts, sentences, strict=True):
        this, other = choices if fact.of_better else choices[::-1]
        fault = misstatement(sentence, fact, previous, this, other, view)
        if not fault and not CONDITIONS[fact.claim](Case(view, fact, this, other, deals_for)):
            fault = "the engine says otherwise"
        if not fault and fact.claim in MEASURES:
            figures, fault = measure(fresh(), fact, view)
            findings.figures.extend(figures)
        if not fault and fact.claim in (Claim.ABOUT_EQUAL, Claim.NO_SIMPLE_CAUSE):
            fault = _false_verdict(judge, view, fact, this, other, seed)
        if fault:
            findings.falsehoods.append(f"{sentence} [{fact.claim}: {fault}]")
        previous = fact
    return findings


def _false_verdict(judge, view, fact, this, other, seed):
    comparison = Comparison(judge, view, [this, other], derive_seed("truth", seed))
    comparison.run_to(_VERDICT_WORLDS, Limit())
    lead, error = comparison.lead(this, other)
    if fact.claim is Claim.ABOUT_EQUAL:
        is_false = abs(lead) - Z * error > LEAST_LOSS[Grade.INACCURACY]
    else:
        is_false = lead + Z * error < 0
    return f"fresh worlds give a lead of {lead:.2f} levels" if is_false else None
