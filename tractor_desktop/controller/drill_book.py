"""Which drill comes next, and when each comes back."""

from __future__ import annotations

from collections import Counter
from contextlib import suppress
from datetime import UTC, datetime, time
from enum import IntEnum
from itertools import permutations
from typing import NamedTuple

from tractor_desktop.controller.progress import DAY
from tractor_desktop.engine.cards import PRINTED_SUITS
from tractor_desktop.engine.round import Round
from tractor_desktop.engine.suit_swapping import with_suits
from tractor_desktop.store.drills import Attempt, OwnDrill, key_of, read_attempts, read_own_drills
from tractor_desktop.store.faults import StoreError
from tractor_desktop.store.history import History
from tractor_desktop.store.positions import read_position
from tractor_desktop.store.shipped_drills import shipped_drills

NEW_A_DAY = 10
"""Of the player's own mistakes, so that analysing a long history does not bury them."""
_NEVER = 1e18
_OWN = 4
"""A mistake that is not yet due waits until the shipped drills have been seen."""
_SUIT_ORDERS = [PRINTED_SUITS] + [
    order
    for order in permutations(PRINTED_SUITS)
    if all(new is not old for new, old in zip(order, PRINTED_SUITS, strict=True))
]


class Recall(IntEnum):
    """Numbered as the scheduler's ratings are."""

    MISSED = 1
    WITH_A_CLUE = 2
    AT_ONCE = 3


class Drill(NamedTuple):
    key: str
    theme: str
    position: str
    difficulty: int | None = None
    """From 1 to 3, or None for a mistake of the player's own."""
    repeats: int = 0
    is_usual: bool = True

    def round(self) -> Round:
        """It ends with the mistake. On a repeat every suit is another, so the idea is learnt."""
        suits = _SUIT_ORDERS[self.repeats and 1 + (self.repeats - 1) % (len(_SUIT_ORDERS) - 1)]
        return with_suits(suits, read_position(self.position))


class DrillBook:
    """A mistake is first due on the day after it was reviewed. Days are the player's own."""

    def __init__(self, history: History) -> None:
        self._history = history
        self._own: list[OwnDrill] = []
        self._attempts: list[Attempt] = []
        with suppress(StoreError):
            self._own, self._attempts = history.read(read_own_drills), history.read(read_attempts)

    def due(self, now: datetime, theme: str | None = None) -> list[Drill]:
        """Return those to repeat today, the longest due first, and then the latest new mistakes."""
        latest, today = self._latest(), _start_of_day(now)
        tonight = today + DAY
        own = {drill.key: drill for drill in self._own_drills()}
        keys = sorted(
            (key for key in latest if latest[key].due < tonight), key=lambda k: latest[k].due
        )
        known = own | ({d.key: d for d in self._shipped()} if set(keys) - set(own) else {})
        again = [known[key] for key in keys if key in known and latest[key].time < today]
        begun_before = {each.drill for each in self._attempts if each.time < today}
        begun_today = len(own.keys() & latest.keys() - begun_before)
        waiting = sorted(self._own, key=lambda drill: -drill.made)
        new = [own[each.key] for each in waiting if each.key not in latest and each.made < today]
        due = [*again, *new[: max(0, NEW_A_DAY - begun_today)]]
        return [drill for drill in due if theme in (None, drill.theme)]

    def next_drill(
        self,
        now: datetime,
        theme: str | None,
        passed_over: frozenset[str],
        *,
        for_lesson: bool = False,
    ) -> Drill | None:
        """What is due; else a new one, the easier first; else the one that was seen longest ago.

        A lesson has only those that ship, which were chosen for one clear idea.
        """
        latest = self._latest()
        due, own = ([], []) if for_lesson else (self.due(now, theme), self._own_drills())
        rest = [d for d in (*self._shipped(), *own) if theme in (None, d.theme)]
        rest = [d for d in rest if d.key not in latest or latest[d.key].due < _NEVER]
        rest.sort(
            key=lambda d: (
                latest[d.key].time if d.key in latest else 0,
                d.difficulty or _OWN,
                not d.is_usual,
                d.key,
            )
        )
        return next((d for d in (*due, *rest) if d.key not in passed_over), None)

    def themes(self) -> set[str]:
        return {each.theme for each in self._own} | {each.theme for each in shipped_drills()}

    def record(self, drill: Drill, recall: Recall, now: datetime) -> datetime:
        """Return when the drill is next due. If it cannot be saved, it counts until the end."""
        import fsrs

        # Steps of minutes would only test the memory of a card.
        scheduler = fsrs.Scheduler(learning_steps=(), relearning_steps=(), enable_fuzzing=False)
        last = self._latest().get(drill.key)
        card = fsrs.Card.from_json(last.memory) if last and last.memory else fsrs.Card(card_id=0)
        # A clock that was set back must not put an attempt before the last.
        moment = max(now.timestamp(), last.time + 1 if last else 0)
        card, _ = scheduler.review_card(
            card, fsrs.Rating(recall), datetime.fromtimestamp(moment, UTC)
        )
        self._add(Attempt(drill.key, moment, recall, card.due.timestamp(), card.to_json()))
        return card.due

    def retire(self, drill: Drill, now: datetime) -> None:
        """Let it never be due again."""
        self._add(Attempt(drill.key, now.timestamp(), 0, _NEVER, ""))

    def _add(self, attempt: Attempt) -> None:
        self._attempts.append(attempt)
        with suppress(StoreError):
            self._history.add_rows("attempts", [attempt])

    def _latest(self) -> dict[str, Attempt]:
        return {attempt.drill: attempt for attempt in self._attempts}

    def _own_drills(self) -> list[Drill]:
        repeats = self._repeats()
        # The first time is a repeat too, of the round itself.
        return [Drill(d.key, d.theme, d.position, None, 1 + repeats[d.key]) for d in self._own]

    def _shipped(self) -> list[Drill]:
        repeats = self._repeats()
        keyed = ((key_of(drill.position), drill) for drill in shipped_drills())
        return [
            Drill(key, d.theme, d.position, d.difficulty, repeats[key], d.is_usual)
            for key, d in keyed
        ]

    def _repeats(self) -> Counter[str]:
        return Counter(attempt.drill for attempt in self._attempts)


def _start_of_day(now: datetime) -> float:
    return datetime.combine(now.astimezone().date(), time()).timestamp()
