"""Where the player is in a review, and what the coach has told them, as one plain value."""

from __future__ import annotations

from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING

from tractor_desktop.ai.coach.facts import Explanation
from tractor_desktop.ai.coach.grades import Advice, Alternative, Grade, Judgement, Review
from tractor_desktop.controller.decisions import PERSON
from tractor_desktop.controller.table.selection import Selection
from tractor_desktop.engine.cards import Cards
from tractor_desktop.engine.refusals import Refusal
from tractor_desktop.engine.seats import Seat

if TYPE_CHECKING:
    from tractor_desktop.ai.coach.continuation import Continuation


@dataclass(frozen=True)
class Inquiry:
    """What has been asked about the decision in focus. It ends when the focus moves."""

    selection: Selection = field(default_factory=Selection)
    refusal: Refusal | None = None
    """Of the selection."""
    awaited: bool = False
    advice: Advice | None = None
    asked: tuple[Alternative, ...] = ()
    """The figures of every choice that was asked about."""
    has_clue: bool = False
    has_missed: bool = False
    is_solved: bool = False
    """The player found a fine choice while the answer was hidden."""
    continuation: Continuation | None = None
    follows_better: bool = True
    step: int = 0
    """The continuation's frame on the table."""


@dataclass(frozen=True)
class Study:
    number: int
    """Of the round."""
    seat: Seat = PERSON
    """Whose play is reviewed, on the table as the person sees it."""
    frame: int | None = None
    """None until the player moves, so that the review can open on what mattered."""
    focus: int | None = None
    """The place in the log of the last decision that the frame has reached."""
    lists_all: bool = False
    open_hands: bool = False
    revealed: frozenset[int] = frozenset()
    inquiry: Inquiry = field(default_factory=Inquiry)

    def elsewhere(self, number: int, seat: Seat) -> Study:
        return Study(number, seat, lists_all=seat is not PERSON, open_hands=self.open_hands)

    def at(self, frame: int, focus: int | None) -> Study:
        inquiry = self.inquiry if focus == self.focus else Inquiry()
        inquiry = replace(inquiry, selection=Selection(), refusal=None, continuation=None)
        return replace(self, frame=frame, focus=focus, inquiry=inquiry)

    def inquiring(self, **changes: object) -> Study:
        return replace(self, inquiry=replace(self.inquiry, **changes))  # type: ignore[arg-type]

    def hides_answer(self, judgement: Judgement, review: Review) -> bool:
        """The player's own key moments are puzzles first."""
        is_puzzle = self.seat is PERSON and judgement in review.key_moments
        return is_puzzle and judgement.place not in self.revealed

    def revealing(self) -> Study:
        assert self.focus is not None
        revealed = replace(self, revealed=self.revealed | {self.focus})
        return revealed.inquiring(advice=None, selection=Selection(), refusal=None)

    def advised(self, advice: Advice, judgement: Judgement, review: Review) -> Study:
        """A try that is fine, and not the faulted choice itself, solves a puzzle."""
        asked = [each for each in self.inquiry.asked if each.cards != advice.cards]
        asked += [advice.figures] if advice.figures else []
        study, explanation = self, advice.explanation
        is_right = advice.grade is Grade.FINE and explanation.better == advice.cards
        if self.hides_answer(judgement, review):
            solved = self.revealing().inquiring(is_solved=True)
            study = solved if is_right else self.inquiring(has_missed=True)
        return study.inquiring(advice=advice, asked=tuple(asked), awaited=False)

    def explanation(self, judgement: Judgement) -> Explanation | None:
        return self.inquiry.advice.explanation if self.inquiry.advice else judgement.explanation

    def subject(self, judgement: Judgement) -> Cards:
        """The choice that is being talked about."""
        return self.inquiry.advice.cards if self.inquiry.advice else judgement.cards

    def alternatives(self, judgement: Judgement) -> list[Alternative]:
        """The judgement's own, with those asked about, whose figures are the sharper."""
        merged = {each.cards: each for each in (*judgement.alternatives, *self.inquiry.asked)}
        return sorted(merged.values(), key=lambda each: each.loss)
