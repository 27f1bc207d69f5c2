from collections import Counter

import pytest
from PySide6.QtCore import Qt

from tests.support.languages import require_fonts
from tests.support.positions import DEAL, LAST_CALL, SOUTH_BURIES, west_leads
from tests.support.reviews import use_few_worlds
from tests.support.table import QUICK, pump, wait_until
from tractor_desktop.controller.decisions import PERSON
from tractor_desktop.controller.table.state import Said
from tractor_desktop.engine.actions import Declare, Draw
from tractor_desktop.engine.cards import read_cards
from tractor_desktop.store.settings import Speed
from tractor_desktop.ui.table import announcer
from tractor_desktop.ui.table.stage.sprite import Sprite
from tractor_desktop.ui.words.cards import card_names, cards_label
from tractor_desktop.ui.words.coach import reason_text

Key = Qt.Key
STILL = QUICK.changed(reduced_motion=True)


@pytest.fixture(autouse=True)
def quick_judge(monkeypatch):
    use_few_worlds(monkeypatch)


def ask(person):
    person.key(Key.Key_H)
    wait_until(lambda: person.table.speech.text, "the hint")


def cards_under(bubble, view):
    sprites = (item for item in view.items() if isinstance(item, Sprite))
    return [each for each in sprites if each.pose.rect.intersects(bubble.geometry().toRectF())]


@pytest.mark.parametrize(
    "actions",
    [LAST_CALL, [*LAST_CALL, Declare(PERSON, read_cards("2C"))], SOUTH_BURIES, west_leads("8S")],
    ids=["declaring", "reinforcing", "burying", "following"],
)
def test_a_hint_selects_a_legal_move_and_says_why_without_covering_a_card(
    sit, no_waits, monkeypatch, actions
):
    heard = []
    monkeypatch.setattr(
        announcer.Announcer, "say", lambda _, *lines: heard.append("\n".join(lines))
    )
    person = sit(STILL, actions=actions)
    person.settle()
    ask(person)
    view, cards = person.game.round.view(PERSON), person.view.selection.cards
    assert view.answer_refusal(cards) is None
    why = person.table.model.state.remark.explanation
    assert why.better == cards
    rival = f"Why is this better than {cards_label(why.worse)}? " if view.trick else ""
    assert person.table.speech.text == rival + reason_text(why, view, person.view.cast.name)
    assert card_names(cards) in heard[-1]
    assert person.table.speech.text in heard[-1]
    assert person.game.log.assisted
    bubble = person.table.speech
    assert not (bubble.has_tail and view.phase.allows_declaring)
    assert person.view.rect().contains(bubble.geometry())
    assert not cards_under(bubble, person.view)
    person.click(view.hand[-1:])
    assert not bubble.isVisible()


@pytest.mark.parametrize("sentences", [1, 4])
def test_a_long_reason_takes_the_prompts_place_and_a_click_puts_it_away(sit, no_waits, sentences):
    require_fonts()
    person = sit(STILL, actions=west_leads("8S"))
    person.settle()
    reason = "Kept for later, that card would win you a trick 8 times in 10. " * sentences
    person.table.model.say(Said("Hint", reason))
    bubble, buttons = person.table.speech, person.table.buttons
    assert bubble.has_tail == (sentences == 1)
    assert not cards_under(bubble, person.view)
    assert not bubble.geometry().intersects(buttons.hint.geometry().united(buttons.main.geometry()))
    person.push(bubble)
    assert not bubble.isVisible()


@pytest.mark.parametrize("way_on", [Key.Key_Escape, Key.Key_Return])
def test_the_deal_waits_for_a_hint_until_it_is_taken_or_left(sit, way_on):
    person = sit(STILL.changed(deal_speed=Speed.SLOW), actions=[DEAL, *[Draw()] * 5])
    ask(person)
    before = person.game.round
    pump(0.4)
    assert person.game.round == before
    advised = person.selected
    person.key(way_on)
    wait_until(lambda: person.game.round.drawn > before.drawn, "the deal to go on")
    shown = [each.cards for each in person.game.round.declarations if each.seat is PERSON]
    assert Counter(*shown) == (advised if way_on == Key.Key_Return else Counter())


def test_a_hint_that_an_undo_overtakes_is_dropped(sit, no_waits):
    person = sit(STILL, actions=west_leads("8S"))
    person.settle()
    person.drag(*person.sprites("AS"))
    person.settle()
    person.table.commands.hint.trigger()
    person.table.commands.undo.trigger()
    person.settle()
    assert not person.table.speech.text


def test_a_hint_is_repeated_at_once_but_not_in_the_next_position(sit, no_waits):
    person = sit(STILL, actions=west_leads("8S"))
    person.settle()
    ask(person)
    advised = person.selected
    person.key(Key.Key_Escape)
    person.key(Key.Key_H)
    assert (person.selected, person.game.is_advising) == (advised, False)
    person.key(Key.Key_Return)
    person.settle()
    person.game.request_hint()
    assert person.game.is_advising
