"""The window's start, frames, idling and memory. Linux only, on a screen of 1920x1080 or more:

xvfb-run -a -s "-screen 0 1920x1080x24 -noreset" python -m tests.benchmarks.table

Add any of start, frames, idle, memory and coached to run only those, and --rounds for a soak.
Each figure comes from a fresh process that starts the real game and watches it.
"""

import argparse
import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

STARTS = 9

EMPTY_WINDOW = """
import os
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication, QMainWindow
class Window(QMainWindow):
    def paintEvent(self, event):
        QTimer.singleShot(0, lambda: (print("painted", flush=True), os._exit(0)))
application = QApplication([])
window = Window()
window.resize(1280, 800)
window.show()
application.exec()
"""
GAME = "from tests.benchmarks.table_probes import main; main()"


def command(probe, folder, *words):
    return [sys.executable, "-c", GAME, probe, "--data-dir", str(folder), *words]


def seconds_to_frames(words):
    """The game reports twice: when its window is first painted, and when the whole page is."""
    began = time.perf_counter()
    with subprocess.Popen(words, stdout=subprocess.PIPE, text=True) as process:
        return [time.perf_counter() - began for _ in process.stdout]


def start(folder):
    subprocess.run(command("reach_turn", folder / "resumed", "--seed", "1"), check=True)
    launches = {
        "empty window": [sys.executable, "-c", EMPTY_WINDOW],
        "first launch": command("first_frame", folder / "new"),
        "resuming a match": command("first_frame", folder / "resumed"),
    }
    times = {name: [] for name in launches}
    for _ in range(STARTS):
        for name, words in launches.items():
            times[name].append(seconds_to_frames(words))
    empty = statistics.median(first for (first,) in times["empty window"])
    for name, runs in times.items():
        for what, samples in zip(
            ("first frame", "whole page"), zip(*runs, strict=True), strict=False
        ):
            median = statistics.median(samples)
            print(f"{name}, {what}: {median:.2f} s ({median / empty:.2f}x)")


def frames(folder):
    # GLib's dispatcher does not say when it wakes, which is where a frame's time starts.
    environment = os.environ | {"QT_NO_GLIB": "1"}
    subprocess.run(command("frames", folder / "frames", "--seed", "1"), check=True, env=environment)


def idle(folder):
    subprocess.run(command("idle", folder / "idle", "--seed", "1"), check=True)


def memory(folder, rounds=200):
    words = "--seed", "1", "--autoplay", str(rounds)
    subprocess.run(command("memory", folder / "memory", *words), check=True)


def coached(folder, rounds=50):
    """Autoplay has no person to coach, so here the probe plays South and each round is analysed."""
    environment = os.environ | {"ROUNDS": str(rounds)}
    subprocess.run(command("coached", folder / "coached"), check=True, env=environment)


def main():
    measures = {measure.__name__: measure for measure in (start, frames, idle, memory, coached)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", default=list(measures))
    parser.add_argument("--rounds", type=int, help="how many rounds memory and coached play")
    options = parser.parse_args()
    # An installed game starts from compiled bytecode.
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    with tempfile.TemporaryDirectory() as scratch:
        for measure in (measures[name] for name in options.names):
            is_soak = options.rounds and measure in (memory, coached)
            measure(Path(scratch), *([options.rounds] if is_soak else []))


if __name__ == "__main__":
    main()
