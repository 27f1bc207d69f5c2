"""Every match that has been played, saved action by action."""

from __future__ import annotations

import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from sqlite3 import Connection
from typing import TypeVar

from tractor_desktop.engine.record import Participant
from tractor_desktop.engine.round import Round
from tractor_desktop.engine.rules import Rules
from tractor_desktop.store import tables
from tractor_desktop.store.analyses import Analysis, read_analysis, write_analysis
from tractor_desktop.store.database import history_file
from tractor_desktop.store.draft import MatchDraft, new_key
from tractor_desktop.store.faults import Notice, NotResumed, StoreError, Trouble
from tractor_desktop.store.keeper import Keeper
from tractor_desktop.store.layout import Values
from tractor_desktop.store.match_log import MatchLog
from tractor_desktop.store.rows import (
    MatchRow,
    RoundRow,
    players_text,
    read_places,
    rules_text,
    stored_players,
    stored_rules,
)
from tractor_desktop.store.whole_match import add_rows

_T = TypeVar("_T")


@dataclass(frozen=True, slots=True)
class StoredMatch:
    key: str
    rules: Rules
    players: tuple[Participant, ...]
    finished_rounds: int
    """The number of the last. A match that was past repair lacks some before it."""


@dataclass(frozen=True, slots=True)
class StoredRound:
    rules: Rules
    players: tuple[Participant, ...]
    row: RoundRow
    is_own: bool
    """The player played it, and not a friend or the computer."""

    @property
    def delegated(self) -> frozenset[int]:
        """The places in its log where the computer acted for the person."""
        return read_places(self.row.delegated)

    @property
    def helped(self) -> frozenset[int]:
        """The places where the person had a hint, or came back to by an undo."""
        return read_places(self.row.helped)

    def replayed(self) -> Round:
        """Play it as far as it has been played. Any thread may do this."""
        return self.row.replayed(self.rules)


class History:
    """The running game's history, used from one thread. Asking for what is not there, or for
    a match that no longer replays, raises ``StoreError``."""

    def __init__(self, keeper: Keeper) -> None:
        self._keeper = keeper

    @staticmethod
    def open(data_dir: Path) -> History:
        """Never fails: see ``notices`` and ``unsaved`` for what was wrong."""
        return History(Keeper(history_file(data_dir)))

    def close(self) -> None:
        self._keeper.close()

    @property
    def data_dir(self) -> Path:
        return self._keeper.path.parent

    @property
    def notices(self) -> list[Notice]:
        """What the player has yet to be told. It can grow during play."""
        return self._keeper.notices

    def take_notices(self) -> list[Notice]:
        taken = self.notices.copy()
        self.notices.clear()
        return taken

    @property
    def unsaved(self) -> Trouble | None:
        """Why saving is failing now, or None."""
        return self._keeper.trouble

    def catch_up(self) -> None:
        """Try again to save what is waiting. It costs next to nothing when all is well."""
        self._keeper.catch_up()

    def look_for_damage(self) -> None:
        """Check the whole file again in the background. ``catch_up`` repairs what is found."""
        self._keeper.look_for_damage()

    def read(self, query: Callable[[Connection], _T]) -> _T:
        """Run a query that sees every match, those still waiting for the disk included."""
        return self._keeper.read(query)

    def start_match(
        self,
        rules: Rules,
        players: tuple[Participant, ...],
        seed: int,
        *,
        autoplayed: bool,
        set_code: str | None = None,
    ) -> MatchLog:
        key, now = new_key(), time.time()
        row = MatchRow(
            key=key,
            # An import joins two copies of a set as it does those of a match.
            record_id=key if set_code is None else f"set {set_code}",
            rules=rules_text(rules),
            players=players_text(players),
            seed=f"{seed:x}",
            started=now,
            autoplayed=autoplayed,
            mine=True,
            played=now,
            revision=0,
            set_code=set_code,
        )
        draft = MatchDraft(row, [], rounds_saved=0)
        self._keeper.save(draft)
        return MatchLog(draft, self._keeper.save)

    def resume_latest(self, *, autoplayed: bool) -> MatchLog | None:
        """Resume the match of this kind that was played last, unless it is over."""
        try:
            key = self.read(partial(tables.last_opened, autoplayed=autoplayed))
            if key is None:
                return None
            log = self.resume(key)
        except StoreError:
            self.notices.append(NotResumed())
            return None
        return log if log.match.winners is None else None

    def resume(self, key: str) -> MatchLog:
        def load(connection: Connection) -> MatchDraft:
            match = tables.read_match(connection, key)
            rounds = tables.read_rounds(connection, match)
            return MatchDraft(match, rounds, len(rounds))

        draft = self._keeper.waiting(key) or self.read(load)
        log = MatchLog(draft, self._keeper.save)
        draft.newly_opened = True
        self._keeper.save(draft)
        return log

    def stored_match(self, key: str) -> StoredMatch:
        def load(connection: Connection) -> StoredMatch:
            match = tables.read_match(connection, key)
            rules, players = stored_rules(match.rules), stored_players(match.players)
            finished = [row.number for row in tables.read_rounds(connection, match) if row.result]
            return StoredMatch(key, rules, players, max(finished, default=0))

        return self.read(load)

    def stored_round(self, key: str, number: int) -> StoredRound:
        """Rounds are counted from 1."""

        def load(connection: Connection) -> StoredRound:
            match = tables.read_match(connection, key)
            rows = [row for row in tables.read_rounds(connection, match) if row.number == number]
            if not rows:
                raise StoreError(Trouble.NOT_FOUND)
            row, players = rows[0], stored_players(match.players)
            is_own = not row.autoplayed and bool(match.mine or not row.imported)
            return StoredRound(stored_rules(match.rules), players, row, is_own)

        return self.read(load)

    def load_round(self, key: str, number: int) -> Round:
        return self.stored_round(key, number).replayed()

    def analysis(self, key: str, number: int) -> Analysis | None:
        return self.read(lambda connection: read_analysis(connection, key, number))

    def save_analysis(self, key: str, number: int, analysis: Analysis) -> bool:
        """Tell whether there is such a finished round to keep it with."""
        with self._keeper.writing() as connection:
            return write_analysis(connection, key, number, analysis)

    def add_rows(self, name: str, rows: Sequence[Values]) -> None:
        """Give one of the side tables whichever of these rows it lacks."""
        with self._keeper.writing() as connection:
            add_rows(connection, {name: rows})

    def drop_unplayed(self, current: MatchLog) -> None:
        """Delete the matches that were left for this one before they had got under way."""
        if self.unsaved is not None:
            return
        find = partial(tables.unplayed_keys, autoplayed=current.autoplayed)
        with suppress(StoreError):
            for key in set(self.read(find)) - {current.key}:
                self.delete(key)

    def delete(self, key: str) -> None:
        """Delete a match for good. If it is being played, its log saves nothing more."""
        self._keeper.delete(key)

    def set_mine(self, key: str, mine: bool) -> None:
        """Say whether an imported match counts in the player's own results."""
        with self._keeper.writing() as connection:
            tables.set_mine(connection, key, mine)
