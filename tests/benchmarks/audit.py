"""Counts the choices that a partner cannot forgive: python -m tests.benchmarks.audit master expert

The two play the arena's deals, so either may be an ``exec:`` player, such as an earlier release.
Each choice is judged from its seat's own view. The edge shows what better manners have cost.
"""

import argparse
from collections import Counter

from tractor_desktop.ai.lapses import Lapse, Lapses
from tractor_desktop.ai.throws import Throws
from tractor_desktop.engine.actions import Bury, Play
from tractor_desktop.engine.round import Round
from tractor_desktop.engine.rules import read_rules
from tractor_desktop.engine.shapes import Kind, kind_of
from tractor_desktop.engine.view import Phase
from tractor_desktop.lab.arena.deals import SIDES, Pairing, play_deal
from tractor_desktop.lab.arena.summary import summarise

HOPELESS_THROW = "Makes a throw that cannot stand, or all but cannot"
KINDS = (HOPELESS_THROW, *(lapse.value for lapse in Lapse))


def audit(view, cards):
    """Return each kind that this choice had a chance to be, and whether it is."""
    found = {lapse.value: is_made for lapse, is_made in Lapses(view).chances(cards).items()}
    if view.phase is Phase.PLAYING and not view.trick and kind_of(cards, view.trump) is Kind.THROW:
        found[HOPELESS_THROW] = Throws(view).cut_down(cards) != cards
    return found


def choices_in(played):
    """Yield each burial and play of a round, with the view that it was made from."""
    state = Round.start(played.opening)
    for action in played.log:
        if isinstance(action, Bury | Play):
            yield state.view(action.seat), action.cards
        state, _ = state.apply(action)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("players", nargs=2)
    parser.add_argument("--deals", type=int, default=150)
    parser.add_argument("--rules", type=read_rules, default="modern")
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    pairing = Pairing(tuple(options.players), options.rules, options.seed)
    chances, made = Counter(), Counter()

    def count(played, team_of_a):
        for view, cards in choices_in(played):
            side = SIDES[view.seat.team is not team_of_a]
            for kind, is_made in audit(view, cards).items():
                chances[side, kind] += 1
                made[side, kind] += is_made

    summary = summarise(play_deal(pairing, number, count) for number in range(options.deals))
    print(*(f"{side:>13}" for side in SIDES))
    for kind in KINDS:
        print(*(f"{made[side, kind]:4} of {chances[side, kind]:5}" for side in SIDES), "", kind)
    print(summary)


if __name__ == "__main__":
    main()
