"""Valid input for each reader, taken from rounds of random play."""

import json
from datetime import UTC, datetime
from itertools import islice
from pathlib import Path

from tests.support.seat_views import any_rules, random_round, random_views
from tractor_desktop.ai.random_player import RandomPlayer
from tractor_desktop.ai.selfplay import play_match
from tractor_desktop.engine.cards import write_cards
from tractor_desktop.engine.record import MatchRecord, Participant
from tractor_desktop.engine.rules import write_rules
from tractor_desktop.lab.bot_protocol import write_request
from tractor_desktop.store.record_writer import write_record

_ROUNDS = 8
_STORED = Path(__file__).parents[2] / "store" / "samples"
_PLAYERS = (Participant("Maddi"), *[Participant("Bot", "random")] * 3)


def card_texts():
    hands = [write_cards(view.hand) for view in random_views(1)[::4]]
    return [*hands, *["th, 10♥ rj", "ＡＳ，k♠️", "7C", "10N", "Q", "BJ"] * 5]


def rule_objects():
    return [write_rules(any_rules(seed)) for seed in range(_ROUNDS)]


def rule_texts():
    def written(value):
        return "+".join(value) if isinstance(value, list) else value

    spelled = [
        ",".join(f"{name}={written(value)}" for name, value in rules.items())
        for rules in rule_objects()
    ]
    return [*spelled, "classic", "modern,throws=false,must_defend=5+10+A"]


def records():
    written = [path.read_bytes() for path in sorted(_STORED.glob("record-*.json"))]
    for seed in range(4):
        rules = any_rules(seed)
        rounds = islice(play_match(rules, [RandomPlayer()] * 4, seed), 1 + seed % 2)
        played = MatchRecord.of(rules, _PLAYERS, rounds).rounds
        started = datetime(2026, 5, 31, tzinfo=UTC)
        written.append(write_record(MatchRecord(rules, _PLAYERS, played, str(seed), started)))
    return [json.loads(record) for record in written]


def requests():
    return [json.loads(write_request(view, 1)) for view in random_views(_ROUNDS)]


def replies():
    return [{"cards": text} for text in card_texts()] + [{"error": "no idea"}] * 5


def questions():
    """Return a list of the referee's questions for each ``ask``."""
    by_kind = {}
    for seed in range(_ROUNDS):
        played, views = random_round(seed)
        shared = {"rules": write_rules(played.rules), "trump": played.trump.text}
        for question in (*_about_round(played), *_about_views(views)):
            by_kind.setdefault(question["ask"], []).append(shared | question)
    return list(by_kind.values())


def _about_round(played):
    outcome = played.result.outcome
    yield {"ask": "advance", "level": "K", "winners": outcome.winners, "levels": outcome.levels}
    yield {
        "ask": "score",
        "trick_points": played.trick_points,
        "penalty_points": played.penalty_points,
        "talon": write_cards(played.buried),
        "last_trick": write_cards(played.tricks[-1][0].cards),
        "opponents_won_last": True,
    }
    for trick in played.tricks:
        plays = [write_cards(play.cards) for play in trick]
        yield {"ask": "winner", "plays": plays}
        yield {"ask": "throw", "lead": plays[0], "others": plays[1:]}


def _about_views(views):
    for view in views:
        hand = write_cards(view.hand)
        if duty := view.duty():
            lead, play = write_cards(view.trick[0].cards), write_cards(duty.complete())
            yield {"ask": "shape", "cards": write_cards(duty.suit_cards)}
            yield {
                "ask": "follow",
                "lead": lead,
                "hand": hand,
                "play": play,
                "after_failed_throw": duty.must_beat,
            }
        for cards in view.legal_declarations():
            earlier = [{"seat": d.seat, "cards": write_cards(d.cards)} for d in view.declarations]
            yield {
                "ask": "declare",
                "rank": view.rank.text,
                "seat": view.seat,
                "hand": hand,
                "cards": write_cards(cards),
                "declarations": earlier,
            }
