from tests.support.histories import played_match
from tests.support.reviews import use_few_worlds
from tractor_desktop.ai.coach.grades import Grade
from tractor_desktop.ai.coach.moments import in_order, moments_of
from tractor_desktop.ai.coach.reviewer import Reviewer
from tractor_desktop.ai.player import Limit
from tractor_desktop.ai.roster import PlayerUnavailableError, load_judge, load_player
from tractor_desktop.controller import hint
from tractor_desktop.controller.decisions import PERSON

MOMENTS = list(moments_of(played_match()[1], PERSON))


def advice(moment, limit=None):
    return in_order(hint.hint_for(moment.place, moment.view, 0, limit or Limit()).cards)


def first_thought(moment):
    return in_order(load_player("random").decide(moment.view, 0))


def test_the_review_finds_a_hint_fine_however_poor_its_first_thought(monkeypatch):
    use_few_worlds(monkeypatch)
    monkeypatch.setattr(hint, "strongest", lambda: "random")
    reviewer = Reviewer(load_judge())

    def grades(choose):
        return {reviewer.judge(each._replace(cards=choose(each))).grade for each in MOMENTS}

    assert grades(first_thought) != {Grade.FINE}
    assert grades(advice) == {Grade.FINE}


def test_without_time_or_a_judge_the_first_thought_stands(monkeypatch):
    def no_judge():
        raise PlayerUnavailableError

    monkeypatch.setattr(hint, "strongest", lambda: "random")
    spent, expected = Limit(), list(map(first_thought, MOMENTS))
    spent.cancel()
    assert [advice(each, spent) for each in MOMENTS] == expected
    monkeypatch.setattr(hint, "load_judge", no_judge)
    assert list(map(advice, MOMENTS)) == expected
