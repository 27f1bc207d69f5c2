"""What must be so for each claim to be true, apart from its chances and averages."""

from collections import Counter
from dataclasses import replace

from tests.ai.coach.truth.deals import possible_winners, round_with
from tractor_desktop.ai.coach.facts import Claim
from tractor_desktop.engine.cards import (
    FULL_DECK,
    HAND_SIZE,
    PRINTED_SUITS,
    Suit,
    card_of,
    holds,
    points_of,
    without,
)
from tractor_desktop.engine.declaring import Declaration, declaration_refusal
from tractor_desktop.engine.leading import forced_lead
from tractor_desktop.engine.rules import NoDeclaration
from tractor_desktop.engine.scoring import outcome_of
from tractor_desktop.engine.seats import SEATS
from tractor_desktop.engine.shapes import Kind, components_of, kind_of
from tractor_desktop.engine.trump import trump_of
from tractor_desktop.engine.view import Phase


class Case:
    """One fact, with the choice that it is about. ``deals_for`` gives deals to try, by suit."""

    def __init__(self, view, fact, this, other, deals_for):
        self.view, self.fact, self.this, self.other = view, fact, this, other
        self.trump, self.deals_for = view.trump, deals_for
        self.left, self.other_left = without(view.hand, this), without(view.hand, other)
        self.plays = view.phase is Phase.PLAYING
        self.leads = self.plays and not view.trick
        self.buries = view.phase is Phase.BURYING
        self.is_followed = self.buries or (self.plays and bool(self.left))
        """Whether any trick comes after the choice."""

    @property
    def led(self):
        return self.led_with(self.this)

    def led_with(self, cards):
        return self.trump.suit_of((self.view.trick[0].cards if self.view.trick else cards)[0])

    @property
    def amounts(self):
        return self.fact.amount, self.fact.other_amount

    @property
    def lengths(self):
        hands = self.left, self.other_left
        return tuple(len(self.trump.cards_in(self.fact.suit, hand)) for hand in hands)

    def is_lead_of(self, *kinds):
        return self.leads and kind_of(self.this, self.trump) in kinds

    def other_hands(self, suit):
        others = [seat for seat in SEATS if seat is not self.view.seat]
        return [deal[seat] for deal in self.deals_for(suit) for seat in others]


def _always_goes_to(case, team, *other_choices):
    return all(
        seat.team is team
        for cards in (case.this, *other_choices)
        for deal in case.deals_for(case.led_with(cards))
        for seat in possible_winners(round_with(case.view, deal), cards)
    )


def _tops_its_suit(case, cards):
    suit = case.trump.common_suit(cards)
    return suit is not None and not any(
        part.is_beaten_by(case.trump.cards_in(suit, hand), case.trump)
        for hand in case.other_hands(suit)
        for part in components_of(cards, case.trump)
    )


def _is_void(case, seat):
    suit = case.fact.suit
    if not case.plays or suit is not case.led or suit is Suit.TRUMPS:
        return False
    return not any(case.trump.cards_in(suit, deal[seat]) for deal in case.deals_for(suit))


def _only_one_keeps(cards, hand, other_hand):
    is_spared = all(hand.count(card) > other_hand.count(card) for card in cards)
    return bool(cards) and holds(hand, cards) and is_spared


def _keeps(case):
    return _only_one_keeps(case.fact.cards, case.left, case.other_left)


def _keeps_points(case):
    return _keeps(case) and len(set(case.fact.cards)) == 1 and points_of(case.fact.cards) > 0


def _breaks_pair(case):
    cards = case.fact.cards
    is_pair = len(cards) == 2 and cards[0] is cards[1] and holds(case.view.hand, cards)
    return is_pair and case.this.count(cards[0]) == 1 and holds(case.other_left, cards)


def _holds_top(case):
    cards = case.fact.cards
    is_held = len(set(cards)) == 1 and holds(case.left, cards)
    return is_held and not case.trump.is_trump(cards[0]) and _tops_its_suit(case, cards)


def _has_more_points(case):
    points = points_of(case.this), points_of(case.other)
    return case.amounts == points and points[0] > points[1]


def _changes_the_result(case):
    total, rules = case.fact.amount, case.view.rules
    return total % 5 == 0 and outcome_of(total, rules) != outcome_of(total - 5, rules)


def _holds_trumps(case):
    view = case.view
    if not case.this and not view.declarations:
        return False
    suit = (Declaration(view.seat, case.this) if case.this else view.declarations[-1]).suit
    trump = trump_of(view.rank, suit, view.rules)
    counts = tuple(len(trump.cards_in(Suit.TRUMPS, cards)) for cards in (view.hand, FULL_DECK))
    return case.fact.suit is suit and case.amounts == counts


