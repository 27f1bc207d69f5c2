import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import (
    QCheckBox,
    QComboBox,
    QLineEdit,
    QListWidget,
    QPushButton,
    QRadioButton,
    QSlider,
    QToolButton,
    QVBoxLayout,
    QWidget,
)

from tests.support.colours import contrast
from tractor_desktop.ui.look.theme import DARK, LIGHT, TextSize, apply_theme, current_theme, font

READABLE, DISCERNIBLE = 4.5, 3.0
ON_THE_FELT = ("on_felt", "on_felt_muted", "gold", "us_on_felt", "them_on_felt", "danger_on_felt")
TEXT_ON_GROUND = [
    *(
        (ink, ground)
        for ink in ("text", "muted", "accent", "danger", "us", "them")
        for ground in ("window", "surface")
    ),
    *((ink, ground) for ink in ON_THE_FELT for ground in ("felt", "felt_edge", "plate")),
    *((ink, ground) for ink in ("text", "muted") for ground in ("hover", "tint")),
    ("on_accent", "accent"),
    ("on_gold", "gold"),
]


@pytest.mark.parametrize("theme", [LIGHT, DARK], ids=["light", "dark"])
def test_text_and_edges_stand_out_from_their_ground(theme):
    def weak(pairs, least):
        return [pair for pair in pairs if contrast(*(getattr(theme, c) for c in pair)) < least]

    assert weak(TEXT_ON_GROUND, READABLE) == []
    assert weak([("outline", "surface"), ("focus", "felt"), ("focus", "plate")], DISCERNIBLE) == []


def test_the_choice_sets_the_theme_and_the_palette(qapp):
    for choice, theme in (("dark", DARK), ("light", LIGHT)):
        apply_theme(choice)
        assert current_theme() is theme
        assert qapp.palette().text().color().name() == theme.text
        assert theme.accent in qapp.styleSheet()


def test_the_system_choice_forgets_an_earlier_one(qapp):
    apply_theme("dark")
    apply_theme("system")
    assert current_theme().dark == (qapp.styleHints().colorScheme() == Qt.ColorScheme.Dark)


@pytest.mark.parametrize(
    "make",
    [
        lambda: QPushButton("Play"),
        lambda: QCheckBox("Sound"),
        lambda: QRadioButton("Classic"),
        lambda: QSlider(Qt.Orientation.Horizontal),
        QToolButton,
        QComboBox,
        QLineEdit,
        QListWidget,
    ],
)
def test_the_keyboard_focus_shows(qtbot, make):
    apply_theme("light")
    window, other, control = QWidget(), QPushButton(), make()
    qtbot.addWidget(window)
    layout = QVBoxLayout(window)
    layout.addWidget(other)
    layout.addWidget(control)
    with qtbot.waitActive(window):
        window.show()
        window.activateWindow()
    other.setFocus()
    before = control.grab().toImage()
    control.setFocus(Qt.FocusReason.TabFocusReason)
    assert control.grab().toImage() != before


def test_a_button_keeps_the_font_that_it_is_given(qapp):
    apply_theme("light")
    button = QPushButton("Play")
    button.setProperty("primary", True)
    button.setFont(font(TextSize.BODY, scale=2))
    button.ensurePolished()
    assert button.font().pixelSize() == 2 * TextSize.BODY
