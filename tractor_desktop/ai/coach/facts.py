"""Why one choice beats another, as facts without words.

A claim is about one of the two choices, here called *this* one, and some compare it with the
*other*. *We* are the deciding seat's team and *they* are the other team. A chance or an average
is over the worlds that fit the seat's view, each played on by the judge's policy. Every other
claim is certain from that view.
"""

from __future__ import annotations

from collections import Counter
from dataclasses import dataclass
from enum import StrEnum, auto

from tractor_desktop.engine.cards import Cards, Suit
from tractor_desktop.engine.seats import Seat


class Theme(StrEnum):
    OVERCALL = auto()
    DECLARE_LENGTH = auto()
    BURY_POINTS = auto()
    BURY_KEEP_STRENGTH = auto()
    BURY_VOID = auto()
    THROW_SAFETY = auto()
    MIND_VOIDS = auto()
    LEAD_PAIRS = auto()
    CASH_WINNERS = auto()
    DRAW_TRUMPS = auto()
    PASS_THE_LEAD = auto()
    FEED_PARTNER = auto()
    WITHHOLD_POINTS = auto()
    PLAY_HIGH_ENOUGH = auto()
    TAKE_TRICK = auto()
    KEEP_PAIRS = auto()
    SAVE_WINNERS = auto()
    DISCARD_TO_VOID = auto()
    LAST_TRICK = auto()
    POINT_THRESHOLD = auto()


