# The kernel's C types and constants. A Mask has one bit, or slot, for each of the 54 faces;
# tables.py lays the slots out from the trump.

ctypedef unsigned long long Mask
ctypedef int Int
ctypedef long long Long
ctypedef size_t Index
ctypedef bint Flag
ctypedef float Real
ctypedef double Wide
ctypedef short Weight
# Lengths of tractors in pairs, four bits each, the longest in the top bits.
ctypedef unsigned long long Runs

cdef extern from "primitives.h":
    ctypedef struct Layer "td_layer":
        pass
    Layer load_row "td_load"(Weight *row) noexcept nogil
    Layer add_row "td_add"(Layer layer, Weight *row) noexcept nogil
    Int output_of "td_output"(Layer layer, Weight *row) noexcept nogil
    Int lowest "td_lowest"(Mask nonzero) noexcept nogil
    Int highest "td_highest"(Mask nonzero) noexcept nogil
    Mask bit "td_bit"(Int slot) noexcept nogil
    Int count "td_count"(Mask mask) noexcept nogil
    Mask random_bits "td_random"(Mask *state) noexcept nogil

cdef extern from "deep.h":
    Real *ZEROS "((float *)td_zeros)"
    void fetch_row "td_fetch_row"(Weight *row) noexcept nogil
    void sum_rows "td_sum_rows"(
        Real *out, Real *start, Weight *net, unsigned short *rows, Int size) noexcept nogil
    void add_product "td_add_product"(
        Real *out, Real *start, Real *units, Real *matrix) noexcept nogil
    void weigh_units "td_weigh_units"(Real *out, Real *units, Real *row) noexcept nogil
    void spread "td_spread"(
        Real *gradient, unsigned short *rows, Int size, Real *slopes) noexcept nogil
    void back_product "td_back_product"(
        Real *unit_slopes, Real *gradient, Real *units, Real *matrix, Real *slopes) noexcept nogil

cdef enum:
    SEATS = 4
    TALON = 4  # holds cards as a seat does
    HOLDERS = 5
    NOBODY = 5  # a holder that is always empty
    SUITS = 5
    TRUMPS = 4
    NO_TRUMP_SUIT = 4
    FACES = 54
    BLACK_JOKER = 52
    RED_JOKER = 53
    RANKS = 13
    SLOTS = 64
    DECK_SIZE = 108
    HAND_SIZE = 25
    TALON_SIZE = 8
    MOST_PLAYS = 100
    FIRST_RUN = 60  # the shift that reads the longest of some Runs
    RUN_BITS = 4
    POINT_STEP = 5
    LEVEL_POINTS = 40
    TAKEOVER_POINTS = 80
    # A tally is a number of cards plus their points, in fives, times TALLY_POINT.
    TALLY_POINT = 256
    TALLY_CARDS = 255
    TALLY_SHIFT = 8

cdef enum:  # options, in the order of the engine's enums
    FOLLOW_PAIRS = 0
    FOLLOW_TRACTOR = 1
    TWICE_CARDS = 0
    TWICE_LONGEST = 1

cdef enum:  # what a seat is known to lack in a suit
    LACKS_PAIRS = 1
    LACKS_SUIT = 2
    # Both bits: the suit, and trumps too.

cdef enum:  # what the seat in turn is doing
    FOLLOWING
    DISCARDING
    RUFFING
    VOID  # it may still ruff or discard
    LEADING
    BURYING

cdef enum:  # the small nets, one for each kind of question
    LEAD_NET
    FOLLOW_NET
    BURY_NET
    DECLARE_NET
    BELIEF_NET
    NETS

cdef enum:
    LANES = 32  # hidden units
    # A net is rows of weights: the output's, the bias, then one for each value of each input.
    BIAS_ROW = 1
    SITUATION_ROWS = 2
    SUIT_ROWS = 336
    OPTION_ROWS = 656
    ROWS = 1024
    WEIGHTS = NETS * ROWS * LANES
    UNIT = 512  # the Weight that stands for 1.0
    MOST_INPUTS = 15
    MOST_OPTIONS = 200
    MOST_CANDIDATES = 48
    SAFE_UNSEEN = 6  # with so many cards of a suit unseen, a ruff is unlikely
    TRIALS = 4  # options played out at a choice that is studied
    # The worth of a round is listed for totals from LOWEST_TOTAL up, POINT_STEP apart.
    LOWEST_TOTAL = -40
    TOTALS = 81

