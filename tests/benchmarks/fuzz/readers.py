"""Each reader as a target: where its input comes from, and what must hold of its answer.

``read`` returns whether the input was accepted. Whatever it raises is a finding.
"""

import dis
import json
from datetime import date
from functools import partial
from io import BytesIO

import msgspec

from tests.benchmarks.fuzz import samples
from tests.benchmarks.fuzz.stored_files import history_targets, settings_targets
from tests.benchmarks.fuzz.target import Target, refused
from tractor_desktop.ai.player import Limit, Player
from tractor_desktop.ai.roster import available_players, load_player
from tractor_desktop.controller.sets.daily_set import DailySet, SetCodeError, read_code
from tractor_desktop.engine.cards import read_card, read_cards, read_rank, write_cards
from tractor_desktop.engine.errors import UnreadableError
from tractor_desktop.engine.rules import CLASSIC, Preset, read_rules, write_rules
from tractor_desktop.engine.trump import read_trump
from tractor_desktop.lab.bot_protocol import answer_request, read_reply
from tractor_desktop.lab.json_lines import serve
from tractor_desktop.lab.referee import answer_question
from tractor_desktop.store.record_errors import RecordError
from tractor_desktop.store.record_reader import read_record, verify
from tractor_desktop.store.record_writer import write_record

_TODAY = date(2027, 1, 1)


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
            refused(str(error))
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
        return refused(str(error))
    assert read_rules(write_rules(rules)) == rules
    return True


def _read_record(data):
    try:
        record = verify(read_record(data)).record
    except RecordError as error:
        return refused(str(error))
    written = write_record(record)
    assert write_record(read_record(written)) == written
    return True


def _read_set_code(data):
    try:
        chosen = read_code(_as_typed(data), _TODAY)
    except SetCodeError:
        return False
    assert read_code(chosen.code, _TODAY) == chosen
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
            refused(reply["error"])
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
        return refused(str(error))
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
    "code": lambda: [Target("code", [[DailySet(_TODAY, p).code for p in Preset]], _read_set_code)],
    "history": history_targets,
    "settings": settings_targets,
}
