"""Seeded random input, at any moment, with a check of the table every so often."""

from random import Random

from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QFileDialog

from tests.support.careers import store_career
from tests.support.histories import played_match, seating
from tests.support.lessons import wait_for_cue
from tests.support.sets import wait_for_rivals
from tests.support.table import CONTROL, LEFT, PLAIN, QUICK, RIGHT, SHIFT, Sitting, pump, wait_until
from tractor_desktop.ai.random_player import RandomPlayer
from tractor_desktop.controller.decisions import PERSON
from tractor_desktop.controller.replays import PastMatch
from tractor_desktop.engine.cards import Rank
from tractor_desktop.engine.rules import read_rules
from tractor_desktop.ui.lessons.course import COURSE
from tractor_desktop.ui.sets.place import show_daily_set
from tractor_desktop.ui.table.pace import Pace

HURRIED = Pace(card_interval=1, stretch=0.04, celebrates=True)
"""Short animations, so that the input meets all of their stages."""
Key = Qt.Key
_KEYS = [
    *(Key.Key_Left, Key.Key_Right, Key.Key_Up, Key.Key_Down, Key.Key_Home, Key.Key_End),
    *(Key.Key_PageUp, Key.Key_PageDown, Key.Key_Space, Key.Key_Return, Key.Key_Escape, Key.Key_Tab),
    *(Key.Key_P, Key.Key_T, Key.Key_H, Key.Key_L, Key.Key_K, Key.Key_M, Key.Key_S),
    *(Key.Key_1, Key.Key_2, Key.Key_3, Key.Key_4, Key.Key_5),
]
_PAGE_KEYS = [
    *(Key.Key_R, Key.Key_R, Key.Key_Comma, Key.Key_Slash),
    *(Key.Key_0, Key.Key_2, Key.Key_3, Key.Key_4),
]
_EVENTS_BETWEEN_CHECKS = 120
_EARLIER_ROUNDS = 50


