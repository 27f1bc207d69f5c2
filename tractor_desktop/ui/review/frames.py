"""A round as a row of still pictures to step through."""

from __future__ import annotations

from dataclasses import dataclass

from tractor_desktop.controller.replays import steps_of
from tractor_desktop.engine.events import CardDrawn
from tractor_desktop.engine.round import Round
from tractor_desktop.engine.view import Phase
from tractor_desktop.ui.table.cast import Cast
from tractor_desktop.ui.table.pace import TOP_SPEED
from tractor_desktop.ui.table.panels.summary import headline
from tractor_desktop.ui.table.picture import Picture, picture_of
from tractor_desktop.ui.table.script import Beat, Script
from tractor_desktop.ui.words.translate import translate


@dataclass(frozen=True)
class Frame:
    picture: Picture
    position: int
    """How many of the round's actions it follows. The result counts as one more."""
    sweep: Beat | None = None
    """Clears the last frame's trick on the way to this one."""

    @property
    def trick_number(self) -> int:
        view = self.picture.view
        return len(view.tricks) + bool(view.trick) if view else 0


def frames_of(played: Round, cast: Cast, *, open_hands: bool) -> list[Frame]:
    """Return a frame for each declaration, burial and play. Open hands change no frame's place."""
    frames = []
    sweep = None
    for step in steps_of(played):
        position = len(step.after.log)
        if isinstance(step.events[0], CardDrawn):
            if step.after.phase is Phase.LAST_CALL:
                drawn = picture_of(step.after, open_hands=open_hands)
                frames.append(
                    Frame(drawn.saying(translate("Replay", "All hands are drawn.")), position)
                )
            continue
        beats = Script(step, cast, TOP_SPEED, open_hands=open_hands).beats()
        # A trick's last play is shown once, with the sentence that says who won.
        closes_trick = any(beat.sweep_to is not None for beat in beats)
        for beat in beats[1:] if closes_trick else beats:
            if beat.sweep_to is not None:
                sweep = beat
            else:
                frames.append(
                    Frame(beat.picture.saying(beat.picture.caption or beat.spoken), position, sweep)
                )
                sweep = None
    if played.result is not None:
        end = picture_of(played, open_hands=open_hands)
        frames.append(Frame(end.saying(headline(played.result)), len(played.log) + 1))
    return frames or [Frame(picture_of(played, open_hands=open_hands), len(played.log))]
