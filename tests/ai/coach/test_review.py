from contextlib import suppress
from dataclasses import replace
from random import Random

import pytest

from tests.support.histories import played_match
from tests.support.reviews import quick_review, use_few_worlds
from tractor_desktop.ai.coach import judging
from tractor_desktop.ai.coach.grades import LEAST_LOSS, Grade, Task
from tractor_desktop.ai.coach.judging import CancelledError
from tractor_desktop.ai.coach.moments import Moment, in_order, moments_of
from tractor_desktop.ai.coach.reviewer import Reviewer
from tractor_desktop.ai.player import Limit
from tractor_desktop.ai.roster import load_judge, load_player
from tractor_desktop.ai.search.evaluation import Estimate, Evaluation
from tractor_desktop.ai.selfplay import play_round
from tractor_desktop.engine.actions import Bury, Declare, Draw, Play, TakeTalon
from tractor_desktop.engine.refusals import IllegalActionError
from tractor_desktop.engine.round import CARDS_DRAWN, Round
from tractor_desktop.engine.seats import SEATS, Seat
from tractor_desktop.engine.turning import seen_from

SOUTH = Seat.SOUTH
ROUNDS = played_match()


def reviewer(seed=0):
    return Reviewer(load_judge(), seed)


def with_other_hidden_cards(played, actions, rng):
    """Another finished round whose first actions look the same from South."""
    deal, known = played.opening.deal, played.rewound(actions)
    unplayed = {card for seat in SEATS[1:] for card in known.hands[seat]}
    hidden = [
        place
        for place, card in enumerate(deal.deck[:CARDS_DRAWN])
        if deal.first_draw.after(place) is not SOUTH and card in unplayed
    ]
    for _ in range(40):
        deck, (first, second) = list(deal.deck), rng.sample(hidden, 2)
        deck[first], deck[second] = deck[second], deck[first]
        state = Round.start(replace(played.opening, deal=replace(deal, deck=tuple(deck))))
        with suppress(IllegalActionError):
            for action in played.log[:actions]:
                state, _ = state.apply(action)
            if state.view(SOUTH) == known.view(SOUTH):
                deal, known = state.opening.deal, state
    return play_round(known, [load_player("club")] * 4, 0)


@pytest.mark.parametrize("number", [1, 2])
def test_hidden_cards_never_change_a_grade(monkeypatch, number):
    use_few_worlds(monkeypatch)
    played, shared = ROUNDS[number - 1], 150
    other = with_other_hidden_cards(played, shared, Random(number))
    assert other.rewound(shared).hands != played.rewound(shared).hands
    first, second = (
        [each for each in review.judgements if each.place < shared]
        for review in (quick_review(number), reviewer().review(other))
    )
    assert first == second
    assert any(each.loss for each in first)


def test_a_seed_repeats_a_review_from_whichever_seat_a_record_gives(monkeypatch):
    use_few_worlds(monkeypatch)
    south_sits_west = seen_from(Seat.EAST, ROUNDS[0])
    assert reviewer().review(south_sits_west, Seat.WEST) == quick_review()
    assert reviewer(seed=1).review(ROUNDS[0]) != quick_review()


def test_every_choice_is_graded_once_and_a_forced_play_never():
    played, review = ROUNDS[0], quick_review()
    made = [n for n, a in enumerate(played.log) if isinstance(a, Bury | Play) and a.seat is SOUTH]
    assert [each.place for each in review.judgements if each.task is not Task.DECLARING] == made
    for each in review.judgements:
        view = played.rewound(each.place).view(SOUTH)
        only = view.duty().forced() if view.trick else len(view.hand) == 1 and view.trump
        assert each.forced == bool(only)
        assert not (each.forced and each.loss)
        assert (each.better is not None) == (each.loss > 0)
        assert not (each.better and view.refusal(each.better))
    assert 0 < len(review.decisions) < len(review.judgements)


