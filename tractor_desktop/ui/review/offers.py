"""The review's three buttons, whose meaning follows what is being looked at."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from tractor_desktop.ai.coach.grades import Task
from tractor_desktop.controller.study_model import StudyModel
from tractor_desktop.ui.words.cards import cards_label, play_label
from tractor_desktop.ui.words.translate import translate
from tractor_desktop.wording.reasons import as_named

_LONGEST_NAMED = 2


class Offer(NamedTuple):
    text: str
    take: Callable[[], object] | None
    """None greys the button out, and no text hides it."""
    tip: str = ""
    is_on: bool = False


class Offers(NamedTuple):
    left: Offer
    right: Offer
    main: Offer


def offers_of(model: StudyModel, play_on: Callable[[], object] | None, onward: Offer) -> Offers:
    inquiry, judgement, moment = model.study.inquiry, model.judgement, model.moment
    if inquiry.continuation is not None:
        back = Offer(translate("Review", "Back"), model.end_continuation)
        return Offers(_line(model, better=True), _line(model, better=False), back)
    check = Offer(translate("Review", "Check"), model.ask_about_selection)
    if judgement is not None and model.hides_answer:
        if not inquiry.selection.cards:
            may_pass = judgement.task is Task.DECLARING and judgement.cards
            passing = check._replace(text=translate("Review", "Try not declaring"))
            check = passing if may_pass else check._replace(take=None)
        clue = None if inquiry.has_clue else model.give_clue
        reveal = Offer(translate("Review", "Show answer"), model.reveal)
        return Offers(Offer(translate("Review", "Clue"), clue), reveal, check)
    why = judgement and model.study.explanation(judgement)
    has_two = why and why.better != why.worse
    can_show = judgement and has_two and model.can_ask and judgement.task is not Task.DECLARING
    show = Offer(
        translate("Review", "Show me"),
        model.show_continuation if can_show else None,
        translate("Review", "Step through a likely continuation of each choice."),
    )
    practise = Offer(
        translate("Review", "Play from here"),
        play_on if moment is not None and not moment.view.forced_play() else None,
        translate("Review", "Play on from this decision. It does not count in your match."),
    )
    if model.review is None and not model.has_judge:
        return Offers(Offer("", None), practise, Offer("", None))
    return Offers(show, practise, check if inquiry.selection.cards else onward)


def _line(model: StudyModel, *, better: bool) -> Offer:
    inquiry = model.study.inquiry
    assert inquiry.continuation is not None
    this, other = inquiry.continuation.better[0], inquiry.continuation.worse[0]
    if not better:
        this, other = other, this
    assert model.moment is not None
    named, _ = as_named(this, other, model.moment.view)
    if 0 < len(named) <= _LONGEST_NAMED and all(card.rank for card in named):
        text = translate("Review", "With {cards}").format(
            cards=play_label(named, model.moment.view.trump)
        )
    else:
        text = (
            translate("Review", "Better choice") if better else translate("Review", "Worse choice")
        )
    take = partial(model.follow_line, better=better)
    return Offer(text, take, cards_label(this), is_on=inquiry.follows_better is better)
