"""Writes an exercise by playing it, so that its texts can quote the engine's numbers."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterator, Mapping

from tractor_desktop.controller.decisions import PERSON
from tractor_desktop.controller.lessons.lesson import Assignment, Cue, Exercise, Note, Slip
from tractor_desktop.engine.actions import Deal, Draw, RoundAction
from tractor_desktop.engine.cards import FULL_DECK, Cards, read_cards
from tractor_desktop.engine.round import Opening, Round
from tractor_desktop.engine.rules import Rules
from tractor_desktop.engine.seats import SEATS, Seat
from tractor_desktop.engine.tricks import trick_points
from tractor_desktop.engine.trump import read_trump
from tractor_desktop.engine.view import Phase


class Draft:
    def __init__(self, start: Round) -> None:
        self._start = self.state = start
        self._cues: list[Cue] = []

    @staticmethod
    def short_hand(
        rules: Rules,
        trump: str,
        leader: Seat,
        *hands: str,
        buried: str = "3S 4S 3D 4D 6D 3C 4C 6C",
        points: int = 0,
    ) -> Draft:
        """Begin with a few cards a seat, from South round to West. The other team declares."""
        made = read_trump(trump, rules)
        starter = PERSON.after()
        opening = Opening(rules, (made.rank, made.rank), starter, Deal(FULL_DECK, starter))
        return Draft(
            Round(
                opening,
                starter,
                Phase.PLAYING,
                hands=tuple(map(read_cards, hands)),
                trump=made,
                buried=read_cards(buried),
                turn=leader,
                trick_points=points,
            )
        )

    @property
    def last_trick_points(self) -> int:
        return trick_points(self.state.tricks[-1])

    def note(self, text: str) -> None:
        self._cues.append(Note(text))

    def act(self, action: RoundAction) -> None:
        self._cues.append(action)
        self.state, _ = self.state.apply(action)

    def play(self, *plays: str) -> None:
        """Play for the next seats in turn."""
        for cards in plays:
            assert self.state.turn is not None
            self.act(self.state.decision(self.state.turn, read_cards(cards)))

    def deal(self, cards_each: int) -> None:
        while self.state.drawn < cards_each * len(SEATS):
            self.act(Draw())

    def ask(
        self, text: str, answer: str, otherwise: str, slips: Mapping[str, str] | None = None
    ) -> None:
        """Ask for exactly these cards. ``slips`` answers certain others, ``otherwise`` the rest."""
        right = read_cards(answer)
        foreseen = (_exactly(read_cards(cards), reply) for cards, reply in (slips or {}).items())
        any_other = Slip(lambda cards: Counter(cards) != Counter(right), otherwise)
        self.set_task(Assignment(text, right, (*foreseen, any_other)))

    def set_task(self, task: Assignment) -> None:
        self._cues.append(task)
        self.state, _ = self.state.apply(self.state.decision(PERSON, task.answer))

    def exercise(self) -> Exercise:
        return Exercise(self._start, tuple(self._cues))


def adding_up(rules: Rules, *hands: Callable[[Rules, int], Draft]) -> Iterator[Draft]:
    """Start each hand of a lesson with the points that those before it have won."""
    points = 0
    for write in hands:
        yield (draft := write(rules, points))
        points = draft.state.points


def _exactly(wrong: Cards, reply: str) -> Slip:
    return Slip(lambda cards: Counter(cards) == Counter(wrong), reply)
