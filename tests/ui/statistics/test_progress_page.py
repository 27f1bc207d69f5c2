import pytest
from PySide6.QtCore import QPoint, Qt

from tests.support.careers import WEAKEST, store_career
from tests.support.histories import played_match, store_match
from tests.support.reviews import quick_review, use_few_worlds
from tests.support.table import wait_until
from tractor_desktop.ai.coach.facts import Theme
from tractor_desktop.controller.analyses import analysis_of
from tractor_desktop.controller.progress import PlayerProgress
from tractor_desktop.store.ratings import ErrorCount, Merit
from tractor_desktop.ui.statistics.tab import Tab
from tractor_desktop.ui.words.coach import theme_name

LEFT = Qt.MouseButton.LeftButton


@pytest.mark.parametrize(
    ("rounds", "last", "answer", "band"),
    [
        (0, 1000, "no rating yet", ""),
        (1, 1000, "too early", "Provisional"),
        (400, 1000, "holding steady", "Beginner"),
        (400, 1450, "getting better.", "Expert"),
    ],
)
def test_the_first_page_answers_the_question(history, open_panel, rounds, last, answer, band):
    store_career(history.data_dir, rounds, 1000, last, days_apart=20)
    page = open_panel(tab=Tab.PROGRESS).progress_page
    assert page.isVisible()
    assert answer in page.answer.text()
    assert page.band.text() == band
    assert page.switch.isVisible() == (rounds == 400)


def test_the_chart_runs_by_the_calendar_and_tells_each_day(qtbot, history, open_panel):
    store_career(history.data_dir, 150, 1000, 1300, days_apart=30)
    chart = open_panel(tab=Tab.PROGRESS).progress_page.chart
    every = PlayerProgress.of(history).milestones()
    milestones = [each for each in every if not each.rating.is_provisional]
    assert 1 < len(milestones) < len(every)
    xs, ys = chart.plot.series["rating"].getData()
    days = [each.last.finished - milestones[0].last.finished for each in milestones]
    assert list(xs / xs[-1]) == pytest.approx([day / days[-1] for day in days])
    assert list(ys) == [each.rating.points for each in milestones]
    qtbot.mouseMove(chart.canvas, QPoint(chart.plot.pixel_of(xs[-1]) - 1, 50))
    assert f"Rating: {ys[-1]:.0f}" in chart.canvas.tip.title.text()


def test_the_dearest_themes_lead_to_practice(qtbot, history, open_panel):
    store_career(history.data_dir, 100, 1200, 1200)
    panel = open_panel(tab=Tab.PROGRESS)
    rows = panel.progress_page.weaknesses.rows
    assert [row.name.text() for row in rows] == [*map(theme_name, WEAKEST)]
    with qtbot.waitSignal(panel.practice_requested) as asked:
        qtbot.mouseClick(rows[1].practise, LEFT)
    assert asked.args == [WEAKEST[1]]


def test_a_theme_without_drills_leads_to_the_last_round_with_that_error(qtbot, history, open_panel):
    key, review = store_match(history, played_match()[:3]).key, analysis_of(quick_review())
    for number, cost in enumerate((0.5, 0.5, 0.0), start=1):
        merit = Merit.of(1000, 1, {Theme.OVERCALL: ErrorCount(1, int(cost > 0), cost)})
        history.save_analysis(key, number, review._replace(merit=merit))
    panel = open_panel(tab=Tab.PROGRESS)
    row = panel.progress_page.weaknesses.rows[0]
    assert row.practise.text() == "See an example"
    with qtbot.waitSignal(panel.round_opened) as asked:
        qtbot.mouseClick(row.practise, LEFT)
    assert asked.args == [key, 2]


def test_old_rounds_give_a_rating_once_they_are_analysed(qtbot, monkeypatch, history, open_panel):
    use_few_worlds(monkeypatch)
    store_match(history, played_match()[:1])
    page = open_panel(tab=Tab.PROGRESS).progress_page
    assert "analysed" in page.grounds.text()
    qtbot.mouseClick(page.backlog.action, LEFT)
    wait_until(page.backlog.isHidden)
    assert page.band.text() == "Provisional"
