from collections import Counter
from dataclasses import replace

from tests.support.positions import SOUTH_BURIES, SOUTH_LEADS, west_leads
from tests.support.rounds import after
from tractor_desktop.controller.decisions import PERSON
from tractor_desktop.controller.hint import Hint
from tractor_desktop.controller.table.selection import Held, Selection, row_of
from tractor_desktop.controller.table.state import Peek, Refused, Said, TableState
from tractor_desktop.engine import events
from tractor_desktop.engine.cards import read_card, read_cards
from tractor_desktop.engine.match import Match
from tractor_desktop.engine.refusals import Reason, Refusal
from tractor_desktop.engine.rules import CLASSIC
from tractor_desktop.engine.seats import Seat
from tractor_desktop.engine.tricks import Played

ROW = row_of(read_cards("AS KS KS QS QS 9S 4S"))


def view_after(actions):
    return after(Match(CLASSIC), *actions).round.view(PERSON)


def held(text, copy=0):
    return Held(read_card(text), copy)


def chosen(text):
    return Selection.of(read_cards(text))


def holds(selection, text):
    return Counter(selection.cards) == Counter(read_cards(text))


def test_the_two_copies_of_a_card_are_chosen_apart():
    selection = Selection().toggled(held("KS", 1))
    assert held("KS", 1) in selection
    assert held("KS") not in selection
    assert not selection.toggled(held("KS", 1)).cards


def test_a_tractor_is_taken_and_dropped_whole():
    trump = view_after(SOUTH_LEADS).trump
    selection = chosen("AS").with_tractor_toggled(held("QS"), ROW, trump)
    assert holds(selection, "AS KS KS QS QS")
    assert holds(selection.with_tractor_toggled(held("KS"), ROW, trump), "AS")


def test_a_sweep_takes_what_it_passes_or_drops_it_if_it_began_on_a_chosen_card():
    selection = Selection().swept(held("9S"), held("KS", 1), ROW)
    assert holds(selection, "KS QS QS 9S")
    assert holds(selection.swept(held("QS"), held("4S"), ROW), "KS")


def test_a_range_leaves_the_cards_on_the_talon_where_they_are():
    selection = chosen("KS").laid_on_talon().toggled(held("AS")).with_range(held("QS"), ROW)
    assert selection.staged == {held("KS")}
    assert selection.raised == {held("AS"), held("KS", 1), held("QS")}
    assert holds(selection.cleared(), "KS")


def test_a_dragged_card_joins_the_selection_only_if_it_could_be_played_with_it():
    leading, burying = view_after(SOUTH_LEADS), view_after(SOUTH_BURIES)
    assert holds(chosen("AS").picked_up(held("KS"), leading), "AS KS")
    assert holds(chosen("AS").picked_up(held("KD"), leading), "KD")
    assert holds(chosen("AS").picked_up(held("KD"), burying), "AS KD")


def test_owed_cards_are_raised_once_so_that_they_can_be_put_back():
    view = view_after(west_leads("8S 8S 7S 7S"))
    state = TableState().on_turn(view)
    assert holds(state.selection, "KS KS QS QS")
    assert not state.selecting(Selection()).on_turn(view).selection.cards


def test_anothers_play_keeps_the_selection_and_ones_own_ends_it():
    state, ace = TableState().hinting(Hint(read_cards("AS"))), read_cards("AS")
    assert state.after(events.CardsPlayed(Played(Seat.WEST, ace)), PERSON) == TableState(
        chosen("AS")
    )
    assert state.after(events.CardsPlayed(Played(PERSON, ace)), PERSON) == TableState()


def test_a_refusal_outlasts_a_drawn_card_but_not_a_new_selection():
    state = TableState(remark=Refused(Refusal(Reason.TOO_WEAK), ()))
    assert state.after(events.CardDrawn(Seat.EAST, read_card("3S")), PERSON) == state
    assert state.selecting(chosen("AS")).remark is None


def test_a_pause_a_peek_and_a_question_hold_the_game_and_plain_words_do_not():
    assert replace(TableState(), paused=True).holds_game
    peeking = TableState().peeking(Peek.TALON)
    assert peeking.holds_game
    assert peeking.peeking(Peek.TALON) == peeking.resumed() == TableState()
    assert not TableState(remark=Said("Hint", "Play high.")).holds_game
    asking = TableState(remark=Said("Coach", "Sure?", ("Undo", "Go on")))
    assert asking.selecting(chosen("AS")).peeking(Peek.TALON).resumed().holds_game
