"""Turns the clear mistakes of a reviewed round into drills."""

from __future__ import annotations

import time

from tractor_desktop.ai.coach.grades import Grade, Review, Task
from tractor_desktop.engine.turning import seen_from
from tractor_desktop.store.drills import OwnDrill, key_of
from tractor_desktop.store.history import History
from tractor_desktop.store.positions import write_position
from tractor_desktop.store.summaries import our_seat


def keep_mistakes(history: History, key: str, number: int, review: Review) -> None:
    """A declaration is too much of a guess to drill, and a gain with no theme teaches nothing."""
    themes = {
        each.place: each.theme
        for each in review.decisions
        if each.grade >= Grade.MISTAKE and each.task is not Task.DECLARING and each.theme
    }
    if not themes or not (stored := history.stored_round(key, number)).is_own:
        return
    played = seen_from(our_seat(stored.players), stored.replayed())
    positions = {write_position(played.rewound(place + 1)): themes[place] for place in themes}
    history.add_rows(
        "drills",
        [OwnDrill(key_of(text), time.time(), theme, text) for text, theme in positions.items()],
    )
