"""The rule book's figures. The engine gives every verdict, so they hold under any house rules."""

from __future__ import annotations

from itertools import groupby
from operator import itemgetter

from tractor_desktop.engine.cards import Cards, Rank, Suit, points_of, read_cards, without
from tractor_desktop.engine.declaring import strength_of
from tractor_desktop.engine.following import Duty
from tractor_desktop.engine.leading import forced_lead, lead_refusal, throw_penalty
from tractor_desktop.engine.rules import Rules
from tractor_desktop.engine.scoring import TAKEOVER_POINTS, Role, outcome_of, talon_multiplier
from tractor_desktop.engine.shapes import kind_of
from tractor_desktop.engine.tricks import winning_index
from tractor_desktop.engine.trump import read_trump
from tractor_desktop.ui.rulebook.blocks import Exhibit, Figure, Table, Verdict
from tractor_desktop.ui.words.cards import suit_name
from tractor_desktop.ui.words.game import kind_name, role_name
from tractor_desktop.ui.words.numbers import number, signed
from tractor_desktop.ui.words.refusals import refusal_text
from tractor_desktop.ui.words.translate import translate

_POINT_STEP = 5
_ATTACKERS_BANDS = 5


class Examples:
    """Makes figures from cards in notation. Sevens and clubs are trumps throughout."""

    def __init__(self, rules: Rules) -> None:
        self._rules = rules
        self._trump = read_trump("7C", rules)

    def points(self, caption: str, *groups: str) -> Figure:
        shown = (Exhibit(cards, _points(points_of(cards))) for cards in map(read_cards, groups))
        return Figure(caption, (tuple(shown),))

    def declarations(self, caption: str, *groups: str) -> Figure:
        """Show declarations, given from the weakest, with equal ones in one fan and none barred."""
        by_strength = groupby(
            map(read_cards, groups), lambda cards: strength_of(cards, Rank.SEVEN, self._rules)
        )
        shown = []
        for _, equals in filter(itemgetter(0), by_strength):
            cards = tuple(card for declared in equals for card in declared)
            shown.append(Exhibit(cards, suit_name(cards[0].suit if cards[0].rank else None)))
        return Figure(caption, (tuple(shown),))

    def ladder(self, caption: str, cards: str, suit: Suit, trump_text: str = "7C") -> Figure:
        """Show those of the cards that count as this suit, from the top, with equals set apart."""
        trump = read_trump(trump_text, self._rules)
        ranked = trump.descending(trump.cards_in(suit, read_cards(cards)))
        rungs = [tuple(equals) for _, equals in groupby(ranked, trump.rung)]
        shown: list[Exhibit] = []
        for are_equal, run in groupby(rungs, lambda rung: len(rung) > 1):
            if are_equal:
                shown += [Exhibit(rung, translate("Examples", "Equal")) for rung in run]
            else:
                shown.append(Exhibit(tuple(card for rung in run for card in rung)))
        return Figure(caption, (tuple(shown),))

    def leads(self, caption: str, *groups: str) -> Figure:
        return Figure(caption, (tuple(self._lead(read_cards(group)) for group in groups),))

    def following(self, caption: str, lead: str, hand: str, *tries: str) -> Figure:
        led, held = read_cards(lead), read_cards(hand)
        duty = Duty(led, held, self._trump, self._rules)
        position = (
            Exhibit(led, translate("Examples", "The lead")),
            Exhibit(held, translate("Examples", "Your hand")),
        )
        verdicts = tuple(
            Exhibit(play, refusal_text(refusal), Verdict.BAD)
            if (refusal := duty.refusal(play))
            else Exhibit(play, translate("Examples", "Allowed"), Verdict.GOOD)
            for play in map(read_cards, tries)
        )
        return Figure(caption, (position, verdicts))

    def trick(self, caption: str, *groups: str) -> Figure:
        plays = [read_cards(group) for group in groups]
        shown = [Exhibit(plays[0], translate("Examples", "The lead")), *map(Exhibit, plays[1:])]
        winner = winning_index(plays, self._trump, self._rules)
        shown[winner] = Exhibit(plays[winner], translate("Examples", "Wins"), Verdict.GOOD)
        return Figure(caption, (tuple(shown),))

    def throw(self, caption: str, lead: str, other_hand: str) -> Figure:
        thrown, other = read_cards(lead), read_cards(other_hand)
        against = Exhibit(other, translate("Examples", "Another hand"))
        forced = forced_lead(thrown, [other], self._trump)
        if forced is None:
            stands = Exhibit(thrown, translate("Examples", "Stands"), Verdict.GOOD)
            return Figure(caption, ((stands, against),))
        returned = without(thrown, forced)
        cost = throw_penalty(len(returned), self._rules)
        shown = (
            Exhibit(thrown, translate("Examples", "Fails"), Verdict.BAD),
            against,
            Exhibit(forced, translate("Examples", "The forced lead")),
            Exhibit(
                returned,
                translate("Examples", "Taken back, for %n point(s)", "", cost)
                if cost
                else translate("Examples", "Taken back"),
            ),
        )
        return Figure(caption, (shown,))

    def talon(self, caption: str, buried: str, *last_leads: str) -> Figure:
        cards = read_cards(buried)
        worth = points_of(cards)
        shown = [Exhibit(cards, _points(worth))]
        for lead in map(read_cards, last_leads):
            if lead_refusal(lead, lead, self._trump, self._rules) is None:
                times = talon_multiplier(lead, self._trump, self._rules)
                product = f"{number(worth)} × {number(times)} = {number(worth * times)}"
                shown.append(Exhibit(lead, product))
        return Figure(caption, (tuple(shown),))

    def outcomes(self) -> Table:
        step = self._rules.level_step
        lows = range(0, TAKEOVER_POINTS + _ATTACKERS_BANDS * step, step)
        bands = [(0, 0), *((low or _POINT_STEP, low + step - _POINT_STEP) for low in lows)]
        header = (
            translate("Examples", "Attackers' points"),
            translate("Examples", "Winners"),
            translate("Examples", "Levels"),
            translate("Examples", "Next starter"),
        )
        return Table(header, tuple(self._outcome(low, high) for low, high in bands))

    def _outcome(self, low: int, high: int) -> tuple[str, ...]:
        outcome = outcome_of(low, self._rules)
        return (
            f"{number(low)}–{number(high)}" if high else number(low),
            role_name(outcome.winners),
            signed(outcome.levels),
            translate("Examples", "The starter's partner")
            if outcome.winners is Role.DECLARERS
            else translate("Examples", "The player on the starter's right"),
        )

    def _lead(self, cards: Cards) -> Exhibit:
        kind = kind_of(cards, self._trump)
        if kind is None or lead_refusal(cards, cards, self._trump, self._rules):
            return Exhibit(cards, translate("Examples", "Not allowed"), Verdict.BAD)
        return Exhibit(cards, kind_name(kind))


def _points(count: int) -> str:
    return translate("Examples", "%n point(s)", "", count)
