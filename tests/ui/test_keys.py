import sys

import pytest
from PySide6.QtCore import QCoreApplication, QEvent, Qt
from PySide6.QtGui import QGuiApplication, QKeyEvent

from tests.support.positions import SOUTH_LEADS
from tests.support.table import CONTROL, PLAIN
from tractor_desktop.ui.keys import latin_letter

CODES = {
    "linux": {"H": 43, "L": 46, "P": 33, "T": 28, "Z": 52, ",": 59},
    "win32": {"H": 0x23, "L": 0x26, "P": 0x19, "T": 0x14, "Z": 0x2C, ",": 0x33},
    "darwin": {"H": 0x04, "L": 0x25, "P": 0x23, "T": 0x11, "Z": 0x06, ",": 0x2B},
}


def press(letter, code, modifier=PLAIN):
    return QKeyEvent(QEvent.Type.KeyPress, ord(letter.upper()), modifier, code, code, 0, letter)


@pytest.mark.parametrize("platform", CODES)
def test_a_key_of_another_script_is_named_by_its_place(qapp, platform):
    for latin, code in CODES[platform].items():
        assert latin_letter(press("ж", code), platform) == latin


def test_a_latin_layout_keeps_its_own_letters(qapp):
    assert latin_letter(press("d", CODES["linux"]["H"]), "linux") is None
    assert latin_letter(press("ñ", CODES["linux"]["L"]), "linux") is None


def test_a_shortcut_works_under_a_cyrillic_layout(sit):
    person = sit(actions=SOUTH_LEADS)
    person.settle()
    key = press("з", CODES[sys.platform]["P"], CONTROL)
    QCoreApplication.sendEvent(person.window.windowHandle(), key)
    assert person.table.commands.pause.isChecked()


def test_tab_reaches_buttons_whatever_the_system_says(sit):
    hints = QGuiApplication.styleHints()
    hints.setTabFocusBehavior(Qt.TabFocusBehavior.TabFocusTextControls)
    person = sit()
    person.key(Qt.Key.Key_Tab)
    assert person.pages.home.tiles[1].hasFocus()
