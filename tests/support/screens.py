"""A tour of every screen and dialog at the smallest window size.

``python -m tests.support.screens FOLDER [LANGUAGE [THEME [WIDTHxHEIGHT]]]`` photographs it.
"""

import sys
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QApplication, QDialog, QMenu, QTabWidget

from tests.support.careers import store_career
from tests.support.drills import wait_for_drill
from tests.support.histories import (
    SHORT,
    actions_of,
    played_match,
    record_of_match,
    seating,
)
from tests.support.lessons import do_cue, wait_for_cue
from tests.support.positions import SOUTH_DECLARES_NO_TRUMP, SOUTH_IS_ASKED
from tests.support.sets import play_deal, quick_sets, wait_for_rivals
from tests.support.table import QUICK, Sitting, pump, wait_until
from tractor_desktop.controller.analyst import RoundId
from tractor_desktop.controller.decisions import PERSON
from tractor_desktop.controller.sets.daily_set import FIRST_DAY, DailySet
from tractor_desktop.engine.match import Match
from tractor_desktop.engine.rules import CHANGZHU, CHAODIPI, MODERN, Preset
from tractor_desktop.engine.seats import SEATS
from tractor_desktop.engine.view import Phase
from tractor_desktop.store.faults import Trouble
from tractor_desktop.store.record_writer import write_record
from tractor_desktop.store.settings import ThemeChoice
from tractor_desktop.ui.drills.place import begin_drills
from tractor_desktop.ui.exception_reporter import ExceptionDialog
from tractor_desktop.ui.lessons.course import Topic
from tractor_desktop.ui.lessons.place import choose_lesson
from tractor_desktop.ui.lessons.strategy import THEMES
from tractor_desktop.ui.look.sizes import SMALLEST
from tractor_desktop.ui.rulebook.sections import Section
from tractor_desktop.ui.sets.place import show_daily_set
from tractor_desktop.ui.statistics.list_page import ListPage
from tractor_desktop.ui.statistics.tab import Tab
from tractor_desktop.ui.words.storage import unsaved_text

PLAYER = "Ane"
_STORED_ROUNDS = 60


def rebuild(window):
    window.appearance.changed.emit()


def tour(folder, language, theme="light", prepare=rebuild, size=SMALLEST):
    """Yield each screen's name and window. ``prepare`` is given the main window first."""
    settings = QUICK.changed(
        language=language, theme=ThemeChoice(theme), rules=SHORT, tracker=True, reduced_motion=True
    )
    sitting = Sitting(folder / "data", settings, size=size)
    try:
        prepare(sitting.window)
        for stage in (
            _first_start,
            _lessons,
            _table,
            _review,
            _match_end,
            _other_rules,
            _history,
            _drills,
            _daily_set,
            _dialogs,
            _files,
        ):
            for name, window in stage(sitting):
                pump(0.02)
                yield name, window
    finally:
        sitting.close()


@cache
def _positions():
    """Each state of a match between random players, with the actions that lead to it."""
    match, actions, states = Match(SHORT), actions_of(played_match()), []
    for count, action in enumerate(actions, start=1):
        match, _ = match.apply(action)
        states.append((match.round, actions[:count]))
    return states


def _go_to(sitting, wanted):
    _load(sitting, SHORT, next(actions for state, actions in _positions() if wanted(state)))


def _load(sitting, rules, actions):
    log = sitting.profile.history.start_match(rules, seating(PLAYER), 1, autoplayed=False)
    for action in actions:
        log.apply(action)
    sitting.game.load(log)
    sitting.pages.show_table()
    sitting.settle()


def _first_start(sitting):
    window = sitting.window
    pump()
    yield "home-first", window
    sitting.pages.show_statistics()
    for page in Tab:
        sitting.pages.statistics.show_page(page)
        yield f"statistics-empty-{page.name.lower()}", window
    sitting.pages.show_table()


