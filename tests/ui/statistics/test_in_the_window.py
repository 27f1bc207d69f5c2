import time
from pathlib import Path

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QFileDialog

from tests.support.careers import WEAKEST, store_career
from tests.support.dialogs_open import choose_file, open_dialog
from tests.support.languages import require_fonts
from tests.support.table import CONTROL, pump
from tractor_desktop.store.settings import load_settings
from tractor_desktop.ui.drills.place import DrillPlace

pytestmark = pytest.mark.usefixtures("no_waits")


@pytest.fixture
def person(sit):
    person = sit()
    store_career(person.profile.history.data_dir, 100, 1420, 1420)
    person.key(Qt.Key.Key_2, CONTROL)
    pump()
    return person


def test_practice_comes_back_to_the_page_and_the_home_page_shows_the_rating(person):
    require_fonts()
    page = person.pages.statistics.progress_page
    theme = page.weaknesses.rows[0]
    person.push(theme.practise)
    assert person.pages.place(DrillPlace).state[0].theme in WEAKEST
    person.pages.stack.back()
    assert page.isVisible()
    person.key(Qt.Key.Key_0, CONTROL)
    (tile,) = (each for each in person.pages.home.tiles if each.text() == "Statistics")
    assert f"Rating: {page.figure.text()} · Expert" in tile.accessibleDescription()


def test_the_suggested_opponents_are_a_click_away(person):
    page = person.pages.statistics.progress_page
    person.push(page.switch)
    assert QApplication.activeModalWidget().settings().opponents == "expert"
    QApplication.activeModalWidget().reject()
    assert not page.switch.isVisible()


def test_a_chart_is_named_and_its_folder_is_remembered(qtbot, tmp_path, person):
    folder, save = (
        tmp_path / "Charts",
        person.pages.statistics.progress_page.chart.save_button,
    )
    folder.mkdir()
    person.push(save)
    choose_file(qtbot, folder / "first.png")
    assert Path(load_settings(person.profile.history.data_dir).folder) == folder
    person.push(save)
    dialog = open_dialog(qtbot, QFileDialog)
    name = time.strftime("tractor-your-rating-%Y-%m-%d.png")
    assert Path(dialog.selectedFiles()[0]) == folder / name
    dialog.reject()
