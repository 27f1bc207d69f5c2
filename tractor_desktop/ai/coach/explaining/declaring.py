"""What one declaration, or a pass, gains over another. It needs no worlds."""

from __future__ import annotations

from tractor_desktop.ai.coach.facts import Claim, Explanation, Fact, Theme
from tractor_desktop.engine.cards import FULL_DECK, HAND_SIZE, PRINTED_SUITS, Cards, Suit
from tractor_desktop.engine.declaring import Declaration
from tractor_desktop.engine.rules import NoDeclaration
from tractor_desktop.engine.trump import trump_of
from tractor_desktop.engine.view import Phase, SeatView


def explain_declaring(view: SeatView, better: Cards, worse: Cards) -> Explanation:
    facts = _facts(view, better, worse)
    if not facts:
        return Explanation(better, worse, None, (Fact(Claim.NO_SIMPLE_CAUSE),))
    overcalls = view.declarations and not (better and worse)
    return Explanation(better, worse, Theme.OVERCALL if overcalls else Theme.DECLARE_LENGTH, facts)


def _facts(view: SeatView, better: Cards, worse: Cards) -> tuple[Fact, ...]:
    good, bad = _trumps_held(view, better, True), _trumps_held(view, worse, False)
    standing = view.declarations[-1] if view.declarations else None
    is_ours = standing is not None and standing.seat.team is view.seat.team
    if better and not worse and view.starter is None and not is_ours:
        return (Fact(Claim.TAKES_THE_DEAL),)
    if good and bad and _share(view, good.suit) > _share(view, bad.suit):
        return good, bad
    if len(better) > len(worse) and good and bad and good.suit is bad.suit:
        return (Fact(Claim.SHOWS_PAIR),)
    if good and not bad and _share(view, good.suit) >= _average_share(view):
        return (good, Fact(Claim.LEFT_TO_TALON, False)) if _would_turn_talon(view) else (good,)
    if bad and not better and not good and len(view.hand) < HAND_SIZE:
        return bad, Fact(Claim.STILL_TO_DRAW, amount=HAND_SIZE - len(view.hand))
    if bad and not good and _share(view, bad.suit) < _average_share(view):
        return (bad,)
    return ()


def _would_turn_talon(view: SeatView) -> bool:
    is_turned = view.rules.no_declaration in (NoDeclaration.TURN_TALON, NoDeclaration.FIRST_CARD)
    return is_turned and view.phase is Phase.LAST_CALL and view.starter is not None


def _trumps_held(view: SeatView, cards: Cards, of_better: bool) -> Fact | None:
    if not cards and not view.declarations:
        return None
    suit = (Declaration(view.seat, cards) if cards else view.declarations[-1]).suit
    held, in_deck = _count_trumps(view, suit)
    return Fact(Claim.TRUMPS_HELD, of_better, suit=suit, amount=held, other_amount=in_deck)


def _average_share(view: SeatView) -> float:
    return sum(_share(view, suit) for suit in PRINTED_SUITS) / len(PRINTED_SUITS)


def _share(view: SeatView, suit: Suit | None) -> float:
    held, in_deck = _count_trumps(view, suit)
    return held / in_deck


def _count_trumps(view: SeatView, suit: Suit | None) -> tuple[int, int]:
    is_trump = trump_of(view.rank, suit, view.rules).is_trump
    return sum(map(is_trump, view.hand)), sum(map(is_trump, FULL_DECK))
