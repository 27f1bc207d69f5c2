import re

import pytest
from PySide6.QtCore import QRect, QRectF, Qt
from PySide6.QtGui import QFontMetricsF, QPainter
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QComboBox,
    QFileDialog,
    QGraphicsTextItem,
    QGraphicsView,
    QLabel,
    QMenu,
    QTabBar,
    QTextEdit,
    QWidget,
)

from tests.support.catalogues import TRANSLATIONS
from tests.support.languages import pseudo_language, require_fonts, speaking
from tests.support.screens import PLAYER, rebuild, tour
from tests.support.table import pump
from tractor_desktop.ai.roster import available_players, load_judge
from tractor_desktop.ui.dialogs.about import licence_notices
from tractor_desktop.ui.language import available_languages
from tractor_desktop.ui.table import announcer
from tractor_desktop.ui.window import SMALLEST

ROLES = Qt.ItemDataRole
TEXT_ROLES = (ROLES.DisplayRole, ROLES.ToolTipRole, ROLES.AccessibleTextRole)
TEXT_PROPERTIES = ("accessibleName", "accessibleDescription", "toolTip", "placeholderText", "title")
MARKUP_OR_PATTERN = re.compile(r"<[^>]*>|&\w+;|\*\.\w+")
LATIN_WORD = re.compile(r"[A-Za-z]{2,}")


@pytest.fixture
def painted(monkeypatch):
    """Record what is painted by hand or spoken, as (text, whether it fitted)."""
    texts = []
    draw, elide = QPainter.drawText, QFontMetricsF.elidedText

    def draw_text(painter, *arguments):
        *place, text = arguments
        fits = True
        if len(place) == 2 and isinstance(place[0], QRect | QRectF):
            box = QRectF(place[0])
            needed = painter.boundingRect(box, place[1], text)
            spare_line = QFontMetricsF(painter.font()).height() / 2
            fits = (
                needed.width() <= box.width() + 2 and needed.height() <= box.height() + spare_line
            )
        texts.append((text, fits))
        return draw(painter, *arguments)

    def elided_text(metrics, text, *arguments):
        shortened = elide(metrics, text, *arguments)
        texts.append((text, shortened == text))
        return shortened

    monkeypatch.setattr(QPainter, "drawText", draw_text)
    monkeypatch.setattr(QFontMetricsF, "elidedText", elided_text)
    monkeypatch.setattr(announcer, "announce", lambda _, text: texts.append((text, True)))
    return texts


def texts_in(window):
    yield window.windowTitle()
    for widget in (window, *window.findChildren(QWidget)):
        if widget.window() is not window:
            continue
        yield from (widget.property(name) or "" for name in TEXT_PROPERTIES)
        yield from (action.text() for action in widget.actions())
        if isinstance(widget, QLabel | QAbstractButton):
            yield widget.text()
        elif isinstance(widget, QTextEdit):
            yield widget.toPlainText()
        elif isinstance(widget, QTabBar):
            yield from map(widget.tabText, range(widget.count()))
        elif isinstance(widget, QGraphicsView):
            for item in widget.scene().items():
                yield item.toPlainText() if isinstance(item, QGraphicsTextItem) else item.toolTip()
        elif isinstance(widget, QComboBox | QAbstractItemView) and not lists_files(window):
            yield from texts_of_model(widget.model())


def lists_files(window):
    return isinstance(window, QFileDialog)


def texts_of_model(model):
    for column in range(20):
        if not model.hasIndex(0, column):
            return
        for role in TEXT_ROLES:
            yield str(model.headerData(column, Qt.Orientation.Horizontal, role) or "")
            for row in range(model.rowCount()):
                yield str(model.index(row, column).data(role) or "")


def clipped_in(window):
    if window.width() > SMALLEST.width() or window.height() > SMALLEST.height():
        yield f"the window is {window.width()}x{window.height()}"
    for widget in window.findChildren(QWidget):
        if widget.isVisible() and isinstance(widget, QLabel | QAbstractButton | QComboBox):
            text = widget.property("text") or widget.property("currentText")
            if text and not (lists_files(window) and isinstance(widget, QComboBox)):
                yield from [] if fits(widget) else [text]


def fits(widget):
    inside = widget.parentWidget().rect().contains(widget.geometry())
    if isinstance(widget, QLabel) and widget.wordWrap():
        return inside and widget.heightForWidth(widget.width()) <= widget.height()
    return inside and widget.sizeHint().width() <= widget.width()


def test_no_screen_shows_text_that_bypasses_the_translator(qtbot, tmp_path, painted):
    names = [
        PLAYER,
        "PNG",
        *([load_judge().version] if "expert" in available_players() else []),
        *available_languages().values(),
        *(each.name for each in licence_notices()),
    ]
    proper = set(LATIN_WORD.findall(" ".join(names)))
    untranslated, seen = set(), 0

    with speaking("en"), pseudo_language() as take_over:

        def begin(window):
            take_over()
            rebuild(window)
            # The English window may be painted once more before it is rebuilt.
            pump()
            painted.clear()

        for screen, window in tour(tmp_path, "en", prepare=begin):
            window.grab()
            for text in [*texts_in(window), *(text for text, _ in painted)]:
                seen += "ж" in text
                if set(LATIN_WORD.findall(MARKUP_OR_PATTERN.sub("", text))) - proper:
                    untranslated.add((screen, text))
            painted.clear()
    assert not untranslated, "\n".join(map(str, sorted(untranslated)))
    assert seen > 1000


@pytest.mark.parametrize("code", TRANSLATIONS)
def test_no_translation_is_clipped_in_the_smallest_window(qtbot, tmp_path, painted, code):
    require_fonts()
    clipped = set()
    with speaking(code):
        for screen, window in tour(tmp_path, code):
            window.grab()
            clipped |= {(screen, text) for text in clipped_in(window)}
            clipped |= {(screen, text) for text, fitted in painted if not fitted}
            painted.clear()
            if isinstance(window, QMenu):
                keys = [re.findall("&(.)", action.text().lower()) for action in window.actions()]
                letters = [letter for found in keys for letter in found]
                assert len(letters) == len(set(letters)), window.title()
    assert not clipped, "\n".join(map(str, sorted(clipped)))
