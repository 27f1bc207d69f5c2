"""The match being played: each action is applied and saved in one call."""

from __future__ import annotations

import time
from collections.abc import Callable

from tractor_desktop.engine.actions import Action, Deal
from tractor_desktop.engine.events import Event
from tractor_desktop.engine.match import Match
from tractor_desktop.store.draft import Draft
from tractor_desktop.store.rows import (
    ResultRow,
    RoundRow,
    readable,
    stored_players,
    stored_rules,
    write_log,
)


class MatchLog:
    """Get one from ``History``. A fault of the disk never raises here: see ``History.unsaved``."""

    def __init__(self, draft: Draft, save: Callable[[Draft], None]) -> None:
        self._draft = draft
        self._save = save
        self.key = draft.match.key
        self.players = stored_players(draft.match.players)
        self.autoplayed = bool(draft.match.autoplayed)
        with readable("the seed"):
            self.seed = int(draft.match.seed, 16)
        rules = stored_rules(draft.match.rules)
        current = draft.rounds[-1].replayed(rules) if draft.rounds else None
        self.match = Match(rules, current, len(draft.rounds))

    @property
    def assisted(self) -> bool:
        """Whether the current round has had an undo or a hint."""
        return bool(self._draft.rounds and self._draft.rounds[-1].assisted)

    def apply(self, action: Action) -> tuple[Event, ...]:
        """Apply and save an action, or raise ``IllegalActionError`` and change nothing."""
        self.match, happened = self.match.apply(action)
        assert self.match.round is not None
        if isinstance(action, Deal):
            dealt = RoundRow.of(self.match.round_number, self.match.round)
            self._put(dealt._replace(autoplayed=self.autoplayed))
        else:
            self._put_log(self._draft.rounds[-1].log + write_log([action]), self.assisted)
        return happened

    def rewind(self, actions_kept: int) -> None:
        """Keep only the first so many actions of the current round, which becomes assisted."""
        assert self.match.round is not None
        earlier = self.match.round.rewound(actions_kept)
        self.match = self.match.with_round(earlier)
        self._put_log(write_log(earlier.log), assisted=True)

    def mark_assisted(self) -> None:
        if self._draft.rounds and not self.assisted:
            self._put(self._draft.rounds[-1]._replace(assisted=True))

    def _put_log(self, log: str, assisted: bool) -> None:
        result = ResultRow.of(self.match.result, time.time()) if self.match.result else None
        row = self._draft.rounds[-1]
        self._put(row._replace(log=log, assisted=assisted, imported=False, result=result))

    def _put(self, row: RoundRow) -> None:
        self._draft.put(row)
        self._save(self._draft)
