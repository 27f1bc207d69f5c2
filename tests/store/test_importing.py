from contextlib import closing
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from pathlib import Path

import pytest

from tests.support.histories import (
    actions_of,
    exported,
    opened,
    played_match,
    record_of_match,
    store_match,
    tamper,
)
from tractor_desktop.engine.actions import Bury
from tractor_desktop.engine.record import RoundRecord
from tractor_desktop.engine.replaying import replay
from tractor_desktop.store.database import history_file
from tractor_desktop.store.faults import StoreError, Trouble
from tractor_desktop.store.importing import Arrival, Importer
from tractor_desktop.store.record_reader import load_record, verify
from tractor_desktop.store.statistics import Filter, select
from tractor_desktop.store.summaries import read_summaries

THREE = record_of_match(rounds=3)


def add(data_dir, record, *, mine=False):
    return Importer(data_dir).add(verify(record), mine=mine).arrival


def cut(record, actions):
    *earlier, last = record.rounds
    unfinished = replace(last, actions=last.actions[:actions], result=None)
    return replace(record, rounds=(*earlier, unfinished))


def with_another_burial(record):
    """The same deal, which goes differently from the burial on."""
    first = played_match()[0]
    place = next(n for n, action in enumerate(first.log) if isinstance(action, Bury))
    burying = first.rewound(place)
    other, _ = burying.apply(Bury(burying.turn, burying.hands[burying.turn][:8]))
    return replace(record, rounds=(RoundRecord.of(other),))


def test_a_record_leaves_as_it_came(tmp_path):
    sample = load_record(Path(__file__).parent / "samples" / "record-v1.json").record
    autoplayed = replace(THREE, rounds=tuple(replace(r, autoplayed=True) for r in THREE.rounds))
    records = [sample, record_of_match(2), autoplayed, replace(THREE, rounds=(), id="not dealt")]
    assert {add(tmp_path, record) for record in records} == {Arrival.ADDED}
    assert exported(tmp_path) == records


@pytest.mark.parametrize("ids", [(None, None), ("a", "a"), ("a", None), (None, "a")])
@pytest.mark.parametrize("rounds", [3, 1])
def test_the_same_match_or_its_beginning_is_stored_once(tmp_path, ids, rounds):
    add(tmp_path, replace(THREE, id=ids[0]))
    assert add(tmp_path, record_of_match(rounds=rounds, id=ids[1])) is Arrival.KNOWN
    assert exported(tmp_path) == [replace(THREE, id=ids[0])]


def test_a_match_with_no_deal_is_stored_once(tmp_path):
    assert [add(tmp_path, replace(THREE, rounds=())) for _ in "12"] == [
        Arrival.ADDED,
        Arrival.KNOWN,
    ]


def test_the_order_of_a_group_of_cards_makes_no_other_match(tmp_path):
    def turned(action):
        return replace(action, decision=replace(action.decision, cards=action.decision.cards[::-1]))

    rounds = tuple(replace(r, actions=tuple(map(turned, r.actions))) for r in THREE.rounds)
    add(tmp_path, THREE)
    assert add(tmp_path, replace(THREE, rounds=rounds)) is Arrival.KNOWN


def test_another_id_or_other_rules_make_another_match(tmp_path):
    add(tmp_path, replace(THREE, id="a"))
    assert add(tmp_path, replace(THREE, id="b")) is Arrival.ADDED
    other_rules = replace(THREE.rules, self_overcall=True)
    assert add(tmp_path, replace(THREE, rules=other_rules)) is Arrival.ADDED


@pytest.mark.parametrize("beginning", [record_of_match(rounds=2), cut(THREE, 0), cut(THREE, 20)])
def test_a_longer_copy_replaces_its_own_beginning(tmp_path, beginning):
    add(tmp_path, beginning)
    assert add(tmp_path, THREE) is Arrival.EXTENDED
    assert exported(tmp_path) == [THREE]


def test_a_diverging_copy_is_kept_beside_it_once(tmp_path):
    other = with_another_burial(THREE)
    arrivals = [add(tmp_path, record) for record in (THREE, other, other, THREE)]
    assert arrivals == [Arrival.ADDED, Arrival.DIVERGED, Arrival.KNOWN, Arrival.KNOWN]
    assert exported(tmp_path) == [THREE, other]


def test_an_import_counts_as_the_players_own_only_when_they_say_so(tmp_path):
    def foreign():
        with opened(tmp_path) as history:
            return {played.someone_elses for played in history.read(read_summaries)[0].rounds}

    add(tmp_path, THREE)
    assert foreign() == {True}
    add(tmp_path, THREE, mine=True)
    assert foreign() == {False}


def test_an_import_is_not_resumed_unasked_and_what_is_played_of_it_here_counts(tmp_path):
    add(tmp_path, record_of_match(rounds=1))
    with opened(tmp_path) as history:
        assert history.resume_latest(autoplayed=False) is None
        log = history.resume(history.read(read_summaries)[0].key)
        for action in actions_of(played_match()[1:2]):
            log.apply(action)
        (match,) = history.read(read_summaries)
    assert [played.someone_elses for played in match.rounds] == [True, False]


def test_a_longer_copy_of_the_match_being_played_loses_neither(tmp_path):
    rounds = played_match()
    with opened(tmp_path) as history:
        log = store_match(history, rounds[:1])
        assert add(tmp_path, replace(THREE, id=log.key)) is Arrival.EXTENDED
        for action in actions_of(rounds[1:2]):
            log.apply(action)
        assert history.resume_latest(autoplayed=False).match == log.match
    assert [replay(record) for record in exported(tmp_path)] == [rounds[:3], rounds[:2]]


@pytest.mark.parametrize(
    ("spoil", "trouble"),
    [
        (lambda folder: tamper(folder, "PRAGMA user_version = 99"), Trouble.NEWER),
        (lambda folder: history_file(folder).write_bytes(b"spoilt" * 999), Trouble.DAMAGED),
        (lambda folder: history_file(folder).write_bytes(b""), Trouble.DAMAGED),
    ],
)
def test_an_import_leaves_a_damaged_or_newer_history_to_the_game(tmp_path, spoil, trouble):
    with opened(tmp_path) as history:
        store_match(history, played_match(2), actions=9)
    spoil(tmp_path)
    before = history_file(tmp_path).read_bytes()
    with pytest.raises(StoreError) as raised:
        add(tmp_path, THREE)
    assert (raised.value.trouble, history_file(tmp_path).read_bytes()) == (trouble, before)


def test_an_import_is_backed_up(tmp_path):
    with closing(Importer(tmp_path)) as importer:
        importer.add(verify(THREE), mine=True)
    history_file(tmp_path).write_bytes(b"spoilt" * 999)
    with opened(tmp_path):
        assert exported(tmp_path) == [THREE]


@pytest.mark.parametrize("untimed", [(0,), (1,), (2,), (0, 1), (0, 1, 2)])
@pytest.mark.parametrize("step", [timedelta(hours=1), timedelta(hours=-1)])
def test_a_round_keeps_its_place_whatever_its_time(tmp_path, untimed, step):
    began = datetime(2026, 5, 31, tzinfo=UTC)
    times = [None if place in untimed else began + step * place for place in range(3)]
    rounds = tuple(replace(r, finished=time) for r, time in zip(THREE.rounds, times, strict=True))
    add(tmp_path, replace(THREE, rounds=rounds), mine=True)
    with opened(tmp_path) as history:
        counted = select(history.read(read_summaries), Filter())
    assert [played.number for played in counted.rounds] == [1, 2, 3]
