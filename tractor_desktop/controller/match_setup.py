"""How long a match takes, and the one to suggest to somebody who has never played."""

from __future__ import annotations

from contextlib import suppress
from dataclasses import replace

from tractor_desktop.engine.cards import Rank
from tractor_desktop.store.faults import StoreError
from tractor_desktop.store.history import History
from tractor_desktop.store.settings import Settings
from tractor_desktop.store.summaries import count_own_rounds, own_matches

SHORT, MEDIUM, FULL = LENGTHS = (Rank.QUEEN, Rank.EIGHT, Rank.TWO)
"""A match's length is the level at which both teams start."""
_ROUNDS_A_LEVEL, _MINUTES_A_ROUND = 2, 4


def minutes_from(level: Rank) -> int:
    """Estimate a match between equals. docs/performance.md gives the method."""
    rounds = _ROUNDS_A_LEVEL * (Rank.ACE + 1 - level) - 1
    return 5 * round(_MINUTES_A_ROUND * rounds / 5)


def has_played(history: History) -> bool:
    with suppress(StoreError):
        return bool(history.read(own_matches))
    return False


def own_record(history: History) -> tuple[int, int]:
    """Count the rounds that the person won and played, as far as the history can be read."""
    with suppress(StoreError):
        return history.read(count_own_rounds)
    return 0, 0


def kind_first_match(settings: Settings) -> Settings:
    """The weakest opponents, the best partner and a short match, unless others were chosen."""
    fresh = Settings()
    chosen = settings.partner, settings.opponents, settings.rules
    if chosen != (fresh.partner, fresh.opponents, fresh.rules):
        return settings
    return settings.changed(opponents="beginner", rules=replace(fresh.rules, start_level=SHORT))