cdef enum:  # the deep nets; those for leading, following, burying and beliefs keep their numbers
    VALUE_NET = DECLARE_NET
    DRAW_NET = NETS
    # The last tricks swing widely, so their noisy lessons are kept apart from the rest.
    LATE_LEAD_NET
    LATE_FOLLOW_NET
    LATE_VALUE_NET
    DEEP_NETS

cdef enum:
    LATE_CARDS = 8
    WHIM_CARDS = 6  # with more cards the policy errs less, and whims shrink
    WIDTH = 96  # units in a layer, as in deep.h
    # A deep net is rows of weights: five matrices, the output's, then rows that inputs select.
    SIDES_TO_CONTEXT = 0
    TRUMPS_TO_CONTEXT = WIDTH
    LED_TO_CONTEXT = 2 * WIDTH
    CONTEXT_TO_OPTION = 3 * WIDTH
    SUIT_TO_OPTION = 4 * WIDTH
    DEEP_OUTPUT = 5 * WIDTH
    SITUATION_INPUTS = 1088
    SUIT_INPUTS = 1024
    OPTION_INPUTS = 768
    SITUATION_TO_SUIT = DEEP_OUTPUT + 1
    SITUATION_TO_CONTEXT = SITUATION_TO_SUIT + SITUATION_INPUTS
    DEEP_SUITS = SITUATION_TO_CONTEXT + SITUATION_INPUTS  # a side suit's rows, then the trumps'
    # An option's inputs are numbered as for a small net, and go on from its last row.
    DEEP_OPTIONS = DEEP_SUITS + 2 * SUIT_INPUTS - OPTION_ROWS
    DEEP_ROWS = DEEP_OPTIONS + OPTION_ROWS + OPTION_INPUTS
    DEEP_WEIGHTS = DEEP_NETS * DEEP_ROWS * WIDTH
    DEEP_UNIT = 1024  # the Weight that stands for 1.0, as in deep.h
    # Rows that are passed over without a trick to follow, and for a seat that lacks the suit.
    TRICK_ROWS = 98
    HABIT_ROWS = 72
    MOST_MARKS = 128
    PLAYED_OUT = 2  # so few cards a hand are played rather than valued
    THOUGHT_WORK = 24  # cards that a small net plays while a deep one answers once

ctypedef struct Cards:
    Mask once  # held at least once
    Mask twice

ctypedef struct Table:
    Mask suits[SUITS]
    Mask fives, tens, point_cards, high_cards, high_trumps
    Mask equals, under_equals, over_equals  # the equal trump-rank cards and their neighbours
    Mask above[SLOTS]  # higher in the same suit
    Mask below[SLOTS]
    Mask rung_below[SLOTS]
    Mask beaters[SLOTS]  # higher, or a ruff
    Int suit[SLOTS]
    Int rung[SLOTS]
    Int tally[SLOTS]
    Int face[SLOTS]
    Int slot[FACES]
    Int follow_tractor, talon_multiplier, card_penalty, flat_penalty
    Flag ruff_by_longest, throws, must_beat

ctypedef struct Rulebook:
    Table tables[SUITS]  # by trump suit
    Int rank  # 0 for the twos
    Flag red_jokers_overcall, self_overcall

ctypedef struct Shape:
    Runs runs
    Int size, suit, pairs, parts
    Int top  # of the longest component

ctypedef struct Game:
    Table *table
    Cards hands[HOLDERS + 1]
    Cards out  # not yet played
    Int tally[HOLDERS + 1][SUITS]
    Int out_tally[SUITS]
    Int lacks[SUITS]  # two bits for each seat
    Int starter, declarer, turn, cards_left, points, buried_fives
    # The trick.
    Shape lead
    Int place, winner, winning_top, trick_points
    Flag awaits_beating
    # The play in the making, which is chosen a card, a pair or a tractor at a time.
    Cards chosen
    Mask pool
    Runs owed_runs
    Int mode, needed, owed_pairs
    Flag must_beat

ctypedef struct Inputs:
    Int size
    unsigned short rows[MOST_INPUTS]

ctypedef struct Sum:
    Layer layer
    Weight *net
    Inputs *inputs
    Index size, next_row

