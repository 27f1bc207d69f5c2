import shutil
from datetime import datetime

import pytest
from PySide6.QtCore import QLocale, QTranslator
from PySide6.QtWidgets import QDialogButtonBox, QFileDialog, QLabel, QLineEdit

from tests.support.languages import speaking
from tools.translations import FOLDER, compile_catalogue
from tractor_desktop.engine.cards import Suit, read_card
from tractor_desktop.engine.refusals import Reason, Refusal
from tractor_desktop.ui import language
from tractor_desktop.ui.language import apply_language, available_languages
from tractor_desktop.ui.words import numbers
from tractor_desktop.ui.words.cards import card_name, suit_name
from tractor_desktop.ui.words.refusals import refusal_text

pytestmark = pytest.mark.usefixtures("qapp")

FRENCH = """<TS version="2.1" language="fr"><context><name>Cards</name><message>
<source>Hearts</source><translation>Cœur</translation></message></context></TS>"""


def burying(count):
    return refusal_text(Refusal(Reason.BURY_COUNT, count=count))


def cancel_button():
    box = QDialogButtonBox(QDialogButtonBox.StandardButton.Cancel)
    return box.buttons()[0].text().replace("&", "")


def test_each_language_is_listed_under_its_own_name():
    expected = {"en": "English", "eu": "Euskara", "zh_CN": "简体中文"}
    assert available_languages().items() >= expected.items()


@pytest.mark.parametrize("code", ["eu", "EU", "eu_ES", "eu-Latn-ES", "eu_ES.UTF-8", " eu "])
def test_a_code_is_read_as_systems_write_it(code):
    with speaking(code) as chosen:
        assert (chosen, card_name(read_card("5H"))) == ("eu", "bosteko bihotza")


@pytest.mark.parametrize(
    ("system", "asked", "expected"),
    [
        ("eu_ES", None, "eu"),
        ("eu_ES", "en", "en"),
        ("eu_FR", "xx", "eu"),
        ("ja_JP", None, "en"),
        ("zh_CN", None, "zh_CN"),
        ("zh-Hans-SG", None, "zh_CN"),
        ("zh_TW", None, "en"),
        ("zh_TW", "zh", "zh_CN"),
        ("en_GB", "zh-cn", "zh_CN"),
    ],
)
def test_the_system_decides_unless_a_known_language_is_named(monkeypatch, system, asked, expected):
    class Locale(QLocale):
        @staticmethod
        def system():
            return QLocale(system)

    monkeypatch.setattr(language, "QLocale", Locale)
    with speaking(asked) as chosen:
        assert chosen == expected


def test_plurals_follow_the_language():
    with speaking("en"):
        assert (burying(1), burying(8)) == ("Bury exactly 1 card.", "Bury exactly 8 cards.")
    with speaking("eu"):
        assert burying(1) == "Baztertu karta bat, zehazki."
        assert burying(8) == "Baztertu 8 karta, zehazki."
    with speaking("zh_CN"):
        assert (burying(1), burying(8)) == ("底牌必须正好埋1张。", "底牌必须正好埋8张。")


@pytest.mark.parametrize(
    ("code", "expected"),
    [
        ("en", ["12,345.6", "+2", "62.5%", "11 Dec 2026", "11 Dec 2026, 09:05"]),
        ("eu", ["12.345,6", "+2", "%\u00a062,5", "2026/12/11", "2026/12/11 09:05"]),
        ("zh_CN", ["12,345.6", "+2", "62.5%", "2026年12月11日", "2026年12月11日 09:05"]),
    ],
)
def test_numbers_and_dates_follow_the_language(code, expected):
    moment = datetime(2026, 12, 11, 9, 5)
    with speaking(code):
        written = [numbers.number(12345.6, 1), numbers.signed(2), numbers.percent(0.625, 1)]
        assert [*written, numbers.date(moment), numbers.date_and_time(moment)] == expected


def test_a_number_that_rounds_to_zero_has_no_sign():
    with speaking("en"):
        assert [numbers.signed(value, 1) for value in (-0.04, 0.04, -0.06)] == [
            "0.0",
            "0.0",
            "-0.1",
        ]


def test_qts_own_buttons_menus_and_file_dialog_speak_basque(qtbot, tmp_path):
    with speaking("eu"):
        field = QLineEdit()
        files = QFileDialog(directory=str(tmp_path), options=QFileDialog.Option.DontUseNativeDialog)
        qtbot.addWidget(files)
        assert cancel_button() == "Utzi"
        assert field.createStandardContextMenu().actions()[0].text().startswith("&Desegin")
        assert "&Bilatu hemen:" in [label.text() for label in files.findChildren(QLabel)]


def test_qts_own_buttons_speak_chinese():
    with speaking("zh_CN"):
        assert cancel_button().startswith("取消")


def test_switching_back_leaves_nothing_behind(qapp):
    apply_language("en")
    installed = len(qapp.findChildren(QTranslator))
    with speaking("eu"):
        assert suit_name(Suit.HEARTS) == "Bihotzak"
    assert (suit_name(Suit.HEARTS), cancel_button()) == ("Hearts", "Cancel")
    assert len(qapp.findChildren(QTranslator)) == installed


def test_a_new_language_takes_a_file_and_no_code(monkeypatch, tmp_path):
    shutil.copy(FOLDER / "tractor_en.qm", tmp_path)
    (tmp_path / "tractor_fr.ts").write_text(FRENCH, encoding="utf-8")
    compile_catalogue(tmp_path / "tractor_fr.ts", tmp_path)
    monkeypatch.setattr(language, "resource_path", lambda _: tmp_path)
    assert available_languages() == {"en": "English", "fr": "Français"}
    with speaking("fr_CA"):
        assert (suit_name(Suit.HEARTS), cancel_button()) == ("Cœur", "Annuler")
        assert burying(8) == "Bury exactly 8 cards."
