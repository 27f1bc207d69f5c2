import os
import subprocess
import sys

import pytest
from PySide6.QtGui import QFontDatabase, QTextLayout
from PySide6.QtWidgets import QApplication

from tests.support.languages import speaking
from tests.support.needs import need_tools

WITH_ONE_FONT = """
from PySide6.QtWidgets import QApplication
from tractor_desktop.ui import language

application = QApplication([])
print(language.apply_language("zh_CN"), language.legible_name("zh_CN"), sep="\\n")
print(language.missing_font_text("zh_CN"), language.missing_font_text("eu"), sep="\\n")
"""


def font_that_draws(text):
    layout = QTextLayout(text, QApplication.font())
    layout.beginLayout()
    layout.createLine()
    layout.endLayout()
    return layout.glyphRuns()[0].rawFont().familyName()


def test_chinese_is_not_drawn_with_japanese_shapes(qapp):
    if not QFontDatabase.hasFamily("Noto Sans CJK SC"):
        pytest.skip("Noto Sans CJK is not installed")
    before = font_that_draws("Tractor")
    with speaking("zh_CN"):
        assert not font_that_draws("门").endswith(("JP", "KR", "TC", "HK"))
    assert font_that_draws("Tractor") == before


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a Chinese font")
def test_without_a_chinese_font_the_game_stays_legible_and_says_why(tmp_path):
    need_tools("fc-match")
    latin = subprocess.check_output(["fc-match", "-f", "%{file}", "sans:lang=en"], text=True)
    (tmp_path / "latin.ttf").symlink_to(latin)
    config = tmp_path / "fonts.conf"
    config.write_text(
        f"<fontconfig><dir>{tmp_path}</dir><cachedir>{tmp_path}/cache</cachedir></fontconfig>"
    )
    system = {"FONTCONFIG_FILE": str(config), "LANGUAGE": "en", "LC_ALL": "C.UTF-8"}
    chosen, listed, notice, none = subprocess.check_output(
        [sys.executable, "-c", WITH_ONE_FONT], env=os.environ | system, text=True
    ).splitlines()
    assert (chosen, listed, none) == ("en", "Chinese", "")
    assert notice.startswith("The game cannot be shown in Chinese, because no installed font")
