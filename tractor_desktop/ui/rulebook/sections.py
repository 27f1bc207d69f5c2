"""The rule book's sections, and the one that explains each refusal."""

from __future__ import annotations

from enum import Enum, auto

from tractor_desktop.engine.refusals import Reason


class Section(Enum):
    OVERVIEW = auto()
    DECLARING = auto()
    RANKING = auto()
    TALON = auto()
    LEADING = auto()
    FOLLOWING = auto()
    WINNING = auto()
    THROWS = auto()
    SCORING = auto()
    HOUSE_RULES = auto()
    PRESETS = auto()


_EXPLAINED_IN = {
    Reason.WRONG_PHASE: Section.OVERVIEW,
    Reason.NOT_YOUR_TURN: Section.OVERVIEW,
    Reason.NOT_HELD: Section.OVERVIEW,
    Reason.BAD_DECK: Section.OVERVIEW,
    Reason.WRONG_FIRST_DRAW: Section.DECLARING,
    Reason.NOT_A_DECLARATION: Section.DECLARING,
    Reason.TOO_WEAK: Section.DECLARING,
    Reason.SELF_OVERCALL: Section.DECLARING,
    Reason.JOKERS_BARRED: Section.DECLARING,
    Reason.PAIR_SHOWN_BEFORE: Section.DECLARING,
    Reason.BURY_COUNT: Section.TALON,
    Reason.EMPTY_LEAD: Section.LEADING,
    Reason.MIXED_SUITS: Section.LEADING,
    Reason.THROWS_OFF: Section.THROWS,
    Reason.WRONG_COUNT: Section.FOLLOWING,
    Reason.MUST_FOLLOW_SUIT: Section.FOLLOWING,
    Reason.MUST_PLAY_PAIRS: Section.FOLLOWING,
    Reason.MUST_PLAY_TRACTOR: Section.FOLLOWING,
    Reason.MUST_BEAT: Section.THROWS,
}


def section_for(reason: Reason) -> Section:
    return _EXPLAINED_IN[reason]
