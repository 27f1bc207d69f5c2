from collections import Counter
from datetime import date, timedelta

import pytest

from tests.support.sets import quick_sets
from tractor_desktop.ai.player import Limit
from tractor_desktop.controller.sets.daily_set import (
    DEALS,
    FIRST_DAY,
    CodeFault,
    DailySet,
    SetCodeError,
    read_code,
    starter_of,
)
from tractor_desktop.controller.sets.rivals import play_as_rival
from tractor_desktop.engine.cards import FULL_DECK, write_cards
from tractor_desktop.engine.rules import Preset
from tractor_desktop.store.positions import read_position, write_position

TODAY = date(2026, 12, 27)
DAILY = DailySet(TODAY, Preset.MODERN)


def fault_of(text):
    with pytest.raises(SetCodeError) as refused:
        read_code(text, TODAY)
    return refused.value.fault


def test_a_code_deals_the_same_cards_in_every_release():
    opening = DAILY.opening(2)
    assert DAILY.code == "0BAH4"
    assert (opening.rank.text, write_cards(opening.deal.deck[:6])) == ("6", "JH RJ QS 7H 5D 9D")
    assert list(Preset)[:4] == ["classic", "modern", "chaodipi", "changzhu"]


def test_a_set_has_four_whole_decks_and_two_deals_in_each_role():
    openings = [*map(DAILY.opening, DEALS)]
    assert all(Counter(each.deal.deck) == Counter(FULL_DECK) for each in openings)
    assert len({each.deal.deck for each in openings}) == 4
    assert [each.starter.team for each in openings] == [0, 1, 0, 1]


@pytest.mark.parametrize("preset", Preset)
def test_a_rivals_round_is_finished_and_stored_whole_under_every_preset(preset):
    with quick_sets():
        played = play_as_rival(DailySet(TODAY, preset), 2, "beginner", Limit())
    assert played.result.starter is starter_of(2)
    assert read_position(write_position(played)) == played


def test_every_day_and_preset_has_a_code_of_its_own():
    sets = [
        DailySet(FIRST_DAY + timedelta(n), each) for n in range(0, 20_000, 7) for each in Preset
    ]
    assert [read_code(each.code, date(2100, 1, 1)) for each in sets] == sets


@pytest.mark.parametrize("typed", [str.lower, " {}\n".format, "-".join, "\ufeff“{}”.".format])
def test_a_code_reads_however_it_was_typed_or_pasted(typed):
    assert read_code(typed(DAILY.code), TODAY) == DAILY


def test_full_width_letters_and_look_alikes_read_too():
    wide = "".join(chr(ord(letter) + 0xFEE0) for letter in DAILY.code)
    assert read_code(wide, TODAY) == DAILY
    assert read_code(DAILY.code.replace("0", "o"), TODAY) == DAILY


def test_a_wrong_code_is_refused_with_its_cause():
    code = DAILY.code
    assert {fault_of(text) for text in ("", code[:-1], code * 10**5)} == {CodeFault.LENGTH}
    assert read_code(code.ljust(40), TODAY) == DAILY
    assert fault_of(code.ljust(41)) is CodeFault.LENGTH
    for text in (code[1] + code[0] + code[2:], "7" + code[1:], "拖拉机升级", code[:-1] + "U"):
        assert fault_of(text) is CodeFault.MISTYPED
    assert fault_of(DailySet(TODAY + timedelta(2), Preset.CLASSIC).code) is CodeFault.NOT_YET
    tomorrows = DailySet(TODAY + timedelta(1), Preset.CLASSIC)
    assert read_code(tomorrows.code, TODAY) == tomorrows
