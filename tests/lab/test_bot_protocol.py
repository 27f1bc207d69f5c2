import io
import json
from functools import partial

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.support.seat_views import burying, drawing, position, random_views
from tractor_desktop.ai.habits.players import CLUB
from tractor_desktop.ai.random_player import RandomPlayer
from tractor_desktop.engine.cards import FACES, read_cards, write_cards
from tractor_desktop.engine.rules import OPTIONS
from tractor_desktop.lab.bot_protocol import answer_request, read_reply, read_request, write_request
from tractor_desktop.lab.json_lines import serve

HAND = "KS QS 3H 4H 6H 7H"
PLAY = position(HAND, "AS AS / 3S 3S / 4S 6S / 7S 3D", "9S")
BURY = burying(write_cards(FACES[:33]))
DECLARE = drawing("2S 2S 3D", (0, "2C"))


def request(view, **changes):
    return json.loads(write_request(view, 17)) | changes


def replies(*requests, player=CLUB):
    lines = b"\n".join(r if isinstance(r, bytes) else json.dumps(r).encode() for r in requests)
    sink = io.BytesIO()
    serve(partial(answer_request, player), io.BytesIO(lines), sink)
    return [json.loads(line) for line in sink.getvalue().splitlines()]


def tricks(*texts):
    plays = ([play.split(":") for play in text.split(" / ") if play] for text in texts)
    return [[{"seat": int(seat), "cards": cards} for seat, cards in trick] for trick in plays]


def test_every_view_met_in_play_survives_being_written_and_read():
    for view in random_views(10):
        assert read_request(write_request(view, 2**63 - 1)) == (view, 2**63 - 1)


def test_a_request_has_the_documented_keys_and_values():
    written = request(PLAY)
    assert set(written.pop("rules")) == {"preset", *OPTIONS[: OPTIONS.index("start_level") + 1]}
    assert written == {
        "ask": "play",
        "seed": 17,
        "seat": 1,
        "levels": ["2", "2"],
        "rank": "2",
        "trump": "2H",
        "starter": 0,
        "hand": write_cards(PLAY.hand),
        "declarations": [{"seat": 0, "cards": "2H"}],
        "last_call": False,
        "exposed": "",
        "buried": None,
        "points": 0,
        "tricks": tricks("0:AS AS / 1:3S 3S / 2:4S 6S / 3:7S 3D", "0:9S"),
    }


def test_tricks_are_empty_until_the_opening_lead():
    assert [request(view)["tricks"] for view in (DECLARE, BURY, position(HAND))] == [[], [], [[]]]


def test_typed_cards_a_presets_name_and_unknown_keys_are_accepted():
    typed = request(PLAY, rules="classic", note=1, hand=write_cards(PLAY.hand).lower())
    assert replies(typed) == replies(request(PLAY)) == [{"cards": "KS"}]


def test_empty_cards_pass_a_declaration():
    assert replies(request(DECLARE, hand="3D")) == [{"cards": ""}]


