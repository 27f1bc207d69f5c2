"""All that a seat can prove about the hidden cards, gathered by replaying what it has seen."""

from libc.string cimport memset

from tractor_desktop.ai.kernel.primitives cimport Mask, count, highest, lowest
from tractor_desktop.ai.kernel.rules.cards cimport (
    FOLLOW_PAIRS, HOLDERS, SEATS, SUITS, TALLY_SHIFT, TALON, TALON_SIZE, TRUMPS, Cards, Table,
    cards_of, either, minus, plus, same, size_of, tally_of, within,
)
from tractor_desktop.ai.kernel.rules.game cimport (
    Game, begin_turn, end_turn, fail_throw, give, spend_mixed,
)
from tractor_desktop.ai.kernel.rules.tricks cimport (
    Shape, can_beat, forced_lead, lone_pairs, may_follow, shape_of,
)
from tractor_desktop.ai.kernel.view.evidence cimport Evidence, note_evidence
from tractor_desktop.ai.kernel.view.trails cimport Trails

cdef enum:
    MOST_PLAYS = 100

ctypedef struct Play:
    Cards cards, attempted

ctypedef struct History:
    Game opening
    Cards shown[SEATS]
    Cards exposed
    int overcalled  # a bit for each seat whose burial was taken over
    Trails trails
    int size
    Play plays[MOST_PLAYS]

ctypedef struct Constraint:
    # A play that masks alone cannot explain, with what each seat has played from then on.
    Play play
    Shape lead
    Cards since[SEATS]
    int seat
    bint leads, awaits_beating

cdef enum:  # what a SuitPlay did
    LED
    FOLLOWED
    DISCARDED_TO
    RUFFED

ctypedef struct SuitPlay:
    # The cards of one suit in a play, and how the trick stood.
    int seat, suit, kind, top, fives, higher
    bint several, ours, last, won

ctypedef struct Knowledge:
    Game game  # the position, with only the viewer's own cards dealt
    int viewer
    Cards unseen
    int sizes[HOLDERS]  # of the hidden holdings
    Cards banned[HOLDERS]  # once: no copy; twice: not both
    Cards held[SEATS]
    Cards held_or_buried  # by the last seat to bury
    Trails *trails
    Evidence evidence
    int suit_play_count
    SuitPlay suit_plays[MOST_PLAYS]
    int constraint_count
    Constraint constraints[MOST_PLAYS]


cdef inline void gather_knowledge(
    Knowledge *known, History *history, Cards hand, Cards buried
) noexcept nogil:
    """Replay the history for the seat in turn, who holds this hand and has buried these cards."""
    cdef int has_played
    game = &known.game
    memset(known, 0, sizeof(Knowledge))
    game[0] = history.opening
    known.trails = &history.trails
    for seat in range(SEATS):
        known.evidence.shown[seat] = history.shown[seat]
        if (history.overcalled >> seat) & 1:
            continue  # what it showed may have moved on, as the trails tell
        if seat == game.burier:
            known.held_or_buried = either(history.shown[seat], history.exposed)
        else:
            known.held[seat] = history.shown[seat]
    for index in range(history.size):
        _infer_from_play(known, history.plays[index])
    known.viewer = game.turn
    known.unseen = minus(minus(game.out, hand), buried)
    for seat in range(SEATS):
        has_played = 0 < (game.turn - seat) & 3 <= game.place
        known.sizes[seat] = game.cards_left - has_played * game.lead.size
        give(game, seat, cards_of(0, 0))
    known.sizes[game.turn] = 0
    known.sizes[TALON] = 0 if game.turn == game.burier else TALON_SIZE
    give(game, game.turn, hand)
    give(game, TALON, buried)
    begin_turn(game)


cdef inline void _infer_from_play(Knowledge *known, Play play) noexcept nogil:
    game = &known.game
    seat = game.turn
    game.chosen = cards_of(0, 0)
    if game.place:
        _infer_from_follow(known, play.cards)
    else:
        game.lead = shape_of(game.table, play.attempted)
        game.awaits_beating = False
        if game.lead.parts > 1:
            _infer_from_throw(known, play)
        if not same(play.cards, play.attempted):
            fail_throw(game, play.attempted, play.cards)
    # Whoever could not hold a pair, and plays one copy, has no other.
    known.banned[seat].once |= known.banned[seat].twice & play.cards.once
    known.held[seat] = minus(known.held[seat], play.cards)
    if seat == game.burier:
        known.held_or_buried = minus(known.held_or_buried, play.cards)
    for index in range(known.constraint_count):
        constraint = &known.constraints[index]
        constraint.since[seat] = plus(constraint.since[seat], play.cards)
    spend_mixed(game, play.cards)
    note_evidence(&known.evidence, game, play.attempted)
    _note_suit_plays(known, play.cards)
    end_turn(game)


