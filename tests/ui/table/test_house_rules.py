"""The talon overcall, the jack drop and permanent twos at the real window."""

from collections import Counter
from functools import partial

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLabel

from tests.support.positions import SOUTH_HAND, SOUTH_IS_ASKED, TALON
from tests.support.rounds import ALL_DRAWS, after, ending, playing, rigged_deal
from tests.support.table import QUICK, wait_until
from tractor_desktop.controller.decisions import PERSON
from tractor_desktop.controller.game import Step
from tractor_desktop.engine.actions import Bury, Declare, Overcall, Play, TakeTalon
from tractor_desktop.engine.cards import Rank, Suit, read_cards, write_cards
from tractor_desktop.engine.round import Opening, Round
from tractor_desktop.engine.rules import CHANGZHU, CHAODIPI, CLASSIC, read_rules
from tractor_desktop.engine.seats import Seat
from tractor_desktop.engine.trump import read_trump
from tractor_desktop.engine.view import Phase
from tractor_desktop.ui.table import gestures
from tractor_desktop.ui.table.cast import Cast
from tractor_desktop.ui.table.pace import Pace
from tractor_desktop.ui.table.panels.summary import summary_sheet
from tractor_desktop.ui.table.picture import CENTRE, picture_of
from tractor_desktop.ui.table.script import Script
from tractor_desktop.ui.table.stage.card_art import Mark
from tractor_desktop.ui.table.stage.sorting import HandOrder

pytestmark = pytest.mark.usefixtures("no_waits")
OVERCALLS = QUICK.changed(rules=CHAODIPI)
JACK_DROP = read_rules("modern,jack_drop=by_suit")
SOUTH_HAS_BURIED = [
    rigged_deal(SOUTH_HAND, "2S 2S 2H", "2D BJ 2H", "2D BJ RJ", TALON),
    *ALL_DRAWS,
    Declare(PERSON, read_cards("2C")),
    TakeTalon(),
    Bury(PERSON, read_cards(TALON)),
]


def captions_from_now(person):
    said = []
    person.table.director.beat_began.connect(lambda beat: said.append(beat.picture.caption))
    return said


def marked(person, mark):
    return [each.card for each in person.hand if mark in each.target[2]]


def test_the_lit_button_takes_over_the_talon_and_the_starter_still_leads(sit):
    person = sit(OVERCALLS, actions=SOUTH_IS_ASKED)
    person.settle()
    person.assert_scene_matches_engine()
    buttons, said = person.table.buttons, captions_from_now(person)
    lit = [suit for suit, button in buttons.declare_bar.buttons.items() if button.isEnabled()]
    assert (lit, buttons.main.text()) == ([Suit.CLUBS], "Pass")
    person.push(buttons.declare_bar.buttons[Suit.CLUBS])
    person.settle()
    person.assert_scene_matches_engine()
    assert Counter(marked(person, Mark.FRESH)) == Counter(read_cards(TALON))
    assert buttons.main.text() == "Bury (0 of 8)"
    person.click("3S 4S 3H 4H 3D 4D 5D 5H")
    person.push(buttons.main)
    person.settle()
    assert said[0] == "You overcall: Clubs."
    assert [caption for caption in said if caption][2:7] == [
        "You have buried eight cards.",
        *(f"{name} passes." for name in ("East", "North", "West")),
        "All have passed, so the play begins.",
    ]
    state = person.game.round
    assert (state.trump.text, state.trick[0].seat, state.burier) == ("2C", Seat.WEST, PERSON)


def test_a_pass_can_be_taken_back_and_wrong_cards_are_refused(sit):
    person = sit(OVERCALLS, actions=SOUTH_IS_ASKED)
    person.settle()
    asked = person.game.round
    person.push(person.table.buttons.main)
    person.settle()
    assert (person.game.round.phase, person.game.round.trump.text) == (Phase.PLAYING, "2H")
    person.table.commands.undo.trigger()
    person.settle()
    assert person.game.round == asked
    person.click("2C")
    person.key(Qt.Key.Key_Return)
    assert person.view.prompt == "Only a stronger declaration overcalls the standing one."
    person.click("2C")
    assert person.table.buttons.main.text() == "Take the talon"
    person.drag_selection()
    person.settle()
    assert (person.game.round.phase, person.selected) == (Phase.BURYING, Counter())


