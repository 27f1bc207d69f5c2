from collections import Counter

import pytest
from PySide6.QtCore import Qt

from tests.support.positions import DEAL, LAST_CALL, SOUTH_BURIES, west_leads
from tests.support.reviews import use_few_worlds
from tests.support.table import QUICK, pump, wait_until
from tractor_desktop.controller.decisions import PERSON
from tractor_desktop.engine.actions import Declare, Draw
from tractor_desktop.engine.cards import read_cards
from tractor_desktop.store.settings import Speed
from tractor_desktop.ui.table import announcer
from tractor_desktop.ui.table.stage.sprite import Sprite
from tractor_desktop.ui.words.cards import card_names
from tractor_desktop.ui.words.coach import reason_text

Key = Qt.Key
STILL = QUICK.changed(reduced_motion=True)


@pytest.fixture(autouse=True)
def quick_judge(monkeypatch):
    use_few_worlds(monkeypatch)


def ask(person):
    person.key(Key.Key_H)
    wait_until(lambda: person.table.speech.text, "the hint")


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
    assert person.table.speech.text == reason_text(why, view, person.view.cast.name)
    assert card_names(cards) in heard[-1]
    assert person.table.speech.text in heard[-1]
    assert person.game.log.assisted
    bubble = person.table.speech
    assert bubble.has_tail != view.phase.allows_declaring
    assert person.view.rect().contains(bubble.geometry())
    assert not [item for item in person.view.items(bubble.geometry()) if isinstance(item, Sprite)]
    person.click(view.hand[-1:])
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