def _lessons(sitting):
    window = sitting.window
    choose_lesson(window.pages)
    yield from _opened(window, "lessons")
    for topic in (Topic.FOLLOWING, Topic.DECLARING):
        sitting.pages.show_lesson(topic)
        do_cue(sitting, wait_for_cue(sitting))
        wait_for_cue(sitting)
        yield f"lesson-{topic}", window
    view = sitting.game.round.view(PERSON)
    sitting.table.model.submit(view.legal_declarations()[-1])
    yield "lesson-correction", window
    while not sitting.pages.lesson.is_over:
        sitting.pages.lesson.strip.skip.click()
    yield "lessons-over", window
    sitting.pages.show_table()


def _table(sitting):
    window, commands = sitting.window, sitting.table.commands
    _go_to(sitting, lambda s: s.phase is Phase.LAST_CALL and s.view(PERSON).legal_declarations())
    yield "declaring", window
    yield _hint(sitting, "hint-declaring")
    _go_to(sitting, lambda s: s.phase is Phase.BURYING and s.turn is PERSON)
    sitting.table.model.choose(sitting.advice()[:6])
    yield "burying", window
    sitting.table.model.submit(sitting.advice())
    sitting.settle()
    trump, hand = sitting.game.round.trump, sitting.game.round.hands[PERSON]
    throw = trump.cards_in(trump.suit_of(hand[0]), hand)
    sitting.table.model.choose(throw)
    yield "throwing", window
    sitting.table.model.confirm()
    wait_until(lambda: sitting.view.picture.caption, "the failed throw")
    yield "failed-throw", window
    sitting.settle()
    yield _hint(sitting, "hint")
    for name, command in (("last-trick", commands.last_trick), ("talon", commands.talon)):
        command.trigger()
        yield name, window
        command.trigger()
    commands.all_tricks.trigger()
    yield from _opened(window, "tricks")
    _go_to(sitting, lambda s: s.turn is PERSON and len(s.trick) == 3 and len(s.tricks) > 3)
    yield "following", window
    sitting.table.model.submit(sitting.game.round.hands[PERSON])
    window.banner.warn(unsaved_text(Trouble.FULL))
    yield "refusal-and-banner", window
    commands.pause.trigger()
    yield "paused", window
    commands.pause.trigger()
    _go_to(sitting, lambda s: s.turn is PERSON and s.trick and 0 < len(s.hands[PERSON]) <= 2)
    sitting.play_out()
    yield "round-summary", window
    _wait_for_analysis(sitting)
    yield "round-summary-analysed", window


def _match_end(sitting):
    _go_to(sitting, lambda s: s.result and s.result.ends_match)
    yield "match-end", sitting.window


def _hint(sitting, name):
    sitting.table.commands.hint.trigger()
    wait_until(lambda: sitting.table.speech.text, "the hint")
    return name, sitting.window


def _wait_for_analysis(sitting):
    log, analyst = sitting.game.log, sitting.profile.analyst
    subject = RoundId(log.key, log.match.round_number)
    wait_until(lambda: analyst.progress(subject) is None, "the analysis")


def _other_rules(sitting):
    match, window = sitting.game.log, sitting.window
    _load(sitting, MODERN, SOUTH_DECLARES_NO_TRUMP)
    yield "no-trump", window
    _load(sitting, CHANGZHU, SOUTH_DECLARES_NO_TRUMP)
    yield "permanent-twos", window
    _load(sitting, CHAODIPI, SOUTH_IS_ASKED)
    yield "talon-overcall", window
    yield _hint(sitting, "hint-talon-overcall")
    sitting.game.load(match)


def _history(sitting):
    window, pages = sitting.window, sitting.pages
    store_career(sitting.profile.history.data_dir, _STORED_ROUNDS, 1200, 1500)
    match = sitting.game.log
    _go_to(sitting, lambda s: s.turn is PERSON and len(s.tricks) > 3)
    window.pages.show_home()
    yield "home", window
    sitting.game.load(match)
    pages.show_statistics()
    for page in Tab:
        pages.statistics.show_page(page)
        yield f"statistics-{page.name.lower()}", window
    pages.statistics.findChild(ListPage).delete.click()
    yield from _opened(window, "delete-match")
    pages.show_table()


