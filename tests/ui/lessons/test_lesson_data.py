"""Every lesson, replayed on the engine under many rule sets."""

from collections import Counter
from itertools import combinations

import pytest

from tests.support.languages import speaking
from tests.support.seat_views import any_rules
from tractor_desktop.controller.decisions import PERSON
from tractor_desktop.controller.lessons.lesson import Assignment, Note
from tractor_desktop.engine.cards import FULL_DECK, holds, read_cards, without
from tractor_desktop.engine.rules import CLASSIC, MODERN, read_rules
from tractor_desktop.engine.tricks import winning_play
from tractor_desktop.engine.view import Phase
from tractor_desktop.ui.lessons.course import COURSE, Topic, first_unfinished, write_lesson

RULE_SETS = [CLASSIC, MODERN, read_rules("classic,throws=false"), *map(any_rules, range(12))]


@pytest.fixture(autouse=True, scope="module")
def english(qapp):
    with speaking("en"):
        yield


def replayed(topic, rules):
    """Yield each cue with the position that it meets."""
    for exercise in write_lesson(topic, rules):
        state = exercise.start
        for cue in exercise.cues:
            yield cue, state
            if not isinstance(cue, Note):
                action = state.decision(PERSON, cue.answer) if isinstance(cue, Assignment) else cue
                state, _ = state.apply(action)


def text_of(topic, rules):
    return " ".join(getattr(cue, "text", "") for cue, _ in replayed(topic, read_rules(rules)))


def legal_moves(view):
    if view.phase.allows_declaring:
        return view.legal_declarations()
    subsets = (each for n in range(1, 6) for each in combinations(view.hand, n))
    return {cards for cards in subsets if view.refusal(cards) is None}


@pytest.mark.parametrize("topic", Topic)
def test_a_lesson_is_legal_and_takes_its_answer_and_corrects_every_other_move(topic):
    for rules in RULE_SETS:
        tasks = [
            (cue, state) for cue, state in replayed(topic, rules) if isinstance(cue, Assignment)
        ]
        assert len(tasks) >= 2
        for task, state in tasks:
            assert state.rules == rules
            assert task.correction(task.answer) is None
            if state.phase is not Phase.BURYING:
                for cards in legal_moves(state.view(PERSON)):
                    assert bool(task.correction(cards)) == (Counter(cards) != Counter(task.answer))


@pytest.mark.parametrize("topic", Topic)
def test_an_exercise_could_be_dealt_and_ends_on_a_note(topic):
    for exercise in write_lesson(topic, CLASSIC):
        hands = exercise.start.hands
        assert holds(FULL_DECK, [card for hand in hands for card in hand])
        assert len(set(map(len, hands))) == 1
        assert isinstance(exercise.cues[-1], Note)


@pytest.mark.parametrize(
    ("topic", "winners"),
    [
        (Topic.FOLLOWING, ["SNNW"]),
        (Topic.TRUMPS, ["SES"]),
        (Topic.PAIRS, ["S", "S", "S"]),
        (Topic.TRACTORS, ["S", "S", "E"]),
        (Topic.THROWS, ["S", "E"]),
        (Topic.LAST_TRICK, ["SS"]),
    ],
)
def test_each_trick_goes_to_the_seat_that_the_text_names(topic, winners):
    for rules in filter(lambda each: each.throws, RULE_SETS):
        won, count = "", 0
        for _, state in replayed(topic, rules):
            if len(state.tricks) > count:
                won += winning_play(state.tricks[-1], state.trump, rules).seat.name[0]
            count = len(state.tricks)
        assert won == "".join(winners)


@pytest.mark.parametrize(
    ("topic", "rules", "said", "unsaid"),
    [
        (Topic.THROWS, "classic", "cost your team 20 points. Whoever can beat", "no penalty"),
        (
            Topic.THROWS,
            "classic,failed_throw_penalty=flat",
            "cost your team 10 points",
            "20 points.",
        ),
        (Topic.THROWS, "modern", "no penalty", "Whoever can beat"),
        (Topic.THROWS, "classic,throws=false", "Your rules do not", "failed"),
        (Topic.TRACTORS, "classic", "any two will do", "even when it loses"),
        (Topic.TRACTORS, "modern", "even when it loses", "any two will do"),
        (Topic.TRACTORS, "classic,follow_tractor=whole_lead", "even when it loses", "any two"),
        (Topic.TRUMPS, "classic,start_level=9", "starting at 9", "starting at 2"),
        (Topic.DECLARING, "modern,start_level=K", "here K", "overcall yourself"),
        (Topic.DECLARING, "modern", "Red jokers overcall", "overcall yourself"),
        (Topic.DECLARING, "classic,self_overcall=true", "overcall yourself", "Red jokers"),
        (Topic.LAST_TRICK, "classic", "10 points count 8 times, which brings you to 120", "pass:"),
        (
            Topic.LAST_TRICK,
            "classic,talon_multiplier=power",
            "16 times, which brings you to 200",
            "8 t",
        ),
        (Topic.LAST_TRICK, "classic,takeover_levels=1", "your level is now 4", "take over at"),
        (Topic.LAST_TRICK, "modern", "only defenders can pass: A", "go up a level at"),
    ],
)
def test_the_text_follows_the_rules_in_force(topic, rules, said, unsaid):
    text = text_of(topic, rules)
    assert said in text
    assert unsaid not in text


@pytest.mark.parametrize(
    ("kept", "buried", "reply"),
    [
        ("9D", "4H", "trump"),
        ("9D", "5S", "points"),
        ("9D", "AD", "aces"),
        ("3C", "6S", "all your clubs"),
        ("9D 7D", "6S 8S", None),
    ],
)
def test_any_sound_burial_is_taken_and_each_kind_of_slip_is_named(kept, buried, reply):
    *_, task = (cue for cue, _ in replayed(Topic.DECLARING, CLASSIC) if isinstance(cue, Assignment))
    correction = task.correction(without(task.answer, read_cards(kept)) + read_cards(buried))
    assert correction is None if reply is None else reply in correction


@pytest.mark.parametrize("topic", Topic)
def test_the_points_add_up_and_a_change_of_leader_is_announced(topic):
    ended = None
    for exercise in write_lesson(topic, CLASSIC):
        state = exercise.start
        if ended is not None:
            assert state.points == ended.points
            assert state.turn is ended.turn or "has the lead" in exercise.cues[0].text
        for cue in exercise.cues:
            if not isinstance(cue, Note):
                is_task = isinstance(cue, Assignment)
                state, _ = state.apply(state.decision(PERSON, cue.answer) if is_task else cue)
        ended = state


def test_the_course_goes_on_from_the_first_lesson_not_finished():
    assert first_unfinished(("following", "pairs", "unknown")) is Topic.TRUMPS
    assert first_unfinished(tuple(Topic)) == "feed_partner"
    assert first_unfinished(COURSE) is Topic.FOLLOWING
