"""The match being played: each action is applied and saved in one call."""

from __future__ import annotations

import time
from collections.abc import Callable

from tractor_desktop.engine.actions import Action, Deal
from tractor_desktop.engine.events import Event
from tractor_desktop.engine.match import Match
from tractor_desktop.engine.round import Opening, Round
from tractor_desktop.store.draft import MatchDraft
from tractor_desktop.store.rows import (
    ResultRow,
    RoundRow,
    read_places,
    readable,
    stored_players,
    stored_rules,
    write_log,
    write_places,
)


class MatchLog:
    """Get one from ``History``. A fault of the disk never raises here: see ``History.unsaved``."""

    def __init__(self, draft: MatchDraft, save: Callable[[MatchDraft], None]) -> None:
        self._draft = draft
        self._save = save
        self.key = draft.match.key
        self.players = stored_players(draft.match.players)
        self.autoplayed = bool(draft.match.autoplayed)
        with readable("the seed"):
            self.seed = int(draft.match.seed, 16)
        rules = stored_rules(draft.match.rules)
        current = draft.rounds[-1].replayed(rules) if draft.rounds else None
        self.match = Match(rules, current, draft.rounds[-1].number if draft.rounds else 0)

    @property
    def assisted(self) -> bool:
        """Whether the current round has had an undo, a hint or a delegated action."""
        return bool(self._draft.rounds and self._draft.rounds[-1].assisted)

    @property
    def delegated(self) -> frozenset[int]:
        """The places in the current round's log where the computer acted for the person."""
        return read_places(self._draft.rounds[-1].delegated if self._draft.rounds else "")

    @property
    def helped(self) -> frozenset[int]:
        """The places where the person had a hint, or came back to by an undo."""
        return read_places(self._draft.rounds[-1].helped if self._draft.rounds else "")

    def apply(self, action: Action, *, delegated: bool = False) -> tuple[Event, ...]:
        """Apply and save an action, or raise ``IllegalActionError`` and change nothing.

        One that the computer chose for the person is ``delegated``, and makes the round assisted.
        """
        self.match, happened = self.match.apply(action)
        assert self.match.round is not None
        if isinstance(action, Deal):
            self._put_dealt()
        else:
            row = self._draft.rounds[-1]
            if delegated:
                places = self.delegated | {len(self.match.round.log) - 1}
                row = row._replace(assisted=True, delegated=write_places(places))
            self._put_log(row, row.log + write_log([action]))
        return happened

    def begin_round(self, opening: Opening) -> None:
        """Go on to a set's next deal, which does not follow from the last."""
        self.match = Match(opening.rules, Round.start(opening), self.match.round_number + 1)
        self._put_dealt()

    def rewind(self, actions_kept: int) -> None:
        """Keep only the first so many actions of the current round, which becomes assisted."""
        assert self.match.round is not None
        earlier = self.match.round.rewound(actions_kept)
        self.match = self.match.with_round(earlier)
        kept = set(range(actions_kept))
        row = self._draft.rounds[-1]._replace(
            assisted=True,
            delegated=write_places(self.delegated & kept),
            helped=write_places(self.helped & kept | {actions_kept}),
        )
        self._put_log(row, write_log(earlier.log))

    def mark_assisted(self, place: int | None = None) -> None:
        """Note help with the action at this place in the log: by default, the next."""
        if self.match.round is None:
            return
        places = self.helped | {len(self.match.round.log) if place is None else place}
        if places != self.helped:
            self._put(self._draft.rounds[-1]._replace(assisted=True, helped=write_places(places)))

    def _put_dealt(self) -> None:
        assert self.match.round is not None
        dealt = RoundRow.of(self.match.round_number, self.match.round)
        standalone = self._draft.match.set_code is not None
        self._put(dealt._replace(autoplayed=self.autoplayed, standalone=standalone))

    def _put_log(self, row: RoundRow, log: str) -> None:
        result = ResultRow.of(self.match.result, time.time()) if self.match.result else None
        self._put(row._replace(log=log, imported=False, result=result))

    def _put(self, row: RoundRow) -> None:
        self._draft.put(row)
        self._save(self._draft)