class Claim(StrEnum):
    # The trick on the table
    SURE_WIN = auto()
    """We win the trick, wherever the unseen cards lie."""
    SURE_LOSS = auto()
    """They win it, wherever the unseen cards lie."""
    WON_ANYWAY = auto()
    """As ``SURE_WIN``, after either choice."""
    LOST_ANYWAY = auto()
    """As ``SURE_LOSS``, after either choice."""
    LIKELY_WIN = auto()
    """We win it with ``chance``."""
    LIKELY_LOSS = auto()
    """They win it with ``chance``."""
    WIN_EITHER_WAY = auto()
    """We win it with ``chance`` after either choice."""
    LOSS_EITHER_WAY = auto()
    """They win it with ``chance`` after either choice."""
    TRICK_ODDS = auto()
    """We win it with ``chance``, and after the other choice with ``other_chance``."""
    PARTNER_LEADS = auto()
    """The partner wins it with ``chance``, and after the other choice with ``other_chance``."""
    WE_LEAD = auto()
    """The deciding seat itself wins it with ``chance``, or else with ``other_chance``."""
    POINTS_ON_TABLE = auto()
    """The earlier plays to the trick hold ``amount`` points, which may be none."""
    POINTS_PLAYED = auto()
    """This play holds ``amount`` points, and the other the fewer ``other_amount``."""
    POINTS_SPENT = auto()
    """This play holds ``amount`` more points than the other, and is the better all the same."""
    WE_TAKE = auto()
    """We average ``amount`` points from the trick, or else ``other_amount``."""
    THEY_TAKE = auto()
    """They average ``amount`` points from the trick, or else ``other_amount``."""
    RUFFED = auto()
    """They win it by a ruff with ``chance``."""
    RUFFED_BY_VOID = auto()
    """``seat`` is known to have no ``suit``, and wins it by a ruff with ``chance``."""
    PARTNER_RUFFS = auto()
    """The partner wins it by a ruff with ``chance``."""
    PARTNER_VOID_RUFFS = auto()
    """The partner is known to have no ``suit``, and wins it by a ruff with ``chance``."""
    TOP_OF_SUIT = auto()
    """No other hand can beat this lead with cards of its suit."""
    NEEDS_PAIRS = auto()
    """This lead is a pair or a tractor, which only the same shape can beat."""
    THROW_SAFE = auto()
    """This lead is a throw that cannot fail."""
    THROW_STANDS = auto()
    """It is a throw that stands with ``chance``."""
    THROW_FAILS = auto()
    """It is a throw that fails with ``chance``."""
    THROW_PENALTY = auto()
    """It is a throw whose penalty averages ``amount`` points, the times that it stands included."""
    DRAWS_TRUMPS = auto()
    """This lead is of trumps, and the other is not."""

    # The hand that is left, after a play or a burial
    BREAKS_PAIR = auto()
    """This uses one card of the held pair ``cards``, and the other choice leaves the pair."""
    KEEPS = auto()
    """This leaves ``cards`` in the hand, and the other choice uses them, or one of the pair."""
    WINS_LATER = auto()
    """As ``KEEPS``, and with ``chance`` the seat wins a later trick by a play that holds them."""
    OUTLASTS = auto()
    """As ``WINS_LATER``; and the other choice keeps ``other_cards``, with ``other_chance``."""
    NOW_OR_LATER = auto()
    """The seat itself wins the trick by this play with ``chance``. The other choice keeps its
    cards, and with ``other_chance`` the seat wins a later trick by a play that holds them."""
    CAPTURED_LATER = auto()
    """As ``KEEPS``, of a point card; with ``chance`` its first copy played falls to them."""
    SCORED_LATER = auto()
    """As ``KEEPS``, of a point card; with ``chance`` its first copy played falls to us."""
    EMPTIES = auto()
    """This leaves the hand with none of the side suit ``suit``, and the other does not."""
    SHORTENS = auto()
    """This leaves ``amount`` cards of ``suit``, and the other the larger ``other_amount``."""
    HOLDS_TOP = auto()
    """This leaves ``cards``, a card or a pair that no other hand can beat in its side suit."""
    RUFFS_LATER = auto()
    """The seat wins a later trick in ``suit`` by a ruff with ``chance``, or ``other_chance``."""
    THEY_RUFF_LATER = auto()
    """They average ``amount`` points in later tricks won by ruffs, or else ``other_amount``."""
    WE_RUFF_LATER = auto()
    """We average ``amount`` points in later tricks won by ruffs, or else ``other_amount``."""
    TRICKS_LATER = auto()
    """The seat itself averages ``amount`` points in the later tricks that it wins, or else
    ``other_amount``."""

    # The end of the round
    BURIES_POINTS = auto()
    """This burial holds ``amount`` points, and the other the fewer ``other_amount``."""
    TALON_TAKEN = auto()
    """After this burial the attackers win the last trick with ``chance``."""
    IF_BURIAL_STANDS = auto()
    """The talon can be taken over, and the facts before this one suppose that it is not."""
    LAST_TRICK = auto()
    """We win the last trick with ``chance``, or else with ``other_chance``."""
    TALON_HOLDS = auto()
    """The seat has buried ``amount`` points."""
    TALON_UNSEEN = auto()
    """The seat has not seen the talon, whose points go with the last trick."""
    JACK_DROPS = auto()
    """A jack in the last trick drops the declarers with ``chance``, or ``other_chance``."""
    TALON_SCORES = auto()
    """The attackers average ``amount`` points from the talon, or else ``other_amount``."""
    REACHES = auto()
    """The attackers end on ``amount`` or more with ``chance``, or else with ``other_chance``."""
    ATTACKERS_HAVE = auto()
    """The attackers' total so far is ``amount``."""

    # Declaring
    TRUMPS_HELD = auto()
    """With ``suit`` as trumps (None for no suit) the hand holds ``amount`` of the deck's
    ``other_amount`` trumps. This declaration names that suit or, as a pass, leaves it standing."""
    TAKES_THE_DEAL = auto()
    """In round one this declaration, if it stands, makes us the declarers; now we would not be."""
    LEFT_TO_TALON = auto()
    """This is a pass at the last call, nobody has declared, and the talon would make trumps."""
    STILL_TO_DRAW = auto()
    """This is a pass, and the seat has ``amount`` cards still to draw."""
    THEY_CHOSE = auto()
    """This overcalls their declaration, with other trumps."""
    PARTNER_CHOSE = auto()
    """This is a pass, which leaves the partner's declaration standing."""
    SHOWS_PAIR = auto()
    """This declaration is a pair, which no pair of another suit can overcall."""
    PAIR_OUTRANKS = auto()
    """Pairs rank by suit, and this one shuts out those of at least one suit."""
    SAVES_PAIR = auto()
    """The other choice shows the pair ``cards`` or half of it, and this one keeps it back, under
    rules by which a pair can take over the talon from another seat."""
    TAKES_TALON = auto()
    """This overcall takes the buried cards."""
    SPOILS_BURIAL = auto()
    """They buried last, and this overcall changes the trumps."""
    PARTNER_BURIED = auto()
    """The partner buried last, and this pass leaves the trumps as they were then."""

    # When there is nothing to point to
    NO_CHOICE = auto()
    """It is the only legal play."""
    NO_SIMPLE_CAUSE = auto()
    """The judge finds this choice better, and no theme accounts for it."""
    ABOUT_EQUAL = auto()
    """The judge finds too little between the two to call either an error."""
    ROUND_WON_EITHER_WAY = auto()
    """We win the round with ``chance``, which is nearly 1, after either choice."""
    ROUND_LOST_EITHER_WAY = auto()
    """They win the round with ``chance``, which is nearly 1, after either choice."""


@dataclass(frozen=True, slots=True)
class Fact:
    claim: Claim
    of_better: bool = True
    """Which choice is *this* one."""
    cards: Cards = ()
    seat: Seat | None = None
    suit: Suit | None = None
    chance: float = 0.0
    other_chance: float = 0.0
    amount: int = 0
    other_amount: int = 0
    other_cards: Cards = ()


@dataclass(frozen=True, slots=True)
class Explanation:
    better: Cards
    worse: Cards
    theme: Theme | None
    facts: tuple[Fact, ...]


def difference(cards: Cards, others: Cards) -> Cards:
    """Return what one choice uses and another does not, copies counted."""
    return tuple((Counter(cards) - Counter(others)).elements())
