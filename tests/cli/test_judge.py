import json
import subprocess
import sys
from io import BytesIO

import pytest

from tractor_desktop.lab.json_lines import MAX_LINE_BYTES, serve
from tractor_desktop.lab.referee import answer_question

SHAPE = {"ask": "shape", "rules": "classic", "trump": "2C", "cards": "as, ks ks"}
FOLLOW = {"ask": "follow", "lead": "AS AS", "hand": "3S 3S 4S"}
THROW = {"ask": "throw", "lead": "AS QS QS 9S", "others": ["KS", "3H", ""]}
DECLARE = {"ask": "declare", "rank": "2", "seat": 0, "hand": "2S 2S", "cards": "2S 2S"}
SCORE = {"ask": "score", "trick_points": 50, "talon": "KS", "last_trick": "AH AH"}


def ask(lines):
    replies = BytesIO()
    serve(answer_question, BytesIO(lines), replies)
    return [json.loads(line) for line in replies.getvalue().splitlines()]


def answer(question):
    (reply,) = ask(json.dumps({"rules": "classic", "trump": "2C"} | question).encode())
    return reply


@pytest.mark.parametrize(
    ("question", "expected"),
    [
        (SHAPE | {"note": "unknown keys are ignored"}, {"shape": [2, 1]}),
        (SHAPE | {"cards": "AS KH"}, {"shape": None}),
        (FOLLOW | {"play": "3S 3S"}, {"legal": True}),
        (FOLLOW | {"play": "3S 4S"}, {"legal": False, "reason": "must_play_pairs"}),
        (FOLLOW | {"play": "AS AS AS"}, {"legal": False, "reason": "wrong_count"}),
        ({"ask": "winner", "rules": {"throws": False}, "plays": ["AS KS", "3C 4C"]}, {"winner": 1}),
        ({"ask": "winner", "plays": ["AS", "3C", "4H"]}, {"winner": 1}),
        (THROW, {"stands": False, "penalty": 30, "led": "9S"}),
        (THROW | {"lead": "AS"}, {"stands": True, "penalty": 0}),
        (DECLARE | {"declarations": [{"seat": 0, "cards": "2S"}]}, {"legal": True}),
        (DECLARE | {"cards": "RJ RJ"}, {"legal": False, "reason": "not_held"}),
        (
            SCORE | {"opponents_won_last": True, "penalty_points": -10},
            {"points": 80, "winners": "opponents", "levels": 0},
        ),
        ({"ask": "advance", "level": "K", "winners": "declarers", "levels": 1}, {"level": "A"}),
        (
            {"ask": "advance", "level": "K", "winners": "opponents", "levels": 2},
            {"game_over": True},
        ),
    ],
)
def test_answers(question, expected):
    assert answer(question).items() >= expected.items()


@pytest.mark.parametrize(
    ("question", "cause"),
    [
        ({"ask": "riddle"}, "riddle"),
        ({"ask": "shape"}, "cards"),
        (SHAPE | {"cards": "AS 1S"}, "'1S' is not a card"),
        (SHAPE | {"cards": "AS AS AS"}, "3 of AS"),
        (SHAPE | {"rules": {"throws": "often"}}, "throws"),
        (FOLLOW | {"hand": "AS 3S", "play": "AS 3S"}, "3 of AS"),
        (FOLLOW | {"lead": "AS AH", "play": "3S 3S"}, "one suit"),
        ({"ask": "winner", "plays": ["AS", "3S 4S"]}, "as many cards"),
        (THROW | {"rules": {"throws": False}}, "throws are not allowed"),
        (DECLARE | {"seat": 4}, "seat"),
        (DECLARE | {"declarations": [{"seat": 1, "cards": "2S"}]}, "3 of 2S"),
    ],
)
def test_a_question_that_cannot_be_answered_names_the_cause(question, cause):
    assert cause in answer(question)["error"]


@pytest.mark.parametrize(
    "line",
    [b"{", b"\xff\xfe", b"[]", b'{"x":' + b"[" * 100_000, b" " * MAX_LINE_BYTES + b"1"],
    ids=range(5),
)
def test_a_bad_line_does_not_stop_the_rest(line):
    good = json.dumps(SHAPE).encode()
    first, bad, last = ask(b"\xef\xbb\xbf" + good + b"\r\n" + line + b"\n\n" + good)
    assert first == last == {"shape": [2, 1]}
    assert list(bad) == ["error"]


def test_a_refusal_quotes_only_the_ends_of_a_huge_value():
    message = answer({"ask": "riddle" * 9999})["error"]
    assert len(message) < 400
    assert message.endswith("at `$.ask`")


def test_the_command_exits_2_with_one_line_and_never_loads_qt():
    program = (
        "import sys; from tractor_desktop.cli.main import main; status = main(['judge']);"
        "sys.exit(99 if 'PySide6' in sys.modules else status)"
    )
    questions = json.dumps(SHAPE) + "\nnonsense\n"
    run = subprocess.run(
        [sys.executable, "-c", program], input=questions, capture_output=True, text=True
    )
    assert (run.returncode, len(run.stdout.splitlines())) == (2, 2)
    assert run.stderr == "tractor-cli: 1 line(s) could not be answered\n"
