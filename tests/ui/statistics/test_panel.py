import csv
import subprocess
import sys
import time
from dataclasses import replace

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QImage
from PySide6.QtWidgets import QComboBox, QLabel, QTableView

from tests.support.dialogs_open import answer, choose_file
from tests.support.histories import (
    DAY,
    SHORT,
    actions_of,
    exported,
    played_match,
    record_of_match,
    rewrite,
    seating,
    store_match,
)
from tests.support.languages import require_fonts, speaking
from tests.support.reviews import store_review
from tests.support.table import pump
from tractor_desktop.engine.rules import MODERN
from tractor_desktop.store.importing import Importer
from tractor_desktop.store.parcels import parcel_of
from tractor_desktop.store.record_reader import load_record, verify
from tractor_desktop.ui.charts.canvas import Canvas
from tractor_desktop.ui.language import available_languages
from tractor_desktop.ui.statistics.chart import Chart
from tractor_desktop.ui.statistics.panel import StatisticsPanel
from tractor_desktop.ui.statistics.tab import Tab

LEFT = Qt.MouseButton.LeftButton
ROUNDS = played_match()


def heard(signal):
    calls = []
    signal.connect(lambda *arguments: calls.append(arguments))
    return calls


def tick(qtbot, box):
    qtbot.keyClick(box, Qt.Key.Key_Space)


def column(table, number):
    model = table.model()
    return [model.index(row, number).data() for row in range(model.rowCount())]


def on_page(panel, page):
    panel.show_page(page)
    return panel.trends_page if page is Tab.TRENDS else panel.list_page


def test_pyqtgraph_waits_until_the_panel_is_shown():
    code = "import sys, tractor_desktop.ui.statistics.place; sys.exit('pyqtgraph' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0


def test_an_empty_history_says_what_will_appear(open_panel):
    panel = open_panel()
    for page in Tab:
        panel.show_page(page)
        assert not panel.save.isEnabled()
    assert panel.list_page.empty.isVisible()
    charts = panel.findChildren(Chart)
    assert len(charts) == 10
    assert all(c.canvas.message.text() and not c.canvas.message.isHidden() for c in charts)


def test_the_match_page_follows_play_and_leaves_a_reader_in_place(qtbot, history, open_panel):
    store_match(history, played_match(2)[:3])
    log = store_match(history, ROUNDS[:1])
    panel = open_panel(log.key)
    page = panel.match_page
    for action in actions_of(ROUNDS[1:2]):
        log.apply(action)
    panel.show_match(log.key)
    assert len(page.rounds) == 2
    qtbot.mouseClick(page.earlier, LEFT)
    panel.show_match(log.key)
    assert len(page.rounds) == 3
    panel.hide()
    panel.show()
    assert panel.progress_page.isVisible()
    panel.show_page(Tab.MATCH)
    assert len(page.rounds) == 2


def test_hovering_gives_the_values_and_a_click_opens_the_round(qtbot, history, open_panel):
    key = store_match(history, ROUNDS[:3]).key
    panel = open_panel(key)
    chart, score = panel.match_page.scores, ROUNDS[1].result.score
    over_round_two = QPoint(chart.plot.pixel_of(2), 100)
    qtbot.mouseMove(chart.canvas, over_round_two)
    assert chart.canvas.tip.isVisible()
    assert chart.canvas.tip.title.text().startswith("Round 2:")
    assert f"points: {score.total}\nTricks {score.tricks}," in chart.canvas.tip.body.text()
    with qtbot.assertNotEmitted(panel.round_opened):
        qtbot.mouseClick(chart.canvas, LEFT, pos=QPoint(chart.plot.pixel_of(8), 100))
    opened = heard(panel.round_opened)
    qtbot.mouseClick(chart.canvas, LEFT, pos=over_round_two)
    assert opened == [(key, 2)]


def test_the_keyboard_reaches_and_reads_every_chart(qtbot, history, open_panel):
    key = store_match(history, ROUNDS).key
    store_review(history, key)
    panel = open_panel(key)
    for page in (Tab.PROGRESS, Tab.MATCH, Tab.TRENDS):
        panel.show_page(page)
        panel.setFocus()
        reached = set()
        for _ in range(40):
            qtbot.keyClick(panel.focusWidget(), Qt.Key.Key_Tab)
            reached.add(panel.focusWidget())
        for canvas in filter(Canvas.isVisible, panel.findChildren(Canvas)):
            assert canvas in reached
            assert canvas.accessibleName()
            assert canvas.accessibleDescription()
    canvas = panel.trends_page.charts["round-wins"].canvas
    canvas.setFocus()
    opened = heard(panel.round_opened)
    for name in ("Home", "Left", "Right", "Right", "Return"):
        qtbot.keyClick(canvas, Qt.Key[f"Key_{name}"])
    assert opened == [(key, 3)]
    panel.hide()
    panel.show()
    assert panel.tabs.currentIndex() == Tab.TRENDS
    closed = heard(panel.closed)
    qtbot.keyClick(canvas, Qt.Key.Key_Escape)
    assert closed == [()]


