"""Reviews that cost next to nothing, for tests of what is done with them."""

from dataclasses import replace
from functools import cache

import pytest

from tests.support.histories import played_match
from tractor_desktop.ai.coach import judging
from tractor_desktop.ai.coach.explaining import explainer
from tractor_desktop.ai.coach.reviewer import Reviewer
from tractor_desktop.ai.roster import load_judge
from tractor_desktop.controller.analyses import analysis_of


def use_few_worlds(monkeypatch):
    monkeypatch.setattr(judging, "FIRST_WORLDS", 12)
    monkeypatch.setattr(judging, "SHOWN_WORLDS", 24)
    monkeypatch.setattr(judging, "FORCED_WORLDS", 8)
    monkeypatch.setattr(judging, "MOST_WORK", 0)
    monkeypatch.setattr(explainer, "WORLDS", 24)


@cache
def quick_review(number=1):
    """Of that round of ``played_match()``, whose random players give plenty to find."""
    with pytest.MonkeyPatch.context() as patch:
        use_few_worlds(patch)
        return Reviewer(load_judge()).review(played_match()[number - 1])


def store_review(history, key, number=1, **changes):
    review = replace(quick_review(number), **changes)
    assert history.save_analysis(key, number, analysis_of(review))
    return review
