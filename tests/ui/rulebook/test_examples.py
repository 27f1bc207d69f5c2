"""The engine judges each figure. These tests hold its verdicts to the prose around them."""

from collections import Counter

import pytest

from tests.support.languages import speaking
from tractor_desktop.engine.cards import COPIES, write_cards
from tractor_desktop.engine.rules import CLASSIC, MODERN, OPTIONS, read_rules
from tractor_desktop.ui.rulebook.blocks import Figure, Option, Table
from tractor_desktop.ui.rulebook.contents import page_of
from tractor_desktop.ui.rulebook.sections import Section

MUST_PLAY_TRACTOR = "You hold a tractor of 2 pairs in the suit led and must play it."
CAPTIONS = {
    Section.OVERVIEW: ["10 points|10 points|5 points|0 points"],
    Section.DECLARING: ["Hearts|Spades|No trump"],
    Section.RANKING: ["|Equal|", "", ""],
    Section.TALON: ["15 points|15 × 2 = 30|15 × 4 = 60|15 × 8 = 120|15 × 6 = 90"],
    Section.LEADING: [
        "Single|Pair|Tractor|Not allowed",
        "Tractor|Tractor|Tractor|Tractor",
        "Throw|Throw|Throw|Throw",
    ],
    Section.FOLLOWING: [
        "Allowed|Spades were led: play a spade.",
        "Allowed|You hold a pair of hearts and must play it.",
        "Allowed|Allowed",
    ],
    Section.WINNING: ["The lead||Wins|", "The lead|||Wins", "The lead|Wins||", "The lead|Wins|"],
    Section.THROWS: [
        "Stands|Another hand",
        "Fails|Another hand|The forced lead|Taken back, for 20 points",
    ],
    Section.HOUSE_RULES: [
        "You: Clubs|East: Hearts|You: No trump",
        "|Equal||Equal|",
        "Tractor|Tractor|Throw",
        "You: Clubs|East: Not allowed|West: Hearts",
        "You: Diamonds|East: Hearts|You: Diamonds",
        "You: Spades|East: Not allowed",
        "Spades|Hearts",
        "The defenders fall to level 2|The defenders fall to level 6|No fall",
    ],
}
LAST_FIGURE_IN_MODERN = {
    Section.DECLARING: "Hearts|Spades|No trump|No trump",
    Section.RANKING: "|Equal",
    Section.FOLLOWING: f"Allowed|{MUST_PLAY_TRACTOR}",
    Section.WINNING: "The lead||Wins",
    Section.THROWS: "Fails|Another hand|The forced lead|Taken back",
}


@pytest.fixture(autouse=True)
def english(qapp):
    with speaking("en"):
        yield


def blocks(section, rules, kind):
    return [block for block in page_of(section, rules) if isinstance(block, kind)]


def captions(section, rules):
    figures = blocks(section, rules, Figure)
    return ["|".join(exhibit.caption for exhibit in figure.rows[-1]) for figure in figures]


@pytest.mark.parametrize("section", Section)
def test_the_verdicts_under_both_presets(section):
    classic = CAPTIONS.get(section, [])
    assert captions(section, CLASSIC) == classic
    changed = LAST_FIGURE_IN_MODERN.get(section)
    assert captions(section, MODERN) == ([*classic[:-1], changed] if changed else classic)


def test_the_ladders_run_from_the_top():
    shown = [
        [write_cards(exhibit.cards) for exhibit in figure.rows[0]]
        for figure in blocks(Section.RANKING, CLASSIC, Figure)
    ]
    assert shown == [
        ["RJ BJ 7C", "7S 7H 7D", "AC KC QC JC 10C 9C 8C 6C 5C 4C 3C 2C"],
        ["AH KH QH JH 10H 9H 8H 6H 5H 4H 3H 2H"],
        ["RJ BJ"],
    ]


def test_the_kings_force_the_jacks():
    *_, forced, returned = blocks(Section.THROWS, CLASSIC, Figure)[-1].rows[0]
    assert (write_cards(forced.cards), write_cards(returned.cards)) == ("JH JH", "AH AH")


def test_no_trick_needs_a_third_copy_of_a_card():
    for section in (Section.FOLLOWING, Section.WINNING):
        for figure in blocks(section, CLASSIC, Figure):
            copies = Counter(card for exhibit in figure.rows[0] for card in exhibit.cards)
            assert max(copies.values()) <= COPIES


def test_house_rules_change_the_figures():
    rules = read_rules("classic,throws=false,talon_multiplier=power")
    assert captions(Section.TALON, rules) == ["15 points|15 × 2 = 30|15 × 4 = 60|15 × 16 = 240"]
    assert captions(Section.LEADING, rules)[-1] == "|".join(["Not allowed"] * 4)
    assert captions(Section.THROWS, rules) == []
    listed = [option.name for option in blocks(Section.PRESETS, rules, Option)]
    assert listed == ["throws", "talon_multiplier"]


def test_the_scoring_table():
    (table,) = blocks(Section.SCORING, CLASSIC, Table)
    assert [row[:3] for row in table.rows] == [
        ("0", "Defenders", "+3"),
        ("5–35", "Defenders", "+2"),
        ("40–75", "Defenders", "+1"),
        ("80–115", "Attackers", "0"),
        ("120–155", "Attackers", "+1"),
        ("160–195", "Attackers", "+2"),
        ("200–235", "Attackers", "+3"),
        ("240–275", "Attackers", "+4"),
    ]


def test_every_option_is_explained_on_some_page():
    explained = [option.name for section in Section for option in blocks(section, CLASSIC, Option)]
    assert sorted(explained) == sorted(OPTIONS)
