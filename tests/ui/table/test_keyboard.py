from collections import Counter

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QAccessible

from tests.support.positions import LAST_CALL, SOUTH_LEADS, west_leads
from tests.support.table import CONTROL, PLAIN, SHIFT, wait_until
from tractor_desktop.controller.decisions import PERSON
from tractor_desktop.engine.cards import read_cards
from tractor_desktop.engine.view import Phase
from tractor_desktop.ui.table import announcer, gestures
from tractor_desktop.ui.table.pace import Pace
from tractor_desktop.ui.table.stage.card_art import Mark

pytestmark = pytest.mark.usefixtures("no_waits")
Key = Qt.Key


def type_selection(person, cards):
    person.key(Key.Key_Escape)
    person.key(Key.Key_Home)
    wanted = Counter(cards)
    while wanted.total():
        card = person.view.cards.handling.focused.card
        if wanted[card]:
            wanted[card] -= 1
            person.key(Key.Key_Space)
        person.key(Key.Key_Right)


def test_a_whole_round_is_played_by_keyboard_alone(sit):
    person = sit(actions=LAST_CALL)
    person.settle()
    person.key(Key.Key_4)
    person.settle()
    person.key(Key.Key_4)
    assert person.game.round.declarations[-1].cards == read_cards("2C 2C")
    while person.settle() or person.game.round.result is None:
        before, cards = person.game.round, person.advice()
        type_selection(person, cards)
        person.key(Key.Key_Return)
        made = person.game.round.log[len(before.log)]
        assert (made.seat, Counter(made.cards)) == (PERSON, Counter(cards))
    person.key(Key.Key_Return)
    assert person.game.log.match.round_number == 2
    assert person.table.hand_control.hasFocus()


def test_a_turn_begins_on_a_card_that_can_be_played(sit):
    person = sit(actions=west_leads("8S"))
    person.settle()
    person.key(Key.Key_Right)
    handling = person.view.cards.handling
    assert person.view.cards.row[0].card in handling.unplayable
    assert handling.focused.card not in handling.unplayable


def test_keys_reach_suits_pairs_tractors_and_ranges_with_the_focus_visible(sit):
    person = sit(actions=SOUTH_LEADS)
    person.settle()
    assert person.view.cards.handling.focused is None
    for key in (Key.Key_PageDown, Key.Key_Right, Key.Key_P):
        person.key(key)
    assert person.selected == Counter(read_cards("9H 9H"))
    assert Mark.FOCUS in person.raised[0].target[2]
    for key in (Key.Key_Escape, Key.Key_PageDown, Key.Key_Right, Key.Key_T):
        person.key(key)
    assert person.selected == Counter(read_cards("KS KS QS QS"))
    person.key(Key.Key_Escape)
    person.key(Key.Key_End)
    person.key(Key.Key_Left, SHIFT)
    assert person.selected == Counter(read_cards("4D 3D"))


def test_tab_reaches_the_buttons_and_enter_presses_them(sit):
    person = sit(actions=SOUTH_LEADS)
    person.settle()
    for _ in range(8):
        if not person.table.buttons.hint.hasFocus():
            person.key(Key.Key_Tab)
    person.key(Key.Key_Return)
    person.settle()
    assert person.game.round.view(PERSON).refusal(person.view.selection.cards) is None
    assert person.game.log.assisted


def test_undo_goes_back_to_the_last_decision(sit):
    person = sit(actions=SOUTH_LEADS)
    person.settle()
    before = person.game.round
    type_selection(person, read_cards("AS"))
    person.key(Key.Key_Return)
    person.settle()
    person.key(Key.Key_Z, CONTROL)
    person.settle()
    assert person.game.round == before
    person.assert_scene_matches_engine()


@pytest.fixture
def heard(monkeypatch):
    lines = []
    monkeypatch.setattr(
        announcer.Announcer, "say", lambda _, *said: lines.extend(filter(None, said))
    )
    return lines


