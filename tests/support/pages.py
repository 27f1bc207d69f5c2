"""The window's pages by name, and short cuts to them."""

from tractor_desktop.ui.drills.place import DrillPlace
from tractor_desktop.ui.home.place import HomePlace
from tractor_desktop.ui.lessons.place import LessonPlace, begin_lesson
from tractor_desktop.ui.practice.place import PracticePlace
from tractor_desktop.ui.review.place import ReviewPlace, review_last_round
from tractor_desktop.ui.sets.place import ComparisonPlace, SetPlace
from tractor_desktop.ui.statistics.place import StatisticsPlace, show_statistics
from tractor_desktop.ui.table.match_place import MatchPlace


def _open_page(kind):
    return property(lambda pages: (place := pages.place(kind)) and place.page)


class NamedPages:
    """A page that is not open is None."""

    home = _open_page(HomePlace)
    table = _open_page(MatchPlace)
    drills = _open_page(DrillPlace)
    daily_set = _open_page(SetPlace)
    comparison = _open_page(ComparisonPlace)
    lesson = _open_page(LessonPlace)
    practice = _open_page(PracticePlace)
    replay = _open_page(ReviewPlace)
    statistics = _open_page(StatisticsPlace)

    def __init__(self, window):
        self.stack = window.pages

    @property
    def front(self):
        return self.stack.currentWidget()

    def place(self, kind):
        return next((place for place in self.stack.places if isinstance(place, kind)), None)

    def show_table(self):
        self.stack.show_match()

    def show_lesson(self, topic=None):
        begin_lesson(self.stack, topic)

    def show_statistics(self, key=None):
        show_statistics(self.stack, key)

    def show_replay(self, match, number):
        self.stack.open(ReviewPlace(self.stack, match, number))

    def replay_last_round(self):
        review_last_round(self.stack)

    def practise(self, played, actions_kept):
        self.place(ReviewPlace).practise(played, actions_kept)
