"""A review on its way to and from the history, as JSON with named fields."""

from __future__ import annotations

from collections import defaultdict
from dataclasses import MISSING, fields, is_dataclass
from typing import Any

import msgspec

from tractor_desktop.ai.coach.grades import Grade, Judgement, Review, Task
from tractor_desktop.ai.coach.rating import calibration, evidence_of
from tractor_desktop.engine.cards import read_cards, write_cards
from tractor_desktop.store.analyses import Analysis, Figures
from tractor_desktop.store.ratings import ErrorCount, Merit
from tractor_desktop.store.rows import readable

_CARD_FIELDS = frozenset({"cards", "other_cards", "better", "worse", "tempting"})
_FIELDS_OF_1_0 = ("place", "trick", "task", "cards", "worth", "loss", "better", "forced")
"""Version 1.0.0 stored a list of these values for each judgement, and nothing else."""


def analysis_of(review: Review) -> Analysis:
    figures = Figures(review.judge, review.promised, review.result, *map(review.loss, Task))
    stored = {"promised_chance": review.promised_chance, "judgements": _plain(review.judgements)}
    return Analysis(figures, msgspec.json.encode(stored).decode(), _merit(review))


def review_of(analysis: Analysis) -> Review:
    """Raises ``StoreError`` if the analysis is past reading."""
    with readable("the analysis"):
        stored = msgspec.json.decode(analysis.judgements)
        if isinstance(stored, list):
            stored = {"judgements": [dict(zip(_FIELDS_OF_1_0, r, strict=True)) for r in stored]}
        judgements = tuple(map(_judgement, stored["judgements"]))
        chance = msgspec.convert(stored.get("promised_chance"), float | None)
    figures = analysis.figures
    return Review(figures.judge, judgements, figures.promised, figures.result, chance)


def _merit(review: Review) -> Merit | None:
    if not calibration().is_of(review.judge):
        return None
    counts: defaultdict[str, ErrorCount] = defaultdict(ErrorCount)
    for each in review.decisions:
        is_error = each.grade is not Grade.FINE
        blamed = each.theme if is_error else None
        count = ErrorCount(1, int(is_error), each.loss * is_error)
        counts[each.task] += count
        for theme in dict.fromkeys(filter(None, (*each.themes, blamed))):
            counts[theme] += count if theme is blamed else ErrorCount(1)
    glances = (each.glance for each in review.decisions if each.glance and not each.assisted)
    return Merit.of(*calibration().performance(evidence_of(glances)), counts)


def _plain(value: Any, name: str = "") -> Any:
    """Cards become text, and a field that has its default is left out."""
    if name in _CARD_FIELDS and value is not None:
        return write_cards(value)
    if isinstance(value, tuple):
        return [*map(_plain, value)]
    if is_dataclass(value):
        values = ((field, getattr(value, field.name)) for field in fields(value))
        return {
            f.name: _plain(v, f.name) for f, v in values if f.default is MISSING or v != f.default
        }
    return value


def _judgement(stored: dict[str, Any]) -> Judgement:
    return msgspec.convert(_with_cards(stored), Judgement)


def _with_cards(value: Any, name: str = "") -> Any:
    if name in _CARD_FIELDS and value is not None:
        return read_cards(value)
    if isinstance(value, dict):
        return {key: _with_cards(each, key) for key, each in value.items()}
    return [*map(_with_cards, value)] if isinstance(value, list) else value
