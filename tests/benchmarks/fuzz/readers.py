"""Each reader as a target: where its input comes from, and what must hold of its answer.

``read`` returns whether the input was accepted. Whatever it raises is a finding.
"""

import dis
import json
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from io import BytesIO

import msgspec

from tests.benchmarks.fuzz import samples
from tests.benchmarks.fuzz.mutation import spoil_bytes, spoil_json, spoil_text
from tractor_desktop.ai.player import Limit, Player
from tractor_desktop.ai.roster import available_players, load_player
from tractor_desktop.engine.cards import read_card, read_cards, read_rank, write_cards
from tractor_desktop.engine.errors import UnreadableError
from tractor_desktop.engine.rules import CLASSIC, read_rules, write_rules
from tractor_desktop.engine.trump import read_trump
from tractor_desktop.lab.bot_protocol import answer_request, read_reply
from tractor_desktop.lab.json_lines import serve
from tractor_desktop.lab.referee import answer_question
from tractor_desktop.store.record_errors import RecordError
from tractor_desktop.store.record_reader import read_record, verify
from tractor_desktop.store.record_writer import write_record

_LONGEST_REFUSAL = 500


@dataclass(frozen=True)
class Target:
    name: str
    groups: list[list]
    """Valid samples, as text or as JSON values, each group of one form."""
    read: Callable[[bytes], bool]

    def case(self, rng):
        group = rng.choice(self.groups)
        value, changes = rng.choice(group), rng.choice((1, 1, 1, 2, 3, 6))
        byte_changes = rng.randint(1, changes) if rng.random() < 0.25 else 0
        is_text = isinstance(value, str)
        for _ in range(changes - byte_changes):
            value = spoil_text(value, rng) if is_text else spoil_json(value, rng.choice(group), rng)
        text = value if is_text else json.dumps(value, ensure_ascii=rng.random() < 0.5)
        data = text.encode(errors="surrogatepass")
        for _ in range(byte_changes):
            data = spoil_bytes(data, rng)
        return data


def _refused(message):
    assert 0 < len(message) <= _LONGEST_REFUSAL, f"a refusal of {len(message)} characters"
    return False


def _is_deliberate(error):
    """A ``ValueError`` that escapes from ``max`` or ``int`` names no cause that a person knows."""
    last = error.__traceback__
    while last.tb_next:
        last = last.tb_next
    frame = last.tb_frame
    raised = dis.opname[frame.f_code.co_code[last.tb_lasti]] == "RAISE_VARARGS"
    ours = frame.f_globals["__name__"].startswith("tractor_desktop.")
    return raised and ours and error.__cause__ is None


def _as_typed(data):
    """Bytes that are not UTF-8 reach a program from its command line in this way."""
    return data.decode(errors="surrogateescape")


def _read_cards(data):
    text, accepted = _as_typed(data), False
    for read, write in (
        (read_cards, write_cards),
        (read_card, repr),
        (read_rank, lambda rank: rank.text),
        (partial(read_trump, rules=CLASSIC), lambda trump: trump.text),
    ):
        try:
            value = read(text)
        except UnreadableError as error:
            _refused(str(error))
        else:
            assert read(write(value)) == value
            accepted = True
    return accepted


def _read_rules(data):
    try:
        given = msgspec.json.decode(data, type=dict)
    except (msgspec.MsgspecError, UnicodeError, RecursionError):
        given = _as_typed(data)
    try:
        rules = read_rules(given)
    except UnreadableError as error:
        return _refused(str(error))
    assert read_rules(write_rules(rules)) == rules
    return True


def _read_record(data):
    try:
        record = verify(read_record(data)).record
    except RecordError as error:
        return _refused(str(error))
    written = write_record(record)
    assert write_record(read_record(written)) == written
    return True


def _served(answer, data):
    def watched(line):
        try:
            return answer(line)
        except ValueError as error:
            if isinstance(error, msgspec.MsgspecError | UnicodeError) or _is_deliberate(error):
                raise
            raise AssertionError(f"an accidental refusal: {error}") from error

    sink = BytesIO()
    errors = serve(watched, BytesIO(data), sink)
    for reply in map(json.loads, sink.getvalue().splitlines()):
        if "error" in reply:
            _refused(reply["error"])
    return not errors


class _Hurried(Player):
    """Puts a view to every player, with no time to think, and checks what each answers."""

    def __init__(self):
        self._players = [load_player(name) for name in available_players()]

    def decide(self, view, seed, limit=None):
        for player in self._players:
            cards = player.decide(view, seed, Limit(0))
            assert view.answer_refusal(cards) is None, f"{cards} is illegal"
        return cards

    declare = bury = play = decide


def _read_reply(data):
    try:
        read_reply(data)
    except ValueError as error:
        if not _is_deliberate(error):
            raise
        return _refused(str(error))
    return True


def _protocol():
    as_bot = partial(answer_request, _Hurried())
    return [
        Target("question", samples.questions(), partial(_served, answer_question)),
        Target("request", [samples.requests()], partial(_served, as_bot)),
        Target("reply", [samples.replies()], _read_reply),
    ]


READERS = {
    "card": lambda: [Target("card", [samples.card_texts()], _read_cards)],
    "rules": lambda: [Target("rules", [samples.rule_texts(), samples.rule_objects()], _read_rules)],
    "record": lambda: [Target("record", [samples.records()], _read_record)],
    "protocol": _protocol,
}