def _takes_the_deal(case):
    view = case.view
    is_ours = any(shown.seat.team is view.seat.team for shown in view.declarations[-1:])
    return view.starter is None and bool(case.this) and not is_ours


def _overcalls(case, cards, *seats):
    standing = case.view.declarations[-1]
    return cards and standing.seat in seats and Declaration(SEATS[0], cards).suit != standing.suit


def _is_left_to_talon(case):
    view = case.view
    # In round one, and under some house rules, the talon decides nothing.
    is_turned = view.rules.no_declaration in (NoDeclaration.TURN_TALON, NoDeclaration.FIRST_CARD)
    is_last_pass = view.phase is Phase.LAST_CALL and not case.this and not view.declarations
    return is_last_pass and is_turned and view.starter is not None


def _suits_shut_out(case):
    """Count the other suits whose pairs no other seat could show over this pair."""
    view = case.view
    if not view.phase.allows_passing or len(case.this) != 2:
        return 0
    earlier = [*view.declarations, Declaration(view.seat, case.this)]
    pairs = {(card_of(view.rank, suit),) * 2 for suit in PRINTED_SUITS} - {tuple(case.this)}
    others = [seat for seat in SEATS if seat is not view.seat]
    return sum(
        all(
            declaration_refusal(Declaration(seat, pair), pair, earlier, view.rank, view.rules)
            for seat in others
        )
        for pair in pairs
    )


def _saves_pair(case):
    view, pair = case.view, case.fact.cards
    is_kept = len(pair) == 2 and holds(view.hand, pair) and not case.this and pair[0] in case.other
    if not (is_kept and view.rules.talon_overcall and view.starter not in (None, view.seat)):
        return False
    if not view.declarations:
        return view.phase is Phase.DRAWING
    return replace(view, phase=Phase.OVERCALLING).refusal(pair) is None


def _answers_burial_by(case, *steps):
    view = case.view
    return view.phase is Phase.OVERCALLING and view.burier in map(view.seat.after, steps)


def _spoils_burial(case):
    is_overcall = _answers_burial_by(case, 1, 3) and case.this
    return is_overcall and Declaration(case.view.seat, case.this).suit is not case.trump.suit


def _in_play(case):
    return case.plays


def _is_followed(case):
    return case.is_followed


def _partner_can_ruff(case):
    return case.view.seat.partner in case.view.still_to_play and case.led is not Suit.TRUMPS


