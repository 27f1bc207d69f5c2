from collections import Counter

import pytest
from PySide6.QtCore import QRectF, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLabel, QPushButton

from tests.support.positions import DEAL, LAST_CALL, SOUTH_BURIES, SOUTH_LEADS, TALON, west_leads
from tests.support.rounds import ALL_DRAWS, after, rigged_deal
from tests.support.table import CONTROL, QUICK, RIGHT, SHIFT, pump, wait_until
from tractor_desktop.ai.roster import load_player
from tractor_desktop.ai.selfplay import play_round
from tractor_desktop.controller.decisions import PERSON
from tractor_desktop.engine.actions import Bury, Declare, Play, TakeTalon
from tractor_desktop.engine.cards import Suit, read_cards, write_cards
from tractor_desktop.engine.match import Match
from tractor_desktop.engine.rules import CLASSIC, read_rules
from tractor_desktop.engine.seats import Seat
from tractor_desktop.engine.view import Phase
from tractor_desktop.store.settings import Speed
from tractor_desktop.ui.table import gestures
from tractor_desktop.ui.table.picture import CENTRE, Place, Zone
from tractor_desktop.ui.table.stage.card_art import Mark
from tractor_desktop.ui.table.stage.signs import Chip

Key = Qt.Key
TALON_WITHOUT_SPADES = "3D 4D 4H 5H 5D 6D 8D 3C"


def hand(person):
    return write_cards(sprite.card for sprite in person.hand)


def marked(person, mark):
    return write_cards(each.card for each in person.hand if mark in each.target[2])


def watch(person):
    beats = []
    person.table.director.beat_began.connect(beats.append)
    return beats


def test_the_hand_is_sorted_with_marked_trumps_behind_a_gap_and_colours_alternating(sit, no_waits):
    person = sit(actions=SOUTH_LEADS)
    person.settle()
    assert (
        hand(person)
        == "RJ 2C 2C AC KC 9C 5C AH 9H 9H 6H 3H AS KS KS QS QS 9S 4S AD KD 10D 7D 4D 3D"
    )
    assert marked(person, Mark.TRUMP) == "RJ 2C 2C AC KC 9C 5C"
    last_trump, first_heart = person.sprites("5C AH")
    assert last_trump.pose.rect.right() < first_heart.pose.rect.left()


def test_the_order_follows_the_settings(sit, no_waits):
    person = sit(QUICK.changed(trumps_first=False, high_first=False), actions=SOUTH_LEADS)
    person.settle()
    assert hand(person).startswith("3D 4D 7D")
    assert hand(person).endswith("AC 2C 2C RJ")


def test_a_declaration_does_not_resort_the_hand_under_the_pointer(sit, no_waits):
    person = sit(actions=LAST_CALL)
    person.settle()
    before = hand(person)
    person.move(person.spot(*person.sprites("AS")))
    person.key(Key.Key_4)
    assert hand(person) == before
    assert "KC" in marked(person, Mark.TRUMP)
    person.look_away()
    assert hand(person).startswith("RJ 2C 2C AC KC 9C 5C")


def test_the_button_names_the_play_and_a_throw_shows_only_its_worst_cost(sit, no_waits):
    person = sit(actions=SOUTH_LEADS)
    person.settle()
    for cards, name in [
        ("AS", "Play single"),
        ("KS KS", "Play pair"),
        ("KS KS QS QS", "Play tractor"),
        ("AS KS KS", "Throw"),
        ("AD KD", "Throw (risks 10)"),
        ("9S KS KS", "Throw (risks 20)"),
    ]:
        person.click_at(person.middle, RIGHT)
        person.click(cards)
        assert person.table.buttons.main.text() == name


def test_two_trumps_of_one_rank_are_said_to_be_no_pair(sit, no_waits):
    deal = rigged_deal("2C 2C 2S 2D", talon=TALON)
    taken = [deal, *ALL_DRAWS, Declare(Seat.SOUTH, read_cards("2C 2C")), TakeTalon()]
    person = sit(actions=[*taken, Bury(Seat.SOUTH, read_cards(TALON))])
    person.settle()
    person.click("2S 2D")
    assert person.table.prompt().startswith("Not a pair")


