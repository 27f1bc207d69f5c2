import json

import pytest

from tests.support.reviews import quick_review
from tractor_desktop.ai.coach.grades import Judgement, Task
from tractor_desktop.controller.analyses import analysis_of, review_of
from tractor_desktop.engine.cards import read_cards
from tractor_desktop.store.faults import StoreError


@pytest.mark.parametrize("number", [1, 2])
def test_a_review_comes_back_whole_from_its_named_fields(number):
    review = quick_review(number)
    analysis = analysis_of(review)
    assert review_of(analysis) == review
    assert json.loads(analysis.judgements)["judgements"][0]["place"] == review.judgements[0].place


def test_the_rows_of_version_1_0_still_read():
    rows = '[[38,0,"declaring","",0.2,0.0,null,false],[105,1,"leading","9D",-0.1,0.25,"3H",false]]'
    review = review_of(analysis_of(quick_review())._replace(judgements=rows))
    assert review.promised_chance is None
    assert review.judgements == (
        Judgement(38, 0, Task.DECLARING, (), 0.2),
        Judgement(105, 1, Task.LEADING, read_cards("9D"), -0.1, 0.25, read_cards("3H")),
    )


@pytest.mark.parametrize(
    "text", ["", "7", "[[1]]", "{}", '{"judgements": [{"place": "x"}]}', '{"judgements": [3]}']
)
def test_an_analysis_past_reading_is_a_fault_of_the_store(text):
    with pytest.raises(StoreError):
        review_of(analysis_of(quick_review())._replace(judgements=text))
