"""Describes a menu to its net, from what the seat in turn knows and nothing else."""

import cython
from cython import address
from cython.cimports.tractor_desktop.ai.kernel.layout import (
    BURY_NET,
    BURYING,
    FOLLOW_NET,
    FOLLOWING,
    LEAD_NET,
    NOBODY,
    OPTION_ROWS,
    POINT_STEP,
    SUIT_ROWS,
    TALLY_CARDS,
    TALLY_SHIFT,
    TALON_SIZE,
    TRUMPS,
    Cards,
    GamePtr,
    Int,
    Mask,
    MenuPtr,
    OptionPtr,
    Sum,
    SumPtr,
    TablePtr,
    Weights,
    count,
    lowest,
)

from tractor_desktop.ai.kernel.bits import only_if, size_of, within
from tractor_desktop.ai.kernel.game import unseen_tally
from tractor_desktop.ai.kernel.judging import lone_pairs
from tractor_desktop.ai.kernel.net import note, note_count, set_score, start_inputs, start_situation
from tractor_desktop.ai.kernel.runs import top_run


@cython.cfunc
@cython.nogil
def score_leads(weights: Weights, game: GamePtr, menu: MenuPtr) -> cython.void:
    situation = _lead_situation(start_situation(weights, menu, LEAD_NET), game, menu)
    in_suit = situation
    suit: Int = -1
    for index in range(menu.size):
        option = address(menu.options[index])
        if option.suit != suit:
            suit = option.suit
            in_suit = _with_suit(situation, game, menu, suit)
        set_score(menu, index, _with_lead(in_suit, game, option, menu.unseen))


@cython.cfunc
@cython.nogil
def score_parts(weights: Weights, game: GamePtr, menu: MenuPtr) -> cython.void:
    """Score singles, pairs and tractors that are to be followed with, discarded or buried."""
    situation = (
        _burial_situation(start_situation(weights, menu, BURY_NET), game, menu)
        if game.mode == BURYING
        else _follow_situation(start_situation(weights, menu, FOLLOW_NET), game, menu)
    )
    standing: Int = (game.winner == game.turn ^ 2) + 2 * (game.place == 3)
    in_suit = situation
    suit: Int = -1
    for index in range(menu.size):
        option = address(menu.options[index])
        if option.suit != suit:
            suit = option.suit
            in_suit = _with_suit(situation, game, menu, suit)
        set_score(menu, index, _with_part(in_suit, game, option, menu.unseen, standing))


@cython.cfunc
@cython.nogil
@cython.inline
def _few(mask: Mask) -> Int:
    """Count the slots, up to three."""
    second = mask & (mask - 1)
    return (mask != 0) + (second != 0) + (second & (second - 1) != 0)


@cython.cfunc
@cython.nogil
@cython.inline
def higher_count(table: TablePtr, cards: Cards, slot: Int, as_pairs: Int) -> Int:
    """Count the cards, or the pairs, that are higher in the suit."""
    once = only_if(1 - as_pairs, cards.once & table.above[slot])
    return count((once >> slot << 32) | ((cards.twice & table.above[slot]) >> slot))


@cython.cfunc
@cython.nogil
@cython.inline
def _others_lack(game: GamePtr, suit: Int) -> Int:
    """Return what the next three seats lack in a suit, two bits each."""
    return ((game.lacks[suit] * 0x101) >> (2 * game.turn + 2)) & 63


@cython.cfunc
@cython.nogil
@cython.inline
def _note_hand(total: SumPtr, game: GamePtr, menu: MenuPtr) -> cython.void:
    hand = game.hands[game.turn]
    trumps = game.table.suits[TRUMPS]
    masters = hand.once & menu.masters
    role = (game.turn - game.starter) & 3
    note_count(total, role + only_if(role == 0, 4 + ((game.buried_fives + 1) >> 1)), 8)
    note(total, min(game.cards_left, 4 + (game.cards_left >> 1)), 17)
    note_count(total, game.tally[game.turn][TRUMPS] & TALLY_CARDS, 16)
    note(total, ((unseen_tally(game, TRUMPS) & TALLY_CARDS) + 1) >> 1, 19)
    side_winners = 4 * _few(masters & ~trumps) + _few(hand.twice & ~trumps)
    note(total, 4 * side_winners + 2 * (masters & trumps != 0) + (hand.twice & trumps != 0), 64)


@cython.cfunc
@cython.nogil
@cython.inline
def _lead_situation(total: Sum, game: GamePtr, menu: MenuPtr) -> Sum:
    inputs = address(total)
    _note_hand(inputs, game, menu)
    note(inputs, NOBODY if game.declarer == NOBODY else (game.declarer - game.turn) & 3, 6)
    note(inputs, _others_lack(game, TRUMPS), 64)
    note(inputs, count(game.hands[game.turn].once & game.table.high_trumps), 8)
    return total


@cython.cfunc
@cython.nogil
@cython.inline
def _burial_situation(total: Sum, game: GamePtr, menu: MenuPtr) -> Sum:
    inputs = address(total)
    _note_hand(inputs, game, menu)
    note(inputs, game.needed, TALON_SIZE + 1)
    note_count(inputs, size_of(within(game.hands[game.turn], game.table.high_trumps)), 10)
    note(inputs, game.declarer == NOBODY or (game.declarer ^ game.turn) & 1, 2)
    note_count(inputs, game.buried_fives, 12)
    return total


