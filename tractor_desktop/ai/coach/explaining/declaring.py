"""What one declaration, or a pass, gains over another. It needs no worlds."""

from __future__ import annotations

from dataclasses import replace

from tractor_desktop.ai.coach.facts import Claim, Explanation, Fact, Theme
from tractor_desktop.engine.cards import COPIES, FULL_DECK, HAND_SIZE, PRINTED_SUITS, Cards, Suit
from tractor_desktop.engine.declaring import PAIR_SUIT_ORDER, Declaration
from tractor_desktop.engine.rules import NoDeclaration
from tractor_desktop.engine.trump import trump_of
from tractor_desktop.engine.view import Phase, SeatView


def explain_declaring(view: SeatView, better: Cards, worse: Cards) -> Explanation:
    is_asked = view.phase is Phase.OVERCALLING
    facts = (_of_talon_overcall if is_asked else _facts)(view, better, worse)
    if not facts:
        held = trumps_either_way(view, better, worse)
        differing = held if len(held) > 1 else ()
        return Explanation(better, worse, None, (*differing, Fact(Claim.NO_SIMPLE_CAUSE)))
    overcalls = view.declarations and not (better and worse)
    return Explanation(better, worse, Theme.OVERCALL if overcalls else Theme.DECLARE_LENGTH, facts)


def trumps_either_way(view: SeatView, cards: Cards, other: Cards) -> list[Fact]:
    held = (_trumps_held(view, other, False), _trumps_held(view, cards, True))
    return list({fact.suit: fact for fact in held if fact}.values())


def _facts(view: SeatView, better: Cards, worse: Cards) -> tuple[Fact, ...]:
    good, bad = _trumps_held(view, better, True), _trumps_held(view, worse, False)
    standing = view.declarations[-1] if view.declarations else None
    is_ours = standing is not None and standing.seat.team is view.seat.team
    if better and not worse and view.starter is None and not is_ours:
        return (Fact(Claim.TAKES_THE_DEAL),)
    whose = _whose_trumps(view, better, worse)
    if good and bad and _share(view, good.suit) > _share(view, bad.suit):
        return good, bad, *whose
    if not better and _could_take_talon_later(view, worse):
        return (Fact(Claim.SAVES_PAIR, cards=worse[:1] * COPIES),)
    if len(better) > max(len(worse), 1) and good and bad and good.suit is bad.suit:
        return _strength_of_pair(view, better)
    if good and not bad and _share(view, good.suit) >= _average_share(view):
        return (good, Fact(Claim.LEFT_TO_TALON, False)) if _would_turn_talon(view) else (good,)
    if bad and not better and not good and len(view.hand) < HAND_SIZE:
        return bad, Fact(Claim.STILL_TO_DRAW, amount=HAND_SIZE - len(view.hand))
    if bad and not good and _share(view, bad.suit) < _average_share(view):
        return (bad,)
    return whose


def _whose_trumps(view: SeatView, better: Cards, worse: Cards) -> tuple[Fact, ...]:
    """Whoever has declared a suit is likely to be long in it."""
    if not view.declarations or (better and worse):
        return ()
    standing = view.declarations[-1]
    if Declaration(view.seat, better or worse).suit is standing.suit:
        return ()
    if better:
        return (Fact(Claim.THEY_CHOSE),) * (standing.seat.team is not view.seat.team)
    return (Fact(Claim.PARTNER_CHOSE),) * (standing.seat is view.seat.partner)


def _of_talon_overcall(view: SeatView, better: Cards, worse: Cards) -> tuple[Fact, ...]:
    good, bad = _trumps_held(view, better, True), _trumps_held(view, worse, False)
    assert good is not None
    assert bad is not None
    assert view.burier is not None
    lengths = (good, bad) if _share(view, good.suit) > _share(view, bad.suit) else ()
    if not better:
        return (
            (*lengths, Fact(Claim.PARTNER_BURIED)) if view.burier is view.seat.partner else lengths
        )
    if worse:
        return lengths
    spoils = view.burier.team is not view.seat.team and good.suit is not bad.suit
    return (
        *lengths,
        Fact(Claim.TAKES_TALON),
        *[Fact(Claim.SPOILS_BURIAL)] * (spoils and not lengths),
    )


def _could_take_talon_later(view: SeatView, shown: Cards) -> bool:
    is_anothers = view.rules.talon_overcall and view.starter not in (None, view.seat)
    overcalls = replace(view, phase=Phase.OVERCALLING).refusal(shown[:1] * COPIES) is None
    # If nobody declares, nobody is asked.
    return is_anothers and overcalls and (bool(view.declarations) or view.phase is Phase.DRAWING)


def _strength_of_pair(view: SeatView, pair: Cards) -> tuple[Fact, ...]:
    others = (shown for shown in view.declarations if shown.seat is not view.seat)
    if view.rules.late_reinforce and any(len(shown.cards) < COPIES for shown in others):
        return ()
    if not view.rules.pair_suit_order or pair[0].suit not in PAIR_SUIT_ORDER[:-1]:
        return (Fact(Claim.SHOWS_PAIR),)
    return () if pair[0].suit is PAIR_SUIT_ORDER[0] else (Fact(Claim.PAIR_OUTRANKS),)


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
