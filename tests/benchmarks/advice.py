"""Does the search bear out the strategy lessons? ``python -m tests.benchmarks.advice [CASES]``

Wherever a piece of advice plainly applies in rounds between club players, a play that follows it
and one that does not are tried in the same worlds.
"""

import sys
from itertools import count
from statistics import fmean, stdev

from tractor_desktop.ai.coach.facts import Theme
from tractor_desktop.ai.coach.moments import moments_of
from tractor_desktop.ai.counting import CardCount
from tractor_desktop.ai.player import Limit
from tractor_desktop.ai.roster import load_judge, load_player
from tractor_desktop.ai.search.evaluation import Comparison
from tractor_desktop.ai.selfplay import play_to_result
from tractor_desktop.engine.cards import Rank, pairs_in
from tractor_desktop.engine.round import Round
from tractor_desktop.engine.rules import CLASSIC, MODERN
from tractor_desktop.engine.seats import SEATS
from tractor_desktop.engine.tricks import Standing, trick_points
from tractor_desktop.engine.view import Phase
from tractor_desktop.lab.arena.deals import opening_of
from tractor_desktop.ui.lessons.strategy import THEMES

SEED, WORLDS = 2201, 48


def when_following(view):
    """Yield a theme, the cards that follow its advice, and those that go against it."""
    trump, paired = view.trump, pairs_in(view.hand)
    legal = [card for card in trump.descending(view.hand)[::-1] if view.duty().allows((card,))]
    standing = Standing([play.cards for play in view.trick], trump, view.rules)
    winners = [card for card in legal if standing.beating_height((card,)) is not None]
    losers = [card for card in legal if card not in winners]
    blanks = [card for card in losers if not card.points and card not in paired]
    points = [card for card in losers if card.points and card not in paired]
    partner_wins = view.trick[standing.place].seat is view.seat.partner
    is_ours, is_lost = partner_wins and len(view.trick) == 3, not (partner_wins or winners)
    if is_ours:
        yield Theme.FEED_PARTNER, points[:1], blanks[:1]
    if is_lost:
        yield Theme.WITHHOLD_POINTS, blanks[:1], points[:1]
    if not partner_wins and trick_points(view.trick):
        yield Theme.TAKE_TRICK, winners[:1], blanks[:1]
    if is_ours or is_lost:
        high = [card for card in legal if card.rank in (None, Rank.ACE, trump.rank)]
        yield Theme.SAVE_WINNERS, [card for card in blanks if card not in high][:1], high[-1:]
        yield Theme.KEEP_PAIRS, blanks[:1], [c for c in losers if c in paired and not c.points][:1]


def when_leading(view):
    trump, unseen = view.trump, CardCount(view).unseen
    side = [card for card in trump.descending(view.hand) if not trump.is_trump(card)]
    paired = [card for card in side if card in pairs_in(side)]
    yield Theme.LEAD_PAIRS, paired[:1] * 2, paired[:1]

    def can_be_beaten(card):
        return any(trump.rung(other) > trump.rung(card) for other in unseen(card.suit))

    for top in [card for card in side if not can_be_beaten(card)][:1]:
        weak = [card for card in side if card.suit is top.suit and can_be_beaten(card)]
        yield Theme.THROW_SAFETY, [top], weak and [top, weak[0]]


def gains(cases):
    """At most one case of a theme is taken from a round, so that they are independent."""
    found = {theme: [] for theme in THEMES}
    for number in count():
        start = Round.start(opening_of((CLASSIC, MODERN)[number % 2], SEED, number))
        played = play_to_result(start, [load_player("club")] * len(SEATS), number)
        views = [each.view for seat in SEATS for each in moments_of(played, seat)]
        choices = {theme: [] for theme in THEMES}
        for view in views:
            if view.phase is Phase.PLAYING and (not view.trick or view.duty().size == 1):
                for theme, *both in (when_following if view.trick else when_leading)(view):
                    if all(both):
                        choices[theme].append((view, [*map(tuple, both)]))
        for theme, some in choices.items():
            if some and len(found[theme]) < cases:
                view, both = some[number % len(some)]
                comparison = Comparison(load_judge(), view, both, number)
                comparison.run_to(WORLDS, Limit())
                found[theme].append(comparison.lead(*both).levels)
        if min(map(len, found.values())) == cases:
            break
    return found


if __name__ == "__main__":
    for theme, each in gains(int(sys.argv[1]) if sys.argv[1:] else 150).items():
        margin, clear = 1.96 * stdev(each) / len(each) ** 0.5, [g for g in each if abs(g) >= 0.05]
        right = sum(gain > 0 for gain in clear)
        print(f"{theme}: {fmean(each):+.3f} ± {margin:.3f}; right in {right} of {len(clear)} clear")
