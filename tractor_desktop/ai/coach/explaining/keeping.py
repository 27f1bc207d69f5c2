"""What a play or a burial gains later, by the hand that it leaves."""

from __future__ import annotations

from collections.abc import Iterator

from tractor_desktop.ai.coach.explaining.contrast import (
    FAINT,
    LEAD_POINTS,
    Contrast,
    Finding,
    Future,
)
from tractor_desktop.ai.coach.explaining.trick import OFTEN, our_win, their_win
from tractor_desktop.ai.coach.facts import Claim, Fact, Theme
from tractor_desktop.engine.cards import COPIES, PRINTED_SUITS, Card, Cards, Suit, pairs_in

_PAIR_POINTS = 2
"""A pair is of use even when it wins nothing: it is a safe lead, and it stops their throws."""
_SAME_ODDS = 0.1
_USUALLY = 0.7


def keeping_findings(contrast: Contrast) -> Iterator[Finding]:
    yield from pairs_kept(contrast, Theme.KEEP_PAIRS)
    for theme, weight, facts in winners_kept(contrast, Theme.SAVE_WINNERS):
        if contrast.view.trick:
            yield Finding(theme, weight, [*_little_at_stake(contrast), *facts])
        elif context := _lead_can_wait(contrast, facts[0]):
            yield Finding(theme, weight, [context, *facts])
    yield from voids_made(contrast, Theme.DISCARD_TO_VOID)


def pairs_kept(contrast: Contrast, theme: Theme) -> Iterator[Finding]:
    _, good, bad = contrast
    for card in pairs_in(good.kept):
        if bad.kept.count(card) == 1:
            pair = (card,) * COPIES
            wins = good.wins_with(pair)
            facts = [bad.fact(Claim.BREAKS_PAIR, cards=pair)]
            if wins >= OFTEN:
                facts.append(good.fact(Claim.WINS_LATER, cards=pair, chance=round(wins, 2)))
            keeps_more = len(pairs_in(good.kept)) > len(pairs_in(bad.kept))
            weight = _PAIR_POINTS + 2 * LEAD_POINTS * wins if keeps_more else LEAD_POINTS * wins / 2
            yield Finding(theme, weight, facts)


def winners_kept(contrast: Contrast, theme: Theme) -> Iterator[Finding]:
    """Name the best that the worse choice gives up, if it is better than what it keeps instead."""
    _, good, bad = contrast
    wins, cards = _best_winner(good, contrast.kept_by_better)
    instead, _ = _best_winner(bad, contrast.kept_by_worse)
    gain = (good.points_later - bad.points_later) / 2
    gain += LEAD_POINTS * (good.tricks_later - bad.tricks_later) / 2
    if len(cards) == COPIES and bad.kept.count(cards[0]) == 1:
        return
    if wins >= OFTEN and wins - instead >= _SAME_ODDS:
        fact = good.fact(Claim.WINS_LATER, cards=cards, chance=round(wins, 2))
        edge = wins - instead
        yield Finding(theme, max(min(gain, 3 * LEAD_POINTS * edge), edge + FAINT), [fact])
    elif kept := _stronger_cards(contrast):
        later = contrast.averages(Claim.TRICKS_LATER, good, good.points_later, bad.points_later)
        yield Finding(theme, max(gain / 2, FAINT), [good.fact(Claim.KEEPS, cards=kept), *later])


def voids_made(contrast: Contrast, theme: Theme) -> Iterator[Finding]:
    _, good, bad = contrast
    for suit in PRINTED_SUITS:
        left, otherwise = (len(each.trump.cards_in(suit, each.kept)) for each in (good, bad))
        if left >= otherwise:
            continue
        (chance, points), (other_chance, other_points) = good.ruffs(suit), bad.ruffs(suit)
        ruffs = contrast.odds(Claim.RUFFS_LATER, chance, other_chance, suit=suit)
        if ruffs or (not left and points > other_points):
            claim = Claim.SHORTENS if left else Claim.EMPTIES
            shape = good.fact(claim, suit=suit, amount=left, other_amount=otherwise)
            weight = (points - other_points + LEAD_POINTS * (chance - other_chance)) / 2
            yield Finding(theme, max(weight / (2 if left else 1), FAINT), [shape, *ruffs])


def doomed_points(contrast: Contrast) -> tuple[float, list[Fact]]:
    """Return how often the point card that only the worse choice keeps is scored, and its fate."""
    bad, card = contrast.worse, _richest(contrast.kept_by_worse)
    scored = bad.scores(card.index)
    fate = bad.fact(Claim.CAPTURED_LATER, cards=(card,), chance=round(1 - scored, 2))
    return scored, [fate] if 1 - scored >= OFTEN and card not in contrast.better.kept else []


def safe_points(contrast: Contrast) -> tuple[float, list[Fact]]:
    """Likewise, for the point card that only the better choice keeps."""
    good, card = contrast.better, _richest(contrast.kept_by_better)
    scored = good.scores(card.index)
    fate = good.fact(Claim.SCORED_LATER, cards=(card,), chance=round(scored, 2))
    return scored, [fate] if scored >= OFTEN and card not in contrast.worse.kept else []


def _richest(cards: Cards) -> Card:
    return max(cards, key=lambda card: card.points)


def _best_winner(future: Future, kept: Cards) -> tuple[float, Cards]:
    """A second copy that stays either way would take the credit, so it counts as a pair."""
    groups = [(card,) * future.kept.count(card) for card in dict.fromkeys(kept)]
    chances = ((future.wins_with(cards), cards) for cards in groups)
    return max(chances, key=lambda each: each[0], default=(0.0, ()))


def _stronger_cards(contrast: Contrast) -> Cards:
    """Return the trumps that the better choice saves, or else a higher card of the same suit."""
    trump, kept, spent = contrast.better.trump, contrast.kept_by_better, contrast.kept_by_worse
    trumps, trumps_spent = (trump.cards_in(Suit.TRUMPS, cards) for cards in (kept, spent))
    if len(trumps) > len(trumps_spent):
        return trump.descending(trumps)[:COPIES]
    if kept and spent and trump.common_suit((*kept, *spent)) is not None:
        top = trump.descending(kept)[0]
        if trump.rung(top) > max(map(trump.rung, spent)):
            return (top,)
    return ()


def _lead_can_wait(contrast: Contrast, kept: Fact) -> Fact | None:
    """A winner that is not led must do better later, or another lead must win as well."""
    _, good, bad = contrast
    if bad.wins < _USUALLY and (kept.claim is Claim.KEEPS or kept.chance > bad.seat_wins):
        return their_win(bad)
    return our_win(good) if good.wins >= _USUALLY else None


def _little_at_stake(contrast: Contrast) -> list[Fact]:
    """Say so if the stronger cards would not change who wins this trick."""
    _, good, bad = contrast
    if bad.wins - good.wins > _SAME_ODDS:
        return []
    if good.wins >= _USUALLY:
        return [our_win(good)]
    return [their_win(bad)] if 1 - bad.wins >= 0.5 else []