def test_the_button_counts_the_cards_owed_and_a_pair_owed_to_a_throw_is_preselected(sit, no_waits):
    deal = rigged_deal("9S 9S 4S 3S 6S", west="2H AS AS KS", talon=TALON_WITHOUT_SPADES)
    taken = [deal, *ALL_DRAWS, Declare(Seat.WEST, read_cards("2H")), TakeTalon()]
    buried = Bury(Seat.WEST, read_cards(TALON_WITHOUT_SPADES))
    person = sit(actions=[*taken, buried, Play(Seat.WEST, read_cards("AS AS KS"))])
    person.settle()
    assert person.selected == Counter(read_cards("9S 9S"))
    assert person.table.buttons.main.text() == "Play (2 of 3)"


def test_cards_that_cannot_be_played_are_dimmed_and_a_forced_play_is_preselected(sit, no_waits):
    person = sit(actions=west_leads("KH KH"))
    person.settle()
    playable = Counter(read_cards(hand(person))) - Counter(read_cards(marked(person, Mark.DIMMED)))
    assert playable == Counter(read_cards("2C 2C 9H 9H"))
    assert person.view.prompt == "Follow with a pair of trumps."
    person.close()
    person = sit(actions=west_leads("8S 8S 7S 7S"))
    person.settle()
    assert person.selected == Counter(read_cards("KS KS QS QS"))


def test_declare_buttons_light_up_count_the_suits_and_stay_put(sit):
    person = sit(actions=[DEAL, *ALL_DRAWS[:5]])
    buttons = person.table.buttons.declare_bar.buttons
    places = [button.geometry() for button in buttons.values()]
    assert [suit for suit, button in buttons.items() if button.isEnabled()] == [Suit.CLUBS]
    wait_until(lambda: len(person.hand) == 25)
    assert [button.text() for button in buttons.values()] == ["×7", "×5", "×6", "×6", "×1"]
    assert [button.geometry() for button in buttons.values()] == places


def test_the_last_call_waits_for_a_person_who_could_declare(sit, no_waits):
    person = sit(actions=[*LAST_CALL, Declare(Seat.WEST, read_cards("2H"))])
    person.settle()
    pump(0.05)
    assert (person.game.round.phase, person.table.buttons.main.text()) == (Phase.LAST_CALL, "Pass")
    person.push(person.table.buttons.main)
    person.settle()
    assert person.game.round.starter is not PERSON


def test_a_failed_throw_shows_the_attempt_the_forced_part_the_returned_cards_and_the_cost(
    sit, no_waits
):
    person = sit(actions=SOUTH_LEADS)
    person.settle()
    beats, front = watch(person), Place(Zone.FRONT, PERSON)
    person.click("AS 9S KS KS")
    person.key(Key.Key_Return)
    person.settle()
    attempt, verdict, lead = (beat.picture for beat in beats[:3])
    assert attempt.piles[front] == read_cards("AS KS KS 9S")
    assert Counter(verdict.dimmed[front]) == Counter(read_cards("AS KS KS"))
    assert "30 points" in verdict.caption
    assert (attempt.view.points, lead.view.points, lead.piles[front]) == (0, 30, read_cards("9S"))
    assert person.table.score_bar.points.explanation.text.endswith("included: +30.")


def test_the_list_of_tricks_speaks_each_trick_as_tab_reaches_it(sit, no_waits):
    person = sit(actions=SOUTH_LEADS)
    person.settle()
    person.click("AS")
    person.key(Key.Key_Return)
    person.settle()
    person.key(Key.Key_L, SHIFT)
    dialog, spoken = QApplication.activeModalWidget(), []
    for _ in range(4):
        QTest.keyClick(dialog.focusWidget() or dialog, Key.Key_Tab)
        spoken.append(dialog.focusWidget().accessibleName().splitlines())
    dialog.close()
    _, *plays = next(lines for lines in spoken if lines and lines[0].startswith("Trick 1: "))
    assert len(plays) == 4
    assert plays[0].lower().endswith("ace of spades")


def test_a_table_that_was_replaced_no_longer_holds_the_game(sit, no_waits):
    person = sit(actions=SOUTH_LEADS)
    person.settle()
    director, waits = person.table.director, []
    person.window.pages.rebuild()
    person.game.wait = lambda: waits.append(True)
    director.hold("a late question", True)
    assert not waits


