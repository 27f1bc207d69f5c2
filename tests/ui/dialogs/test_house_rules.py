from dataclasses import replace

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtWidgets import QAbstractButton, QGroupBox, QLabel, QTabWidget

from tests.support.languages import require_fonts, speaking
from tractor_desktop.engine.cards import Rank
from tractor_desktop.engine.rules import CLASSIC, MODERN, OPTIONS, read_rules
from tractor_desktop.ui.dialogs.house_rules import HouseRulesDialog
from tractor_desktop.ui.language import available_languages
from tractor_desktop.ui.look.theme import apply_theme
from tractor_desktop.ui.rulebook.choices import option_choices
from tractor_desktop.ui.rulebook.options import option_title

CHOICES = [option for option in OPTIONS if option not in ("must_defend", "start_level")]


@pytest.fixture
def opened(qtbot):
    def open_on(rules):
        dialog = HouseRulesDialog(rules, None)
        dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose, False)
        qtbot.addWidget(dialog)
        dialog.show()
        return dialog

    with speaking("en"):
        yield open_on


def group_of(dialog, option):
    (group,) = (g for g in dialog.findChildren(QGroupBox) if g.title() == option_title(option))
    dialog.findChild(QTabWidget).setCurrentWidget(group.parentWidget())
    return group


def button_in(widget, text):
    (button,) = (b for b in widget.findChildren(QAbstractButton) if b.text() == text)
    return button


def click(qtbot, widget, text):
    button = button_in(widget, text)
    # A stretched radio button takes clicks only as far as its words reach.
    spot = QPoint(min(8, button.width() // 2), button.height() // 2)
    qtbot.mouseClick(button, Qt.MouseButton.LeftButton, pos=spot)


@pytest.mark.parametrize("option", CHOICES)
def test_every_value_of_an_option_can_be_chosen(qtbot, opened, option):
    dialog = opened(MODERN)
    kind = type(getattr(MODERN, option))
    choices = option_choices(option)
    assert set(choices) == ({0, 1} if kind in (bool, int) else set(kind))
    for value, words in choices.items():
        click(qtbot, group_of(dialog, option), words)
        assert dialog.rules() == replace(MODERN, **{option: value})
        assert type(getattr(dialog.rules(), option)) is kind


def test_levels_are_chosen_by_mouse_or_keyboard(qtbot, opened):
    dialog = opened(MODERN)
    for rank in ("5", "10", "A"):
        click(qtbot, group_of(dialog, "must_defend"), rank)
    qtbot.keyClick(button_in(group_of(dialog, "start_level"), "J"), Qt.Key.Key_Space)
    expected = replace(MODERN, must_defend=frozenset({Rank.FIVE, Rank.TEN}), start_level=Rank.JACK)
    assert dialog.rules() == expected
    assert "Modern (house rules)" in [label.text() for label in dialog.findChildren(QLabel)]


def test_a_preset_replaces_every_house_rule(qtbot, opened):
    house = read_rules("classic,throws=false,must_defend=5+K,start_level=9,takeover_levels=1")
    dialog = opened(house)
    assert dialog.rules() == house
    assert not group_of(dialog, "failed_throw_penalty").isEnabled()
    for name, preset in (("Modern", MODERN), ("Classic", CLASSIC)):
        click(qtbot, dialog, name)
        assert dialog.rules() == preset
    assert group_of(dialog, "failed_throw_penalty").isEnabled()
    assert button_in(group_of(dialog, "start_level"), "2").isChecked()


def test_it_fits_the_smallest_screen_in_every_language(opened):
    require_fonts()
    apply_theme("light")
    for code in available_languages():
        with speaking(code):
            needed = opened(CLASSIC).sizeHint()
        assert needed.width() <= 1000
        assert needed.height() <= 600
