import pytest
from PySide6.QtCore import QSize
from PySide6.QtWidgets import QApplication

from tests.support.languages import require_fonts
from tractor_desktop.ui.look import sizes
from tractor_desktop.ui.look.theme import TextSize, font, text_scale

LARGE_SCREEN, LAPTOP = QSize(2560, 1400), QSize(1120, 700)


@pytest.fixture
def system(qapp, monkeypatch):
    def choose(enlargement, room=LARGE_SCREEN):
        monkeypatch.setattr(sizes, "system_text_pixels", lambda: enlargement * sizes._USUAL_PIXELS)
        monkeypatch.setattr(sizes, "screen_room", lambda: room)
        text_scale.cache_clear()

    yield choose
    text_scale.cache_clear()


@pytest.mark.parametrize(
    ("enlargement", "room", "pixels"),
    [(0.8, LAPTOP, 16), (1.5, LARGE_SCREEN, 24), (3, LARGE_SCREEN, 32), (2, LAPTOP, 20)],
)
def test_text_grows_with_the_systems_while_the_window_fits(system, enlargement, room, pixels):
    system(enlargement, room)
    assert font(TextSize.READING).pixelSize() == pixels


def test_a_dialog_taller_than_the_window_scrolls_and_keeps_its_buttons(sit):
    require_fonts()
    person = sit()
    person.window.setMinimumHeight(0)
    person.window.resize(person.window.width(), 300)
    person.window.edit_settings()
    dialog = QApplication.activeModalWidget()
    assert dialog.height() == 300
    assert dialog.rect().contains(dialog.buttons.geometry())
    assert dialog.scroller.verticalScrollBar().maximum() > 0
    assert dialog.scroller.horizontalScrollBar().maximum() == 0
    dialog.reject()
