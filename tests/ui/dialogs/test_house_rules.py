from dataclasses import replace

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtWidgets import QAbstractButton, QApplication, QGroupBox, QLabel, QTabWidget

from tests.support.languages import require_fonts, speaking
from tractor_desktop.engine.cards import Rank
from tractor_desktop.engine.rules import (
    CHANGZHU,
    CHAODIPI,
    CLASSIC,
    MODERN,
    OPTIONS,
    read_rules,
    values_of,
)
from tractor_desktop.store.settings import SavedRules, Settings, load_settings
from tractor_desktop.ui.dialogs.house_rules import HouseRulesDialog
from tractor_desktop.ui.dialogs.new_match import NewMatchDialog
from tractor_desktop.ui.language import available_languages
from tractor_desktop.ui.look.sizes import SMALLEST
from tractor_desktop.ui.look.theme import apply_theme
from tractor_desktop.ui.rulebook.choices import option_choices
from tractor_desktop.ui.rulebook.options import option_title

CHOICES = [option for option in OPTIONS if option not in ("must_defend", "start_level")]


@pytest.fixture
def opened(qtbot):
    def open_on(rules):
        dialog = HouseRulesDialog(rules, (), None)
        dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose, False)
        qtbot.addWidget(dialog)
        dialog.show()
        return dialog

    with speaking("en"):
        yield open_on


def group_of(dialog, option):
    (group,) = (g for g in dialog.findChildren(QGroupBox) if g.title() == option_title(option))
    dialog.findChild(QTabWidget).setCurrentWidget(group.parent().parent().parent())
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
    assert set(choices) == set(values_of(option))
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
    dialog.tabs.setCurrentIndex(0)
    for name, preset in (("Chaodipi", CHAODIPI), ("Classic", CLASSIC)):
        click(qtbot, dialog, name)
        assert dialog.rules() == preset
    assert group_of(dialog, "failed_throw_penalty").isEnabled()
    assert button_in(group_of(dialog, "start_level"), "2").isChecked()


def test_an_impossible_combination_is_refused_with_its_cause(qtbot, opened):
    dialog = opened(read_rules("modern,jack_drop=any"))
    click(qtbot, group_of(dialog, "start_level"), "Q")
    assert not button_in(dialog, "Use these rules").isEnabled()
    shown = [label.text() for label in dialog.findChildren(QLabel) if label.isVisible()]
    assert any("start the match at J or lower" in text for text in shown)
    click(qtbot, group_of(dialog, "start_level"), "J")
    assert button_in(dialog, "Use these rules").isEnabled()


def test_saved_rules_outlast_a_cancelled_match_and_can_be_chosen_and_removed(qtbot, sit):
    person, ours = sit(), replace(CLASSIC, permanent_twos=True)

    def open_editor():
        person.window.set_up_match()
        setup = QApplication.activeModalWidget()
        person.push(setup.house_rules)
        return setup, QApplication.activeModalWidget()

    setup, editor = open_editor()
    click(qtbot, group_of(editor, "permanent_twos"), option_choices("permanent_twos")[True])
    qtbot.keyClicks(editor.name, " <b>Ma & Pa ")
    with qtbot.assertNotEmitted(person.window.appearance.changed):
        person.push(editor.save)
    editor.reject()
    setup.reject()
    assert load_settings(person.profile.history.data_dir).saved_rules == (
        SavedRules("<b>Ma & Pa", ours),
    )

    setup, editor = open_editor()
    click(qtbot, editor, "<b>Ma && Pa")
    click(qtbot, editor, "Use these rules")
    assert (setup.rules.currentText(), setup.settings().rules) == ("<b>Ma & Pa", ours)
    person.push(setup.house_rules)
    click(qtbot, QApplication.activeModalWidget(), "Remove")
    assert person.profile.settings.saved_rules == ()
    assert (setup.rules.currentText(), setup.settings().rules) == ("Classic (house rules)", ours)
    QApplication.activeModalWidget().reject()
    setup.reject()


def test_a_new_match_offers_only_lengths_that_its_rules_can_play(qtbot):
    rules = read_rules("modern,jack_drop=any")
    setup = NewMatchDialog(Settings(rules=rules), None, interrupts=False)
    qtbot.addWidget(setup)
    assert [setup.length.itemData(row) for row in range(setup.length.count())] == [8, 2]
    qtbot.keyClick(setup.rules, Qt.Key.Key_Up)
    assert setup.settings().rules == CHANGZHU


def test_no_tab_scrolls_sideways_on_the_smallest_screen_in_any_language(opened):
    require_fonts()
    apply_theme("light")
    for code in available_languages():
        with speaking(code):
            dialog = opened(CLASSIC)
        dialog.resize(SMALLEST)
        for place in range(dialog.tabs.count()):
            dialog.tabs.setCurrentIndex(place)
            QApplication.processEvents()
            assert not dialog.tabs.widget(place).horizontalScrollBar().maximum(), (code, place)
        assert not dialog.scroller.verticalScrollBar().maximum()