@pytest.mark.parametrize(
    ("view", "changes", "reason"),
    [
        (PLAY, {"ask": "resign"}, "ask"),
        (PLAY, {"seat": 4}, "seat"),
        (PLAY, {"seed": -1}, "seed"),
        (PLAY, {"points": 10**9}, "points"),
        (PLAY, {"rules": "poker"}, "not a preset"),
        (PLAY, {"hand": "1S"}, "not a card"),
        (PLAY, {"hand": "KS QS"}, "must have 23"),
        (PLAY, {"hand": "KS " * 9999}, "more cards than the decks"),
        (PLAY, {"hand": write_cards(PLAY.hand).replace("KS", "AS")}, "3 of AS"),
        (PLAY, {"hand": write_cards(PLAY.hand).replace("KS QS", "2H 2H")}, "3 of 2H"),
        (PLAY, {"trump": None}, "need a trump"),
        (PLAY, {"trump": "3H"}, "round's rank"),
        (PLAY, {"trump": "2S"}, "not the one declared"),
        (PLAY, {"seat": 2}, "seat 1 is to play"),
        (PLAY, {"buried": "AD AD KD KD AC AC KC KC"}, "only the starter knows"),
        (PLAY, {"tricks": tricks("0:AS / 1:3S", "0:9S")}, "four plays"),
        (PLAY, {"tricks": tricks("", "0:9S")}, "four plays"),
        (PLAY, {"tricks": tricks("0:AS / 1:3S / 2:4S / 3:7S")}, "in progress"),
        (PLAY, {"tricks": tricks("0:AS AD")}, "one suit"),
        (PLAY, {"tricks": tricks("0:")}, "at least one card"),
        (PLAY, {"tricks": tricks("3:AS")}, "out of turn"),
        (PLAY, {"tricks": tricks("0:AS AS / 1:3S / 2:4S 6S / 3:7S 8S", "0:9S")}, "as long as"),
        (PLAY, {"tricks": tricks("0:AS AS / 1:AD AD / 2:4S 6S / 3:7S 8S", "0:9S")}, "could not"),
        (PLAY, {"tricks": [[{"seat": 0, "cards": "9S", "attempted": "AS 8S"}]]}, "components"),
        (position(HAND), {"buried": None}, "8 buried cards"),
        (BURY, {"seat": 1}, "only the starter buries"),
        (BURY, {"hand": "AS"}, "must have 33"),
        (BURY, {"tricks": tricks("0:AC")}, "not begun"),
        (DECLARE, {"trump": "2S"}, "not made"),
        (DECLARE, {"hand": write_cards(FACES[:26])}, "only 25"),
        (DECLARE, {"declarations": [{"seat": 0, "cards": ""}]}, "not a declaration"),
        (DECLARE, {"declarations": [{"seat": 1, "cards": "2D"}]}, "never held"),
    ],
)
def test_an_impossible_request_gets_its_reason_and_the_next_an_answer(view, changes, reason):
    refused, answered = replies(request(view, **changes), request(PLAY))
    assert reason in refused["error"]
    assert answered == {"cards": "KS"}


@pytest.mark.parametrize("line", [b"{", b"[]", b"{}", b"null", b'{"ask": "\xff"}', b"[" * 99999])
def test_a_line_that_is_no_request_gets_an_error(line):
    assert [list(reply) for reply in replies(line)] == [["error"]]


@settings(max_examples=150)
@given(st.data())
def test_a_request_spliced_from_two_is_refused_or_answered_legally(data):
    first, second = (request(data.draw(st.sampled_from(random_views(3)))) for _ in range(2))
    keys = data.draw(st.sets(st.sampled_from(sorted(first)), max_size=2))
    line = json.dumps(first | {key: second[key] for key in keys}).encode()
    (reply,) = replies(line)
    if "error" in reply:
        assert "could not decide" not in reply["error"]
    elif reply["cards"]:
        assert read_request(line)[0].refusal(read_cards(reply["cards"])) is None


def test_a_player_that_raises_still_gets_a_line_out():
    class Broken(RandomPlayer):
        def play(self, view, seed, limit):
            raise KeyError("lost")

    assert replies(request(PLAY), player=Broken()) == [
        {"error": "the player could not decide: KeyError('lost')"}
    ]


def test_a_reply_may_come_as_windows_writes_it():
    assert read_reply(b'\xef\xbb\xbf{"cards": "ts, 3S", "why": 1}\r\n') == read_cards("10S 3S")


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        (b'{"error": "no idea", "cards": ""}', "the error 'no idea'"),
        (b'{"cards": "1X"}', "'1X' is not a card"),
        (b'{"cards": ["3S"]}', "for a reply"),
        (b"{}", "for a reply"),
    ],
)
def test_anything_but_cards_is_refused_as_a_reply(line, reason):
    with pytest.raises(ValueError, match=reason):
        read_reply(line)
