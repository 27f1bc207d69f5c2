"""Action logs that bring a match to a moment worth testing at the table."""

from tests.support.rounds import ALL_DRAWS, rigged_deal
from tractor_desktop.engine.actions import Bury, Declare, Play, TakeTalon
from tractor_desktop.engine.cards import read_cards
from tractor_desktop.engine.seats import Seat

SOUTH_HAND = "2C 2C RJ AC KC 9C 5C AS KS KS QS QS 9S 4S AH 9H 9H 6H 3H AD KD 10D 7D 4D 3D"
TALON = "3S 5S 4H 5H 5D 6D 8D 3C"
DEAL = rigged_deal(
    SOUTH_HAND, east="JS 2D", north="2S", west="2H KH KH 8S 8S 7S 7S 6S 6S", talon=TALON
)
LAST_CALL = [DEAL, *ALL_DRAWS]


def taken_by(seat, shown):
    return [*LAST_CALL, Declare(seat, read_cards(shown)), TakeTalon()]


SOUTH_BURIES = taken_by(Seat.SOUTH, "2C 2C")
SOUTH_LEADS = [*SOUTH_BURIES, Bury(Seat.SOUTH, read_cards(TALON))]
SOUTH_DECLARES_NO_TRUMP = [
    rigged_deal("RJ RJ 2S 2D"),
    *ALL_DRAWS,
    Declare(Seat.SOUTH, read_cards("RJ RJ")),
    TakeTalon(),
]
# Nobody but South holds a pair that can be shown.
_ONE_PAIR = rigged_deal(SOUTH_HAND, "2D 2H BJ", "2D 2S BJ", "2H 2S RJ", TALON)
SOUTH_IS_ASKED = [
    _ONE_PAIR,
    *taken_by(Seat.WEST, "2H")[1:],
    Bury(Seat.WEST, read_cards(TALON)),
]
"""Under rules with the talon overcall."""


def west_leads(cards):
    """Hearts are trumps, and South is next to play."""
    buried = Bury(Seat.WEST, read_cards(TALON))
    return [*taken_by(Seat.WEST, "2H"), buried, Play(Seat.WEST, read_cards(cards))]
