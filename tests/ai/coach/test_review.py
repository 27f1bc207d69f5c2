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
from tractor_desktop.ai.search.evaluation import Estimate, Forecast
from tractor_desktop.ai.selfplay import play_round
from tractor_desktop.engine.actions import Bury, Declare, Draw, Play, TakeTalon
from tractor_desktop.engine.cards import Rank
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


class NoisyComparison:
    """Each world gives each choice its true worth and noise of this spread, for so much work."""

    spread, work_a_world, rivals_worth = 1.0, 1000, 0.0

    def __init__(self, _judge, _view, choices, seed):
        self.rng, self.made, self.worlds = Random(seed), choices[0], 0
        self.sums = dict.fromkeys(choices, 0.0)

    @property
    def work(self):
        return self.work_a_world * self.worlds

    def run_to(self, worlds, _limit):
        added, type(self).most_worlds, self.worlds = worlds - self.worlds, worlds, worlds
        for cards in self.sums:
            mean = self.rivals_worth * (cards != self.made)
            self.sums[cards] += self.rng.gauss(added * mean, self.spread * added**0.5)
        return True

    def drop(self, cards):
        del self.sums[cards]

    def lead(self, cards, other):
        gap = (self.sums[cards] - self.sums[other]) / self.worlds
        return Estimate(gap, self.spread * (2 / self.worlds) ** 0.5)

    def forecast(self, cards):
        return Forecast(self.sums[cards] / self.worlds, 0.5, 80)


def judged_with_noise(monkeypatch, seed=0, **traits):
    comparison = type("Noisy", (NoisyComparison,), traits)
    monkeypatch.setattr(judging, "Comparison", comparison)
    lead = next(each for each in moments_of(ROUNDS[0], SOUTH) if each.task is Task.LEADING)
    return judging.judge_moment(load_judge(), lead, seed, Limit()), comparison.most_worlds


def test_equal_choices_under_heavy_noise_are_not_called_mistakes(monkeypatch):
    judgements = [judged_with_noise(monkeypatch, seed)[0] for seed in range(200)]
    assert max(each.grade for each in judgements) < Grade.BLUNDER
    assert sum(each.grade >= Grade.MISTAKE for each in judgements) <= 2
    assert sum(each.loss for each in judgements) / len(judgements) < 0.01


def test_worlds_are_spent_where_the_grade_is_in_doubt_and_within_the_budget(monkeypatch):
    doubtful = LEAST_LOSS[Grade.INACCURACY] - 0.005
    clear, few = judged_with_noise(monkeypatch, rivals_worth=0.8, spread=0.5)
    _, many = judged_with_noise(monkeypatch, rivals_worth=doubtful, spread=0.5)
    _, costly = judged_with_noise(monkeypatch, rivals_worth=doubtful, work_a_world=20_000)
    assert clear.grade is Grade.BLUNDER
    assert many > 5 * few
    assert 20_000 * costly <= judging.MOST_WORK


def test_the_alternatives_are_ranked_and_hold_the_choice_made():
    for each in quick_review().decisions:
        losses = [other.loss for other in each.alternatives]
        assert losses == sorted(losses)
        assert each.alternatives[0].cards == (each.cards if each.better is None else each.better)
        assert each.chosen.loss == each.loss
        assert (each.explanation is not None) == (each.is_faulted or each.is_praised)


def test_the_tutors_quick_look_agrees_with_the_review(monkeypatch):
    use_few_worlds(monkeypatch)
    pairs = zip(moments_of(ROUNDS[0], SOUTH), quick_review().judgements, strict=True)
    found = {each: reviewer().judge_if_mistaken(moment, Limit()) for moment, each in pairs}
    assert any(found.values())
    for each, mistake in found.items():
        assert mistake == (each if each.grade >= Grade.MISTAKE else None)


def test_no_result_is_worth_more_than_ends_the_match(monkeypatch):
    use_few_worlds(monkeypatch)
    result = ROUNDS[0].result
    huge = replace(result, score=replace(result.score, buried=200, multiplier=2**20))
    review = reviewer().review(replace(ROUNDS[0], result=huge))
    assert abs(review.result) == Rank.ACE + 1 - ROUNDS[0].opening.rank + 1.5


def test_what_the_computer_chose_for_the_person_is_not_graded(monkeypatch):
    use_few_worlds(monkeypatch)
    *own, last = quick_review().judgements
    review = reviewer().review(ROUNDS[0], delegated={last.place})
    assert review.judgements == tuple(own)


def test_a_choice_made_with_help_is_marked_and_never_praised(monkeypatch):
    use_few_worlds(monkeypatch)
    places = {each.place for each in quick_review().judgements}
    review = reviewer().review(ROUNDS[0], helped=places)
    assert review.loss() == quick_review().loss()
    assert all(each.assisted and not each.is_praised for each in review.judgements)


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
