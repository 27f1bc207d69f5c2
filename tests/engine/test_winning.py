import pytest

from tractor_desktop.engine.cards import read_cards
from tractor_desktop.engine.rules import CLASSIC, MODERN
from tractor_desktop.engine.tricks import winning_index
from tractor_desktop.engine.trump import read_trump


def winner(trick, rules=CLASSIC):
    plays = [read_cards(play) for play in trick.split("|")]
    return winning_index(plays, read_trump("2C", rules), rules)


@pytest.mark.parametrize(
    ("trick", "expected"),
    [
        pytest.param("9S | KS | AH | QS", 1, id="the highest card of the led suit wins"),
        pytest.param("AS | 3C | 2H | AC", 2, id="trumps beat the side suit"),
        pytest.param("3S | AS | AS | 4S", 1, id="the earlier of two identical cards wins"),
        pytest.param("3C | 2H | 2S | 2D", 1, id="the earlier of equal level cards wins"),
        pytest.param("3S 3S | AS KS | RJ BJ", 0, id="singles do not beat a pair"),
        pytest.param("3S 3S 4S 4S | AS AS QS QS", 0, id="loose pairs do not beat a tractor"),
        pytest.param("3S 3S 4S 4S | 5S 5S 6S 6S", 1, id="a higher tractor wins"),
        pytest.param("AS KS | RJ 3S", 0, id="a mixed play cannot win"),
        pytest.param("KS QS | AS 3S", 0, id="only a ruff beats a throw that stood"),
        pytest.param("AC KC | RJ BJ", 0, id="nothing beats a throw of trumps that stood"),
        pytest.param("AS KS | 5C 5C | 3C 6C", 2, id="a pair is cut into singles"),
        pytest.param("AS AS QS QS | 3C 3C 4C 4C", 1, id="a tractor is cut into pairs"),
        pytest.param("AS KS KS | 3C 3C RJ | 4C 4C 5C", 2, id="the pair decides, not the single"),
        pytest.param(
            "AS AS KS KS QS JS | 3C 3C 4C 4C AC AC | 5C 5C 6C 6C 7C 8C",
            2,
            id="a pair that must be cut into singles does not count as one",
        ),
        pytest.param(
            "AS AS KS KS 9S 9S 8S 8S | 3C 3C 4C 4C 5C 5C 6C 6C",
            1,
            id="a tractor is cut into shorter tractors",
        ),
        pytest.param(
            "AS AS KS KS QS QS JS JS | 3C 3C 4C 4C 6C 6C 7C 7C",
            0,
            id="short tractors are not joined into a long one",
        ),
    ],
)
def test_who_wins(trick, expected):
    assert winner(trick) == expected


def test_two_ruffs_are_compared_by_the_top_pair_or_by_the_longest_component():
    trick = "AS AS KS KS 9S 9S | 3C 3C 4C 4C AC AC | 6C 6C 7C 7C 9C 9C"
    assert (winner(trick, CLASSIC), winner(trick, MODERN)) == (1, 2)


def test_a_ruff_is_compared_in_its_best_cutting():
    trick = "AS AS KS KS 9S 9S | 9C 9C 10C 10C 3C 3C | JC JC QC QC KC KC"
    assert winner(trick, MODERN) == 2
