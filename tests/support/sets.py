"""Daily sets among quick players."""

from contextlib import contextmanager

import pytest

from tests.support.table import wait_until
from tractor_desktop.controller.sets import board, game, rivals


@contextmanager
def quick_sets(names=("beginner", "club")):
    with pytest.MonkeyPatch.context() as patch:
        for module in (game, rivals):
            patch.setattr(module, "TABLE_MATES", "club")
        patch.setattr(board, "rival_names", lambda: names)
        yield


def play_deal(person):
    """Play the set's next deal as a club player would, and go back to its results."""
    person.push(person.pages.daily_set.play)
    person.play_out()
    wait_until(lambda: person.table.overlays.sheet, "the deal's result")
    return person.game.round


def wait_for_rivals(person):
    compare, reviews = (
        person.pages.daily_set.results.comparisons,
        person.pages.daily_set.results.reviews,
    )
    wait_until(lambda: all(compare[n].isEnabled() == reviews[n].isEnabled() for n in reviews))
