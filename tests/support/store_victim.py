"""Uses the history as the game does, but without Qt, so that killing it often is cheap.

python -m tests.support.store_victim AIM FOLDER prints a line as it begins, one for each action once
it has been applied, and one when it has done.
"""

import os
import sys
from contextlib import closing
from pathlib import Path

from tractor_desktop.store import backups, recovery, upgrading  # noqa: F401
from tractor_desktop.store.database import history_file
from tractor_desktop.store.history import History
from tractor_desktop.store.importing import Importer
from tractor_desktop.store.parcels import read_parcel
from tractor_desktop.store.rows import read_log


def say(word):
    os.write(1, f"{word}\n".encode())


def main(aim, folder):
    # Beside the folder lies the history as it will be once everything has been done.
    goal = history_file(folder.with_name("played"))
    parcel = read_parcel(goal, folder) if aim in ("play", "import") else None
    if aim == "play":
        rounds = parcel.matches[-1].rounds
        actions = [action for row in rounds[1:] for action in (row.deal, *read_log(row.log))]
    say("begun")
    if aim == "backup":
        backups.back_up(history_file(folder))
    elif aim == "import":
        with closing(Importer(folder)) as importer:
            for _ in importer.add_all(parcel, mine=True):
                say("step")
    else:
        with closing(History.open(folder)) as history:
            if aim == "play":
                log = history.resume_latest(autoplayed=False)
                for action in actions:
                    log.apply(action)
                    say("step")
    say("done")


if __name__ == "__main__":
    main(sys.argv[1], Path(sys.argv[2]))
