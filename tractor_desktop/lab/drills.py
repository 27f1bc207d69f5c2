"""Mines the drills that ship: ``python -m tractor_desktop.lab.drills FILE``.

Weak players make the mistakes, so that each drill has a wrong answer that tempts. For a theme in
which they seldom err, ``--theme`` has them go against its lesson's advice. A stopped run goes on
from its file. After the judge has changed, ``--recheck`` first drops those that no longer hold.
"""

from __future__ import annotations

import argparse
from collections import Counter
from collections.abc import Callable, Iterator
from itertools import count
from pathlib import Path

import msgspec

from tractor_desktop.ai.coach.facts import Theme
from tractor_desktop.ai.coach.grades import LEAST_LOSS, Grade, Judgement, Task
from tractor_desktop.ai.coach.judging import judge_if_mistaken
from tractor_desktop.ai.coach.moments import Moment, in_order, moments_of
from tractor_desktop.ai.coach.reviewer import Reviewer
from tractor_desktop.ai.player import Limit
from tractor_desktop.ai.roster import load_judge, load_player
from tractor_desktop.ai.search.evaluation import Comparison
from tractor_desktop.ai.selfplay import play_round
from tractor_desktop.engine.actions import Play
from tractor_desktop.engine.round import Round
from tractor_desktop.engine.rules import CLASSIC, MODERN
from tractor_desktop.engine.scoring import TAKEOVER_POINTS
from tractor_desktop.engine.seats import SEATS, Seat
from tractor_desktop.engine.turning import seen_from
from tractor_desktop.engine.view import SeatView
from tractor_desktop.lab.advice import advice_at
from tractor_desktop.lab.arena.deals import opening_of
from tractor_desktop.store.files import write_whole
from tractor_desktop.store.positions import read_position, write_position
from tractor_desktop.store.shipped_drills import ShippedDrill, read_shipped

_SEED = 2200
_PLAYERS = ("beginner", "club")
_SCREENING = ((24, 0.15), (96, 0.22))
"""A first look at a choice beside the policy's own: so many worlds, and the least gap to go on."""
_CLEAR_LOSS = 0.2
_LARGE_WORLDS = 1500
"""Several times what a clear mistake gets in a review."""
_MOST_OF_A_THEME = 0.14
_MOST_FINE = 2
"""Of the alternatives shown. With more, there is a bad play to avoid but no idea to find."""


