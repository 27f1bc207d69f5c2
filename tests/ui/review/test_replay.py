from collections import Counter

import pytest
from PySide6.QtCore import Qt

from tests.support.histories import actions_of, played_match
from tests.support.languages import require_fonts
from tests.support.table import CONTROL, QUICK, pump
from tractor_desktop.controller.decisions import PERSON
from tractor_desktop.controller.replays import PastMatch
from tractor_desktop.engine.actions import Play
from tractor_desktop.engine.record import Participant
from tractor_desktop.engine.seats import SEATS, Seat
from tractor_desktop.ui.review.frames import frames_of
from tractor_desktop.ui.table.cast import Cast
from tractor_desktop.ui.table.picture import TALON, Place, Zone
from tractor_desktop.ui.words.cards import cards_label

Key = Qt.Key
ROUNDS = played_match()[:2]


@pytest.fixture
def person(sit, no_waits):
    person = sit(
        QUICK.changed(rules=ROUNDS[0].rules, reduced_motion=True), actions=actions_of(ROUNDS)
    )
    person.settle()
    person.key(Key.Key_R, CONTROL)
    pump()
    return person


def shown(replay, place):
    return Counter(sprite.shown_card for sprite in replay.view.cards.piles.get(place, ()))


def test_the_frames_show_every_play_in_order_and_hide_what_the_seat_could_not_see():
    for played in ROUNDS:
        pictures = [frame.picture for frame in frames_of(played, Cast(), open_hands=False)]
        seen = [picture.trick[-1] for picture in pictures if picture.trick]
        assert [Play(play.seat, play.attempted or play.cards) for play in seen] == [
            action for action in played.log if isinstance(action, Play)
        ]
        hidden = [TALON, *(Place(Zone.HAND, seat) for seat in SEATS if seat is not PERSON)]
        assert {
            card for each in pictures for place in hidden for card in each.piles.get(place, ())
        } == {None}
        assert len(frames_of(played, Cast(), open_hands=True)) == len(pictures)


def test_a_long_play_is_captioned_by_signs_and_not_spelt_out():
    rounds = played_match(us="club", them="club")[:3]
    pictures = (each.picture for one in rounds for each in frames_of(one, Cast(), open_hands=False))
    long = [each for each in pictures if len(each.trick) == 2 and len(each.trick[1].cards) > 2]
    assert long
    assert all(cards_label(each.trick[1].cards) in each.caption for each in long)


def test_keys_step_and_all_hands_open_with_the_talon(person):
    replay = person.pages.replay
    assert replay.round_number == 2
    while len(replay.view.picture.trick) < 2:
        person.key(Key.Key_Right)
    person.key(Key.Key_Left)
    person.click_at(
        replay.transport.open_hands.mapTo(
            person.window, replay.transport.open_hands.rect().center()
        )
    )
    played = ROUNDS[1]
    state = played.rewound(next(n for n, a in enumerate(played.log, 1) if isinstance(a, Play)))
    assert [shown(replay, Place(Zone.HAND, seat)) for seat in SEATS] == list(
        map(Counter, state.hands)
    )
    assert shown(replay, TALON) == Counter(state.buried)


def test_dragging_the_slider_scrubs_and_escape_returns_to_the_same_table(person):
    require_fonts()
    replay, before = person.pages.replay, person.game.round
    replay.transport.rounds.setCurrentIndex(0)
    slider = replay.transport.slider.rect()
    start, end = (
        replay.transport.slider.mapTo(person.window, p)
        for p in (slider.topLeft(), slider.topRight())
    )
    down = slider.center() - slider.topLeft()
    down.setX(6)
    person.carry(start + down, end + down)
    person.release(end + down)
    assert replay.view.picture.view.points == ROUNDS[0].result.score.total
    person.key(Key.Key_Escape)
    assert person.table.isVisible()
    assert person.game.round is before


def test_a_record_whose_person_sat_east_is_replayed_from_that_seat():
    players = tuple(Participant(seat.name, None if seat is Seat.EAST else "club") for seat in SEATS)
    match = PastMatch.recorded(players, ROUNDS)
    turned, played = match.load_round(2), ROUNDS[1]
    assert match.players[PERSON].name == "EAST"
    assert turned.rewound(100).hands[PERSON] == played.rewound(100).hands[Seat.EAST]
    assert turned.result.score == played.result.score
    assert turned.result.levels == played.result.levels[::-1]