def test_a_finished_trick_is_held_until_a_click_then_swept_to_its_winner(sit):
    person = sit(QUICK.changed(play_speed=Speed.NORMAL), actions=SOUTH_LEADS)
    person.settle()
    beats = watch(person)
    person.click("KS", RIGHT)
    person.key(Key.Key_Return)
    assert beats[0].flourish == (PERSON, "Tractor!")
    while not beats[-1].picture.caption:
        person.click_at(person.middle)
        pump(0.001)
    held = beats[-1]
    assert (len(held.picture.trick), held.wait) == (4, 1000)
    person.click_at(person.middle)
    pump()
    assert beats[-1].sweep_to is held.picture.winner is PERSON


def test_a_selection_made_while_others_play_is_kept(sit):
    person = sit(actions=SOUTH_LEADS)
    person.settle()
    person.click("KS", RIGHT)
    person.key(Key.Key_Return)
    person.click("AH")
    assert person.game.round.turn is not PERSON
    person.settle()
    assert person.selected == Counter(read_cards("AH"))


def test_keys_bring_back_the_last_trick_and_the_talon(sit, no_waits):
    person = sit(actions=SOUTH_LEADS)
    person.settle()
    person.drag(*person.sprites("AS"))
    person.settle()
    person.key(Key.Key_L)
    assert person.view.picture.trick == person.game.round.tricks[-1]
    person.key(Key.Key_K)
    assert person.view.picture.piles[CENTRE] == read_cards("3C 5S 3S 5H 4H 8D 6D 5D")
    person.key(Key.Key_K)
    person.settle()
    person.assert_scene_matches_engine()


def test_only_the_starter_may_look_at_the_talon(sit, no_waits):
    person = sit(actions=west_leads("8S"))
    person.settle()
    assert not person.table.buttons.talon.isEnabled()


def test_pause_stops_the_deal_and_a_dialog_does_too(sit):
    person = sit(QUICK.changed(deal_speed=Speed.FAST), actions=[DEAL])
    for start, stop in ((Key.Key_P, Key.Key_Return), (Key.Key_Comma, Key.Key_Escape)):
        person.activate()
        person.key(start, CONTROL)
        drawn = person.game.round.drawn
        pump(0.25)
        assert person.game.round.drawn == drawn
        person.key(stop)
        wait_until(lambda drawn=drawn: person.game.round.drawn > drawn)


def test_the_tracker_counts_only_what_the_player_has_not_seen(sit, no_waits):
    person = sit(QUICK.changed(tracker=True), actions=west_leads("KH KH"))
    person.settle()
    tracker = person.table.tracker
    # South holds 8 of the 36 trumps, and West has led two kings.
    assert tracker.tally(Suit.TRUMPS) == "26 cards, 11 pairs, 30 points"
    assert write_cards(tracker.unseen[Suit.TRUMPS][:3]) == "RJ BJ BJ"
    assert sum(map(len, tracker.unseen.values())) == 108 - 25 - 2
    assert tracker.geometry().bottom() < person.view.geometry().top()


def test_the_score_bar_tells_trump_levels_starter_role_points_and_rules(sit, no_waits):
    person = sit(actions=west_leads("8S"))
    person.settle()
    assert person.table.score_bar.spoken.splitlines() == [
        "Trump: Hearts, rank 2",
        "Our level: 2",
        "Their level: 2",
        "Starter: West: We attack",
        "Attackers' points: 0, We need 80 more · 200 still in play",
        "Round 1: Classic",
    ]


def finished(actions, rules=CLASSIC):
    state = after(Match(rules), *actions).round
    played = play_round(state, [load_player("club")] * 4, 0)
    return [played.opening.deal, *played.log]


def test_the_summary_shows_the_sum_and_a_name_stays_text(sit, no_waits):
    person = sit(QUICK.changed(name="<b>x</b>"), actions=finished(SOUTH_BURIES))
    person.settle()
    sheet, score = person.table.overlays.sheet, person.game.round.result.score
    labels = sheet.findChildren(QLabel)
    assert {str(score.tricks), str(score.total)} <= {each.text() for each in labels}
    assert f"{score.buried} points" in {each.text() for each in labels}
    assert f"Points in tricks: {score.tricks}" in {each.accessibleName() for each in labels}
    assert all(each.textFormat() is Qt.TextFormat.PlainText for each in labels)
    assert person.table.rect().contains(sheet.geometry())


