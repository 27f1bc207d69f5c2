from collections import Counter

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtWidgets import QDialog

from tests.support.positions import SOUTH_BURIES, SOUTH_LEADS, TALON, west_leads
from tests.support.rounds import after
from tests.support.table import RIGHT, SHIFT, pump
from tractor_desktop.controller.decisions import PERSON
from tractor_desktop.engine.cards import Suit, read_cards
from tractor_desktop.engine.match import Match
from tractor_desktop.engine.rules import CLASSIC
from tractor_desktop.engine.seats import Seat
from tractor_desktop.engine.view import Phase

pytestmark = pytest.mark.usefixtures("no_waits")


def cards(text):
    return Counter(read_cards(text))


def test_a_whole_round_is_played_with_clicks_drags_and_the_button(sit):
    person = sit(seed=4)
    drags = 0
    while person.settle() or person.game.round.result is None:
        person.assert_scene_matches_engine()
        before = person.game.round
        if before.phase is Phase.LAST_CALL:
            lit = [
                each
                for each in person.table.buttons.declare_bar.buttons.values()
                if each.isEnabled()
            ]
            person.push(lit[0])
        else:
            person.click_at(person.middle, RIGHT)
            person.click(person.advice())
            if len(before.tricks) % 3:
                person.drag_selection()
                drags += 1
            else:
                person.push(person.table.buttons.main)
        assert person.game.round.log[len(before.log)].seat is PERSON
    assert drags >= 5
    person.push(person.table.overlays.sheet.buttons[-1])
    assert person.game.log.match.round_number == 2


def test_click_double_click_right_click_and_shift_click_select_and_never_play(sit):
    person = sit(actions=SOUTH_LEADS)
    person.settle()
    before = person.game.round
    (ace,) = person.sprites("AS")
    person.click("AS")
    assert person.selected == cards("AS")
    person.click_at(person.spot(ace))
    assert not person.selected
    person.double_click("9H")
    assert person.selected == cards("9H 9H")
    person.click("QS", RIGHT)
    assert person.selected == cards("9H 9H KS KS QS QS")
    person.click_at(person.middle, RIGHT)
    person.click("KD")
    person.click("4D", modifier=SHIFT)
    assert person.selected == cards("KD 10D 7D 4D")
    assert person.game.round is before


def test_of_two_identical_cards_the_one_dragged_is_the_one_that_leaves(sit):
    person = sit(actions=SOUTH_LEADS)
    person.settle()
    left, right = person.sprites("9H 9H")
    person.drag(left)
    assert right in person.hand
    assert left not in person.hand


def test_a_drag_carries_the_whole_selection_and_lights_the_target(sit):
    person = sit(actions=SOUTH_LEADS)
    person.settle()
    person.click("KS", RIGHT)
    person.carry(person.spot(person.raised[1]), person.middle)
    zone = person.view.layout_plan.drop_zone
    assert all(zone.contains(sprite.pos()) for sprite in person.raised)
    assert person.view.signs.signs["target"].lit
    person.release(person.middle)
    assert Counter(person.game.round.trick[0].cards) == cards("KS KS QS QS")


def test_a_refused_drop_slides_back_selected_and_explains_the_rule(sit):
    person = sit(actions=west_leads("8S 8S"))
    person.settle()
    person.click("9S 4S")
    person.drag_selection()
    person.settle()
    assert person.view.prompt == "You hold a pair of spades and must play it."
    assert person.selected == cards("9S 4S")
    assert all(each.y() > person.view.layout_plan.action_row.bottom() for each in person.hand)
    person.push(person.table.buttons.rule)
    assert person.window.rule_book.isVisible()


@pytest.mark.parametrize("escape", [False, True])
def test_a_drag_that_ends_elsewhere_or_is_escaped_plays_nothing(sit, escape):
    person = sit(actions=SOUTH_LEADS)
    person.settle()
    end = person.middle if escape else QPoint(-40, 300)
    person.carry(person.spot(*person.sprites("AS")), end)
    if escape:
        person.key(Qt.Key.Key_Escape)
    person.release(end)
    person.settle()
    assert person.game.round.trick == ()
    person.assert_scene_matches_engine()


@pytest.mark.parametrize("interruption", ["page", "dialog"])
def test_a_drag_whose_release_goes_to_another_page_or_a_dialog_is_let_go(sit, interruption):
    person = sit(actions=SOUTH_LEADS)
    person.settle()
    person.carry(person.spot(*person.sprites("AS")), QPoint(-40, 300))
    assert person.view.cards.carried
    if interruption == "page":
        person.pages.show_lesson()
        person.pages.show_table()
    else:
        dialog = QDialog(person.window)
        dialog.open()
        dialog.close()
    assert not person.view.cards.carried
    person.release(person.middle)
    person.activate()
    person.settle()
    assert person.game.round.trick == ()
    person.assert_scene_matches_engine()


