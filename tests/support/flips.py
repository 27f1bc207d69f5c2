"""Flips one bit of a history, lets the game's store run on it, and judges what came of it."""

import json
import shutil
from contextlib import closing
from random import Random
from unittest.mock import patch

from tests.support.damage import contents, examined, flip, used_bytes
from tests.support.histories import (
    actions_of,
    fill_history,
    opened,
    played_match,
    record_of_match,
    store_match,
)
from tractor_desktop.store import keeper
from tractor_desktop.store.analyses import Analysis, Figures
from tractor_desktop.store.backups import backups_of
from tractor_desktop.store.database import history_file, open_to_write
from tractor_desktop.store.drills import Attempt, OwnDrill, read_attempts, read_own_drills
from tractor_desktop.store.examining import examine
from tractor_desktop.store.faults import Restored
from tractor_desktop.store.importing import Importer
from tractor_desktop.store.layout import table
from tractor_desktop.store.record_reader import verify
from tractor_desktop.store.summaries import read_summaries

HARMLESS, REPAIRED, TOLD_OF_LOSS, ROUND_LOST, SILENT = (
    "harmless",
    "repaired whole, with a message",
    "every finished round kept, with a message, but something else lost",
    "a finished round lost, with a message",
    "SILENT",
)
_ACTIONS = actions_of(played_match()[:3])
_PLAYED = len(_ACTIONS) - 40


class FlipTrial:
    """A history of played, reviewed, imported and deleted matches, one on the table, and drills."""

    def __init__(self, folder, older_rounds, *, backups_are_stale=False):
        self._sound, self._work = folder / "sound", folder / "work"
        fill_history(self._sound, older_rounds, different=2, analysis=_analysis(0))
        Importer(self._sound).add(verify(record_of_match(2, rounds=2, id="theirs")), mine=False)
        with opened(self._sound) as history:
            deleted = store_match(history, played_match(2)[:1]).key
            with closing(open_to_write(history_file(self._sound), 1)) as connection:
                for n in range(6):
                    table("drills").put(connection, OwnDrill(f"{n:016}", n, "ruff", "AS " * 40))
                    table("attempts").put(connection, Attempt(f"{n:016}", n, 1, n + 9, "{}"))
        earlier = backups_of(history_file(self._sound))
        shutil.copytree(self._sound / "backups", folder / "earlier")
        with opened(self._sound) as history:
            history.delete(deleted)
            log = store_match(history, played_match()[:3], actions=_PLAYED)
            history.save_analysis(log.key, 1, _analysis(1, numbers=2500))
        if backups_are_stale:
            shutil.rmtree(earlier[0].parent)
            shutil.copytree(folder / "earlier", earlier[0].parent)
        self.places = used_bytes(history_file(self._sound).read_bytes())
        self._expected = self._run(None, None, in_background=False)[1:]

    def outcome(self, place, bit, *, in_background):
        """``in_background`` treats the file as a large one, which is used before it is checked."""
        notices, shown, stored = self._run(place, bit, in_background)
        for backup in backups_of(history_file(self._work)):
            examine(backup)
        told = any(isinstance(notice, Restored) for notice in notices)
        if (shown, stored) == self._expected and not notices:
            return HARMLESS
        if not told:
            return SILENT
        if (shown, stored) == self._expected:
            return REPAIRED
        return TOLD_OF_LOSS if _finished(self._expected[1]) <= _finished(stored) else ROUND_LOST

    def _run(self, place, bit, in_background):
        shutil.rmtree(self._work, ignore_errors=True)
        shutil.copytree(self._sound, self._work)
        if place is not None:
            flip(history_file(self._work), place, bit)
        limit = 0 if in_background else 1 << 30
        with patch.object(keeper, "_EXAMINED_AT_ONCE", limit), opened(self._work) as history:
            log = history.resume_latest(autoplayed=False)
            if log and log.match.round == played_match()[2].rewound(
                len(played_match()[2].log) - 40
            ):
                log.apply(_ACTIONS[_PLAYED])
            shown = [(match.key, match.rounds) for match in history.read(read_summaries)]
            shown += [*sorted(history.read(read_own_drills)), *history.read(read_attempts)]
            assert examined(history).unsaved is None
        return history.notices, shown, contents(self._work)


def _analysis(seed, numbers=250):
    rng = Random(seed)
    figures = Figures("judge", 0.5, -1.5, 0.0, 0.25, 0.5, 0.125)
    return Analysis(figures, json.dumps([round(rng.random(), 3) for _ in range(numbers)]))


def _finished(stored):
    return {
        (key, row.number, row.deck, row.log)
        for key, whole in stored.items()
        for row in whole.rounds
        if row.result
    }
