"""The window as a stack of pages. It knows no kind of page: each brings its own ``PagePlace``."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, Any, ClassVar, Generic, TypeVar

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QStackedWidget, QWidget

from tractor_desktop.controller.match_setup import has_played
from tractor_desktop.controller.profile import Profile
from tractor_desktop.engine.rules import Rules
from tractor_desktop.store.faults import StoreError
from tractor_desktop.store.settings import Settings
from tractor_desktop.ui.appearance import Appearance
from tractor_desktop.ui.rulebook.sections import Section

if TYPE_CHECKING:
    from tractor_desktop.ui.table.page import TablePage

_Page = TypeVar("_Page", bound=QWidget)
_Kind = TypeVar("_Kind", bound="PagePlace[Any]")


class PagePlace(ABC, Generic[_Page]):
    """Somewhere the player can be. It holds what must outlast its page, such as a game.

    A page is built afresh for a new language or look, so it is given its state as a plain value.
    """

    lasts: ClassVar[bool] = False
    """Whether the page is kept after it is left, as it is slow to build. See ``PageStack.the``."""
    page: _Page

    def __init__(self, stack: PageStack) -> None:
        self.stack = stack
        self.state: Any = None

    @property
    def table(self) -> TablePage | None:
        """The page, if a game is played on it."""
        return None

    @abstractmethod
    def build(self) -> _Page:
        """Make the page from ``state``, which is None at first, and say where its signals lead."""

    def put_away(self) -> None:
        """The page is about to be deleted: note its ``state``."""

    def end(self) -> None:
        """The player has left for good."""

    def arrive(self) -> None:
        """The page has come to the front."""
        self.page.setFocus()


class PageStack(QStackedWidget):
    """The match's table lies at the bottom, and the home page covers it when there is no match.

    A game waits while its table is hidden.
    """

    turned = Signal()
    """Another page is in front."""
    failed = Signal(StoreError)
    rule_requested = Signal(Section)
    rules_requested = Signal()
    settings_requested = Signal()
    new_match_requested = Signal()
    import_requested = Signal()
    export_requested = Signal(str)
    saving_requested = Signal(object, object)

    def __init__(
        self, profile: Profile, appearance: Appearance, home: type[PagePlace[Any]]
    ) -> None:
        super().__init__()
        self._home = home(self)
        self.profile, self.appearance = profile, appearance
        self.places: list[PagePlace[Any]] = []
        """From the bottom to the one in front."""
        self._lasting: dict[type, PagePlace[Any]] = {}
        self._built: list[PagePlace[Any]] = []

    @property
    def tables(self) -> list[TablePage]:
        """The match's table, and any that is open in front of it."""
        return [table for place in self.places if (table := place.table) is not None]

    @property
    def rules(self) -> Rules:
        """The rules of the foremost game, or else those of the next match."""
        log = self.tables[-1].game.log
        return log.match.rules if log else self.profile.settings.rules

    @property
    def meets_newcomer(self) -> bool:
        return self.profile.game.log is None and not has_played(self.profile.history)

    def the(self, kind: type[_Kind]) -> _Kind:
        """Return the one place of a kind that lasts."""
        if kind not in self._lasting:
            self._lasting[kind] = kind(self)
        place = self._lasting[kind]
        assert isinstance(place, kind)
        return place

    def has_built(self, place: PagePlace[Any]) -> bool:
        return place in self._built

    def open(self, place: PagePlace[Any], over: PagePlace[Any] | None = None) -> None:
        """Turn to a place that goes back to another: by default, to home or the match."""
        under = over or self._home
        kept = self.places.index(under) + 1 if under in self.places else 1
        self._turn_to([*self.places[:kept], place])

    def back(self) -> None:
        self._turn_to(self.places[:-1] or self.places)

    def show_home(self) -> None:
        self._turn_to([self.places[0], self._home])

    def show_match(self) -> None:
        self._turn_to(self.places[:1])

    def close_side_pages(self) -> None:
        self._turn_to([place for place in self.places if place in (self.places[0], self._home)])

    def start_match(self, settings: Settings) -> None:
        self.profile.change_settings(settings)
        self.profile.start_match()
        self.show_match()

    def resume(self, key: str) -> None:
        try:
            self.profile.resume(key)
        except StoreError as error:
            self.failed.emit(error)
        else:
            self.show_match()

    def rebuild(self) -> None:
        """Make every open page again, in the language and look of the moment."""
        for place in reversed(self._built.copy()):
            self._discard(place)
        self._turn_to(self.places)

    def _turn_to(self, places: list[PagePlace[Any]]) -> None:
        if len(places) == 1 and self.profile.game.log is None:
            places = [*places, self._home]
        for place in places:
            if place not in self._built:
                place.page = place.build()
                self._built.append(place)
                self.addWidget(place.page)
        left, self.places = [place for place in self.places if place not in places], places
        self.setCurrentWidget(places[-1].page)
        places[-1].arrive()
        for place in reversed(left):
            if not place.lasts:
                self._discard(place)
            place.end()
        self.turned.emit()

    def _discard(self, place: PagePlace[Any]) -> None:
        self._built.remove(place)
        place.put_away()
        self.removeWidget(place.page)
        place.page.deleteLater()


@contextmanager
def busy() -> Iterator[None]:
    """The first page with a chart takes a moment, to load the library that draws it."""
    QGuiApplication.setOverrideCursor(Qt.CursorShape.WaitCursor)
    try:
        yield
    finally:
        QGuiApplication.restoreOverrideCursor()