def test_dragging_another_card_replaces_a_selection_that_it_cannot_join(sit):
    person = sit(actions=west_leads("8S"))
    person.settle()
    person.click("AD")
    person.drag(*person.sprites("AS"))
    assert person.game.round.trick[1].cards == read_cards("AS")


def test_eight_cards_dragged_onto_the_talon_are_buried(sit):
    person = sit(actions=SOUTH_BURIES)
    person.settle()
    person.click(TALON)
    person.drag_selection()
    assert Counter(person.game.round.buried) == cards(TALON)


def test_a_burial_can_be_built_and_revised_on_the_talon(sit):
    person = sit(actions=SOUTH_BURIES)
    person.settle()
    assert Counter(person.view.picture.fresh) == cards(TALON)
    person.click("3S 5S 4H 5H KD")
    person.drag_selection()
    person.drag(*person.sprites("6D"))
    assert person.table.buttons.main.text() == "Bury (6 of 8)"
    assert person.view.prompt == "6 of 8 chosen, holding 20 points."
    person.click("KD")
    person.click("5D 8D 3C")
    person.drag_selection()
    pump()
    assert person.game.round.phase is Phase.BURYING
    person.push(person.table.buttons.main)
    assert Counter(person.game.round.buried) == cards(TALON)


def test_following_a_single_a_click_replaces_the_selection_and_a_legal_one_lights_the_button(sit):
    person = sit(actions=west_leads("8S"))
    person.settle()
    person.click("AD")
    assert not person.table.buttons.main.property("primary")
    person.click("AS")
    assert person.selected == cards("AS")
    assert person.table.buttons.main.property("primary")


def test_a_refusal_says_that_a_level_card_is_a_trump_and_leaves_the_hint_in_place(sit):
    state = after(Match(CLASSIC), *west_leads("8S")[:-1]).round
    club = next(card for card in state.hands[Seat.WEST] if state.trump.suit_of(card) is Suit.CLUBS)
    person = sit(actions=west_leads(club.text))
    person.settle()
    hint = person.table.buttons.hint.geometry()
    person.drag(*person.sprites("2C"))
    assert person.view.prompt.startswith("Every card of rank 2 is a trump. Clubs were led")
    assert person.table.buttons.hint.isVisible()
    assert person.table.buttons.hint.geometry() == hint


def test_escape_lets_go_of_raised_cards_before_those_on_the_talon(sit):
    person = sit(actions=SOUTH_BURIES)
    person.settle()
    person.click("3S 5S")
    person.drag_selection()
    person.click("KD")
    person.key(Qt.Key.Key_Escape)
    assert person.selected == cards("3S 5S")
    person.key(Qt.Key.Key_Escape)
    assert not person.selected


def test_a_sweep_along_the_hand_selects_and_moving_up_then_drags(sit):
    person = sit(actions=SOUTH_LEADS)
    person.settle()
    first, *_, last = map(person.spot, person.sprites("KS KS QS QS"))
    person.carry(first, last)
    assert person.selected == cards("KS KS QS QS")
    assert not person.view.cards.carried
    person.move(person.middle)
    person.release(person.middle)
    assert Counter(person.game.round.trick[0].cards) == cards("KS KS QS QS")


def test_a_slanting_drag_takes_no_cards_in_passing(sit):
    person = sit(actions=SOUTH_LEADS)
    person.settle()
    start = person.spot(*person.sprites("RJ"))
    person.carry(start, start)
    for step in range(1, 31):
        person.move(start + (person.middle - start) * (step / 30))
    person.release(person.middle)
    assert person.game.round.trick[0].cards == read_cards("RJ")


def test_a_drop_refreshes_the_page_once(sit):
    person, refreshes = sit(actions=SOUTH_LEADS), []
    person.settle()
    person.carry(person.spot(*person.sprites("AS")), person.middle)
    person.table.refreshed.connect(lambda: refreshes.append(len(person.game.round.trick)))
    person.view.dropped.emit()
    assert refreshes == [1]


def test_a_question_holds_the_game_after_the_persons_play_until_it_is_answered(sit):
    person = sit(actions=SOUTH_LEADS)
    person.settle()
    table, game, before = person.table, person.game, person.game.round
    choices = [("Undo", game.undo), ("Go on", lambda: None)]
    game.decided.connect(lambda: table.ask("Coach", "Are you sure?", choices))
    person.drag(*person.sprites("AS"))
    pump(0.05)
    assert len(game.round.trick) == 1
    person.push(table.speech.buttons[0])
    person.settle()
    assert game.round == before
    person.drag(*person.sprites("AS"))
    person.key(Qt.Key.Key_Return)
    person.settle()
    assert len(game.round.tricks) == 1
