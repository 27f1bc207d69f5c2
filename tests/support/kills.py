"""Kills ``tractor-desktop --autoplay`` and checks what it left behind.

Run as a module, this is the game itself, printing each action once it has been applied.
"""

import os
import subprocess
import sys
import time
from contextlib import closing
from pathlib import Path
from typing import NamedTuple

from tractor_desktop.store import tables
from tractor_desktop.store.database import copy_to_memory, history_file
from tractor_desktop.store.examining import examine
from tractor_desktop.store.exporting import export_history
from tractor_desktop.store.match_log import MatchLog
from tractor_desktop.store.record_reader import load_record
from tractor_desktop.store.rows import BEYOND_ACE

_ROOT = Path(__file__).parents[2]
_PATIENCE = 120


class Position(NamedTuple):
    key: str
    round: int
    actions: int
    """The current round's, after its deal."""


def kill_and_check(data_dir, seconds, *, from_first_action):
    """Kill the game after so long. Return the number of actions that it had played."""
    before, over = _stored_position(data_dir)
    steps = _run_and_kill(data_dir, seconds, from_first_action)
    after, _ = _stored_position(data_dir)
    if steps and before and not over:
        assert steps[0][0] == before, f"resumed at {steps[0][0]}, not at {before}"
    last = steps[-1][1] if steps else before
    assert last is None or after == last or _follows(after, last), f"played {last}, kept {after}"
    assert not list(data_dir.glob("damaged-*"))
    for path in export_history(data_dir, data_dir.with_name("records")):
        load_record(path)
    return len(steps)


def _follows(after, last):
    """The action in flight may have been saved, and the kill have come before its line."""
    if after.key != last.key:
        return after.round <= 1 and after.actions == 0
    dealt = after.actions == 0 and after.round in (last.round + 1, 1)
    return dealt or after == last._replace(actions=last.actions + 1)


def _run_and_kill(data_dir, seconds, from_first_action):
    witness = data_dir.with_name("witness.txt")
    command = [sys.executable, "-m", __name__, "--autoplay", "999", "--data-dir", data_dir]
    environment = os.environ | {"QT_QPA_PLATFORM": "offscreen"}
    with witness.open("wb") as out:
        game = subprocess.Popen(command, stdout=out, cwd=_ROOT, env=environment)
    try:
        deadline = time.monotonic() + _PATIENCE
        while from_first_action and game.poll() is None and not witness.stat().st_size:
            assert time.monotonic() < deadline, "the game never played"
            time.sleep(0.01)
        time.sleep(seconds)
        assert game.poll() is None, f"the game ended by itself, with status {game.returncode}"
    finally:
        game.kill()
        game.wait()
    lines = (line.split() for line in witness.read_text().splitlines())
    return [
        (Position(key, int(a), int(b)), Position(key, int(c), int(d))) for key, a, b, c, d in lines
    ]


def _stored_position(data_dir):
    path = history_file(data_dir)
    if not path.exists():
        return None, False
    examine(path)
    with closing(copy_to_memory(path)) as memory:
        key = tables.last_opened(memory, autoplayed=True)
        rounds = tables.read_rounds(memory, tables.read_match(memory, key)) if key else []
    if not rounds:
        return key and Position(key, 0, 0), False
    result = rounds[-1].result
    over = result is not None and BEYOND_ACE in (result.level_0, result.level_1)
    return Position(key, len(rounds), rounds[-1].log.count(";")), over


def _witnessed(apply):
    def place(log):
        return f"{log.match.round_number} {len(log.match.round.log) if log.match.round else 0}"

    def apply_and_tell(log, action, **marks):
        before = place(log)
        events = apply(log, action, **marks)
        os.write(1, f"{log.key} {before} {place(log)}\n".encode())
        return events

    return apply_and_tell


if __name__ == "__main__":
    from tractor_desktop.ui.launch import main

    MatchLog.apply = _witnessed(MatchLog.apply)
    sys.exit(main())
