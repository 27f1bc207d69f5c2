"""A round as a row of still pictures to step through."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass, replace

from tractor_desktop.controller.game import Step
from tractor_desktop.controller.replays import steps_from, steps_of
from tractor_desktop.engine.cards import Cards
from tractor_desktop.engine.events import CardDrawn
from tractor_desktop.engine.round import Round
from tractor_desktop.engine.view import Phase
from tractor_desktop.ui.table import narration
from tractor_desktop.ui.table.cast import Cast
from tractor_desktop.ui.table.pace import TOP_SPEED
from tractor_desktop.ui.table.panels.summary import headline
from tractor_desktop.ui.table.picture import Picture, picture_of
from tractor_desktop.ui.table.script import Beat, Script
from tractor_desktop.ui.words.cards import cards_label
from tractor_desktop.ui.words.translate import translate

STEP_MS = 260
_LONGEST_SPELT = 2


@dataclass(frozen=True)
class Frame:
    picture: Picture
    sweep: Beat | None = None
    """Clears the last frame's trick on the way to this one."""
    decision: int | None = None
    """The place in the log of South's last decision so far."""
    is_deciding: bool = False
    """Whether that decision is about to be made."""

    @property
    def trick_number(self) -> int:
        view = self.picture.view
        return len(view.tricks) + bool(view.trick or self.is_deciding) if view else 0


def frames_of(
    played: Round, cast: Cast, *, open_hands: bool, decisions: Collection[int] = ()
) -> list[Frame]:
    """Return a frame for each declaration, burial and play, and one before each decision.

    Open hands change no frame's place.
    """
    frames = _frames(steps_of(played), cast, open_hands, decisions)
    return frames or [Frame(picture_of(played, open_hands=open_hands))]


def frames_from(start: Round, choices: Iterable[Cards], cast: Cast) -> list[Frame]:
    """Return a line of play from its first position on, with the hands open."""
    first = Frame(replace(picture_of(start, open_hands=True), fresh=()))
    return [first, *_frames(steps_from(start, choices), cast, True, ())]


def _frames(
    steps: Iterable[Step], cast: Cast, open_hands: bool, decisions: Collection[int]
) -> list[Frame]:
    frames: list[Frame] = []
    sweep = decision = None
    for step in steps:
        if step.before is not None and len(step.before.log) in decisions:
            decision = len(step.before.log)
            picture = replace(picture_of(step.before, open_hands=open_hands), fresh=())
            if frames and frames[-1].picture.piles == picture.piles:
                sweep = frames.pop().sweep
            frames.append(Frame(picture, sweep, decision, is_deciding=True))
            sweep = None
        for shown in _shown(step, cast, open_hands):
            if isinstance(shown, Beat):
                sweep = shown
            else:
                frames.append(Frame(shown, sweep, decision))
                sweep = None
        if step.after.result is not None:
            end = picture_of(step.after, open_hands=open_hands)
            frames.append(Frame(end.saying(headline(step.after.result)), decision=decision))
    return frames


def _shown(step: Step, cast: Cast, open_hands: bool) -> Iterator[Picture | Beat]:
    """Yield a step's pictures, and the beat that sweeps its trick away."""
    if isinstance(step.events[0], CardDrawn):
        if step.after.phase is Phase.LAST_CALL:
            drawn = picture_of(step.after, open_hands=open_hands)
            yield drawn.saying(translate("Replay", "All hands are drawn."))
        return
    beats = Script(step, cast, TOP_SPEED, open_hands=open_hands).beats()
    # A trick's last play is shown once, with the sentence that says who won.
    closes_trick = any(beat.sweep_to is not None for beat in beats)
    for beat in beats[1:] if closes_trick else beats:
        caption = beat.picture.caption or _caption_of(beat, cast)
        yield beat.picture.saying(caption) if beat.sweep_to is None else beat


def _caption_of(beat: Beat, cast: Cast) -> str:
    """A long play has no room to be spelt out as it is spoken."""
    for play in beat.picture.trick[-1:]:
        if len(play.cards) > _LONGEST_SPELT and beat.spoken == narration.played(cast, play):
            return narration.played(cast, play, cards_label)
    return beat.spoken
