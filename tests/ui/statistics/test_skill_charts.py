from statistics import fmean

import pytest
from PySide6.QtCore import Qt

from tests.support.histories import played_match, store_match
from tests.support.reviews import quick_review, store_review, use_few_worlds
from tests.support.table import wait_until
from tractor_desktop.ai.coach.grades import Task
from tractor_desktop.controller.game import Game
from tractor_desktop.ui.statistics.tab import Tab

LEFT = Qt.MouseButton.LeftButton
ROUNDS = played_match()[:3]


def trends(panel):
    panel.show_page(Tab.TRENDS)
    return panel.trends_page


def test_the_charts_draw_the_analysed_rounds_only(history, open_panel):
    key = store_match(history, ROUNDS).key
    reviews = [store_review(history, key, number) for number in (1, 3)]
    panel = open_panel(key)
    losses, cards = [-each.loss() for each in reviews], [each.promised for each in reviews]
    of_match = panel.match_page.luck.plot.series
    over_time, by_kind = (trends(panel).charts[n].plot.series for n in ("luck", "loss-by-kind"))
    for name, values in (("cards", cards), ("errors", losses)):
        assert list(of_match[name].opts["y1"]) == pytest.approx(values)
        assert [round(x) for x in of_match[name].opts["x"]] == [1, 3]
        assert list(over_time[name].getData()[1]) == pytest.approx([values[0], fmean(values)])
    decisions = [each for review in reviews for each in review.decisions]
    kinds = ([each.loss * bool(each.grade) for each in decisions if each.task is t] for t in Task)
    rates = [100 * fmean(kind) for kind in kinds if any(kind)]
    assert list(by_kind["All rounds"].opts["y1"]) == pytest.approx(rates)


def test_missing_and_outdated_rounds_are_analysed_on_request(
    qtbot, monkeypatch, history, open_panel
):
    use_few_worlds(monkeypatch)
    key = store_match(history, ROUNDS).key
    store_review(history, key, 1)
    store_review(history, key, 2, judge="retired-1")
    page = trends(open_panel(key))
    bar = page.backlog
    monkeypatch.setattr(Game, "is_thinking", True)
    qtbot.mouseClick(bar.action, LEFT)
    assert "0 of 2" in bar.text.text()
    qtbot.mouseClick(bar.action, LEFT)
    assert "not" in bar.text.text()
    assert "another version" in bar.text.text()
    monkeypatch.setattr(Game, "is_thinking", False)
    qtbot.mouseClick(bar.action, LEFT)
    wait_until(bar.isHidden)
    assert [played.review.judge for played in page.rounds] == [quick_review().judge] * 3