def _review(sitting):
    window, pages = sitting.window, sitting.pages
    pages.replay_last_round()
    panel, slider = pages.replay.panel, pages.replay.transport.slider
    if sitting.profile.analyst.judge is not None:
        model = pages.replay.model
        assert model.hides_answer
        yield "review-moment", window
        panel.right.click()
        yield "review-answer", window
        panel.left.click()
        wait_until(lambda: not model.study.inquiry.awaited, "the example")
        yield "review-show-me", window
    for name, place in (("middle", slider.maximum() // 2), ("end", slider.maximum())):
        slider.setValue(place)
        yield f"replay-{name}", window
    played = pages.replay.match.load_round(pages.replay.round_number)
    pages.practise(played, len(played.log) - len(SEATS))
    yield "practice", window
    sitting.play_out()
    yield "practice-result", window
    pages.show_table()


def _drills(sitting):
    window, pages = sitting.window, sitting.pages
    if sitting.profile.analyst.judge is None:
        return
    begin_drills(pages.stack)
    page = wait_for_drill(sitting)
    page.panel.left.click()
    yield "drill", window
    page.panel.right.click()
    wait_for_drill(sitting)
    yield "drill-answer", window
    pages.show_lesson(THEMES[0])
    wait_for_drill(sitting)
    yield "strategy-lesson", window
    pages.show_table()


def _daily_set(sitting):
    window, pages = sitting.window, sitting.pages
    with quick_sets(("random", "beginner", "club")):
        show_daily_set(pages.stack)
        pages.daily_set.chooser.chosen.emit(DailySet(FIRST_DAY, Preset.CLASSIC))
        yield "set-new", window
        play_deal(sitting)
        yield "set-deal-over", window
        pages.stack.back()
        wait_for_rivals(sitting)
        yield "set-results", window
        pages.daily_set.results.comparisons[1].click()
        pages.comparison.tricks.chosen.emit(3, 1)
        wait_until(lambda: not pages.comparison.view.animator.is_moving)
        yield "set-comparison", window
        pages.show_table()


def _dialogs(sitting):
    window = sitting.window
    for place, menu in enumerate(window.menus.findChildren(QMenu)):
        if menu.actions():
            menu.adjustSize()
            yield f"menu-{place}", menu
    window.set_up_match()
    QApplication.activeModalWidget().house_rules.click()
    yield from _opened(window, "house-rules")
    yield from _opened(window, "new-match")
    for name, show in (
        ("settings", window.edit_settings),
        ("controls", window.show_controls),
        ("about", window.show_about),
    ):
        show()
        yield from _opened(window, name)
    window.show_rules()
    for section in Section:
        window.rule_book.show_section(section)
        yield f"rule-book-{section.name.lower()}", window.rule_book
    window.rule_book.reject()
    fault = ExceptionDialog(Path("1", "2"))
    fault.show()
    yield "unexpected-error", fault
    fault.close()


def _files(sitting):
    window = sitting.window
    for name, show in (
        ("import", window.import_matches),
        ("export", window.export_match),
        ("export-all", window.export_all),
    ):
        show()
        yield from _opened(window, name)
    broken = sitting.profile.history.data_dir / "1"
    broken.write_text("{")
    window.records.import_files([broken])
    yield from _opened(window, "import-refused")
    whole = broken.with_name("2")
    whole.write_bytes(write_record(record_of_match(rounds=1)))
    window.records.import_files([whole])
    yield from _opened(window, "whose-matches")


def _opened(window, name):
    """Visit each tab of the dialog in front, and close it."""

    def showing():
        return [dialog for dialog in window.findChildren(QDialog) if dialog.isVisible()]

    wait_until(showing, name)
    dialog = showing()[-1]
    tabs = dialog.findChild(QTabWidget)
    for place in range(tabs.count() if tabs else 1):
        if tabs:
            tabs.setCurrentIndex(place)
        yield (f"{name}-{place + 1}" if tabs else name), dialog
    dialog.reject()
    pump()


def _photograph(folder, language="en", theme="light", size=None):
    size = QSize(*map(int, size.split("x"))) if size else SMALLEST
    Path(folder).mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory() as scratch:
        for place, (name, window) in enumerate(tour(Path(scratch), language, theme, size=size)):
            window.grab().save(f"{folder}/{place:02}-{name}.png")


if __name__ == "__main__":
    application = QApplication([])
    _photograph(*sys.argv[1:])
