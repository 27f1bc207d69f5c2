"""A round that belongs to no match, whole or begun, as one text: a drill, or a rival's play."""

from __future__ import annotations

import msgspec

from tractor_desktop.engine.actions import Deal
from tractor_desktop.engine.cards import Rank, read_cards, write_cards
from tractor_desktop.engine.round import Opening, Round
from tractor_desktop.engine.seats import Seat
from tractor_desktop.store.rows import read_log, readable, rules_text, stored_rules, write_log


class _Position(msgspec.Struct):
    rules: str
    levels: tuple[Rank, Rank]
    starter: Seat | None
    first_draw: Seat
    deck: str
    log: str


def write_position(played: Round) -> str:
    opening, deal = played.opening, played.opening.deal
    position = _Position(
        rules_text(opening.rules),
        opening.levels,
        opening.starter,
        deal.first_draw,
        write_cards(deal.deck),
        write_log(played.log),
    )
    return msgspec.json.encode(position).decode()


def read_position(text: str) -> Round:
    """Raises ``StoreError`` if it does not replay."""
    with readable("the position"):
        found = msgspec.json.decode(text, type=_Position)
        deal = Deal(read_cards(found.deck), found.first_draw)
        state = Round.start(Opening(stored_rules(found.rules), found.levels, found.starter, deal))
        for action in read_log(found.log):
            state, _ = state.apply(action)
    return state