def test_the_filters_choose_the_rounds(qtbot, history, open_panel):
    old = store_match(history, ROUNDS[:1]).key
    rewrite(history.data_dir, f"UPDATE results SET finished = {time.time() - 10 * DAY}")
    easy = store_match(history, ROUNDS[:1], seating(opponents="beginner")).key
    modern = store_match(
        history, played_match(1, replace(MODERN, start_level=SHORT.start_level))[:1]
    ).key
    helped = store_match(history, ROUNDS[:1])
    helped.mark_assisted()
    robots = store_match(history, ROUNDS[:1], autoplayed=True).key
    foreign = Importer(history.data_dir).add(verify(record_of_match(2, 1)), mine=False).key
    page = on_page(open_panel(), Tab.TRENDS)
    filters, own = page.filters, {old, easy, modern, helped.key}

    def shown():
        return {played.key for played in page.rounds}

    assert shown() == own
    for box, expected in (
        (filters.assisted, own - {helped.key}),
        (filters.autoplayed, own | {robots}),
        (filters.someone_elses, own | {foreign}),
    ):
        tick(qtbot, box)
        assert shown() == expected
        tick(qtbot, box)
    for choice, text, expected in (
        (filters.period, "Last 7 days", own - {old}),
        (filters.period, "Last 30 days", own),
        (filters.rule_set, "Modern", {modern}),
        (filters.difficulty, "Beginner", set()),
    ):
        choice.box.setCurrentText(text)
        assert shown() == expected
    qtbot.mouseClick(page.admit, LEFT)
    assert shown() == own | {robots, foreign}


def test_a_match_with_an_assisted_round_leaves_with_it(qtbot, history, open_panel):
    store_match(history, ROUNDS).mark_assisted()
    page = on_page(open_panel(), Tab.TRENDS)
    assert page.matches_won.detail.text().endswith("of 1")
    tick(qtbot, page.filters.assisted)
    assert (page.matches_won.detail.text(), len(page.rounds)) == ("0 of 0", len(ROUNDS) - 1)


def test_the_view_that_autoplay_ends_on_includes_its_rounds(history, open_panel):
    key = store_match(history, ROUNDS[:2], autoplayed=True).key
    panel = open_panel(key, include_autoplayed=True)
    assert len(on_page(panel, Tab.TRENDS).rounds) == 2
    assert not on_page(panel, Tab.MATCHES).resume.isEnabled()


def test_the_list_sorts_by_value_and_keeps_the_selection(qtbot, qtmodeltester, history, open_panel):
    keys = [store_match(history, ROUNDS[:n]).key for n in (2, 3, 1)]
    panel = open_panel(keys[1])
    page = on_page(panel, Tab.MATCHES)
    header = page.table.horizontalHeader()
    assert column(page.table, 4) == ["1", "3", "2"]
    qtbot.mouseClick(header.viewport(), LEFT, pos=QPoint(header.sectionPosition(4) + 20, 10))
    assert column(page.table, 4) == ["1", "2", "3"]
    qtbot.keyClick(page.table, Qt.Key.Key_Space)
    assert column(page.table, 4) == ["3", "2", "1"]
    resumed = heard(panel.resume_requested)
    qtbot.mouseClick(page.resume, LEFT)
    assert resumed == [(keys[1],)]
    qtmodeltester.check(page.model)


def test_the_headings_give_up_their_margins_before_the_list_scrolls_sideways(history, open_panel):
    store_match(history, ROUNDS)
    table = on_page(open_panel(), Tab.MATCHES).table
    header = table.horizontalHeader()
    roomy = sum(max(header.sectionSizeHint(c), table.sizeHintForColumn(c)) for c in range(8))
    table.setFixedWidth(roomy - 30)
    pump()
    assert header.length() <= table.viewport().width()


def test_the_winners_are_listed_beyond_ace(history, open_panel):
    store_match(history, ROUNDS)
    (levels,) = column(on_page(open_panel(), Tab.MATCHES).table, 3)
    result = ROUNDS[-1].result
    assert levels.split(" – ")[result.winners] == "beyond A"
    assert levels.split(" – ")[result.winners.other] == result.levels[result.winners.other].text


def test_a_rebuilt_panel_keeps_the_match_the_page_and_the_filters(qtbot, history, open_panel):
    store_match(history, ROUNDS[:2], seating(opponents="beginner"))
    key = store_match(history, ROUNDS[:1]).key
    old = open_panel(key)
    qtbot.mouseClick(old.match_page.earlier, LEFT)
    on_page(old, Tab.TRENDS).filters.difficulty.box.setCurrentText("Club player")
    tick(qtbot, old.filters.assisted)
    new = StatisticsPanel(old._profile, old.state)
    qtbot.addWidget(new)
    new.show_match(key)
    new.show()
    assert new.trends_page.isVisible()
    assert new.filters.chosen() == old.filters.chosen()
    new.show_page(Tab.MATCH)
    assert len(new.match_page.rounds) == 2


