"""Differences that show little in points, told when no larger one accounts for the gain."""

from __future__ import annotations

from collections.abc import Iterator

from tractor_desktop.ai.coach.explaining.contrast import FAINT, Contrast, Finding, averages, odds
from tractor_desktop.ai.coach.explaining.ending import consequence
from tractor_desktop.ai.coach.explaining.keeping import stronger_cards
from tractor_desktop.ai.coach.explaining.points import points_played
from tractor_desktop.ai.coach.explaining.trick import our_win, same_winner, their_win
from tractor_desktop.ai.coach.facts import Claim, Theme

_SLIGHT_ODDS = 0.04
_USUALLY = 0.6
_SAME_TOTAL = 1.5


def slight_findings(contrast: Contrast) -> Iterator[Finding]:
    """Yield those of a lead or a follow, the likeliest cause first."""
    for findings in (_stronger_kept, _last_trick, _points_placed, _trick, _same_total):
        yield from findings(contrast)


def _stronger_kept(contrast: Contrast) -> Iterator[Finding]:
    """If this trick goes no better, the gain can only lie in the cards that are kept."""
    kept, setting = stronger_cards(contrast), same_winner(contrast)
    if kept and setting and contrast.gain_now < FAINT:
        saved = contrast.better.fact(Claim.KEEPS, cards=kept)
        yield Finding(Theme.SAVE_WINNERS, FAINT, [*setting, saved])


def _last_trick(contrast: Contrast) -> Iterator[Finding]:
    view, good, bad = contrast
    helps, hinders = (bad, good) if view.is_declarer else (good, bad)
    if helps.talon_score.exceeds(hinders.talon_score, 0) or not view.is_declarer:
        chances = odds(Claim.LAST_TRICK, good, good.wins_last, bad.wins_last)
        talon = averages(Claim.TALON_SCORES, helps, helps.talon_score, hinders.talon_score)
        if chances or talon:
            yield Finding(Theme.LAST_TRICK, FAINT, [*chances, *talon])


def _points_placed(contrast: Contrast) -> Iterator[Finding]:
    _, good, bad = contrast
    if good.throw_fails or bad.throw_fails or contrast.gain_in_all <= 0:
        return
    if good.points > bad.points and good.wins >= _USUALLY:
        theme = Theme.FEED_PARTNER if good.partner_wins >= good.seat_wins else Theme.CASH_WINNERS
        yield Finding(theme, FAINT, [points_played(good, bad), our_win(good)])
    if bad.points > good.points and 1 - bad.wins >= _USUALLY:
        yield Finding(Theme.WITHHOLD_POINTS, FAINT, [points_played(bad, good), their_win(bad)])


def _trick(contrast: Contrast) -> Iterator[Finding]:
    view, good, bad = contrast
    is_contested = view.trick and good.prospect.takes_over and good.prospect.rivals
    theme = Theme.PLAY_HIGH_ENOUGH if is_contested else Theme.TAKE_TRICK
    if wins := odds(Claim.TRICK_ODDS, good, good.wins, bad.wins, _SLIGHT_ODDS):
        yield Finding(theme, FAINT, wins)
    leads = odds(Claim.WE_LEAD, good, good.seat_wins, bad.seat_wins)
    if leads and good.kept and contrast.gain_in_all > 0:
        yield Finding(theme, FAINT, leads)


def _same_total(contrast: Contrast) -> Iterator[Finding]:
    """A play that gains hardly any points can only gain by when they come."""
    if contrast.gain_in_all < _SAME_TOTAL and (facts := consequence(contrast)):
        yield Finding(Theme.POINT_THRESHOLD, FAINT, facts)