def test_the_end_of_a_match_leads_to_the_statistics(sit, no_waits):
    rules = read_rules("classic,start_level=A,takeover_levels=1")
    start = [rigged_deal("AS AS"), *ALL_DRAWS, Declare(PERSON, read_cards("AS AS"))]
    person = sit(QUICK.changed(rules=rules), actions=finished(start, rules)[:-1])
    while person.settle() or person.game.round.result is None:
        person.key(Key.Key_Return)
    assert "wins the match" in person.table.overlays.sheet.accessibleName()
    person.key(Key.Key_Return)
    assert person.pages.statistics.isVisible()
    person.key(Key.Key_Escape)
    person.key(Key.Key_Return)
    assert QApplication.activeModalWidget().windowTitle() == "New match"


def test_nothing_on_the_action_row_overlaps(sit, no_waits):
    for actions in (LAST_CALL, SOUTH_BURIES):
        person = sit(actions=actions)
        person.settle()
        boxes = [person.view.prompt_box] + [
            QRectF(button.mapTo(person.view, button.rect().topLeft()), button.size())
            for button in person.view.findChildren(QPushButton)
            if button.isVisible()
        ]
        assert len(boxes) > 5
        assert not any(a.intersects(b) for n, a in enumerate(boxes) for b in boxes[:n])
        person.close()


def test_a_declaration_stays_noted_beside_its_seat(sit, no_waits):
    person = sit(actions=west_leads("8S"))
    person.settle()
    assert person.view.signs.signs["declared", Seat.WEST].cards == read_cards("2H")
    person.close()
    overcalled = [*LAST_CALL, Declare(Seat.WEST, read_cards("2H")), *SOUTH_BURIES[-2:]]
    person = sit(actions=overcalled)
    person.settle()
    assert person.game.round.phase is Phase.BURYING
    assert {("declared", Seat.WEST), ("declared", PERSON)} <= set(person.view.signs.signs)


@pytest.mark.parametrize(("jokers", "like"), [("RJ RJ", Suit.HEARTS), ("BJ BJ", Suit.SPADES)])
def test_the_note_of_no_trump_tells_which_jokers_were_shown(sit, no_waits, jokers, like):
    shown, buried = Declare(Seat.WEST, read_cards(jokers)), Bury(Seat.WEST, read_cards(TALON))
    deal = rigged_deal("AS", west=jokers, talon=TALON)
    person = sit(actions=[deal, *ALL_DRAWS, shown, TakeTalon(), buried])
    person.settle()
    note = person.view.signs.signs["declared", Seat.WEST]
    assert (note.cards, note.ink) == (read_cards(jokers), note.deck.suit_colour(like))


def test_tapping_enter_does_not_skip_the_summary_and_l_shows_the_deciding_trick(sit, monkeypatch):
    monkeypatch.setattr(gestures, "_TAPPING_SECONDS", 600)
    person = sit(actions=finished(SOUTH_BURIES)[:-1])
    while person.table.overlays.sheet is None:
        person.key(Key.Key_Return)
        pump(0.002)
    person.key(Key.Key_Return)
    assert person.game.round.result is not None
    person.key(Key.Key_L)
    assert person.table.overlays.sheet is None
    assert person.view.picture.trick == person.game.round.tricks[-1]
    person.key(Key.Key_Escape)
    monkeypatch.setattr(gestures, "_TAPPING_SECONDS", 0)
    person.key(Key.Key_Return)
    assert person.game.log.match.round_number == 2


def test_a_paint_that_overtakes_a_change_leaves_no_old_pixels_on_the_felt(sit, no_waits):
    person = sit(actions=SOUTH_LEADS)
    person.settle()
    view, window = person.view, person.window

    def on_screen():
        for _ in range(5):
            pump()
        return window.screen().grabWindow(window.winId()).toImage()

    bare = on_screen()
    view.signs.put("tag", Chip("Lead · Highest", "gold", "black"), view.layout_plan.centre)
    assert on_screen() != bare
    view.signs.put("tag", Chip("Lead", "gold", "black"), view.layout_plan.centre)
    view.viewport().repaint(0, 0, 5, 5)
    view.signs.remove("tag")
    assert on_screen() == bare
