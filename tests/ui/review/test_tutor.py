import pytest
from PySide6.QtCore import Qt

from tests.support.positions import SOUTH_BURIES, west_leads
from tests.support.reviews import use_few_worlds
from tests.support.table import QUICK, pump, wait_until
from tractor_desktop.controller.decisions import PERSON
from tractor_desktop.engine.cards import read_cards

Key = Qt.Key
TUTORED = QUICK.changed(reduced_motion=True, tutor=True)
BEST_TRUMPS = "2C 2C RJ AC KC AS KS KS"


@pytest.fixture(autouse=True)
def quick_judge(monkeypatch, no_waits):
    use_few_worlds(monkeypatch)


def blunder(sit, settings=TUTORED):
    person = sit(settings, actions=SOUTH_BURIES)
    person.settle()
    before = person.game.round
    person.click(BEST_TRUMPS)
    person.key(Key.Key_Return)
    return person, before


def warned(sit):
    person, before = blunder(sit)
    wait_until(lambda: person.table.model.state.question, "the tutor")
    pump()
    return person, before


def test_a_blunder_can_be_taken_back_and_is_marked_as_assisted(sit):
    person, before = warned(sit)
    assert "big mistake" in person.table.model.state.question.heading
    assert person.game.log.helped == {len(before.log)}
    person.push(person.table.speech.buttons[-1])
    person.settle()
    assert person.game.round == before


def test_a_clue_takes_the_cards_back_and_names_none(sit):
    person, before = warned(sit)
    person.push(person.table.speech.buttons[1])
    person.settle()
    assert person.game.round == before
    assert person.table.speech.text.endswith("?")
    assert not set(person.table.speech.text) & set("♠♥♦♣")


def test_playing_on_keeps_the_choice(sit):
    person, _ = warned(sit)
    person.key(Key.Key_Escape)
    person.settle()
    assert sorted(map(repr, person.game.round.buried)) == sorted(BEST_TRUMPS.split())


def test_no_seat_plays_until_the_tutor_has_looked(sit, monkeypatch):
    person = sit(TUTORED, actions=west_leads("8S"))
    person.settle()
    asked = []
    monkeypatch.setattr(person.table.tutor._coach, "find_mistake", lambda *a: asked.append(a))
    person.drag(*person.sprites("AS"))
    pump(0.2)
    ((moment, hear),) = asked
    assert (moment.cards, moment.view.seat) == (read_cards("AS"), PERSON)
    assert person.game.round.trick[-1].seat is PERSON
    hear(None)
    person.settle()
    assert person.game.round.tricks
    # The rating must not count the good decisions of a player whose mistakes are caught.
    assert person.game.log.helped == {moment.place}


def test_it_is_off_by_default(sit):
    person, _ = blunder(sit, QUICK.changed(reduced_motion=True))
    person.settle()
    assert person.game.round.buried
    assert person.table.model.state.question is None
