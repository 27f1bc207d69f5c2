"""A person at the real window, who acts only through mouse and key events."""

import time
from collections import Counter

from PySide6.QtCore import QCoreApplication, QEvent, QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from tests.support.pages import NamedPages
from tractor_desktop.ai.roster import load_player
from tractor_desktop.controller.decisions import PERSON
from tractor_desktop.controller.profile import Profile
from tractor_desktop.controller.seating import participants_for
from tractor_desktop.engine.cards import read_cards
from tractor_desktop.engine.seats import SEATS
from tractor_desktop.engine.view import Phase
from tractor_desktop.store.settings import Settings, Speed, save_settings
from tractor_desktop.ui.table.picture import Place, Zone
from tractor_desktop.ui.table.stage.sprite import Sprite
from tractor_desktop.ui.window import SMALLEST, MainWindow

LEFT, RIGHT = Qt.MouseButton.LeftButton, Qt.MouseButton.RightButton
PLAIN, SHIFT = Qt.KeyboardModifier.NoModifier, Qt.KeyboardModifier.ShiftModifier
CONTROL = Qt.KeyboardModifier.ControlModifier
QUICK = Settings(
    deal_speed=Speed.INSTANT, play_speed=Speed.INSTANT, volume=0, partner="club", language="en"
)
_PATIENCE_SECONDS = 60


def wait_until(condition, what="the window"):
    deadline = time.monotonic() + _PATIENCE_SECONDS
    while not condition():
        assert time.monotonic() < deadline, f"gave up waiting for {what}"
        pump(0.001)


def pump(seconds=0.0):
    """Run the event loop. QTest.qWait would keep the thinking thread from the interpreter."""
    deadline = time.monotonic() + seconds
    while True:
        QCoreApplication.processEvents()
        QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
        if time.monotonic() >= deadline:
            return
        time.sleep(0.001)


