"""Matches under the house rules, through the history, a record and the statistics."""

import json
from dataclasses import replace
from itertools import islice

import pytest

from tests.support.histories import actions_of, exported, opened, seating
from tests.support.rounds import ALL_DRAWS
from tractor_desktop.ai.roster import load_player
from tractor_desktop.ai.selfplay import play_match
from tractor_desktop.engine.actions import TakeTalon
from tractor_desktop.engine.record import MatchRecord
from tractor_desktop.engine.replaying import replay
from tractor_desktop.engine.rules import CHAODIPI, MODERN, read_rules
from tractor_desktop.engine.view import Phase
from tractor_desktop.store.record_errors import RecordError
from tractor_desktop.store.record_reader import read_record
from tractor_desktop.store.record_writer import write_record
from tractor_desktop.store.statistics import Filter, select
from tractor_desktop.store.summaries import read_summaries


def rounds_of(rules, count, seed=1):
    return list(islice(play_match(rules, [load_player("club")] * 4, seed), count))


def stored(history, rules, rounds):
    log = history.start_match(rules, seating(), 1, autoplayed=False)
    for action in actions_of(rounds):
        log.apply(action)
    return log


def written(rules, rounds):
    return write_record(MatchRecord.of(rules, seating(), rounds))


def test_talon_overcalls_and_passes_replay_from_the_history_and_from_a_record(tmp_path):
    rounds = rounds_of(CHAODIPI, 10)
    assert any(played.handovers for played in rounds)
    with opened(tmp_path) as history:
        key = stored(history, CHAODIPI, rounds).key
        assert [history.load_round(key, n + 1) for n in range(len(rounds))] == rounds
    assert list(replay(read_record(written(CHAODIPI, rounds)))) == rounds


def test_a_record_names_a_later_option_only_when_it_is_played():
    plain, house = (json.loads(written(rules, []))["rules"] for rules in (MODERN, CHAODIPI))
    assert house.keys() - plain.keys() == {"talon_overcall", "pair_suit_order"}
    assert len(plain) == 13


def test_an_action_is_not_both_an_overcall_and_a_burial():
    record = json.loads(written(CHAODIPI, rounds_of(CHAODIPI, 1)))
    next(each for each in record["rounds"][0]["actions"] if "bury" in each)["overcall"] = ""
    with pytest.raises(RecordError, match="exactly one"):
        read_record(json.dumps(record).encode())


def test_a_later_round_that_awaits_its_redeal_is_left_out_of_a_record(tmp_path):
    rules = read_rules("modern,no_declaration=redeal")
    with opened(tmp_path) as history:
        log = stored(history, rules, rounds_of(rules, 1))
        for action in (log.match.next_deal(1), *ALL_DRAWS, TakeTalon()):
            log.apply(action)
        assert (log.match.round.phase, log.match.round_number) == (Phase.VOID, 2)
    assert [len(record.rounds) for record in exported(tmp_path)] == [1]


def test_the_statistics_count_a_fall_for_the_other_team(tmp_path):
    with opened(tmp_path) as history:
        stored(history, MODERN, rounds_of(MODERN, 1))
        (match,) = history.read(read_summaries)
    fallen = match.rounds[0]._replace(ours_before=11, ours=2, theirs_before=5, theirs=6)
    counted = select([replace(match, rounds=(fallen,))], Filter())
    assert (counted.levels_gained(), counted.levels_conceded()) == ([0], [10])
