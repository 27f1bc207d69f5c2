"""Kills ``store_victim`` in the middle of one kind of work, and checks what it left behind."""

import shutil
import subprocess
import sys
import time
from pathlib import Path

from tests.support.damage import blot, contents, released_folder
from tests.support.histories import actions_of, opened, played_match, store_match
from tractor_desktop.store.backups import backups_of
from tractor_desktop.store.database import history_file
from tractor_desktop.store.examining import examine

AIMS = ("play", "migration", "backup", "recovery", "import")
_ROOT = Path(__file__).parents[2]
_ROUNDS = played_match(2)[:3]


class KillTrial:
    """Every kill starts from a fresh copy of the folder that its aim calls for."""

    def __init__(self, folder):
        self._folder, self._work, self._seconds = folder, folder / "work", {}
        self._sound = {"import": {}}
        (folder / "import").mkdir()
        released_folder("1.0.0", folder / "migration")
        current = released_folder("1.0.0", folder / "play")
        with opened(current) as history:
            self._sound["migration"] = contents(current)
            # The backups of the damaged folder lack this match and this deletion.
            shutil.copytree(current / "backups", folder / "recovery" / "backups")
            history.delete(list(self._sound["migration"])[1])
            self._key = store_match(history, _ROUNDS[:1]).key
        self._sound |= dict.fromkeys(("play", "backup", "recovery"), contents(current))
        shutil.copytree(current, folder / "backup")
        damaged = Path(shutil.copy(history_file(current), folder / "recovery"))
        blot(damaged, next(iter(self._sound["play"].values())).rounds[1].deck)
        with opened(shutil.copytree(current, folder / "played")) as history:
            log = history.resume(self._key)
            for action in actions_of(_ROUNDS[1:]):
                log.apply(action)

    def kill(self, aim, share):
        """Kill it after this share of the work's time, and tell whether it was still at work."""
        if aim not in self._seconds:
            self._seconds[aim] = min(self._run(aim, None)[0] for _ in range(2))
        _, lines = self._run(aim, share * self._seconds[aim])
        self._check(aim, lines.count("step"))
        return "done" not in lines

    def _run(self, aim, seconds):
        shutil.rmtree(self._work, ignore_errors=True)
        shutil.copytree(self._folder / aim, self._work)
        command = [sys.executable, "-m", "tests.support.store_victim", aim, self._work]
        with subprocess.Popen(command, stdout=subprocess.PIPE, cwd=_ROOT, bufsize=0) as victim:
            assert victim.stdout.readline() == b"begun\n"
            began = time.monotonic()
            if seconds is None:
                assert b"done\n" in victim.stdout
            else:
                time.sleep(seconds)
                victim.kill()
            return time.monotonic() - began, victim.stdout.read().decode().split()

    def _check(self, aim, steps):
        with opened(self._work) as history:
            assert history.unsaved is None
            assert all(aim == "recovery" and not each.shortfalls for each in history.notices)
            log = history.resume(self._key) if aim == "play" else None
        for backup in backups_of(history_file(self._work)):
            examine(backup)
        found, expected = contents(self._work), dict(self._sound[aim])
        if aim == "import":
            assert len(found) >= steps
            expected = dict(list(contents(self._folder / "played").items())[: len(found)])
        elif aim == "play":
            kept, before = found.pop(self._key).rounds, expected.pop(self._key).rounds
            stored = sum(1 + row.log.count(";") for row in kept[1:])
            # The action in flight may have been saved, and the kill have come before its line.
            assert (kept[:1], stored - steps) in ((before, 0), (before, 1))
            current = log.match.round
            assert current == _ROUNDS[len(kept) - 1].rewound(len(current.log))
            assert all(row.result for row in kept[:-1])
        assert found == expected