class Sitting:
    def __init__(self, data_dir, settings=QUICK, *, actions=None, seed=None, size=SMALLEST):
        """Start a match from a seed or from these actions; given neither, resume the last."""
        data_dir.mkdir(parents=True, exist_ok=True)
        if settings is not None:
            save_settings(settings, data_dir)
        self.profile = profile = Profile(data_dir)
        if actions is not None:
            players = participants_for(settings)
            log = profile.history.start_match(settings.rules, players, 1, autoplayed=False)
            for action in actions:
                log.apply(action)
        if seed is None:
            profile.resume_latest()
        else:
            profile.start_match(seed)
        self.window = MainWindow(profile)
        self.window.resize(size)
        self.window.show()
        wait_until(self.window.centralWidget, "the window to be furnished")
        wait_until(self.pages.front.isVisible, "the first page")
        self.activate()

    def activate(self):
        self.window.activateWindow()
        wait_until(self.window.isActiveWindow, "the window to be active")

    def close(self):
        if self.window is not None:
            self.window.quit_anyway()
            self.profile.close()
            self.window.deleteLater()
            pump()
            self.window = None

    @property
    def pages(self):
        return NamedPages(self.window)

    @property
    def table(self):
        return self.window.pages.tables[-1]

    @property
    def game(self):
        """The game on the foremost table: a lesson, a practice or the match."""
        return self.table.game if self.window else self.profile.game

    @property
    def view(self):
        return self.table.view

    @property
    def selected(self):
        return Counter(self.view.selection.cards)

    @property
    def hand(self):
        """The sprites of the player's cards, from left to right."""
        return list(self.view.cards.hand.values())

    @property
    def raised(self):
        hand = self.view.cards.hand
        return [sprite for held, sprite in hand.items() if held in self.view.selection.raised]

    def held(self, sprite):
        return self.view.cards.row[self.hand.index(sprite)]

    def advice(self):
        return load_player("club").decide(self.game.round.view(PERSON), 0)

    def settle(self, meanwhile=lambda: None):
        """Wait until the game waits for the person, and everything has come to rest."""

        def at_rest():
            meanwhile()
            game, state = self.game, self.game.round
            is_over = state is not None and state.phase in (Phase.FINISHED, Phase.VOID)
            waiting = game.log is None or game.awaits_person or is_over
            idle = not self.game.is_thinking and not self.view.animator.is_moving
            return waiting and idle and self.table.director.is_settled

        pump()
        try:
            wait_until(at_rest, "the person's turn")
        except AssertionError as failure:
            for part in (self.game, self.table.director, self.table.model):
                failure.add_note(f"{type(part).__name__}: {vars(part)!r:.3000}")
            failure.add_note(f"{self.pages.front} under {QApplication.activeModalWidget()}")
            raise

    def play_out(self):
        """Finish the round as a club player would."""
        self.settle()
        while self.game.round.phase not in (Phase.FINISHED, Phase.VOID):
            self.table.model.choose(self.advice())
            self.table.model.confirm()
            self.settle()

    def sprites(self, cards):
        """Find the player's cards, taking unselected copies first."""
        hand = sorted(self.hand, key=lambda sprite: self.held(sprite) in self.view.selection)
        found = []
        for card in read_cards(cards) if isinstance(cards, str) else cards:
            found.append(next(each for each in hand if each.card is card and each not in found))
        return found

    def spot(self, sprite):
        return self.on_table(self.view.cards.grip(self.held(sprite)))

    def on_table(self, point):
        return self.view.viewport().mapTo(self.window, point.toPoint())

    @property
    def middle(self):
        return self.on_table(self.view.layout_plan.centre)

    def click(self, cards, button=LEFT, modifier=PLAIN):
        for sprite in self.sprites(cards):
            self.click_at(self.spot(sprite), button, modifier)

    def click_at(self, point, button=LEFT, modifier=PLAIN):
        QTest.mouseClick(self.window.windowHandle(), button, modifier, point)

    def double_click(self, card):
        QTest.mouseDClick(self.window.windowHandle(), LEFT, PLAIN, self.spot(*self.sprites(card)))

    def push(self, button):
        assert button.isVisible()
        middle = button.mapTo(button.window(), button.rect().center())
        QTest.mouseClick(button.window().windowHandle(), LEFT, PLAIN, middle)

    def carry(self, start, end):
        QTest.mousePress(self.window.windowHandle(), LEFT, PLAIN, start)
        for share in (0.3, 0.7, 1):
            self.move(start + (end - start) * share)

    def move(self, point):
        QTest.mouseMove(self.window.windowHandle(), point)

    def release(self, point):
        QTest.mouseRelease(self.window.windowHandle(), LEFT, PLAIN, point)

    def drag(self, sprite, end=None):
        end = self.middle if end is None else end
        self.carry(self.spot(sprite), end)
        self.release(end)

    def drag_selection(self):
        self.drag(self.raised[0])

    def key(self, key, modifier=PLAIN):
        window = QApplication.activeModalWidget() or self.window
        QTest.keyClick(window.windowHandle(), key, modifier)

    def look_away(self):
        self.move(QPoint(2, self.window.height() // 3))

    def assert_scene_matches_engine(self):
        state, layer = self.game.round, self.view.cards
        drawn = [item for item in self.view.scene().items() if isinstance(item, Sprite)]
        assert set(drawn) == {sprite for pile in layer.piles.values() for sprite in pile}
        for sprite in drawn:
            assert (sprite.shown_card, sprite.pose) == sprite.target[:2]
            assert abs(sprite.x() - sprite.pose.x) + abs(sprite.y() - sprite.pose.y) <= 1
            felt = self.view.sceneRect()
            assert felt.contains(sprite.pos()), (sprite.pos(), felt, layer.carried)
        if state is None:
            assert drawn == []
            return

        def shown(zone, seat):
            return Counter(sprite.shown_card for sprite in layer.piles.get(Place(zone, seat), ()))

        fronts = {
            each.seat: each.cards
            for each in (
                state.trick if state.tricks or state.phase is Phase.PLAYING else state.declarations
            )
        }
        if state.phase is Phase.BURYING and state.turn is PERSON:
            fronts = {}
        for seat in SEATS:
            hand = state.hands[seat]
            assert shown(Zone.HAND, seat) == Counter(hand if seat is PERSON else [None] * len(hand))
            assert shown(Zone.FRONT, seat) == Counter(fronts.get(seat, ()))
        assert self.view.picture.view.points == state.points
