import pytest
from PySide6.QtCore import QRect, Qt
from PySide6.QtWidgets import QGraphicsRectItem

from tests.support.positions import SOUTH_BURIES, SOUTH_LEADS, west_leads
from tests.support.rounds import after
from tests.support.table import QUICK, pump, wait_until
from tractor_desktop.ai.roster import load_player
from tractor_desktop.ai.selfplay import play_round
from tractor_desktop.controller.decisions import PERSON
from tractor_desktop.controller.game import Step
from tractor_desktop.engine.cards import points_of, write_cards
from tractor_desktop.engine.match import Match
from tractor_desktop.engine.rules import CLASSIC
from tractor_desktop.engine.seats import SEATS, Seat
from tractor_desktop.store.settings import Settings
from tractor_desktop.ui.rulebook.sections import Section
from tractor_desktop.ui.table.cast import Cast
from tractor_desktop.ui.table.pace import Pace
from tractor_desktop.ui.table.picture import CAPTURED, picture_of
from tractor_desktop.ui.table.script import Script
from tractor_desktop.ui.table.stage.seat_signs import Mood

STILL = QUICK.changed(reduced_motion=True)


def played_out(actions):
    return play_round(after(Match(CLASSIC), *actions).round, [load_player("club")] * 4, 0)


def hover(person, point):
    person.move(point)
    wait_until(lambda: person.table.tips.shown, "the tooltip")
    return person.table.tips


def test_hovering_the_trump_shows_its_order_clear_of_the_score_and_links_to_the_rule(sit, no_waits):
    person, asked = sit(STILL, actions=SOUTH_LEADS), []
    person.settle()
    cell, table = person.table.score_bar.trump, person.table
    table.rule_requested.connect(asked.append)
    tips = hover(person, cell.mapTo(person.window, cell.rect().center()))
    assert write_cards(tips.shown.cards).startswith("RJ BJ 2C 2S 2H 2D AC KC")
    above_buttons = QRect(person.view.geometry())
    above_buttons.setHeight(round(person.view.layout_plan.action_row.top()))
    assert above_buttons.contains(tips.tip.geometry())
    person.push(tips.link)
    assert asked == [Section.RANKING]
    assert person.window.rule_book.isVisible()


def test_the_last_trick_names_its_plays_and_says_why_it_was_won(sit, no_waits):
    person = sit(STILL, actions=west_leads("8S 8S 7S 7S"))
    person.settle()
    person.key(Qt.Key.Key_Return)
    person.settle()
    person.key(Qt.Key.Key_L)
    signs = person.view.signs
    assert signs.signs["tag", Seat.WEST].text == "Lead · Tractor"
    assert signs.signs["tag", PERSON].text == "Tractor · Highest"
    assert [signs.signs["face", seat].mood for seat in SEATS] == [Mood.GLAD, Mood.GLUM] * 2
    tips = hover(person, person.on_table(signs.box(("tag", Seat.WEST)).center()))
    assert tips.shown.text.endswith("It is the highest play of the suit led.")
    assert tips.shown.text == person.view.prompt


def test_every_sign_on_the_felt_explains_itself(sit, no_waits):
    played = played_out(west_leads("8S 8S 7S 7S"))
    person = sit(STILL, actions=[played.opening.deal, *played.log[:-18]])
    person.settle()
    view = person.view
    assert {"captured", "talon", ("declared", Seat.WEST)} <= set(view.signs.signs)
    assert any(name[0] == "voids" for name in view.signs.signs)
    for name in view.signs.signs.keys() - {"prompt"}:
        _, explanation = view.explanation_at(view.signs.box(name).center())
        assert explanation.text
        assert explanation.section is not None


def test_the_captured_cards_are_the_attackers_points_from_tricks():
    played = played_out(SOUTH_BURIES)
    for kept in range(len(played.log) - 40, len(played.log) + 1):
        state = played.rewound(kept)
        assert points_of(picture_of(state).piles[CAPTURED]) == state.trick_points


@pytest.mark.parametrize("reduced_motion", [False, True])
def test_a_won_round_has_its_moment_unless_motion_is_reduced(reduced_motion):
    played = played_out(SOUTH_BURIES)
    assert played.result.winners is PERSON.team
    before = played.rewound(len(played.log) - 1)
    step = Step(before, *before.apply(played.log[-1]))
    last = Script(step, Cast(), Pace.of(Settings(reduced_motion=reduced_motion))).beats()[-1]
    level = played.result.levels[PERSON.team].text
    assert (last.fanfare and last.fanfare.text) == (
        None if reduced_motion else f"Up to level {level}!"
    )


def test_a_click_skips_the_moment_and_leaves_no_confetti(sit):
    played = played_out(SOUTH_BURIES)
    person = sit(actions=[played.opening.deal, *played.log[:-1]])
    while "fanfare" not in person.view.signs.signs:
        person.key(Qt.Key.Key_Return)
        pump(0.002)
    person.click_at(person.middle)
    pump()
    assert person.table.overlays.sheet is not None
    assert not [each for each in person.view.items() if isinstance(each, QGraphicsRectItem)]
