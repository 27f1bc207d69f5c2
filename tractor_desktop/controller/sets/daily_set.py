"""Which deals a day has, and the code by which a friend gets the same.

None of this may change: every release must deal the same cards for the same code.
"""

from __future__ import annotations

import re
import unicodedata
from dataclasses import dataclass
from datetime import date, timedelta
from enum import Enum, auto
from hashlib import blake2b

from tractor_desktop.engine.actions import Deal
from tractor_desktop.engine.cards import FULL_DECK, Rank
from tractor_desktop.engine.round import Opening
from tractor_desktop.engine.rules import PRESETS, Preset, Rules
from tractor_desktop.engine.seats import SEATS, Seat

DEALS = range(1, len(SEATS) + 1)
"""Each seat starts one, so the person defends twice and attacks twice."""
FIRST_DAY = date(2025, 1, 1)
CODE_LENGTH = 5
LONGEST_TYPED = 40
"""With the spaces and hyphens that are passed over."""
_LEVELS = tuple(rank for rank in Rank if rank <= Rank.TEN)
"""Higher up, the end of a match would weigh on the play."""
_DIGITS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
_LOOK_ALIKES = str.maketrans("OIL", "011")
_PRESETS_A_DAY = 16
_CHECK_MODULUS = 31
"""A prime, so that two neighbours typed in the wrong order are caught too."""


class CodeFault(Enum):
    LENGTH = auto()
    MISTYPED = auto()
    UNKNOWN_RULES = auto()
    NOT_YET = auto()


class SetCodeError(ValueError):
    def __init__(self, fault: CodeFault) -> None:
        super().__init__(fault.name)
        self.fault = fault


@dataclass(frozen=True)
class DailySet:
    day: date
    preset: Preset

    @property
    def rules(self) -> Rules:
        return PRESETS[self.preset]

    @property
    def code(self) -> str:
        number = (self.day - FIRST_DAY).days * _PRESETS_A_DAY + list(Preset).index(self.preset)
        values = [number >> 5 * place & 31 for place in reversed(range(CODE_LENGTH - 1))]
        return "".join(_DIGITS[value] for value in (*values, _check_digit(values)))

    @property
    def seed(self) -> int:
        return self._drawn("players")

    def opening(self, deal: int) -> Opening:
        """Sorted by hashes, since a version of Python may shuffle in its own way."""
        order = sorted(range(len(FULL_DECK)), key=lambda place: self._drawn(f"{deal} {place}"))
        level, starter = _LEVELS[self._drawn(f"{deal} level") % len(_LEVELS)], starter_of(deal)
        deck = tuple(FULL_DECK[place] for place in order)
        return Opening(self.rules, (level, level), starter, Deal(deck, starter))

    def _drawn(self, what: str) -> int:
        return int.from_bytes(blake2b(f"{self.code} {what}".encode(), digest_size=7).digest())


def starter_of(deal: int) -> Seat:
    return SEATS[deal - 1]


def last_day(today: date) -> date:
    """For a friend further east it is tomorrow already."""
    return today + timedelta(days=1)


def read_code(text: str, today: date) -> DailySet:
    """Read a code however it was typed, or raise ``SetCodeError``."""
    if len(text) > LONGEST_TYPED:
        raise SetCodeError(CodeFault.LENGTH)
    typed = re.sub(r"[\W_]", "", unicodedata.normalize("NFKC", text)).upper()
    if len(typed) != CODE_LENGTH:
        raise SetCodeError(CodeFault.LENGTH)
    *values, check = map(_DIGITS.find, typed.translate(_LOOK_ALIKES))
    if min(values) < 0 or check != _check_digit(values):
        raise SetCodeError(CodeFault.MISTYPED)
    number = sum(value << 5 * place for place, value in enumerate(reversed(values)))
    days, preset = divmod(number, _PRESETS_A_DAY)
    if (day := FIRST_DAY + timedelta(days=days)) > last_day(today):
        raise SetCodeError(CodeFault.NOT_YET)
    if preset >= len(Preset):
        raise SetCodeError(CodeFault.UNKNOWN_RULES)
    return DailySet(day, list(Preset)[preset])


def _check_digit(values: list[int]) -> int:
    return (
        sum(value * weight for weight, value in enumerate(values, start=2)) + 1
    ) % _CHECK_MODULUS
