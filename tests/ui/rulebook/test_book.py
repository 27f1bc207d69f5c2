import pytest
from PySide6.QtCore import Qt

from tests.support.languages import require_fonts, speaking
from tractor_desktop.engine.refusals import Reason
from tractor_desktop.engine.rules import CLASSIC, MODERN, read_rules
from tractor_desktop.ui.language import available_languages
from tractor_desktop.ui.look.deck import Deck
from tractor_desktop.ui.look.theme import apply_theme
from tractor_desktop.ui.rulebook.book import RuleBook
from tractor_desktop.ui.rulebook.sections import Section, section_for


@pytest.fixture
def opened(qtbot):
    def open_on(rules):
        book = RuleBook(rules, Deck(), None)
        qtbot.addWidget(book)
        book.show()
        return book

    apply_theme("light")
    with speaking("en"):
        yield open_on


def test_every_refusal_has_a_section():
    assert all(section_for(reason) in Section for reason in Reason)


def test_a_refusal_opens_the_rule_in_force_beside_the_other_presets(opened):
    book = opened(MODERN)
    book.show_section(section_for(Reason.MUST_PLAY_TRACTOR))
    text = book.page.toPlainText()
    assert text.startswith("Following")
    assert "\nYou must play the longest tractors you can" in text
    assert "Classic differs: Any pairs of the suit will do." in text
    assert "Ruling" in text
    assert not book.isModal()


def test_a_house_rule_is_set_against_both_presets_once(opened):
    book = opened(read_rules("modern,start_level=10"))
    book.show_section(Section.PRESETS)
    text = book.page.toPlainText()
    assert (
        "Both teams start at level 10.\nWithout house rules: Both teams start at level 2." in text
    )
    assert text.count("level 2") == 1


def test_the_arrow_keys_turn_the_pages_and_escape_closes(qtbot, opened):
    book = opened(CLASSIC)
    qtbot.keyClick(book.contents, Qt.Key.Key_Down)
    assert book.page.toPlainText().startswith("Dealing and declaring")
    qtbot.keyClick(book.contents, Qt.Key.Key_Escape)
    assert not book.isVisible()


def test_a_figure_names_its_cards_for_a_screen_reader(opened):
    assert 'alt="king of spades"' in opened(CLASSIC).page.toHtml()


@pytest.mark.parametrize("code", available_languages())
def test_no_page_is_wider_than_the_narrowest_book(qapp, opened, code):
    require_fonts()
    with speaking(code):
        book = opened(CLASSIC)
        book.resize(book.minimumSize())
        for section in Section:
            book.show_section(section)
            qapp.processEvents()
            assert book.page.horizontalScrollBar().maximum() == 0, section
