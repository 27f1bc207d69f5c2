"""Answers referee questions about single positions."""

from __future__ import annotations

from typing import Annotated

import msgspec
from msgspec import Meta, Struct

from tractor_desktop.engine.cards import (
    TALON_SIZE,
    TOTAL_POINTS,
    Cards,
    read_cards,
    read_rank,
    write_cards,
)
from tractor_desktop.engine.declaring import (
    Declaration,
    declaration_refusal,
    strength_of,
    undeclared_trump,
)
from tractor_desktop.engine.following import Duty
from tractor_desktop.engine.leading import forced_lead, lead_refusal, throw_penalty
from tractor_desktop.engine.refusals import Reason, Refusal
from tractor_desktop.engine.rules import CLASSIC, JackDrop, Rules, read_rules
from tractor_desktop.engine.scoring import Outcome, Role, advance, jack_fall, outcome_of, score_of
from tractor_desktop.engine.seats import Seat
from tractor_desktop.engine.shapes import shape_of
from tractor_desktop.engine.tricks import winning_index
from tractor_desktop.engine.trump import Trump, read_trump, trump_of
from tractor_desktop.lab.view_check import check_copies

Answer = dict[str, object]


class _Question(Struct, tag_field="ask", kw_only=True):
    rules: str | dict[str, object]


class _Shape(_Question, tag="shape"):
    trump: str
    cards: str

    def answer(self, rules: Rules) -> Answer:
        cards = read_cards(self.cards)
        check_copies(cards)
        if not cards:
            raise ValueError("there are no cards to read a shape from")
        return {"shape": shape_of(cards, read_trump(self.trump, rules))}


class _Follow(_Question, tag="follow"):
    trump: str
    lead: str
    hand: str
    play: str
    after_failed_throw: bool = False

    def answer(self, rules: Rules) -> Answer:
        trump, hand = read_trump(self.trump, rules), read_cards(self.hand)
        lead = _read_lead(self.lead, trump)
        check_copies(lead, hand)
        duty = Duty(lead, hand, trump, rules, after_failed_throw=self.after_failed_throw)
        return _verdict(duty.refusal(read_cards(self.play)))


class _Winner(_Question, tag="winner"):
    trump: str
    plays: Annotated[list[str], Meta(min_length=1, max_length=4)]

    def answer(self, rules: Rules) -> Answer:
        trump = read_trump(self.trump, rules)
        plays = [_read_lead(self.plays[0], trump), *map(read_cards, self.plays[1:])]
        check_copies(*plays)
        if any(len(play) != len(plays[0]) for play in plays):
            raise ValueError("every play must have as many cards as the lead")
        return {"winner": winning_index(plays, trump, rules)}


class _Throw(_Question, tag="throw"):
    trump: str
    lead: str
    others: Annotated[list[str], Meta(min_length=3, max_length=3)]

    def answer(self, rules: Rules) -> Answer:
        trump, others = read_trump(self.trump, rules), list(map(read_cards, self.others))
        lead = _read_lead(self.lead, trump, rules)
        check_copies(lead, *others)
        led = forced_lead(lead, others, trump)
        if led is None:
            return {"stands": True, "penalty": 0}
        penalty = throw_penalty(len(lead) - len(led), rules)
        return {"stands": False, "penalty": penalty, "led": write_cards(led)}


class _Declared(Struct):
    seat: Seat
    cards: str


class _Declare(_Question, tag="declare"):
    rank: str | int
    seat: Seat
    hand: str
    cards: str
    declarations: tuple[_Declared, ...] | None = None
    after_burial: bool = False

    def answer(self, rules: Rules) -> Answer:
        rank, hand = read_rank(str(self.rank)), read_cards(self.hand)
        earlier = [
            Declaration(shown.seat, read_cards(shown.cards)) for shown in self.declarations or ()
        ]
        for shown in earlier:
            if strength_of(shown.cards, rank, rules) is None:
                raise ValueError(f"{write_cards(shown.cards)!r} is not a declaration")
        if self.after_burial and not (rules.talon_overcall and earlier):
            return _verdict(Refusal(Reason.WRONG_PHASE))
        # A seat that reinforces shows its first card again, so only its latest showing counts.
        held = {(d.seat, d.cards[0]): d.cards for d in earlier if d.seat is not self.seat}
        # A burial may have brought the hand cards that others showed.
        check_copies(hand, *(() if self.after_burial else held.values()))
        declaration = Declaration(self.seat, read_cards(self.cards), self.after_burial)
        return _verdict(declaration_refusal(declaration, hand, earlier, rank, rules))


class _Undeclared(_Question, tag="undeclared"):
    rank: str | int
    talon: str

    def answer(self, rules: Rules) -> Answer:
        rank, talon = read_rank(str(self.rank)), read_cards(self.talon)
        check_copies(talon)
        if len(talon) != TALON_SIZE:
            raise ValueError(f"the talon must have {TALON_SIZE} cards, not {len(talon)}")
        turned = undeclared_trump(talon, rank, rules)
        if turned is None:
            return {"redeal": True}
        trump = trump_of(rank, turned[1], rules)
        return {"redeal": False, "trump": trump.text, "exposed": write_cards(turned[0])}


class _Score(_Question, tag="score"):
    trump: str
    trick_points: Annotated[int, Meta(ge=0, le=TOTAL_POINTS)]
    talon: str
    last_trick: str
    opponents_won_last: bool
    penalty_points: int = 0
    winning_play: str | None = None

    def answer(self, rules: Rules) -> Answer:
        trump, talon = read_trump(self.trump, rules), read_cards(self.talon)
        lead = _read_lead(self.last_trick, trump)
        check_copies(talon, lead)
        points = score_of(
            self.trick_points,
            self.penalty_points,
            talon,
            lead,
            trump,
            rules,
            opponents_won_last=self.opponents_won_last,
        ).total
        outcome = outcome_of(points, rules)
        answer: Answer = {"points": points, "winners": outcome.winners, "levels": outcome.levels}
        if rules.jack_drop is not JackDrop.NONE:
            won_with = lead if self.winning_play is None else read_cards(self.winning_play)
            check_copies(talon, won_with)
            if len(won_with) != len(lead):
                raise ValueError("the winning play must have as many cards as the lead")
            fall = jack_fall(won_with, trump, rules) if self.opponents_won_last else None
            answer["falls_to"] = fall.text if fall else None
        return answer


class _Advance(_Question, tag="advance"):
    level: str | int
    winners: Role
    levels: Annotated[int, Meta(ge=0)]

    def answer(self, rules: Rules) -> Answer:
        level = advance(read_rank(str(self.level)), Outcome(self.winners, self.levels), rules)
        return {"game_over": True} if level is None else {"game_over": False, "level": level.text}


_QUESTIONS = msgspec.json.Decoder(
    _Shape | _Follow | _Winner | _Throw | _Declare | _Undeclared | _Score | _Advance
)


def answer_question(line: bytes) -> Answer:
    question = _QUESTIONS.decode(line)
    answer: Answer = question.answer(read_rules(question.rules))
    return answer


def _read_lead(text: str, trump: Trump, rules: Rules = CLASSIC) -> Cards:
    """Only a question about the lead itself passes its rules; to the others it has stood."""
    lead = read_cards(text)
    check_copies(lead)
    if refusal := lead_refusal(lead, lead, trump, rules):
        raise ValueError(str(refusal))
    return lead


def _verdict(refusal: Refusal | None) -> Answer:
    if refusal is None:
        return {"legal": True}
    return {"legal": False, "reason": refusal.reason, "message": str(refusal)}