class Monkey:
    def __init__(self, data_dir, seed, opponents="club"):
        self.rng, self.data_dir = Random(seed), data_dir
        self.events = self.checks = self.actions = 0
        self.visited = set()
        if seed % 2:
            store_career(data_dir, _EARLIER_ROUNDS, 1000, 1300)
        rules = read_rules({"start_level": Rank.QUEEN.text})
        self._sit(QUICK.changed(rules=rules, opponents=opponents), seed)

    def run(self, events):
        antics = {
            self._click: 22,
            self._double_click: 8,
            self._drag: 14,
            self._hold_the_button: 3,
            self._sweep: 4,
            self._hover: 4,
            self._key: 26,
            self._hand_over: 0.3,
            self._play_legally: 14,
            self._undo: 0.7,
            self._pause: 1,
            self._resize: 0.5,
            self._open_something: 0.4,
            self._take_a_lesson: 0.15,
            self._practise: 0.15,
            self._go_into_the_set: 0.15,
            self._press_a_button: 1.5,
            self._change_settings: 0.08,
            self._new_match: 0.04,
            self._close_and_reopen: 0.04,
        }
        while self.events < events:
            self.events += 1
            if not self._answer_dialog():
                self.rng.choices(list(antics), list(antics.values()))[0]()
            self.visited.add(type(self.person.pages.front).__name__)
            if self.rng.random() < 0.6:
                pump(self.rng.choice([0, 0, 0, 0.004]))
            if self.events % _EVENTS_BETWEEN_CHECKS == 0:
                self.check()
        self.check()

    def check(self):
        person = self.person
        self._let_go()
        while dialog := QApplication.activePopupWidget() or QApplication.activeModalWidget():
            dialog.close()
        pump()
        pages = person.pages
        if pages.lesson is not None and not pages.lesson.is_over:
            self._let_the_table_run()
            wait_for_cue(person)
        if pages.practice is not None:
            self._check_table()
        if person.game.log is None:
            # It was deleted, or was over at a restart, and the home page holds the table still.
            person.profile.start_match(self.rng.getrandbits(32))
        pages.show_table()
        self._check_table()
        if log := person.game.log:
            stored = person.profile.history.load_round(log.key, log.match.round_number)
            assert stored == person.game.round
            if log.match.winners is not None:
                person.profile.start_match(self.rng.getrandbits(32))
        self.checks += 1

    def _let_the_table_run(self):
        table = self.person.table
        table.model.resume()
        table.model.resume_deal()
        table.game.delegate(False)
        self.person.activate()

    def _check_table(self):
        self._let_the_table_run()
        self.person.settle(meanwhile=self._answer_question)
        self.person.assert_scene_matches_engine()

    def _answer_question(self):
        if buttons := self.person.table.speech.buttons:
            buttons[-1].click()

    def _sit(self, settings=None, seed=None):
        self.person = Sitting(self.data_dir, settings, seed=seed)
        self.person.game.advanced.connect(self._count_action)
        self._is_holding = False

    def _count_action(self):
        self.actions += 1

    def _point(self):
        person, rng = self.person, self.rng
        if person.hand and rng.random() < 0.6:
            return person.spot(rng.choice(person.hand))
        top = person.window.menus.height()
        return QPoint(
            rng.randrange(person.window.width()), rng.randrange(top, person.window.height())
        )

    def _click(self):
        button = self.rng.choice([LEFT, LEFT, LEFT, RIGHT, Qt.MouseButton.MiddleButton])
        if button is LEFT:
            self._let_go()
        self.person.click_at(self._point(), button, self.rng.choice([PLAIN, PLAIN, SHIFT]))

    def _double_click(self):
        self._let_go()
        QTest.mouseDClick(self.person.window.windowHandle(), LEFT, PLAIN, self._point())

    def _hold_the_button(self):
        self._let_go()
        self.person.carry(self._point(), self._point())
        self._is_holding = True

    def _drag(self):
        self._hold_the_button()
        self._let_go()

    def _sweep(self):
        self._let_go()
        if hand := self.person.hand:
            self.person.carry(*(self.person.spot(self.rng.choice(hand)) for _ in range(2)))
            self._is_holding = True

    def _hover(self):
        self.person.move(self._point())

    def _hand_over(self):
        self.person.key(*self.rng.choice([(Key.Key_A, PLAIN)] * 3 + [(Key.Key_F, SHIFT)]))

    def _let_go(self):
        if self._is_holding:
            self._is_holding = False
            beyond = QPoint(self.rng.randrange(-200, 1500), self.rng.randrange(-200, 1000))
            self.person.release(self.rng.choice([self.person.middle, self._point(), beyond]))

    def _key(self):
        self.person.key(self.rng.choice(_KEYS), self.rng.choice([PLAIN] * 9 + [SHIFT]))

    def _play_legally(self):
        person = self.person
        self._let_go()
        if not person.game.awaits_person or not person.table.isVisible():
            person.key(Key.Key_Return if person.table.isVisible() else Key.Key_Escape)
            return
        cards = RandomPlayer().decide(person.game.round.view(PERSON), self.rng.getrandbits(32))
        if person.pages.lesson is not None and self.rng.random() < 0.7:
            cards = person.game.cue.answer
        person.table.model.choose(cards)
        person.table.hand_control.setFocus()
        if person.raised and self.rng.random() < 0.5:
            person.drag(person.raised[0])
        else:
            person.key(Key.Key_Return)

    def _undo(self):
        self.person.key(Key.Key_Z, CONTROL)

    def _pause(self):
        self.person.key(Key.Key_P, CONTROL)

    def _resize(self):
        self.person.window.resize(self.rng.randrange(896, 1500), self.rng.randrange(470, 900))

    def _open_something(self):
        self.person.key(
            self.rng.choice(_PAGE_KEYS),
            CONTROL,
        )

    def _take_a_lesson(self):
        self._let_go()
        if self.rng.random() < 0.3:
            self.person.key(Key.Key_F2)
        else:
            self.person.pages.show_lesson(self.rng.choice(COURSE))

    def _practise(self):
        """Open the review of a finished round, and try it again from anywhere."""
        self._let_go()
        pages = self.person.pages
        played = self.rng.choice(played_match())
        pages.show_replay(PastMatch.recorded(seating(), [played]), 1)
        if self.rng.random() < 0.7:
            pages.practise(played, self.rng.randrange(len(played.log)))

    def _go_into_the_set(self):
        """Chance seldom finishes a deal, and only a finished one can be compared."""
        self._let_go()
        person, pages = self.person, self.person.pages
        show_daily_set(pages.stack)
        page = pages.daily_set
        if not any(each.isEnabled() for each in page.results.reviews.values()):
            page.play.click()
            person.game.delegate(True)
            wait_until(lambda: person.table.overlays.sheet and person.game.round.result)
            pages.stack.back()
        if self.rng.random() < 0.4:
            page.play.click()
        else:
            wait_for_rivals(person)
            page.results.comparisons[1].click()

    def _press_a_button(self):
        """Random points seldom meet the buttons of the review, the statistics or a lesson."""
        self._let_go()
        page = self.person.pages.front
        if buttons := [each for each in page.findChildren(QAbstractButton) if each.isVisible()]:
            self.person.push(self.rng.choice(buttons))

    def _change_settings(self):
        profile, rng = self.person.profile, self.rng
        switches = (
            "play_forced",
            "tracker",
            "large_cards",
            "reduced_motion",
            "trumps_first",
            "tutor",
        )
        changes = {name: rng.random() < 0.4 for name in switches}
        profile.change_settings(profile.settings.changed(**changes))

    def _new_match(self):
        self.person.key(Key.Key_N, CONTROL)

    def _close_and_reopen(self):
        self._let_go()
        self.person.pages.show_table()
        state = self.person.game.round
        over = state is None or (state.result is not None and state.result.ends_match)
        key = self.person.game.log and self.person.game.log.key
        self.person.close()
        self._sit()
        assert over or self.person.game.log.key == key

    def _answer_dialog(self):
        dialog = QApplication.activePopupWidget() or QApplication.activeModalWidget()
        if dialog is None:
            return False
        if isinstance(dialog, QFileDialog) or self.rng.random() < 0.4:
            dialog.close()
        else:
            QTest.keyClick(dialog, Key.Key_Return)
        self.person.window.activateWindow()
        return True
