import json
import re
from dataclasses import replace
from datetime import UTC, datetime
from pathlib import Path
from unicodedata import normalize

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.support.disk_faults import needs_posix, no_room
from tests.support.histories import record_of_match
from tractor_desktop.store.record_errors import Problem, RecordError
from tractor_desktop.store.record_reader import MAX_BYTES, load_record, read_record, verify
from tractor_desktop.store.record_writer import save_record, write_record

SAMPLE = Path(__file__).parent / "samples" / "record-v1.json"
TEXT = SAMPLE.read_text(encoding="utf-8")
INDENTED = json.dumps(json.loads(TEXT), indent=4, ensure_ascii=False, sort_keys=True)


def loosely(text):
    def retype(found):
        cards = found[2].replace("10", "T").translate(str.maketrans("SHDC", "♠♥♦♣"))
        return f'"{found[1]}":" {cards.lower().replace(" ", ",  ")} "'

    return re.sub(r'"(deck|declare|bury|play|trump)":"([^"]*)"', retype, text)


def edited(*path, value):
    document = place = json.loads(TEXT)
    for step in path[:-1]:
        place = place[step]
    place[path[-1]] = value
    return json.dumps(document).encode()


def error_in(data):
    with pytest.raises(RecordError) as raised:
        verify(read_record(data))
    return raised.value


def test_a_version_1_record_still_reads():
    record = load_record(SAMPLE).record
    assert record.players[0].name == "Iñaki"
    assert [(played.assisted, played.result is None) for played in record.rounds] == [
        (False, False),
        (True, False),
        (False, True),
    ]
    assert write_record(record) == SAMPLE.read_bytes()


def test_a_whole_match_comes_back_as_it_was_written():
    record = record_of_match(id="a", started=datetime(2026, 5, 31, 18, 30, tzinfo=UTC))
    assert verify(read_record(write_record(record))).record == record
    assert "won" in json.loads(write_record(record))["rounds"][-1]["result"]["levels"]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"])
@pytest.mark.parametrize(
    "text",
    [INDENTED.replace("\n", "\r\n"), loosely(TEXT), f"\n\n{TEXT}\n\n", normalize("NFD", TEXT)],
    ids=["indented", "loose", "padded", "decomposed"],
)
def test_a_record_reads_the_same_however_it_was_saved(text, encoding):
    assert read_record(text.encode(encoding)) == read_record(TEXT.encode())


def test_unknown_keys_are_ignored_and_an_unknown_bot_is_kept():
    player = {"name": "[" * 99 + '\\"', "bot": "Ünknown", "rating": [{"elo": 1}]}
    read = read_record(edited("players", 1, value=player)).players[1]
    assert (read.name, read.bot) == (player["name"], "Ünknown")


@pytest.mark.parametrize(
    "given", ["2026-05-31T18:30:00Z", "2026-05-31 20:30+02:00", "2026-05-31T18:30", 1780252200]
)
def test_a_time_may_be_written_in_several_ways(given):
    started = read_record(edited("started", value=given)).started
    assert started == datetime(2026, 5, 31, 18, 30, tzinfo=UTC)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_a_file_cut_anywhere_is_called_truncated(encoding):
    data = TEXT.strip().encode(encoding)
    for length in (*range(4, 1400), *range(1400, len(data), 53)):
        assert error_in(data[:length]).problem is Problem.TRUNCATED, length


