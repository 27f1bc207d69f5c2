"""How the game scales with its history: python -m tests.benchmarks.history.

Every measurement runs in a new process, on Qt's offscreen platform. Other work on the
computer can only add time, so the best of several runs is reported.
"""

import json
import os
import subprocess
import sys
import tempfile
import time
import tracemalloc
from contextlib import closing
from pathlib import Path
from statistics import median, quantiles

SIZES = (0, 1000, 2000, 5000, 10_000)
STARTS = 15
OPENINGS = 5
PAGES = ("PROGRESS", "MATCH", "TRENDS", "MATCHES")


def main():
    from tests.support.histories import fill_history, opened, played_match, store_match
    from tests.support.reviews import quick_review
    from tractor_desktop.controller.analyses import analysis_of

    with tempfile.TemporaryDirectory() as name:
        folders = {size: Path(name, str(size)) for size in SIZES}
        for size, folder in folders.items():
            fill_history(folder, size, analysis=analysis_of(quick_review()))
            with opened(folder) as history:
                store_match(history, played_match(), actions=120)
        print("Times are in ms. Pages: wall clock (processor). Actions: median (99th percentile).")
        print("rounds  file MB  Python MB    progress       match   over time        list  action")
        for size in SIZES[1:]:
            runs = [_measure("panel", folders[size]) for _ in range(OPENINGS)]
            got = {key: min(run[key] for run in runs) for key in runs[0]}
            pages = (f"{got[page]:4.0f} ({got[f'{page} cpu']:3.0f})" for page in PAGES)
            sizes = f"{size:6}  {got['file']:7.1f}  {got['memory']:9.1f}"
            print(sizes, *pages, f"{got['action']:.2f} ({got['slow action']:.2f})", sep="  ")
        # Taken in turns, so that a busy moment slows both alike.
        pairs = [[_start(folders[size]) for size in (0, SIZES[-1])] for _ in range(STARTS)]
        for clock in ("wall", "cpu"):
            none, full = (min(pair[side][clock] for pair in pairs) for side in (0, 1))
            print(
                f"start, {clock}: {none:.0f} ms with no finished round,"
                f" {full:.0f} ms with {SIZES[-1]} ({full / none - 1:+.1%})"
            )


def _start(folder):
    launched = time.time()
    shown = _measure("start", folder)
    return {"wall": 1000 * (shown["at"] - launched), "cpu": shown["cpu"]}


def _measure(what, folder):
    command = [sys.executable, "-m", __spec__.name, what, folder]
    environment = os.environ | {
        "QT_QPA_PLATFORM": "offscreen",
        "QT_LOGGING_RULES": "default.warning=false",
    }
    return json.loads(subprocess.check_output(command, env=environment))


def start(folder):
    """Launch the game, and leave when its window has first been painted."""
    from PySide6.QtCore import QTimer

    from tractor_desktop.ui.launch import main as launch
    from tractor_desktop.ui.window import MainWindow

    def leave():
        print(json.dumps({"at": time.time(), "cpu": 1000 * time.process_time()}), flush=True)
        os._exit(0)

    MainWindow.paintEvent = lambda _window, _event: QTimer.singleShot(0, leave)
    launch(["--data-dir", str(folder)])


def panel(folder):
    """Open each page for the first time, with pyqtgraph and the judge loaded, and paint it."""
    from PySide6.QtWidgets import QApplication

    application = QApplication([])
    import pyqtgraph  # noqa: F401

    from tests.support.histories import actions_of, played_match, store_match
    from tractor_desktop.ai.roster import load_judge
    from tractor_desktop.controller.profile import Profile
    from tractor_desktop.store.database import history_file
    from tractor_desktop.store.summaries import read_summaries
    from tractor_desktop.ui.look.theme import apply_theme

    apply_theme("light")
    load_judge()
    figures = {"file": history_file(folder).stat().st_size / 1e6}
    with closing(Profile(folder)) as profile:
        history = profile.history
        began, cpu = time.perf_counter(), time.process_time()
        from tractor_desktop.ui.statistics.panel import StatisticsPanel
        from tractor_desktop.ui.statistics.tab import Tab

        shown = StatisticsPanel(profile)
        shown.resize(1366, 768)
        shown.show()
        for page in Tab:
            shown.show_page(page)
            application.processEvents()
            figures[f"{page.name} cpu"] = 1000 * (time.process_time() - cpu)
            figures[page.name] = 1000 * (time.perf_counter() - began)
            began, cpu = time.perf_counter(), time.process_time()
        tracemalloc.start()
        shown.show_page(Tab.TRENDS)
        shown.show_match(history.read(read_summaries)[0].key)
        figures["memory"] = tracemalloc.get_traced_memory()[1] / 1e6
        tracemalloc.stop()
        log, times = store_match(history, played_match(), actions=0), []
        for action in actions_of(played_match()):
            began = time.perf_counter()
            log.apply(action)
            times.append(1000 * (time.perf_counter() - began))
        history.delete(log.key)
    print(
        json.dumps(figures | {"action": median(times), "slow action": quantiles(times, n=100)[-1]})
    )


if __name__ == "__main__":
    if sys.argv[1:]:
        {"start": start, "panel": panel}[sys.argv[1]](Path(sys.argv[2]))
    else:
        main()
