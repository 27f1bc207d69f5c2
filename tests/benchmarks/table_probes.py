"""Starts the real game with one probe on its window. See tests.benchmarks.table."""

import os
import sys
import time
from pathlib import Path

FRAME_MS = 16.7
IDLE_SECONDS = 10
TRICKS_WATCHED = 10


def main():
    from tractor_desktop.ui import launch
    from tractor_desktop.ui.window import MainWindow

    probe, *words = sys.argv[1:]
    show = MainWindow.show

    def show_with_probe(window):
        globals()[probe](window)
        show(window)

    MainWindow.show = show_with_probe
    sys.exit(launch.main(words))


def resident_mb():
    return int(Path("/proc/self/statm").read_text().split()[1]) * os.sysconf("SC_PAGE_SIZE") / 1e6


def first_frame(window):
    from PySide6.QtCore import QEvent, QObject, QTimer

    class Watcher(QObject):
        def eventFilter(self, watched, event):
            if event.type() is QEvent.Type.Paint:
                watched.removeEventFilter(self)
                QTimer.singleShot(0, lambda: say_painted(watched))
            return False

    def say_painted(watched):
        print("painted", flush=True)
        if watched is not window:
            os._exit(0)

    watcher = Watcher(window)
    window.installEventFilter(watcher)

    def watch_first_page():
        table, front = window.pages.tables[0], window.pages.currentWidget()
        (table.view.viewport() if front is table else front).installEventFilter(watcher)

    window.furnished.connect(watch_first_page)


def play_for_the_person(window, tricks, then, **players):
    """Start a match of these players, and answer for the person for so many tricks, or for good."""
    from tractor_desktop.ai.roster import load_player
    from tractor_desktop.controller.decisions import PERSON

    profile, game = window.profile, window.profile.game
    profile.change_settings(profile.settings.changed(**players))
    profile.start_match(1)

    def answer():
        if tricks and len(game.round.tricks) >= tricks:
            then()
        elif cards := load_player("club").decide(game.round.view(PERSON), 0):
            game.submit(cards)
        else:
            game.pass_last_call()

    window.pages.tables[0].director.settled.connect(lambda: game.awaits_person and answer())


def reach_turn(window):
    play_for_the_person(window, 3, window.close, partner="club")


def idle(window):
    from PySide6.QtCore import QTimer

    def watch():
        # The probe plays far faster than a person, so the coach has to catch up first.
        if window.profile.analyst._worker.busy:
            QTimer.singleShot(1000, watch)
            return
        cpu = time.process_time()

        def report():
            print(f"CPU while waiting: {(time.process_time() - cpu) / IDLE_SECONDS:.2%}")
            print(f"resident at the table: {resident_mb():.0f} MB")
            window.close()

        QTimer.singleShot(IDLE_SECONDS * 1000, report)

    window.resize(1920, 1080)
    play_for_the_person(
        window, TRICKS_WATCHED, lambda: QTimer.singleShot(1000, watch), partner="club"
    )


def frames(window):
    """A frame is all that the GUI thread does from waking to sleeping again, if it painted."""
    from PySide6.QtCore import QAbstractEventDispatcher, QEvent, QObject

    from tractor_desktop.controller.seating import strongest

    game, view = window.profile.game, window.pages.tables[0].view
    costs = {"dealing": [], "playing": [], "while the computer thinks": []}
    gaps = []

    class Clock(QObject):
        woke, busy, painted, thought = None, 0.0, False, False
        painted_at, was_dealing = 0.0, False

        def eventFilter(self, watched, event):
            if event.type() is QEvent.Type.Paint:
                self.painted, last, self.painted_at = True, self.painted_at, time.perf_counter()
                if self.was_dealing:
                    gaps.append((self.painted_at - last) * 1000)
                self.was_dealing = view.animator.is_moving and game.round.trump is None
            return False

        def wake(self):
            self.woke = self.woke or time.perf_counter()
            self.thought |= game.is_thinking

        def sleep(self):
            self.busy += time.perf_counter() - (self.woke or time.perf_counter())
            self.woke = None
            if self.painted:
                if game.round is not None and game.round.drawn > 1:
                    costs["dealing" if game.round.trump is None else "playing"].append(
                        self.busy * 1000
                    )
                    if self.thought:
                        costs["while the computer thinks"].append(self.busy * 1000)
                self.busy, self.painted, self.thought = 0.0, False, False

    def report():
        for name, samples in costs.items():
            samples.sort()
            within = sum(cost <= FRAME_MS for cost in samples) / len(samples)
            median, slow = (samples[int(share * len(samples))] for share in (0.5, 0.95))
            print(
                f"frames {name} ({strongest()}): {within:.1%} of {len(samples)} "
                f"within {FRAME_MS} ms; median {median:.1f} ms, 95th percentile {slow:.1f} ms"
            )
        gaps.sort()
        median, slow = (gaps[int(share * len(gaps))] for share in (0.5, 0.95))
        print(
            f"between frames while dealing: median {median:.1f} ms, 95th percentile {slow:.1f} ms"
        )
        window.close()

    clock = Clock(window)
    view.viewport().installEventFilter(clock)
    QAbstractEventDispatcher.instance().awake.connect(clock.wake)
    QAbstractEventDispatcher.instance().aboutToBlock.connect(clock.sleep)
    window.resize(1920, 1080)
    play_for_the_person(window, TRICKS_WATCHED, report, partner=strongest(), opponents=strongest())


def memory(window):
    sizes = []

    def sample(step):
        if step.after.result is not None:
            sizes.append(resident_mb())
            if len(sizes) == 1 or len(sizes) % 25 == 0:
                print(f"resident after {len(sizes)} rounds: {sizes[-1]:.1f} MB", flush=True)

    window.profile.game.advanced.connect(sample)


def coached(window):
    """Wait for each round's analysis, and open every fifth review."""
    from PySide6.QtCore import QTimer

    from tractor_desktop.ui.review.place import review_last_round
    from tractor_desktop.ui.table.pace import TOP_SPEED, Pace

    Pace.of = lambda settings: TOP_SPEED
    profile, game, pages = window.profile, window.profile.game, window.pages
    reviews = []

    def go_on():
        if len(reviews) % 5 == 1:
            review_last_round(pages)
            window.grab()
            pages.show_match()
        if len(reviews) == int(os.environ["ROUNDS"]):
            print(f"resident after {len(reviews)} analysed rounds: {resident_mb():.1f} MB")
            window.close()
        elif game.log.match.winners is None:
            game.deal_next_round()
        else:
            profile.start_match(len(reviews))

    def note_review(subject):
        reviews.append(subject)
        QTimer.singleShot(100, go_on)

    memory(window)
    profile.analyst.reviewed.connect(note_review)
    play_for_the_person(window, None, None, partner="club")