ctypedef struct Option:
    Cards cards
    Int top, suit, tally, score
    Flag wins
    Inputs inputs

ctypedef struct Marks:
    Weight *weights
    Int size, next_row
    unsigned short rows[MOST_MARKS]

ctypedef Real Units[WIDTH]

ctypedef struct Thought:
    # A deep net's inputs and layers. A unit below zero counts as zero.
    Real *net
    Weight *rounded
    Int first_weight, led
    Int based, blamed  # a bit for each suit whose base, or slopes, are filled in
    Marks situation
    Marks suits[SUITS]
    Real hidden[SUITS][WIDTH]
    Real sides[WIDTH]
    Real context[WIDTH]
    Real shared_base[WIDTH]
    Real bases[SUITS][WIDTH]
    Real slopes[SUITS][WIDTH]

ctypedef struct Menu:
    Int size, net
    Long best
    Cards unseen
    Mask masters  # the slots that no unseen card of their suit is higher than
    Inputs situation
    Inputs suits[SUITS]
    Option options[MOST_OPTIONS]
    Thought thought

ctypedef struct Draw:
    Rulebook *book
    Cards hands[SEATS]  # by face, since there is no trump yet
    Cards shown[SEATS]
    Int sizes[SEATS]
    unsigned char deck[DECK_SIZE]
    Int undrawn, turn, passes
    Int starter  # NOBODY in round one
    Int declarer, declared_face, strength

ctypedef struct Candidates:
    Int size
    Cards cards[MOST_CANDIDATES]
    Int regret[MOST_CANDIDATES]

ctypedef struct Play:
    Cards cards, attempted

ctypedef struct History:
    Game opening
    Cards shown[SEATS]
    Cards exposed
    Int size
    Play plays[MOST_PLAYS]

ctypedef struct Fact:
    # A play that masks alone cannot explain, with what each seat has played from then on.
    Play play
    Shape lead
    Cards since[SEATS]
    Int seat
    Flag leads, awaits_beating

cdef enum:  # ways in which a seat's plays make a card more or less likely
    PLAYED_TWIN
    PLAYED_HIGHER
    KEPT_POINTS
    LET_PASS
    LET_POINTS_PASS
    WON_HIGHER
    LEFT_UNCASHED
    LED_OTHER_THAN_PAIR
    CARD_CLUES
    LED_SUIT = CARD_CLUES  # from here on, a clue is about a whole suit
    PAID_POINTS
    DISCARDED
    CLUES

ctypedef struct Traces:
    # What every seat has seen each seat do.
    Cards shown[SEATS]
    Cards played[SEATS]
    Cards clues[SEATS][CLUES]  # seen once, and again

ctypedef struct Policy:
    Weight *weights
    Real *deep  # NULL if the small nets decide
    Int thoughts  # that the deep nets have had
    Real whim  # the most by which a seat's taste for some cards raises their score
    Mask tastes  # a seed for each seat's tastes
    Traces traces

cdef enum:  # kinds of deed
    LED
    FOLLOWED
    THREW_OFF
    TRUMPED

ctypedef struct Deed:
    # The cards of one suit in a play, and how the trick stood.
    Int seat, suit, kind, top, fives, higher
    Flag several, ours, last, won

ctypedef struct Knowledge:
    Game game  # the position, with only the viewer's own cards dealt
    Int viewer
    Cards unseen
    Int sizes[HOLDERS]  # of the hidden holdings
    Cards banned[HOLDERS]  # once: no copy; twice: not both
    Cards held[SEATS]
    Cards held_or_buried
    Traces traces
    Int deed_count
    Deed deeds[MOST_PLAYS]
    Int fact_count
    Fact facts[MOST_PLAYS]

cdef enum:
    LONGEST_WEIGHED = 14
    GAINS = 2 * SLOTS + SUITS * (LONGEST_WEIGHED + 1)
    # Exchanges tried for each hidden card: before the first world, and between worlds.
    FIRST_SWEEPS = 60
    SWEEPS = 4
    DEEP_SWEEPS = 12  # sharper beliefs refuse more exchanges
    # With hindsight, a few sweeps make a step, which it keeps or takes back.
    FIRST_STEPS = 40
    STEPS = 6
    SOLVED_ONE_IN = 3  # of the worlds that deep nets could leave to the solver
    MOST_REPAIRS = 40000
    ENDGAME_CARDS = 7
    MOST_NODES = 40000  # in solving one world
    NODES_PER_WORK = 2

