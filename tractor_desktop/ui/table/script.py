"""Turns the events of one step into beats: pictures to show, each for a while."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, replace

from tractor_desktop.controller.decisions import PERSON
from tractor_desktop.controller.game import Step
from tractor_desktop.engine import events
from tractor_desktop.engine.cards import TALON_SIZE, Cards, without
from tractor_desktop.engine.declaring import Declaration
from tractor_desktop.engine.result import RoundResult
from tractor_desktop.engine.seats import Seat
from tractor_desktop.engine.shapes import Kind, kind_of
from tractor_desktop.engine.tricks import Played, is_ruff
from tractor_desktop.engine.trump import Trump
from tractor_desktop.engine.view import Phase
from tractor_desktop.ui.look.sounds import Sound
from tractor_desktop.ui.table import narration
from tractor_desktop.ui.table.cast import Cast
from tractor_desktop.ui.table.pace import Pace
from tractor_desktop.ui.table.picture import (
    CAPTURED,
    CENTRE,
    DECK,
    TALON,
    Picture,
    Place,
    Zone,
    captured_cards,
    picture_of,
    with_declarations,
    with_trick,
    with_whole_attempt,
)
from tractor_desktop.ui.table.stage.fanfare import Fanfare
from tractor_desktop.ui.words.translate import translate

_FLIGHT = 300
_SWEEP = 380
_BETWEEN_PLAYS = 560
_TRICK_HOLD = 1000
_FANFARE, _FANFARE_A_STAR = 1100, 500
_SHORT_SENTENCE, _LONG_SENTENCE = 900, 2400
_OVERCALL = 1500


@dataclass(frozen=True)
class Beat:
    picture: Picture
    motion: int = 0
    wait: int = 0
    """From the start of this beat to the start of the next."""
    sweep_to: Seat | None = None
    sound: Sound | None = None
    flourish: tuple[Seat, str] | None = None
    fanfare: Fanfare | None = None
    spoken: str = ""
    """For screen readers, where the caption does not say it."""
    closes_trick: bool = False
    """The whole trick lies on the table, and the next beat sweeps it away."""


class Script:
    """The beats of one step."""

    def __init__(self, step: Step, cast: Cast, pace: Pace, *, open_hands: bool = False) -> None:
        self._step, self._cast, self._pace = step, cast, pace
        self._open_hands = open_hands
        self._end = picture_of(step.after, open_hands=open_hands)
        self._flight = pace.scaled(_FLIGHT)

    def beats(self) -> list[Beat]:
        return [beat for event in self._step.events for beat in self._beats_of(event)]

    def _beats_of(self, event: events.Event) -> Iterator[Beat]:
        cast, pace, end = self._cast, self._pace, self._end
        match event:
            case events.RoundStarted():
                yield Beat(Picture(end.view), self._flight, self._flight)
                yield Beat(end, 0, self._flight)
            case events.CardDrawn(seat):
                sound = Sound.DEAL if seat is PERSON and pace.card_interval else None
                yield Beat(end, pace.dealing_flight, pace.card_interval, sound=sound)
            case events.Declared(declaration):
                yield self._told(end, narration.declared(cast, declaration), sound=Sound.DECLARE)
            case events.DealVoided():
                yield self._told(end, narration.redeal(), _LONG_SENTENCE)
            case events.TalonTurned(cards):
                yield from self._turning(cards)
            case events.TalonTaken(starter, trump):
                if not self._step.after.declarations and not self._step.after.exposed:
                    yield self._told(self._start, narration.no_trump_suit(), _LONG_SENTENCE)
                yield self._told(
                    end, narration.talon_taken(cast, starter, trump), sound=Sound.SWEEP
                )
            case events.Buried(seat) if self._step.after.phase is Phase.OVERCALLING:
                yield self._told(end, narration.buried(cast, seat), sound=Sound.SWEEP)
            case events.Buried(seat):
                wait, spoken = pace.scaled(_BETWEEN_PLAYS), narration.buried(cast, seat)
                yield Beat(end, self._flight, wait, sound=Sound.SWEEP, spoken=spoken)
            case events.Passed(seat):
                yield from self._passing(seat)
            case events.TalonOvercalled(declaration, trump):
                yield from self._overcalling(declaration, trump)
            case events.ThrowFailed(played, penalty):
                yield from self._failing(played, penalty)
            case events.CardsPlayed(played):
                yield self._playing(played)
            case events.TrickWon(winner, points):
                caption = narration.trick_won(cast, winner, points)
                won = self._full_trick().saying(caption)
                yield Beat(won, wait=pace.scaled(_TRICK_HOLD), closes_trick=True)
                sweep = pace.scaled(_SWEEP)
                yield Beat(self._swept(), sweep, sweep, sweep_to=winner, sound=Sound.SWEEP)
            case events.RoundScored(result):
                assert end.view is not None
                levels = self._step.after.opening.levels
                revealed = replace(end, view=replace(end.view, levels=levels))
                beat = self._told(revealed, narration.talon_revealed(result), _LONG_SENTENCE)
                yield replace(beat, motion=2 * self._flight)
                if result.fall is not None:
                    caption = narration.jack_drop(result.fall)
                    yield self._told(revealed, caption, _LONG_SENTENCE, Sound.RUFF)
                yield from self._celebration(result)

    @property
    def _start(self) -> Picture:
        return picture_of(self._step.before, open_hands=self._open_hands)

    def _told(
        self,
        picture: Picture,
        caption: str,
        wait: int = _SHORT_SENTENCE,
        sound: Sound | None = None,
    ) -> Beat:
        return Beat(picture.saying(caption), self._flight, self._pace.reading(wait), sound=sound)

    def _turning(self, cards: Cards) -> Iterator[Beat]:
        start = self._start
        for count in range(len(cards) + 1):
            row = (*cards[:count], *(None,) * (TALON_SIZE - count))
            turned = start.with_piles({DECK: (), CENTRE: row})
            wait = _LONG_SENTENCE if count == len(cards) else _BETWEEN_PLAYS
            yield self._told(turned, narration.turning_talon(), wait, Sound.DEAL)

    def _passing(self, seat: Seat) -> Iterator[Beat]:
        """Only the person's own pass may show that it was forced."""
        start = self._start
        assert start.view is not None
        caption = narration.passed(self._cast, seat, forced=start.view.must_pass)
        if self._step.after.phase is Phase.OVERCALLING:
            yield self._told(self._end, caption)
            return
        yield self._told(replace(start, passed=(*start.passed, seat), turn=None), caption)
        yield self._told(self._end, narration.burial_stands(), sound=Sound.SWEEP)

    def _overcalling(self, declaration: Declaration, trump: Trump) -> Iterator[Beat]:
        """The pair is shown, and only then does the talon change hands."""
        seat, cast = declaration.seat, self._cast
        shown = with_declarations(self._start, self._step.after.declarations)
        caption = narration.overcalled(cast, declaration)
        beat = self._told(replace(shown, turn=None), caption, _OVERCALL, Sound.DECLARE)
        word = translate("Narration", "Overcall!")
        yield replace(beat, flourish=(seat, word) if self._flight else None)
        caption = narration.talon_taken_over(cast, seat, trump)
        yield replace(
            self._told(self._end, caption, _OVERCALL, Sound.SWEEP), motion=2 * self._flight
        )

    def _failing(self, played: Played, penalty: int) -> Iterator[Beat]:
        before = self._step.before
        assert before is not None
        assert played.attempted is not None
        attempt = with_whole_attempt(self._end)
        unjudged = replace(attempt, view=before.view(PERSON))
        caption = narration.throw_attempted(self._cast, played.seat)
        yield self._told(unjudged, caption, sound=Sound.PLAY)
        returned = {Place(Zone.FRONT, played.seat): without(played.attempted, played.cards)}
        judged = replace(attempt, winner=played.seat, dimmed=returned)
        caption = narration.throw_failed(played, penalty)
        yield self._told(judged, caption, _LONG_SENTENCE, Sound.REFUSE)

    def _playing(self, played: Played) -> Beat:
        closes = not self._step.after.trick
        picture = self._full_trick() if closes else self._end
        trump, lead = picture.trump, picture.trick[0]
        assert trump is not None
        word, sound = "", Sound.PLAY
        if played is lead and kind_of(played.cards, trump) is Kind.TRACTOR:
            word, sound = translate("Narration", "Tractor!"), Sound.RUFF
        elif picture.winner is played.seat and is_ruff(played.cards, lead.cards, trump):
            word, sound = translate("Narration", "Ruff!"), Sound.RUFF
        return Beat(
            picture,
            self._flight,
            self._flight if closes else self._pace.scaled(_BETWEEN_PLAYS),
            sound=sound,
            flourish=(played.seat, word) if word and self._flight else None,
            spoken=narration.played(self._cast, played),
        )

    def _full_trick(self) -> Picture:
        """The last play has landed, but nothing of the trick has yet been counted."""
        before, trick = self._step.before, self._step.after.tricks[-1]
        assert before is not None
        view = self._step.after.view(PERSON)
        view = replace(view, phase=before.phase, points=before.points, tricks=before.tricks)
        picture = replace(self._swept(), view=replace(view, trick=trick), turn=None)
        captured = () if self._open_hands else captured_cards(before)
        return with_trick(picture.with_piles({CAPTURED: captured}), trick)

    def _celebration(self, result: RoundResult) -> Iterator[Beat]:
        if self._pace.celebrates and result.winners is PERSON.team:
            fanfare = narration.fanfare(result, self._step.after.opening.levels)
            wait = self._pace.reading(_FANFARE + _FANFARE_A_STAR * fanfare.stars)
            cleared = self._end.with_piles({CENTRE: ()})
            yield Beat(cleared, self._flight, wait, fanfare=fanfare)

    def _swept(self) -> Picture:
        """The table once the trick has gone, with the talon still closed if it was the last."""
        after = self._step.after
        if after.result is None:
            return self._end
        view = replace(after.view(PERSON), points=after.points - after.result.score.talon)
        talon = self._end.piles[CENTRE] if self._open_hands else (None,) * TALON_SIZE
        return replace(self._end, view=view, victors=None).with_piles({CENTRE: (), TALON: talon})