CONDITIONS = {
    Claim.SURE_WIN: lambda c: c.plays and _always_goes_to(c, c.view.seat.team),
    Claim.SURE_LOSS: lambda c: c.plays and _always_goes_to(c, c.view.seat.team.other),
    Claim.WON_ANYWAY: lambda c: c.plays and _always_goes_to(c, c.view.seat.team, c.other),
    Claim.LOST_ANYWAY: lambda c: c.plays and _always_goes_to(c, c.view.seat.team.other, c.other),
    Claim.LIKELY_WIN: _in_play,
    Claim.LIKELY_LOSS: _in_play,
    Claim.WIN_EITHER_WAY: _in_play,
    Claim.LOSS_EITHER_WAY: _in_play,
    Claim.TRICK_ODDS: _in_play,
    Claim.PARTNER_LEADS: lambda c: c.plays and c.is_followed,
    Claim.WE_LEAD: lambda c: c.plays and c.is_followed,
    Claim.POINTS_ON_TABLE: lambda c: (
        c.view.trick and c.fact.amount == sum(points_of(each.cards) for each in c.view.trick)
    ),
    Claim.POINTS_PLAYED: lambda c: c.plays and _has_more_points(c),
    Claim.POINTS_SPENT: lambda c: (
        c.fact.of_better and 0 < c.fact.amount == points_of(c.this) - points_of(c.other)
    ),
    Claim.WE_TAKE: _in_play,
    Claim.THEY_TAKE: _in_play,
    Claim.RUFFED: lambda c: c.plays and c.led is not Suit.TRUMPS,
    Claim.RUFFED_BY_VOID: lambda c: (
        c.fact.seat.team is not c.view.seat.team and _is_void(c, c.fact.seat)
    ),
    Claim.PARTNER_RUFFS: _partner_can_ruff,
    Claim.PARTNER_VOID_RUFFS: lambda c: _partner_can_ruff(c) and _is_void(c, c.view.seat.partner),
    Claim.TOP_OF_SUIT: lambda c: c.leads and _tops_its_suit(c, c.this),
    Claim.NEEDS_PAIRS: lambda c: c.is_lead_of(Kind.PAIR, Kind.TRACTOR),
    Claim.THROW_SAFE: lambda c: (
        c.is_lead_of(Kind.THROW) and forced_lead(c.this, c.other_hands(c.led), c.trump) is None
    ),
    Claim.THROW_STANDS: lambda c: c.is_lead_of(Kind.THROW),
    Claim.THROW_FAILS: lambda c: c.is_lead_of(Kind.THROW),
    Claim.THROW_PENALTY: lambda c: c.is_lead_of(Kind.THROW),
    Claim.DRAWS_TRUMPS: lambda c: (
        c.leads and c.led is Suit.TRUMPS and not c.trump.is_trump(c.other[0])
    ),
    Claim.BREAKS_PAIR: _breaks_pair,
    Claim.KEEPS: _keeps,
    Claim.WINS_LATER: _keeps,
    Claim.OUTLASTS: lambda c: (
        _keeps(c) and _only_one_keeps(c.fact.other_cards, c.other_left, c.left)
    ),
    Claim.NOW_OR_LATER: lambda c: c.plays and _only_one_keeps(c.this, c.other_left, c.left),
    Claim.CAPTURED_LATER: _keeps_points,
    Claim.SCORED_LATER: _keeps_points,
    Claim.EMPTIES: lambda c: c.fact.suit is not Suit.TRUMPS and 0 == c.lengths[0] < c.lengths[1],
    Claim.SHORTENS: lambda c: c.amounts == c.lengths and c.lengths[0] < c.lengths[1],
    Claim.HOLDS_TOP: _holds_top,
    Claim.RUFFS_LATER: lambda c: c.is_followed and c.fact.suit not in (None, Suit.TRUMPS),
    Claim.THEY_RUFF_LATER: _is_followed,
    Claim.WE_RUFF_LATER: _is_followed,
    Claim.TRICKS_LATER: _is_followed,
    Claim.BURIES_POINTS: lambda c: c.buries and _has_more_points(c),
    Claim.TALON_TAKEN: lambda c: c.buries,
    Claim.IF_BURIAL_STANDS: lambda c: c.buries and c.view.rules.talon_overcall,
    Claim.LAST_TRICK: _in_play,
    Claim.JACK_DROPS: _in_play,
    Claim.TALON_HOLDS: lambda c: 0 < c.fact.amount == points_of(c.view.buried or ()),
    Claim.TALON_UNSEEN: lambda c: c.plays and c.view.buried is None,
    Claim.TALON_SCORES: _in_play,
    Claim.REACHES: _changes_the_result,
    Claim.ATTACKERS_HAVE: lambda c: c.fact.amount == c.view.points,
    Claim.TRUMPS_HELD: lambda c: c.view.phase.allows_passing and _holds_trumps(c),
    Claim.TAKES_THE_DEAL: _takes_the_deal,
    Claim.LEFT_TO_TALON: _is_left_to_talon,
    Claim.STILL_TO_DRAW: lambda c: (
        not c.this and 0 < c.fact.amount == HAND_SIZE - len(c.view.hand) and not c.plays
    ),
    Claim.THEY_CHOSE: lambda c: _overcalls(c, c.this, c.view.seat.after(), c.view.seat.after(3)),
    Claim.PARTNER_CHOSE: lambda c: not c.this and _overcalls(c, c.other, c.view.seat.partner),
    Claim.SHOWS_PAIR: lambda c: _suits_shut_out(c) >= len(PRINTED_SUITS) - 1,
    Claim.PAIR_OUTRANKS: lambda c: c.view.rules.pair_suit_order and _suits_shut_out(c) > 0,
    Claim.SAVES_PAIR: _saves_pair,
    Claim.TAKES_TALON: lambda c: _answers_burial_by(c, 1, 2, 3) and bool(c.this),
    Claim.SPOILS_BURIAL: _spoils_burial,
    Claim.PARTNER_BURIED: lambda c: _answers_burial_by(c, 2) and not c.this,
    Claim.ROUND_WON_EITHER_WAY: _in_play,
    Claim.ROUND_LOST_EITHER_WAY: _in_play,
    Claim.NO_CHOICE: lambda c: c.view.forced_play() is not None,
    Claim.NO_SIMPLE_CAUSE: lambda c: c.fact.of_better and Counter(c.this) != Counter(c.other),
    Claim.ABOUT_EQUAL: lambda c: Counter(c.this) != Counter(c.other),
}