def test_not_declaring_is_judged_only_at_the_last_call():
    state = Round.start(ROUNDS[1].opening)
    for action in (*[Draw()] * CARDS_DRAWN, TakeTalon()):
        state, _ = state.apply(action)
    seat = next(s for s in SEATS if state.rewound(CARDS_DRAWN).view(s).legal_declarations())
    (moment,) = moments_of(state, seat)
    assert (moment.place, moment.cards, moment.task) == (CARDS_DRAWN, (), Task.DECLARING)
    assert reviewer().judge(moment).task is Task.DECLARING


def test_a_declaration_is_judged_where_it_was_made():
    place, declared = next((n, a) for n, a in enumerate(ROUNDS[0].log) if isinstance(a, Declare))
    moment = next(moments_of(ROUNDS[0], declared.seat))
    assert (moment.place, moment.cards) == (place, in_order(declared.cards))


def test_burying_the_best_trumps_is_a_blunder_and_the_judges_own_burial_is_not():
    place, burial = next((n, a) for n, a in enumerate(ROUNDS[0].log) if isinstance(a, Bury))
    view = ROUNDS[0].rewound(place).view(burial.seat)
    worst = reviewer().judge(Moment(place, view, in_order(view.trump.descending(view.hand)[:8])))
    assert worst.grade is Grade.BLUNDER
    assert reviewer(seed=1).judge(Moment(place, view, worst.better)).grade < Grade.MISTAKE


def test_equal_choices_under_heavy_noise_are_not_called_mistakes(monkeypatch):
    def noise(_judge, _view, choices, worlds, seed, _limit):
        rng, error = Random(seed), 1 / worlds**0.5
        worths = [rng.gauss(0, error) for _ in choices]
        return [
            Evaluation(
                Estimate(w, error), Estimate(max(worths) - w, 2**0.5 * error * (w < max(worths))), 0
            )
            for w in worths
        ]

    monkeypatch.setattr(judging, "evaluate", noise)
    lead = next(each for each in moments_of(ROUNDS[0], SOUTH) if each.task is Task.LEADING)
    judgements = [reviewer(seed).judge(lead) for seed in range(200)]
    assert max(each.grade for each in judgements) < Grade.BLUNDER
    assert sum(each.grade >= Grade.MISTAKE for each in judgements) <= 2
    assert sum(each.loss for each in judgements) / len(judgements) < 0.01


def test_costly_worlds_are_tried_less_often(monkeypatch):
    tried = []

    def always_in_doubt(_judge, _view, choices, worlds, _seed, _limit):
        tried.append(worlds)
        worths = [0] + [LEAST_LOSS[Grade.BLUNDER]] * (len(choices) - 1)
        work = work_a_world * worlds
        return [Evaluation(Estimate(worth, 0.1), Estimate(0, 0.1), work) for worth in worths]

    monkeypatch.setattr(judging, "evaluate", always_in_doubt)
    lead = next(each for each in moments_of(ROUNDS[0], SOUTH) if each.task is Task.LEADING)
    work_a_world = 0
    reviewer().judge(lead)
    assert sum(tried) > sum(judging.MEASURING_WORLDS)
    work_a_world = 4000
    tried.clear()
    assert reviewer().judge(lead).grade >= Grade.MISTAKE
    assert work_a_world * sum(tried) <= 2 * judging.MOST_WORK


def test_the_teams_were_promised_and_got_opposite_results(monkeypatch):
    use_few_worlds(monkeypatch)
    ours, theirs = quick_review(), reviewer().review(ROUNDS[0], Seat.EAST)
    assert ours.result == pytest.approx(-theirs.result)
    assert ours.promised == pytest.approx(-theirs.promised)
    assert (ours.result > 0) == (ROUNDS[0].result.winners is SOUTH.team)


def test_a_cancelled_review_gives_nothing_and_spoils_no_later_one(monkeypatch):
    use_few_worlds(monkeypatch)
    limit, patient = Limit(), reviewer()
    with pytest.raises(CancelledError):
        patient.review(ROUNDS[0], SOUTH, limit, lambda share: share > 0.3 and limit.cancel())
    assert patient.review(ROUNDS[0]) == quick_review()
