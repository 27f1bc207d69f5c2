"""Checks that hold the kernel to the engine, on a round of random play and the views in it."""

from collections import Counter

from tractor_desktop.ai.search.position import cards_of, draw_trials, faces_of, play_trials
from tractor_desktop.ai.search.weights import shipped_small_nets
from tractor_desktop.engine.actions import Play
from tractor_desktop.engine.cards import pairs_in
from tractor_desktop.engine.seats import SEATS
from tractor_desktop.engine.view import Phase


def rich_in_pairs(cards, rng):
    """Order cards at random, but mostly with pairs together and in front."""
    pairs = [card for card in pairs_in(cards) if rng.random() < 0.8]
    rng.shuffle(pairs)
    rest = list((Counter(cards) - Counter(pairs * 2)).elements())
    return [card for card in pairs for _ in range(2)] + rng.sample(rest, len(rest))


def check_turns_and_totals(played, views):
    """Return how many plays were compared."""
    turns = [view for view in views if view.phase is Phase.PLAYING]
    laid = [play for trick in played.tricks for play in trick]
    hands = [[card for play in laid if play.seat is seat for card in play.cards] for seat in SEATS]
    trials = play_trials(turns[0], shipped_small_nets(), 0)
    assert trials.fix_world([faces_of(cards) for cards in (*hands, played.buried)])
    plays = [faces_of(action.cards) for action in played.log if isinstance(action, Play)]
    for made, view in enumerate(turns):
        assert trials.referee(plays[:made]) == (view.seat, view.points, 0), view
    assert trials.referee(plays)[1:] == (played.points, played.result.levels_fallen)
    return len(plays)


def check_follows(views, rng, tries):
    """Try plays against each lead that leaves room for doubt, and count the engine's verdicts."""
    reasons = Counter()
    for view in views:
        if not view.trick or (len(view.trick[0].cards) == 1 and not view.trick[0].attempted):
            continue
        duty, trials = view.duty(), play_trials(view, shipped_small_nets(), 0)
        for pool in (view.hand, *[duty.suit_cards] * tries):
            if len(pool) >= duty.size:
                play = tuple(rich_in_pairs(pool, rng)[: duty.size])
                refusal = duty.refusal(play)
                assert trials.may_follow(faces_of(play)) == (refusal is None), (view, play)
                reasons[refusal and refusal.reason.name] += 1
    return reasons


def check_suggestions(views):
    """Return how many of the kernel's own burials and plays the engine has passed."""
    passed = 0
    for view in views:
        if not view.phase.allows_passing:
            suggestions = play_trials(view, shipped_small_nets(), 0).suggestions(12)
            assert suggestions, view
            for faces, _ in suggestions:
                assert view.refusal(cards_of(faces)) is None, (view, cards_of(faces))
            passed += len(suggestions)
    return passed


def check_declarations(views):
    """Return at how many moments the offers were compared."""
    moments = [view for view in views if view.phase.allows_passing]
    for view in moments:
        trials_of = draw_trials if view.phase.allows_declaring else play_trials
        suggestions = trials_of(view, shipped_small_nets(), 0).suggestions(20)
        offered = {cards_of(faces) for faces, _ in suggestions}
        assert offered == {(), *view.legal_declarations()}, view
    return len(moments)