BAD_FILES = {
    "empty": (b" \n", Problem.EMPTY),
    "picture": (b"\x89PNG\r\n\x1a\n\xff\xfe", Problem.FOREIGN),
    "prose": (b"Dear Ane,", Problem.FOREIGN),
    "list": (b"[1, 2]", Problem.FOREIGN),
    "other json": (b'{"name": "x", "version": "1.0.3"}', Problem.FOREIGN),
    "other format": (edited("format", value="chess"), Problem.FOREIGN),
    "newer": (b'{"format": "tractor-record", "version": 2, "games": 5}', Problem.NEWER),
    "endless version": (edited("version", value=10**400), Problem.BAD_VALUE),
    "no version": (b'{"format": "tractor-record"}', Problem.BAD_VALUE),
    "latin-1": (TEXT.encode("latin-1"), Problem.ENCODING),
    "cut and saved": (TEXT[:900].encode() + b"\r\n", Problem.TRUNCATED),
    "stray comma": (TEXT.replace("]", ",]", 1).encode(), Problem.NOT_JSON),
    "under a title": (b"My match\n" + TEXT.encode(), Problem.NOT_JSON),
    "deep": (b"[" * 1_000_000, Problem.FOREIGN),
    "deep inside": (b'{"a":[[],' * 50_000 + b"0" + b"]}" * 50_000, Problem.TOO_DEEP),
    "deep and cut": (b'{"a":[[],' * 5000, Problem.TOO_DEEP),
    "huge": (TEXT.encode().ljust(MAX_BYTES + 1), Problem.TOO_LARGE),
    "three players": (edited("players", value=[{"name": "a"}] * 3), Problem.BAD_VALUE),
    "year 3000 in UTC": (edited("started", value="2999-12-31T23:00-05:00"), Problem.BAD_VALUE),
    "far future": (edited("started", value=1e300), Problem.BAD_VALUE),
    "unknown rule": (edited("rules", "jokers", value=6), Problem.NOTATION),
}


@pytest.mark.parametrize("name", BAD_FILES)
def test_a_bad_file_is_refused_with_its_cause(name):
    data, problem = BAD_FILES[name]
    error = error_in(data)
    assert error.problem is problem
    assert len(str(error).splitlines()) == 1


@pytest.mark.parametrize(
    ("path", "value", "problem", "place"),
    [
        (("actions", 9, "play"), "RJ BJ 2S 3H 4D 5C", Problem.ILLEGAL, "round 2, action 10:"),
        (("actions", 9, "play"), "11S", Problem.NOTATION, "round 2, action 10: '11S'"),
        (("actions", 9, "seat"), 4, Problem.BAD_VALUE, "round 2, action 10: seat"),
        (("actions", 9, "bury"), "2S", Problem.BAD_VALUE, "round 2, action 10:"),
        (("actions", 0), {"seat": 0, "declare": "2S"}, Problem.BAD_VALUE, "action 1: drawn"),
        (("deck",), "2S 3S", Problem.ILLEGAL, "round 2, the deal:"),
        (("deck",), None, Problem.BAD_VALUE, "round 2: deck"),
        (("result", "points"), 10**400, Problem.BAD_VALUE, "round 2: points"),
        (("result", "points"), 1, Problem.WRONG_RESULT, "round 2: the result says"),
        (("result", "levels"), ["won", "won"], Problem.WRONG_RESULT, "round 2:"),
    ],
)
def test_a_fault_in_a_round_is_placed(path, value, problem, place):
    error = error_in(edited("rounds", 1, *path, value=value))
    assert (error.problem, error.round_number) == (problem, 2)
    assert place in str(error)


@given(st.integers(0, len(TEXT) - 1), st.binary(max_size=3), st.integers(0, 3))
def test_a_spoilt_file_raises_nothing_but_a_record_error(place, inserted, removed):
    data = SAMPLE.read_bytes()
    try:
        verified = verify(read_record(data[:place] + inserted + data[place + removed :]))
    except RecordError:
        return
    assert all(played.accounts_for_every_card() for played in verified.rounds)


def test_a_missing_file_and_a_folder_are_unreadable(tmp_path):
    for path in (tmp_path / "missing.json", tmp_path):
        with pytest.raises(RecordError) as raised:
            load_record(path)
        assert raised.value.problem is Problem.UNREADABLE


@needs_posix
def test_a_failed_write_keeps_the_older_file(tmp_path):
    path, record = tmp_path / "match.json", record_of_match(rounds=1)
    save_record(record, path)
    with no_room(), pytest.raises(OSError, match=r"match\.json"):
        save_record(replace(record, id="other"), path)
    assert (list(tmp_path.iterdir()), load_record(path).record) == ([path], record)
