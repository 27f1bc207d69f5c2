import pytest

from tests.support.languages import speaking
from tractor_desktop.engine.cards import Rank, Suit, read_cards
from tractor_desktop.engine.record import Participant
from tractor_desktop.engine.rules import Rules
from tractor_desktop.engine.seats import SEATS
from tractor_desktop.engine.trump import trump_of
from tractor_desktop.ui.words import translate as translating
from tractor_desktop.ui.words.cards import cards_label, trump_name
from tractor_desktop.ui.words.game import player_name
from tractor_desktop.ui.words.joining import all_of, listed, sentences
from tractor_desktop.ui.words.mnemonics import without_menu_marks

pytestmark = pytest.mark.usefixtures("qapp")


def filled(text, **values):
    """A text that no catalogue has stands for a translation that asks for forms."""
    return translating.translate("Test", text).format(**values)


def test_each_seat_has_its_own_basque_forms():
    with speaking("eu"):
        names = [player_name(Participant("", bot="club"), seat) for seat in SEATS]
        assert [filled("{name:erg}, {name:gen}", name=name) for name in names] == [
            "Hegoaldeak, Hegoaldearen",
            "Ekialdeak, Ekialdearen",
            "Iparraldeak, Iparraldearen",
            "Mendebaldeak, Mendebaldearen",
        ]


@pytest.mark.parametrize("name", ["Mikel", "{0} 100%n", "{}", "王芳"])
def test_a_typed_name_is_left_as_it_is_and_a_noun_takes_the_ending(name):
    with speaking("eu"):
        assert filled("{name:erg} {points:d}", name=name, points=5) == f"{name} jokalariak 5"


def test_a_joker_that_begins_a_sentence_takes_a_capital():
    with speaking("eu"):
        joker = cards_label(read_cards("RJ AS"))
        assert filled("{cards:capital} jokatuz", cards=joker) == "Komodin gorria eta A♠ jokatuz"


@pytest.mark.parametrize(
    ("rank", "expected"), [(Rank.EIGHT, "8ko"), (Rank.TEN, "10eko"), (Rank.JACK, "J")]
)
def test_a_basque_level_does_not_read_as_a_count(rank, expected):
    trump = trump_of(rank, Suit.CLUBS, Rules())
    with speaking("eu"):
        assert trump_name(trump) == f"Hirustak, {expected} maila"


@pytest.mark.parametrize(
    ("cards", "expected"),
    [
        ("KH", "K♥"),
        ("9C 9C", "9♣\xa09♣"),
        ("BJ BJ", "two black jokers"),
        ("AS BJ RJ 10D", "a red joker, a black joker, and A♠\xa010♦"),
        ("6S 5S 4S 3S 2S", "6♠ 5♠ 4♠ 3♠ 2♠"),
    ],
)
def test_a_play_is_named_briefly(cards, expected):
    with speaking("en"):
        assert cards_label(read_cards(cards)) == expected


@pytest.mark.parametrize(
    ("code", "expected"),
    [
        ("en", ["5, K", "5 and K", "A. B."]),
        ("eu", ["5, K", "5 eta K", "A. B."]),
        ("zh_CN", ["5、K", "5和K", "A.B."]),
    ],
)
def test_lists_and_sentences_are_joined_in_the_languages_way(code, expected):
    with speaking(code):
        assert [listed("5K"), all_of("5K"), sentences("A.", "", "B.")] == expected


@pytest.mark.parametrize(
    ("entry", "expected"), [("&Settings…", "Settings"), ("设置(&S)…", "设置"), ("I&rten", "Irten")]
)
def test_a_menus_entry_loses_its_whole_mnemonic_elsewhere(entry, expected):
    assert without_menu_marks(entry) == expected