cdef inline void _add_constraint(Knowledge *known, Play play) noexcept nogil:
    constraint = &known.constraints[known.constraint_count]
    known.constraint_count += 1
    constraint.play = play
    constraint.lead = known.game.lead
    constraint.seat = known.game.turn
    constraint.leads = not known.game.place
    constraint.awaits_beating = known.game.awaits_beating


cdef inline void _infer_from_follow(Knowledge *known, Cards cards) noexcept nogil:
    game = &known.game
    table = game.table
    lead = &game.lead
    banned = &known.banned[game.turn]
    suit = table.suits[lead.suit]
    if cards.once & ~suit:
        banned.once |= suit
        return
    if count(cards.twice) < lead.pairs:
        banned.twice |= suit & ~cards.twice
    cdef bint could_not_beat = (
        game.awaits_beating and not can_beat(table, cards, lead.top, lead.pairs)
    )
    if could_not_beat and not lead.pairs:
        banned.once |= table.above[lead.top]
    elif could_not_beat and not lead.runs:
        banned.twice |= table.above[lead.top]
    elif lead.runs and (could_not_beat or table.follow_tractor != FOLLOW_PAIRS):
        _add_constraint(known, Play(cards, cards))


cdef inline void _infer_from_throw(Knowledge *known, Play play) noexcept nogil:
    """Components are tried smallest first, so those smaller than a forced one were unbeatable."""
    table = known.game.table
    leader = known.game.turn
    throw = play.attempted
    stood = same(play.cards, throw)
    cdef Mask singles = throw.once & ~throw.twice if stood or play.cards.twice else 0
    cdef Mask pairs = lone_pairs(table, throw.twice) if stood or count(play.cards.twice) > 1 else 0
    for step in range(1, SEATS):
        known.banned[leader ^ step].once |= table.above[lowest(singles)] if singles else 0
        known.banned[leader ^ step].twice |= table.above[lowest(pairs)] if pairs else 0
    known.held[leader] = either(known.held[leader], throw)
    if not stood or known.game.lead.runs:
        _add_constraint(known, play)


cdef inline bint constraint_holds(
    Table *table, Constraint *constraint, Cards *hands
) noexcept nogil:
    """Tell whether the play would have gone as it did, had the seats kept these hands."""
    play = constraint.play
    if not constraint.leads:
        hand = plus(hands[constraint.seat], constraint.since[constraint.seat])
        return may_follow(table, &constraint.lead, hand, play.cards, constraint.awaits_beating)
    cdef Cards then[SEATS]
    for seat in range(SEATS):
        then[seat] = plus(hands[seat], constraint.since[seat])
    return same(forced_lead(table, play.attempted, then, constraint.seat), play.cards)


cdef inline void _note_suit_plays(Knowledge *known, Cards cards) noexcept nogil:
    """List the play that is about to end, a suit at a time."""
    game = &known.game
    table = game.table
    cdef Game after = game[0]
    end_turn(&after)
    for suit in range(SUITS):
        part = within(cards, table.suits[suit])
        if part.once and known.suit_play_count < MOST_PLAYS:
            noted = &known.suit_plays[known.suit_play_count]
            known.suit_play_count += 1
            noted.seat = game.turn
            noted.suit = suit
            noted.kind = RUFFED if suit == TRUMPS else DISCARDED_TO
            if suit == game.lead.suit:
                noted.kind = FOLLOWED if game.place else LED
            noted.top = highest(part.once)
            noted.fives = tally_of(table, part) >> TALLY_SHIFT
            noted.higher = size_of(within(game.out, table.above[noted.top]))
            noted.several = game.lead.size > 1
            noted.ours = game.winner == game.turn ^ 2 if game.place else part.twice != 0
            noted.last = game.place == SEATS - 1
            noted.won = after.winner == game.turn