def test_tapping_enter_to_hurry_the_table_does_not_pass(sit, monkeypatch):
    person = sit(OVERCALLS, actions=SOUTH_IS_ASKED)
    person.settle()
    monkeypatch.setattr(gestures.Gestures, "is_hurrying", True)
    person.key(Qt.Key.Key_Return)
    assert person.game.round.turn is PERSON


def test_a_match_resumes_between_two_answers_and_shows_who_has_passed(sit):
    before = [*SOUTH_IS_ASKED[:-3], Declare(Seat.NORTH, read_cards("2S")), TakeTalon()]
    before += [Bury(Seat.NORTH, read_cards(TALON)), Overcall(Seat.WEST, ())]
    first = sit(OVERCALLS, actions=before)
    first.settle()
    left = first.game.round
    first.close()
    person = sit(None)
    person.pages.show_table()
    person.settle()
    assert (person.game.round, person.view.picture.passed) == (left, (Seat.WEST,))
    assert person.view.prompt == "Take over the talon with a lit button, or pass."
    person.key(Qt.Key.Key_4)
    assert person.game.round.burier is PERSON


def test_an_overcalled_burier_passes_unasked_and_sees_only_the_cards_that_it_left(sit):
    taken = [*SOUTH_HAS_BURIED, Overcall(Seat.EAST, read_cards("2S 2S"))]
    person = sit(OVERCALLS, actions=taken)
    said = captions_from_now(person)
    person.settle()
    state = person.game.round
    assert (state.phase, state.turn) == (Phase.PLAYING, PERSON)
    assert Counter(state.buried) != Counter(read_cards(TALON))
    assert "You cannot overcall, so you pass." in said
    person.push(person.table.buttons.talon)
    assert Counter(person.view.picture.piles[CENTRE]) == Counter(read_cards(TALON))
    assert "changed hands" in person.view.prompt
    person.table.commands.undo.trigger()
    assert (person.game.round.phase, person.game.round.handovers) == (Phase.BURYING, ())


def test_a_hint_answers_a_burial(sit):
    person = sit(OVERCALLS, actions=SOUTH_IS_ASKED)
    person.settle()
    person.push(person.table.buttons.hint)
    wait_until(lambda: person.table.speech.said, "the hint")
    assert person.table.speech.said.heading == "Hint: take over the talon with the raised pair."
    assert person.selected == Counter(read_cards("2C 2C"))


def test_permanent_twos_are_sorted_with_the_trumps_before_and_after_a_declaration():
    dealt = Round.start(
        Opening(CHANGZHU, (Rank.THREE,) * 2, None, rigged_deal("2H AH RJ 3H 2S AS"))
    )
    drawn = after(dealt, *ALL_DRAWS[:24])
    declared = after(drawn, Declare(PERSON, read_cards("3H")))
    for state, trumps in ((drawn, "RJ 3H 2S 2H"), (declared, "RJ 3H 2H 2S AH")):
        trump = picture_of(state).trump
        hand = sorted(state.hands[PERSON], key=partial(HandOrder().key, trump=trump))
        assert write_cards(filter(trump.is_trump, hand)) == trumps


def fallen_at_sixty():
    last = ending("3H", "JH", "4H", "6H", trump="JC", rules=JACK_DROP, points=60)
    before = playing(last, "3H", "JH", "4H")
    return Step(before, *before.apply(Play(Seat.WEST, read_cards("6H"))))


def test_a_jack_drop_is_told_and_is_no_climb(sit):
    step, deck = fallen_at_sixty(), sit().table.deck
    fall = "A jack won the last trick, so the defenders fall to level 6."
    beats = Script(step, Cast(), Pace(0, 0, celebrates=True)).beats()
    assert (beats[-2].picture.caption, beats[-1].fanfare.text) == (fall, "Round won!")
    sheet = summary_sheet(step.after, Cast(), deck, 1, 0)
    outcome = "The defenders hold, and go up 1 level. North starts the next round, at level 7."
    assert f"{fall} {outcome}" in [label.text() for label in sheet.findChildren(QLabel)]


@pytest.mark.parametrize("high_first", [True, False])
@pytest.mark.parametrize("hand", ["2H 2H 2C 2C 2S AH", "2H 2D 2S 2S AH AH"])
def test_a_lone_level_card_does_not_split_a_tractor_in_the_hand(hand, high_first):
    cards, order = read_cards(hand), HandOrder(high_first=high_first)
    key = partial(order.key, trump=read_trump("2H", CLASSIC), held=cards)
    assert tuple(sorted(cards, key=key)) == (cards if high_first else cards[::-1])