def test_deleting_asks_first(qtbot, history, open_panel):
    kept, doomed = (store_match(history, ROUNDS[:1]).key for _ in range(2))
    panel = open_panel(doomed)
    page = on_page(panel, Tab.MATCHES)
    qtbot.mouseClick(page.delete, LEFT)
    answer(qtbot, "Cancel")
    assert page.model.rowCount() == 2
    qtbot.keyClick(page.table, Qt.Key.Key_Delete)
    deleted = heard(panel.match_deleted)
    answer(qtbot, "Delete")
    assert (deleted, page.model.rowCount()) == ([(doomed,)], 1)
    assert [record.id for record in exported(history.data_dir)] == [kept]


def test_an_imported_match_can_be_claimed_later(qtbot, history, open_panel):
    Importer(history.data_dir).add(verify(record_of_match(rounds=2)), mine=False)
    panel = open_panel()
    tick(qtbot, on_page(panel, Tab.MATCHES).mine)
    assert len(on_page(panel, Tab.TRENDS).rounds) == 2


def test_a_chart_a_match_and_the_rounds_save_as_files(qtbot, tmp_path, history, open_panel):
    panel = open_panel(store_match(history, ROUNDS[:2]).key)
    chart = panel.match_page.levels
    qtbot.mouseClick(chart.save_button, LEFT)
    choose_file(qtbot, tmp_path / "chart")
    picture = QImage(str(tmp_path / "chart.png"))
    assert picture.size() == chart.size() * 2
    middle = chart.canvas.x() + chart.plot.pixel_of(1)
    colours = {picture.pixelColor(2 * middle, y).name() for y in range(picture.height())}
    assert chart.plot.theme.us in colours or chart.plot.theme.them in colours
    qtbot.mouseClick(panel.save, LEFT)
    choose_file(qtbot, tmp_path / "rounds.csv")
    qtbot.waitUntil((tmp_path / "rounds.csv").exists)
    rows = list(csv.DictReader((tmp_path / "rounds.csv").read_text("utf-8-sig").splitlines()))
    assert [int(row["points"]) for row in rows] == [played.points for played in ROUNDS[:2]]
    qtbot.mouseClick(on_page(panel, Tab.MATCHES).export, LEFT)
    choose_file(qtbot, tmp_path / "match.json")
    assert answer(qtbot, "Close").endswith("match.json")
    assert load_record(tmp_path / "match.json").rounds == ROUNDS[:2]


@pytest.mark.parametrize(
    ("name", "in_csv"),
    [
        ("<b>x</b>", "<b>x</b>"),
        ("=1+1", "'=1+1"),
        (" @a;-1", "' @a;'-1"),
        ('Iñaki, "J"', 'Iñaki, "J"'),
    ],
)
def test_a_name_stays_text(qtbot, tmp_path, history, open_panel, name, in_csv):
    panel = open_panel(store_match(history, ROUNDS[:1], seating(name, opponents=name)).key)
    assert name in panel.match_page.facts.text()
    assert column(on_page(panel, Tab.MATCHES).table, 1) == [name]
    assert on_page(panel, Tab.TRENDS).filters.difficulty.box.itemText(1) == name
    assert {label.textFormat() for label in panel.findChildren(QLabel)} == {Qt.TextFormat.PlainText}
    qtbot.mouseClick(panel.save, LEFT)
    choose_file(qtbot, tmp_path / "rounds.csv")
    qtbot.waitUntil((tmp_path / "rounds.csv").exists)
    (row,) = csv.DictReader((tmp_path / "rounds.csv").read_text("utf-8-sig").splitlines())
    assert (row["you"], row["difficulty"]) == (in_csv, in_csv)


@pytest.mark.parametrize("language", available_languages())
def test_every_page_fits_the_smallest_window(history, open_panel, language):
    require_fonts()
    store_match(history, ROUNDS[:1])
    record = record_of_match(rounds=2, players=seating("n" * 900, "b" * 900))
    key = Importer(history.data_dir).add(verify(record), mine=True).key
    with speaking(language):
        panel = open_panel(key)
        for page in Tab:
            panel.show_page(page)
            assert panel.minimumSizeHint().boundedTo(panel.size()) == panel.minimumSizeHint()
            assert panel.size().toTuple() == (1024, 600)
        for control in (*panel.findChildren(QComboBox), *panel.findChildren(QTableView)):
            assert control.accessibleName()


def test_the_filters_wrap_when_the_font_leaves_no_room(qtbot, open_panel):
    filters = on_page(open_panel(), Tab.TRENDS).filters
    for box in (filters.assisted, filters.autoplayed, filters.someone_elses):
        box.setStyleSheet("font-size: 40px")
    filters.window().resize(1023, 600)
    qtbot.waitUntil(lambda: filters.assisted.y() > filters.period.box.geometry().bottom())
    assert filters.rect().contains(filters.someone_elses.geometry())


def test_a_match_that_lost_a_round_is_drawn_with_its_gap(history, open_panel):
    parcel = parcel_of(verify(record_of_match(rounds=3)))
    del parcel.matches[0].rounds[1]
    (imported,) = Importer(history.data_dir).add_all(parcel, mine=True)
    page = open_panel(imported.key).match_page
    assert [played.number for played in page.rounds] == [1, 3]
    page.levels.canvas.point_at(2)
    assert "Round 3" in page.levels.canvas.tip.title.text()