ctypedef struct Odds:
    # The factors by which a further copy of a card, or card of a suit, makes a holding likelier.
    Real gain[HOLDERS][GAINS]

ctypedef struct Gains:
    Int card, length

ctypedef struct Exchange:
    Int size
    Int places[3]
    Int holders[3]
    Gains lost[3]
    Gains made[3]

ctypedef struct World:
    Cards hands[HOLDERS]
    Int lengths[HOLDERS][SUITS]
    Int size
    unsigned char slots[DECK_SIZE]
    unsigned char holders[DECK_SIZE]

ctypedef struct Past:
    # The other seats' turns. A hand holds only the cards that it was later seen to play.
    Int size
    Game turns[MOST_PLAYS]
    Cards plays[MOST_PLAYS]
    Weight *weights
    Real trust
    Wide plausibility  # of the current world

ctypedef struct Outlook:
    # As in ai/search/settings.py.
    Int tricks, stops
    Real whim, small_share, finish_share, shown_card_cost
    Flag hindsight

ctypedef struct Forecast:
    Wide chance  # that the deciding seat's team wins the round
    Wide total  # of the opponents

ctypedef struct RecordedTrick:
    Int size  # of the plays; a trick that was already begun lacks its first ones
    Cards plays[SEATS]  # as attempted
    Int leader, winner, points
    Int total  # the opponents', once it is over
    Flag ruffed, throw_failed

ctypedef struct Line:
    Int size
    RecordedTrick tricks[HAND_SIZE]

ctypedef struct Learner:
    Weight *weights
    Real *deep  # if there are deep nets, the gradient is theirs
    Real *gradient
    Mask seed
    Wide loss
    Int lessons

ctypedef struct Plan:
    # As in lab/training/learner.py.
    Int rounds, belief_rounds, draws
    Real leads, follows, burials, endings, declarations, memory

ctypedef struct Prospects:
    # The opponents' reward from one deck, for each starter and trump that has come up.
    Int known
    Real rewards[SEATS * SUITS]

ctypedef Table *TablePtr
ctypedef Marks *MarksPtr
ctypedef Thought *ThoughtPtr
ctypedef Traces *TracesPtr
ctypedef Deed *DeedPtr
ctypedef Prospects *ProspectsPtr
ctypedef Policy *PolicyPtr
ctypedef Rulebook *RulebookPtr
ctypedef Weight *Weights
ctypedef Weight LaneArray[LANES]
ctypedef Real RealLanes[LANES]
ctypedef Real OptionReals[MOST_OPTIONS]
ctypedef Real *Reals
ctypedef Mask *Seed
ctypedef Cards *CardsPtr
ctypedef Shape *ShapePtr
ctypedef Game *GamePtr
ctypedef Inputs *InputsPtr
ctypedef Sum *SumPtr
ctypedef Option *OptionPtr
ctypedef Menu *MenuPtr
ctypedef Draw *DrawPtr
ctypedef Candidates *CandidatesPtr
ctypedef History *HistoryPtr
ctypedef Fact *FactPtr
ctypedef Knowledge *KnowledgePtr
ctypedef Odds *OddsPtr
ctypedef World *WorldPtr
ctypedef Past *PastPtr
ctypedef Wide SeatChances[SEATS]
ctypedef Learner *LearnerPtr
ctypedef Game Beam[MOST_CANDIDATES]
ctypedef Real Worth[2][TOTALS]
ctypedef Wide Sums[MOST_CANDIDATES]
ctypedef Wide Products[MOST_CANDIDATES][MOST_CANDIDATES]
ctypedef Weight AllWeights[WEIGHTS + LANES]  # with room to align them
ctypedef Exchange *ExchangePtr
ctypedef Int *IntPtr
ctypedef Policy TeamPolicies[2]
ctypedef Cards SeatHands[SEATS]
ctypedef Cards EndgamePlays[1 << ENDGAME_CARDS]
ctypedef Forecast Forecasts[MOST_CANDIDATES]
ctypedef Line *LinePtr
ctypedef Flag CandidateFlags[MOST_CANDIDATES]
