"""The kinds of reason. ``ui.words.reasons`` has the sentence that each one stands for."""

from __future__ import annotations

from dataclasses import dataclass
from enum import Enum, auto


class Motive(Enum):
    SCORED_BEST = auto()
    NO_CHOICE = auto()

    # Declaring and passing
    TAKE_THE_DEAL = auto()
    CANCEL_SHORT_SUIT = auto()
    OVERCALL_LONGER = auto()
    DECLARE_LONGEST = auto()
    SHOW_PAIR = auto()
    DECLARE_FIRST = auto()
    LEAVE_PARTNERS_SUIT = auto()
    DECLARED_SUIT_SERVES = auto()
    LONGER_SUIT_ELSEWHERE = auto()
    TOO_EARLY = auto()

    # Burying
    BURY_VOID = auto()
    BURY_GUARDED_POINTS = auto()
    BURY_NO_POINTS = auto()
    BURY_LOOSE_CARDS = auto()

    # Leading
    SAFE_THROW = auto()
    RISKY_THROW = auto()
    DRAW_TRUMPS = auto()
    SURE_LEAD = auto()
    CASH_WINNER = auto()
    LEAD_TRACTOR = auto()
    LEAD_PAIR = auto()
    LEAD_TO_PARTNERS_VOID = auto()
    FORCE_A_RUFF = auto()
    HIGH_TRUMP = auto()
    CHEAP_TRUMP = auto()
    CHEAP_EXIT = auto()

    # Following with the best play so far
    TAKE_POINTS = auto()
    RUFF_POINTS = auto()
    BRING_POINTS_HOME = auto()
    TAKE_THE_LEAD = auto()
    RUFF = auto()
    TOP_OF_SUIT = auto()
    SHUT_OUT_POINT_CARDS = auto()
    MAKE_THEM_PAY = auto()

    # Following below the best play
    FEED_PARTNER = auto()
    FEED_BARRING_A_RUFF = auto()
    FEED_ON_TRUST = auto()
    PARTNER_HAS_IT = auto()
    WITHHOLD_POINTS = auto()
    CANNOT_WIN = auto()
    LEAST_POINTS = auto()
    NOT_WORTH_WINNING = auto()
    KEEP_PAIR = auto()

    # Leading or following
    REACH_TAKEOVER = auto()
    KEEP_FOR_LAST_TRICK = auto()
    MAKE_VOID = auto()


@dataclass(frozen=True, slots=True)
class Reason:
    motive: Motive
    count: int = 0
    """The points, cards or suits that the sentence counts, if it counts any."""