@cython.cfunc
@cython.nogil
@cython.inline
def _follow_situation(total: Sum, game: GamePtr, menu: MenuPtr) -> Sum:
    table = game.table
    lead = address(game.lead)
    inputs = address(total)
    _note_hand(inputs, game, menu)
    ours: Int = game.winner == game.turn ^ 2
    ruffed: Int = table.suit[game.winning_top] != lead.suit
    kind: Int = 2 if lead.runs else (lead.pairs > 0) + 3 * (lead.parts > 1)
    threat: Int = higher_count(table, menu.unseen, game.winning_top, lead.pairs > 0)
    threat = only_if((lead.parts == 1) | ruffed, threat)
    note(inputs, 8 * (2 * kind + (lead.suit == TRUMPS)) + 2 * game.mode + (game.needed > 1), 80)
    note(inputs, 2 * min(game.trick_points // POINT_STEP, 6) + ours, 14)
    note(inputs, 10 * min(threat, 5) + 5 * ruffed + game.place - 1 + 2 * ours, 60)
    # Only the seats that are still to play matter.
    to_play: Int = (1 << (6 - 2 * game.place)) - 1
    note(inputs, 16 * (game.place - 1) + (_others_lack(game, lead.suit) & to_play), 33)
    if game.mode != FOLLOWING:
        note_count(inputs, unseen_tally(game, lead.suit) & TALLY_CARDS, 18)
    return total


@cython.cfunc
@cython.nogil
@cython.inline
def _with_suit(situation: Sum, game: GamePtr, menu: MenuPtr, suit: Int) -> Sum:
    total = start_inputs(situation, address(menu.suits[suit]), SUIT_ROWS)
    inputs = address(total)
    held = within(game.hands[game.turn], game.table.suits[suit])
    own = game.tally[game.turn][suit]
    others = unseen_tally(game, suit)
    trumps: Int = suit == TRUMPS
    strengths: Int = 2 * (held.once & menu.masters != 0) + (held.twice != 0)
    note(inputs, 8 * min(own & TALLY_CARDS, 11) + 2 * strengths + trumps, 96)
    note(inputs, 2 * min(others & TALLY_CARDS, 21) + trumps, 44)
    note(inputs, 4 * (others >> TALLY_SHIFT >> 1) + min((own >> TALLY_SHIFT) + 1 >> 1, 3), 48)
    if game.mode == BURYING:
        losers = count(held.once & ~held.twice & ~menu.masters)
        note(inputs, 10 * (game.needed - 1) + min(losers, 9), 128)
    else:
        note(inputs, 2 * _others_lack(game, suit) + trumps, 128)
    return total


@cython.cfunc
@cython.nogil
@cython.inline
def _form(game: GamePtr, option: OptionPtr) -> Int:
    """Return 0 for a lone single, 1 for half of a pair and 2 for a pair or more."""
    return (game.hands[game.turn].twice & option.cards.once != 0) + (option.cards.twice != 0)


@cython.cfunc
@cython.nogil
@cython.inline
def _with_part(in_suit: Sum, game: GamePtr, option: OptionPtr, unseen: Cards, standing: Int) -> Sum:
    total = start_inputs(in_suit, address(option.inputs), OPTION_ROWS)
    inputs = address(total)
    table = game.table
    form = _form(game, option)
    trumps: Int = option.suit == TRUMPS
    fives = min(option.tally >> TALLY_SHIFT, 3)
    threat = min(higher_count(table, unseen, option.top, form >> 1), 9)
    backed: Int = game.hands[game.turn].once & table.above[option.top] != 0
    note(inputs, 32 * form + 8 * fives + 2 * standing + option.wins, 96)
    note(inputs, 6 * table.rung[option.top] + 3 * trumps + form, 96)
    note(inputs, 16 * threat + 8 * backed + 4 * (form >> 1) + 2 * trumps + option.wins, 160)
    return total


@cython.cfunc
@cython.nogil
@cython.inline
def _with_lead(in_suit: Sum, game: GamePtr, option: OptionPtr, unseen: Cards) -> Sum:
    total = start_inputs(in_suit, address(option.inputs), OPTION_ROWS)
    inputs = address(total)
    table = game.table
    cards = option.cards
    size = option.tally & TALLY_CARDS
    trumps: Int = option.suit == TRUMPS
    paired: Int = cards.twice != 0
    # The kinds: single, pair, tractor, then throws that a single or only a pair could spoil.
    kind = paired
    threat = higher_count(table, unseen, option.top, paired)
    backed: Int = game.hands[game.turn].once & table.above[option.top] != 0
    detail = 2 * _form(game, option) + backed
    if cards.once & (cards.once - 1):
        singles = cards.once & ~cards.twice
        kind = 2
        if singles or top_run(table, cards.twice) != cards.twice:
            lone = lone_pairs(table, cards.twice)
            threat = higher_count(table, unseen, lowest(singles), False) if singles else 0
            kind = 3 if threat or not paired else 4
            if lone and not threat:
                threat = higher_count(table, unseen, lowest(lone), True)
        risk: Int = (1 + (table.card_penalty > 0)) if threat and kind > 2 else 0
        detail = 6 + 20 * risk + 5 * _few(cards.twice) + min(size - 2, 4)
    fives = min(option.tally >> TALLY_SHIFT, 4)
    note(inputs, 10 * min(threat, 9) + 2 * kind + trumps, 100)
    note(inputs, 4 * table.rung[option.top] + 2 * trumps + paired, 64)
    note(inputs, 20 * min(game.cards_left - size, 3) + 4 * fives + 2 * (threat > 0) + paired, 80)
    note(inputs, detail, 66)
    return total