def test_a_screen_reader_hears_each_card_reached_each_choice_and_each_play(sit, heard):
    person = sit(actions=west_leads("8S"))
    person.settle()
    assert heard[-1] == "Follow with a spade."
    person.key(Key.Key_Home)
    assert heard[-1] == "red joker, trump, cannot be played"
    person.key(Key.Key_PageDown)
    person.key(Key.Key_Space)
    assert heard[-2:] == ["ace of spades", "ace of spades, selected"]
    person.key(Key.Key_Return)
    person.settle()
    assert "You play: ace of spades." in heard
    assert any(sentence.startswith("East plays: ") for sentence in heard)


def test_a_screen_reader_can_ask_for_the_table_the_hand_the_last_trick_and_the_talon(sit, heard):
    person = sit(actions=SOUTH_LEADS)
    person.settle()
    person.drag(*person.sprites("AS"))
    person.settle()
    for key, modifier, expected in (
        (Key.Key_S, PLAIN, "Trump: Clubs, rank 2"),
        (Key.Key_S, SHIFT, "You hold: red joker, two of clubs"),
        (Key.Key_L, PLAIN, "You play: ace of spades."),
        (Key.Key_K, PLAIN, "five of spades"),
    ):
        heard.clear()
        person.key(key, modifier)
        assert expected in "\n".join(heard)


def test_the_deal_tells_a_screen_reader_only_of_chances_to_declare(sit, heard):
    person = sit(actions=LAST_CALL[:1])
    wait_until(lambda: person.game.round.drawn > 20)
    assert heard[0] == "Press 4 to declare: Clubs."
    assert len(heard) < 8


def test_the_buttons_and_the_score_are_in_the_accessibility_tree_and_tab_reaches_them(sit):
    def names(node):
        yield node.text(QAccessible.Text.Name)
        for place in range(node.childCount()):
            yield from names(node.child(place))

    person = sit(actions=SOUTH_LEADS)
    person.settle()
    wanted = {"Your hand", "Play", "Hint", "Talon", "Our level: 2", "Trump: Clubs, rank 2"}
    assert wanted <= set(names(QAccessible.queryAccessibleInterface(person.table)))
    reached = set()
    for _ in range(16):
        person.key(Key.Key_Tab)
        reached.add(next(names(QAccessible.queryAccessibleInterface(person.window.focusWidget()))))
    assert wanted <= reached


def test_a_refusal_outlasts_the_cards_being_drawn(sit, monkeypatch):
    monkeypatch.setattr(Pace, "of", lambda settings: Pace(card_interval=60_000, stretch=200))
    person = sit(actions=LAST_CALL[:14])
    person.key(Key.Key_End)
    person.key(Key.Key_Space)
    person.key(Key.Key_Return)
    person.table.director.skip()
    wait_until(lambda: person.game.round.drawn == 14)
    assert person.view.prompt.startswith("A declaration is")


def test_tapping_enter_to_hurry_the_deal_does_not_pass_the_last_call(sit, monkeypatch):
    monkeypatch.setattr(gestures, "_TAPPING_SECONDS", 600)
    person = sit(actions=LAST_CALL[:60])
    person.key(Key.Key_Return)
    person.settle()
    person.key(Key.Key_Return)
    assert person.game.awaits_person
    assert person.game.round.phase is Phase.LAST_CALL
    monkeypatch.setattr(gestures, "_TAPPING_SECONDS", 0)
    person.key(Key.Key_Return)
    person.settle()
    assert person.game.round.phase is not Phase.LAST_CALL


def test_nothing_can_be_declared_during_a_pause(sit):
    person = sit(actions=LAST_CALL)
    person.settle()
    before = person.game.round
    person.key(Key.Key_P, CONTROL)
    person.key(Key.Key_4)
    assert not any(each.isEnabled() for each in person.table.buttons.declare_bar.buttons.values())
    assert person.game.round is before


def test_the_focus_goes_straight_to_the_hand_so_that_a_screen_reader_follows_it(sit, qapp):
    person = sit(actions=west_leads("8S"))
    person.settle()
    person.window.pages.show_home()
    focused = []

    def note(_, now):
        focused.append(now)

    qapp.focusChanged.connect(note)
    person.window.pages.show_match()
    person.click_at(person.middle)
    qapp.focusChanged.disconnect(note)
    assert focused[-1] is person.table.hand_control
    assert person.table not in focused