def mine(
    first_deal: int, is_wanted: Callable[[Theme], bool], against: Theme | None
) -> Iterator[ShippedDrill]:
    """Yield drills without end."""
    for number in count(first_deal):
        players = [load_player(_PLAYERS[(seat + number // 2) % 2]) for seat in SEATS]
        start = Round.start(opening_of((CLASSIC, MODERN)[number % 2], _SEED, number))
        played = play_round(start, players, number)
        for seat in SEATS:
            turned = seen_from(seat, played)
            for moment in filter(_looks_mistaken, _choices(turned, against)):
                judgement = Reviewer(load_judge()).judge_if_mistaken(moment, Limit())
                theme = judgement and judgement.theme
                if theme and judgement and is_wanted(theme) and _holds(moment, judgement):
                    erred = turned.rewound(moment.place + 1)
                    if against:
                        erred, _ = turned.rewound(moment.place).apply(
                            Play(Seat.SOUTH, moment.cards)
                        )
                    yield _drill(number, theme, moment, judgement, write_position(erred))
                    # The same idea often comes up again a trick later.
                    break


def rechecked(drill: ShippedDrill) -> ShippedDrill | None:
    """Return the drill as today's judge would mine it, if it would."""
    *_, moment = moments_of(read_position(drill.position), Seat.SOUTH)
    judgement = Reviewer(load_judge()).judge_if_mistaken(moment, Limit())
    if judgement is None or judgement.theme is None or not _holds(moment, judgement):
        return None
    return _drill(drill.deal, judgement.theme, moment, judgement, drill.position)


def _drill(
    deal: int, theme: Theme, moment: Moment, judgement: Judgement, position: str
) -> ShippedDrill:
    difficulty = _difficulty(moment, judgement)
    return ShippedDrill(deal, theme, difficulty, is_usual(moment.view), position)


def is_usual(view: SeatView) -> bool:
    has_suit = view.trump is not None and view.trump.suit is not None
    return view.rules == CLASSIC and has_suit and view.points < TAKEOVER_POINTS


def _choices(played: Round, against: Theme | None) -> Iterator[Moment]:
    for moment in moments_of(played, Seat.SOUTH):
        if against is None:
            yield moment
        elif plays := advice_at(moment.view).get(against):
            yield moment._replace(cards=in_order(plays[1]))


def _looks_mistaken(moment: Moment) -> bool:
    if moment.task is Task.DECLARING or moment.view.forced_play():
        return False
    judge = load_judge()
    usual = in_order(next(iter(judge.choices(moment.view))))
    if usual == moment.cards:
        return False
    comparison = Comparison(judge, moment.view, [moment.cards, usual], _SEED)
    return all(
        comparison.run_to(worlds, Limit()) and comparison.lead(usual, moment.cards).levels >= gap
        for worlds, gap in _SCREENING
    )


def _holds(moment: Moment, judgement: Judgement) -> bool:
    """The verdict and its theme must stand under another seed, and the loss on many more worlds."""
    fine = sum(each.grade is Grade.FINE for each in judgement.alternatives)
    if judgement.loss < _CLEAR_LOSS or fine > _MOST_FINE or judgement.better is None:
        return False
    again = judge_if_mistaken(load_judge(), moment, 1, Limit())
    best = again and again.alternative(judgement.better)
    if best is None or best.grade is not Grade.FINE:
        return False
    why = Reviewer(load_judge(), 1).explain(moment, judgement.better, moment.cards, Limit())
    if why.theme is not judgement.theme:
        return False
    comparison = Comparison(load_judge(), moment.view, [moment.cards, judgement.better], 2)
    comparison.run_to(_LARGE_WORLDS, Limit())
    return comparison.lead(judgement.better, moment.cards).levels >= LEAST_LOSS[Grade.MISTAKE]


def _difficulty(moment: Moment, judgement: Judgement) -> int:
    """1 if one of the weak players finds it, else 2 if missing it is a blunder, else 3."""
    fine = {each.cards for each in judgement.alternatives if each.grade is Grade.FINE}
    choices = (in_order(load_player(name).decide(moment.view, 0)) for name in _PLAYERS)
    if any(cards in fine for cards in choices):
        return 1
    return 2 if judgement.grade is Grade.BLUNDER else 3


def main() -> None:
    parser = argparse.ArgumentParser(
        prog="python -m tractor_desktop.lab.drills", description=__doc__
    )
    parser.add_argument("file", type=Path)
    parser.add_argument("--drills", type=int, default=300, help="how many the file should hold")
    parser.add_argument("--theme", type=Theme, help="add only drills of this strategy lesson")
    parser.add_argument("--recheck", action="store_true", help="judge those in the file again")
    arguments = parser.parse_args()
    arguments.file.touch()
    kept = read_shipped(arguments.file)
    next_deal = kept[-1].deal + 1 if kept else 0
    if arguments.recheck:
        kept = [*filter(None, map(rechecked, kept))]
        write_whole(arguments.file, msgspec.json.Encoder().encode_lines(kept))
    found = Counter(drill.theme for drill in kept)

    def is_wanted(theme: Theme) -> bool:
        has_room: bool = found[theme] < _MOST_OF_A_THEME * arguments.drills
        return has_room and arguments.theme in (None, theme)

    drills = mine(next_deal, is_wanted, arguments.theme)
    while found.total() < arguments.drills:
        drill = next(drills)
        found[drill.theme] += 1
        with arguments.file.open("ab") as file:
            file.write(msgspec.json.encode(drill) + b"\n")
    print(*(f"{theme}: {found[theme]}" for theme in Theme), sep="\n")


if __name__ == "__main__":
    main()
