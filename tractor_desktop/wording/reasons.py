"""An explanation as sentences, one for each fact. None begins with a card, as a joker is a word."""

from __future__ import annotations

from dataclasses import replace

from tractor_desktop.ai.coach.facts import Claim, Explanation, Fact, difference
from tractor_desktop.engine.cards import Cards, Suit, points_of
from tractor_desktop.engine.view import Phase, SeatView
from tractor_desktop.wording.before_play import texts_of_burial, texts_of_declaring
from tractor_desktop.wording.in_play import texts_in_play
from tractor_desktop.wording.voice import Translate, Voice

_LEAST_LEFT_OUT = 2


def reason_sentences(explanation: Explanation, view: SeatView, voice: Voice) -> list[str]:
    return [_sentence(fact, explanation, view, voice) for fact in explanation.facts]


def as_named(cards: Cards, other: Cards, view: SeatView) -> tuple[Cards, Cards]:
    """Burials are named by the cards in which they differ, and so are long follows.

    What both follows hold is named after all if it has points, or half of a pair.
    """
    own, others = difference(cards, other), difference(other, cards)
    shared = difference(cards, own)
    matters = points_of(shared) or not set(shared).isdisjoint((*own, *others))
    is_long = bool(view.trick and own) and len(shared) >= _LEAST_LEFT_OUT and not matters
    return (own, others) if is_long or view.phase is Phase.BURYING else (cards, other)


def _sentence(fact: Fact, explanation: Explanation, view: SeatView, voice: Voice) -> str:
    translate = voice.translate
    this, other = as_named(explanation.better, explanation.worse, view)
    if not fact.of_better:
        this, other = other, this
    if fact.claim is Claim.NOW_OR_LATER:
        fact = replace(fact, cards=this)
    texts = (texts_of_declaring if view.phase.allows_passing else texts_in_play)(fact, translate)
    if view.phase is Phase.BURYING:
        texts |= texts_of_burial(fact, translate)
    if fact.claim is Claim.BREAKS_PAIR:
        this = fact.cards[:1]

    def named(cards: Cards) -> str:
        return voice.cards(view.trump.descending(cards) if view.trump else cards)

    return texts[fact.claim].format(
        cards=named(this),
        other=named(other),
        kept=named(fact.cards),
        spent=named(fact.other_cards),
        name="" if fact.seat is None else voice.seat(fact.seat),
        suit="" if fact.suit is None else _suit_word(fact.suit, translate),
        often=_how_often(fact.chance, translate),
        otherwise=_how_often(fact.other_chance, translate),
        amount=fact.amount,
        count=fact.other_amount,
    )


def _how_often(chance: float, translate: Translate) -> str:
    tenths = round(10 * chance)
    if tenths == 0:
        return translate("Reasons", "hardly ever", "How often something happens")
    if tenths == 10:
        return translate("Reasons", "almost every time", "How often something happens")
    if tenths == 1:
        return translate("Reasons", "once in 10", "How often something happens")
    often = translate("Reasons", "{count} times in 10", "How often something happens: 2 to 9")
    return often.format(count=tenths)


def _suit_word(suit: Suit, translate: Translate) -> str:
    return {
        Suit.SPADES: translate("Reasons", "spades", "Within a sentence"),
        Suit.HEARTS: translate("Reasons", "hearts", "Within a sentence"),
        Suit.DIAMONDS: translate("Reasons", "diamonds", "Within a sentence"),
        Suit.CLUBS: translate("Reasons", "clubs", "Within a sentence"),
        Suit.TRUMPS: translate("Reasons", "trumps", "Within a sentence"),
    }[suit]
