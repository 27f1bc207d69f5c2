"""A review on its way to and from the history."""

from __future__ import annotations

import json

from tractor_desktop.ai.coach.grades import Judgement, Review, Task
from tractor_desktop.engine.cards import read_cards, write_cards
from tractor_desktop.store.analyses import Analysis, Figures
from tractor_desktop.store.rows import readable


def analysis_of(review: Review) -> Analysis:
    figures = Figures(review.judge, review.promised, review.result, *map(review.loss, Task))
    rows = [
        (
            *(each.place, each.trick, each.task, write_cards(each.cards), each.worth, each.loss),
            None if each.better is None else write_cards(each.better),
            each.forced,
        )
        for each in review.judgements
    ]
    return Analysis(figures, json.dumps(rows, separators=(",", ":")))


def review_of(analysis: Analysis) -> Review:
    """Raises ``StoreError`` if the analysis is past reading."""
    with readable("the analysis"):
        judgements = tuple(
            Judgement(
                *(int(place), int(trick), Task(task), read_cards(cards), float(worth), float(loss)),
                None if better is None else read_cards(better),
                bool(forced),
            )
            for place, trick, task, cards, worth, loss, better, forced in json.loads(
                analysis.judgements
            )
        )
    figures = analysis.figures
    return Review(figures.judge, judgements, figures.promised, figures.result)
