"""Reading a trick as an onlooker would: what each play is, and why the winner won."""

from __future__ import annotations

from enum import Enum, auto

from tractor_desktop.engine.rules import Rules
from tractor_desktop.engine.shapes import Kind, kind_of
from tractor_desktop.engine.tricks import Trick, is_ruff, winning_index
from tractor_desktop.engine.trump import Trump


class OffSuit(Enum):
    RUFF = auto()
    OVERRUFF = auto()
    DISCARD = auto()


class Win(Enum):
    HIGHEST = auto()
    """The highest of its shape in the suit led."""
    FIRST_OF_EQUALS = auto()
    UNMATCHED = auto()
    """Nobody else played the lead's shape in its suit."""
    THROW_STOOD = auto()
    RUFF = auto()
    OVERRUFF = auto()


def name_of(trick: Trick, place: int, trump: Trump, rules: Rules) -> Kind | OffSuit | None:
    """Name a play. Cards of the suit led that lack the lead's shape have no name."""
    plays = [play.cards for play in trick]
    cards, lead = plays[place], plays[0]
    kind = kind_of(cards, trump)
    if trump.common_suit(cards) is trump.suit_of(lead[0]):
        return kind if place == 0 or (kind is kind_of(lead, trump) is not Kind.THROW) else None
    if winning_index(plays[: place + 1], trump, rules) != place:
        return OffSuit.DISCARD
    beaten = plays[winning_index(plays[:place], trump, rules)]
    return OffSuit.OVERRUFF if is_ruff(beaten, lead, trump) else OffSuit.RUFF


def why_won(trick: Trick, trump: Trump, rules: Rules) -> Win:
    plays = [play.cards for play in trick]
    place = winning_index(plays, trump, rules)
    names = [name_of(trick, each, trump, rules) for each in range(len(trick))]
    name = names[place]
    if isinstance(name, OffSuit):
        return Win.OVERRUFF if name is OffSuit.OVERRUFF else Win.RUFF
    if name is Kind.THROW:
        return Win.THROW_STOOD
    tops = [max(map(trump.rung, cards)) for cards in plays]
    rivals = [tops[each] for each, other in enumerate(names) if other is name and each != place]
    if not rivals:
        return Win.UNMATCHED
    return Win.FIRST_OF_EQUALS if tops[place] in rivals else Win.HIGHEST
