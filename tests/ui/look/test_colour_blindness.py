import pytest

from tests.support.colours import SIGHTS, contrast, least_difference
from tractor_desktop.engine.cards import PRINTED_SUITS, Suit
from tractor_desktop.ui.look.deck import Deck
from tractor_desktop.ui.look.theme import DARK, LIGHT

PLAINLY_DIFFERENT = 25
FOUR_COLOURS = [Deck(four_colour=True).suit_colour(suit) for suit in PRINTED_SUITS]
TOLD_APART = {
    "two-colour deck": [Deck().suit_colour(suit) for suit in (Suit.SPADES, Suit.HEARTS)],
    "four-colour deck": FOUR_COLOURS,
    "light teams": [LIGHT.us, LIGHT.them],
    "dark teams": [DARK.us, DARK.them],
    "teams on the felt": [LIGHT.us_on_felt, LIGHT.them_on_felt],
    "light grades": LIGHT.grades,
    "dark grades": DARK.grades,
}


@pytest.mark.parametrize("sight", SIGHTS)
@pytest.mark.parametrize("name", TOLD_APART)
def test_colours_that_mean_different_things_look_different(name, sight):
    assert least_difference(TOLD_APART[name], sight) >= PLAINLY_DIFFERENT


def test_a_true_red_and_green_would_not():
    assert least_difference(["#c8202f", "#12793a"], "protanopia") < PLAINLY_DIFFERENT


def test_the_suits_and_grades_are_still_legible():
    # A card's index is large, bold type, for which the guidelines ask 3.
    assert min(contrast(ink, LIGHT.surface) for ink in FOUR_COLOURS) >= 3
    for theme in (LIGHT, DARK):
        assert min(contrast(ink, theme.surface) for ink in theme.grades) >= 4.5
