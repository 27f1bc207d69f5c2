"""Whether a player uses the house rules: python -m tests.benchmarks.house_rules PLAYER [options].

Talon overcalls: `club` players play `chaodipi` until a seat has a choice, and the player makes it.
They then play the round out after passing and after overcalling, and the difference is the gain.

The jack drop: `club` players play level J until the hands are short and an attacker still has a
jack. The player finishes in all four seats three times: with neither team told of the rule, with
only the attackers told, and with only the defenders.
"""

import argparse
import time
from dataclasses import dataclass, replace
from itertools import count, islice
from math import sqrt
from statistics import fmean, stdev

from tractor_desktop.ai.player import Player
from tractor_desktop.ai.roster import load_player
from tractor_desktop.ai.selfplay import play_round
from tractor_desktop.engine.actions import Overcall
from tractor_desktop.engine.cards import Rank
from tractor_desktop.engine.round import Round
from tractor_desktop.engine.rules import CHAODIPI, MODERN, JackDrop
from tractor_desktop.engine.seats import SEATS
from tractor_desktop.engine.view import Phase
from tractor_desktop.lab.arena.deals import opening_of

CLUBS = [load_player("club")] * len(SEATS)
ENDING_CARDS = 7


@dataclass(frozen=True)
class Untold(Player):
    player: Player

    def play(self, view, seed, limit):
        return self.player.play(replace(view, rules=MODERN), seed, limit)

    declare = bury = play


def states_of(opening, seed):
    state = Round.start(opening)
    for action in play_round(state, CLUBS, seed).log:
        state, _ = state.apply(action)
        yield state


def offers(seed):
    for number in count():
        states = states_of(opening_of(CHAODIPI, seed, number), number)
        asked = (state for state in states if state.phase is Phase.OVERCALLING)
        yield from islice((state for state in asked if not state.view(state.turn).must_pass), 1)


def endings(seed):
    rules, levels = replace(MODERN, jack_drop=JackDrop.ANY), (Rank.JACK, Rank.JACK)
    for number in count():
        states = states_of(replace(opening_of(rules, seed, number), levels=levels), number)
        leads = (state for state in states if state.tricks and not state.trick)
        state = next(each for each in leads if len(each.hands[0]) <= ENDING_CARDS)
        attackers = (state.hands[state.starter.after(step)] for step in (1, 3))
        if any(card.rank is Rank.JACK for hand in attackers for card in hand):
            yield state


def levels_after(state, cards):
    result = play_round(state.apply(Overcall(state.turn, cards))[0], CLUBS, 0).result
    return max(1, result.outcome.levels) * (1 if result.winners is state.turn.team else -1)


def report_overcalls(player, states):
    gains = {"taken": [], "passed": []}
    for number, state in enumerate(states):
        view = state.view(state.turn)
        chosen = player.decide(view, number)
        gain = levels_after(state, chosen or view.legal_declarations()[0]) - levels_after(state, ())
        gains["taken" if chosen else "passed"].append(gain)
    for name, found in gains.items():
        if len(found) > 1:
            interval = 1.96 * stdev(found) / sqrt(len(found))
            print(f"{len(found)} {name}: overcalling gains {fmean(found):+.2f} ± {interval:.2f}")


def report_jack_drops(player, states):
    falls = {"neither": 0, "attackers": 0, "defenders": 0}
    for number, state in enumerate(states):
        teams = {"attackers": state.starter.team.other, "defenders": state.starter.team}
        for told in falls:
            seated = [player if seat.team is teams.get(told) else Untold(player) for seat in SEATS]
            falls[told] += play_round(state, seated, number).result.fall is not None
    print("falls, by who is told of the rule:", falls)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("player")
    parser.add_argument("--offers", type=int, default=200)
    parser.add_argument("--endings", type=int, default=100)
    parser.add_argument("--seed", type=int, default=19)
    given = parser.parse_args()
    player = load_player(given.player)
    report_overcalls(player, islice(offers(given.seed), given.offers))
    report_jack_drops(player, islice(endings(given.seed), given.endings))
    print(f"{time.process_time():.0f} s of processor time")


if __name__ == "__main__":
    main()
