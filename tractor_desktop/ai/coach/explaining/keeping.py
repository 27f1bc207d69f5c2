"""What a play or a burial gains later, by the hand that it leaves."""

from __future__ import annotations

from collections.abc import Iterator

from tractor_desktop.ai.coach.explaining.contrast import (
    FAINT,
    LEAD_POINTS,
    OFTEN,
    Contrast,
    Finding,
    averages,
    odds,
)
from tractor_desktop.ai.coach.explaining.ending import consequence
from tractor_desktop.ai.coach.explaining.future import Future, Mean
from tractor_desktop.ai.coach.explaining.trick import our_win, same_winner, their_win
from tractor_desktop.ai.coach.facts import Claim, Fact, Theme
from tractor_desktop.engine.cards import COPIES, PRINTED_SUITS, Cards, Suit, pairs_in
from tractor_desktop.engine.tricks import trick_points

_PAIR_POINTS = 1.5
"""A pair is of use even when it wins nothing: it is a safe lead, and it stops their throws."""
_USUALLY = 0.7
_FAR_LIKELIER = 0.2


def keeping_findings(contrast: Contrast) -> Iterator[Finding]:
    yield from pairs_kept(contrast, Theme.KEEP_PAIRS)
    for found in winners_kept(contrast, Theme.SAVE_WINNERS):
        yield _with_setting(contrast, found)
    yield from voids_made(contrast, Theme.DISCARD_TO_VOID)


def pairs_kept(contrast: Contrast, theme: Theme) -> Iterator[Finding]:
    _, good, bad = contrast
    keeps_more = len(pairs_in(good.kept)) > len(pairs_in(bad.kept))
    for card in pairs_in(good.kept):
        if bad.kept.count(card) == 1:
            pair = (card,) * COPIES
            wins = good.wins_with(pair)
            facts = [bad.fact(Claim.BREAKS_PAIR, cards=pair)]
            if wins >= OFTEN:
                facts.append(good.fact(Claim.WINS_LATER, cards=pair, chance=round(wins, 2)))
            weight = _PAIR_POINTS + 2 * LEAD_POINTS * wins if keeps_more else LEAD_POINTS * wins / 2
            yield Finding(theme, weight, facts)


def winners_kept(contrast: Contrast, theme: Theme) -> Iterator[Finding]:
    """Name the best that the worse choice gives up, if it is better than what it keeps instead."""
    _, good, bad = contrast
    if not contrast.kept_by_better:
        return
    gain = (good.points_later - bad.points_later) / 2
    gain += LEAD_POINTS * (good.tricks_later - bad.tricks_later) / 2
    later = averages(Claim.TRICKS_LATER, good, good.points_later, bad.points_later)
    wins, cards = _best_winner(good, contrast.kept_by_better)
    if wins >= OFTEN and (outlasting := _outlasting(contrast, wins, cards)):
        edge = wins - outlasting[0].other_chance
        weight = max(min(gain, 3 * LEAD_POINTS * edge), edge + FAINT)
        yield Finding(theme, weight, [*outlasting, *later])
    elif kept := stronger_cards(contrast):
        if not later and good.trump.is_trump(kept[0]):
            later = _our_later_ruffs(contrast)
        # If this trick goes no better, the gain can only lie in the cards that are kept.
        later = later or consequence(contrast) * (contrast.gain_now < FAINT)
        if later:
            facts = [good.fact(Claim.KEEPS, cards=kept), *later]
            yield Finding(theme, max(gain / 2, FAINT), facts)


def voids_made(contrast: Contrast, theme: Theme) -> Iterator[Finding]:
    _, good, bad = contrast
    for suit in PRINTED_SUITS:
        left, otherwise = (len(each.trump.cards_in(suit, each.kept)) for each in (good, bad))
        if left >= otherwise:
            continue
        (chance, points), (other_chance, other_points) = good.ruffs(suit), bad.ruffs(suit)
        ruffs = odds(Claim.RUFFS_LATER, good, chance, other_chance, suit=suit)
        if not ruffs and not left and points.exceeds(other_points, 0):
            ruffs = _our_later_ruffs(contrast)
        if ruffs:
            claim = Claim.SHORTENS if left else Claim.EMPTIES
            shape = good.fact(claim, suit=suit, amount=left, other_amount=otherwise)
            weight = (points - other_points + LEAD_POINTS * (chance - other_chance)) / 2
            yield Finding(theme, max(weight / (2 if left else 1), FAINT), [shape, *ruffs])


def _our_later_ruffs(contrast: Contrast) -> list[Fact]:
    _, good, bad = contrast
    more, fewer = (each.ruffed_later(by_us=True) for each in (good, bad))
    return averages(Claim.WE_RUFF_LATER, good, more, fewer)


def _best_winner(future: Future, kept: Cards) -> tuple[Mean, Cards]:
    """A second copy that stays either way would take the credit, so it counts as a pair."""
    groups = [(card,) * future.kept.count(card) for card in dict.fromkeys(kept)]
    return max(((future.wins_with(cards), cards) for cards in groups), key=lambda each: each[0])


def _outlasting(contrast: Contrast, wins: Mean, cards: Cards) -> list[Fact]:
    _, good, bad = contrast
    if len(cards) == COPIES and bad.kept.count(cards[0]) == 1:
        return []
    if not contrast.kept_by_worse:
        return [good.fact(Claim.WINS_LATER, cards=cards, chance=round(wins, 2))]
    instead, others = _best_winner(bad, contrast.kept_by_worse)
    is_alike = len(cards) == len(others) and good.trump.common_suit(cards + others) is not None
    if is_alike and good.trump.rung(cards[0]) < good.trump.rung(others[0]):
        # The lower card wins more often only thanks to the lead that this trick brings.
        return []
    return odds(Claim.OUTLASTS, good, wins, instead, cards=cards, other_cards=others)


def stronger_cards(contrast: Contrast) -> Cards:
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


def _with_setting(contrast: Contrast, found: Finding) -> Finding:
    """Say first how little the stronger cards would do in this trick."""
    view, good, bad = contrast
    if not view.trick and found.facts[0].cards == bad.cards and not bad.throw_fails:
        later = good.wins_with(bad.cards)
        if later.exceeds(bad.seat_wins, _FAR_LIKELIER):
            chances = {"chance": round(bad.seat_wins, 2), "other_chance": round(later, 2)}
            return found._replace(facts=[bad.fact(Claim.NOW_OR_LATER, **chances)])
    if setting := same_winner(contrast):
        return found._replace(setting=setting)
    if good.wins >= _USUALLY:
        return found._replace(setting=[our_win(good)])
    if 1 - bad.wins >= 0.5:
        return found._replace(setting=[their_win(bad)])
    if view.trick and not trick_points(view.trick):
        return found._replace(setting=[Fact(Claim.POINTS_ON_TABLE)])
    return found
